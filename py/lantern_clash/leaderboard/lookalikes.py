"""Sees through a name's disguises, so that blocking "Troll" also blocks "T r 0 l l."."""

import re
import unicodedata
from functools import cache, lru_cache

from confusable_homoglyphs.confusables import confusables_data

from lantern_clash.names import fold_name

_ACCENTS = re.compile(r"[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]")
# A capital I and a small L look alike, so both become one letter.
_STAND_INS = str.maketrans("013457@$i", "oleastasl")


@lru_cache(maxsize=16_384)  # A new instance of the Function asks twice for every name.
def skeleton(name: str) -> str:
    """One spelling for names that look alike. Stores keep it, so a change needs a migration."""
    letters = as_latin(name).translate(_STAND_INS)
    kept = "".join(each for each in letters if unicodedata.category(each)[0] in "LMN")
    return kept or fold_name(name).replace(" ", "")  # A name may be all emoji.


def as_latin(name: str) -> str:
    """In small letters with no accents, and with Latin ones for the letters that look Latin."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFD", fold_name(name)))
    return plain if plain.isascii() else "".join(map(_latin_lookalike, plain))


@cache
def _latin_lookalike(character: str) -> str:
    if character.isascii():
        return character
    # Small capitals, and letters with a stroke or a hook, are not in Unicode's table.
    latin = r"LATIN (?:LETTER SMALL CAPITAL|SMALL LETTER) ([A-Z])(?: WITH .*)?"
    if named := re.fullmatch(latin, unicodedata.name(character, "")):
        return named[1].lower()
    for form in character, character.upper():
        for lookalike in confusables_data.get(form, ()):
            if re.fullmatch("[A-Za-z]", lookalike["c"]):
                return str(lookalike["c"]).lower()
    return character
