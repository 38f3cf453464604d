"""A made-up language: English with an accent in every word, and 40% longer."""

import re
from itertools import cycle

from lantern_clash.site.extracting import template

GROWTH = 0.4
_ACCENTED = str.maketrans("aeiouyAEIOUY", "àéîöûýÀÉÎÖÛÝ")
_BLANK_OR_WORD = re.compile(r"{[^}]*}|[A-Za-z]+")
_SMALL_WORDS = "dé", "là", "qûé", "ûnà"


def stretched(english: str) -> str:
    """A label's words grow. A sentence gains small words too, as it would in a real language."""
    words = [each for each in _BLANK_OR_WORD.findall(english) if each.isalpha()]
    extra = round(len(re.sub("{[^}]*}", "", english)) * GROWTH)
    left, small_words = sum(map(len, words)), cycle(_SMALL_WORDS)
    turns = cycle([False, len(words) > 3])

    def grow(found: re.Match[str]) -> str:
        nonlocal extra, left
        if not (word := found[0]).isalpha():
            return word
        share = max(round(extra * len(word) / left), 0)
        ending = f" {next(small_words)}" if next(turns) else ("ñéröñàs" * 3)[:share]
        grown = (word + ending).translate(_ACCENTED)
        grown = " ".join(each + "é" * each.isascii() for each in grown.split())
        extra, left = extra - len(grown) + len(word), left - len(word)
        return grown

    return _BLANK_OR_WORD.sub(grow, english)


def catalogue(code: str, spoiled: dict[str, str]) -> dict[str, object]:
    """As `languages.compiled` gives one, but for any entries that are to be `spoiled`."""
    entries: dict[str, str | list[str]] = {}
    for each in template():
        if not each.id or (each.context or "").startswith(("gender of", "font")):
            continue
        if isinstance(each.id, str):
            entries[each.context or each.id] = stretched(each.id)
        else:
            entries[each.context or each.id[0]] = [stretched(form) for form in each.id]
    return {"code": code, "rtl": False, "plurals": "10" + "1" * 198, "entries": entries | spoiled}
