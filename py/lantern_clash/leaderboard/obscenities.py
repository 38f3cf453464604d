"""Finds what is unfit for children in a name: obscenity, hate, threats, drugs and invitations.

The libraries' own filters are made for sentences, so only their lists are used: see `wordlists.py`.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, combinations

from lantern_clash.leaderboard import wordlists
from lantern_clash.leaderboard.lookalikes import as_latin
from lantern_clash.names import fold_name

_STAND_INS = [str.maketrans("01345789@$!|€", f"o{one}eastbgasi{one}e") for one in "il"]
# Digits that stand apart, as in "Keeper 455", or that end a word, as in "Tara55", are a number.
_DISGUISED = re.compile(r"[\d@$!|€]+(?=[a-z])|(?<=[a-z])(?:[@$]+|\d(?!\d))")
_NUMBERED = re.compile(r"([a-z]+)\d")
_AT_CAPITALS = re.compile(r"(?<=[a-zа-я])(?=[A-ZА-Я])|(?<=[A-Z])(?=[A-Z][a-z])")  # noqa: RUF001
_STRETCHED = re.compile(r"(\D)\1{2,}")
_STARRED = re.compile(r"[a-z]+[*#]+[a-z]+|[a-z]+\*{2,}")
_BETWEEN_SINGLE_LETTERS = re.compile(r"(?<=\b[^\W\d]) (?=[^\W\d]\b)")


def is_obscene(name: str) -> bool:
    starred = _STARRED.findall(fold_name(name))
    return any(map(_is_censored, starred)) or any(map(_is_unfit, _readings(name)))


def _is_censored(word: str) -> bool:
    return bool(re.search(f" {re.sub('[*#]', '[a-z]', word)} ", wordlists.load().censorable))


def _readings(name: str) -> set[str]:
    """The name's words: as typed, and with each common disguise taken off."""
    spellings = {fold_name(name), fold_name(_AT_CAPITALS.sub(" ", name))}
    # A name wholly in another script is not a disguise, however Latin its letters look.
    if any("LATIN" in unicodedata.name(each, "") for each in fold_name(name)):
        spellings |= {as_latin(each) for each in spellings}
    spellings |= {_with_letters(each, table) for each in spellings for table in _STAND_INS}
    # A stretched letter may stand for one or for two.
    spellings |= {_STRETCHED.sub(kept, each) for each in spellings for kept in (r"\1", r"\1\1")}
    readings = {" ".join(wordlists.words_of(each)) for each in spellings}
    return readings | {_BETWEEN_SINGLE_LETTERS.sub("", each) for each in readings}


def _with_letters(spelling: str, stand_ins: dict[int, int]) -> str:
    if (numbered := _NUMBERED.fullmatch(spelling)) and numbered[1] in wordlists.load().first_names:
        return spelling  # As in "Ana1".
    return _DISGUISED.sub(lambda found: found[0].translate(stand_ins), spelling)


def _is_unfit(reading: str) -> bool:
    lists = wordlists.load()
    words = reading.split()
    letters = "".join(words)
    breaks = {0, *accumulate(map(len, words))}
    for start, end in combinations(range(len(letters) + 1), 2):
        if (term := lists.unfit.get(letters[start:end])) is None:
            continue
        is_split = any(start < each < end for each in breaks)
        if is_split and not term.splits:
            continue
        around = set(_around(letters, start, end))
        if around & lists.harmless:
            continue
        before = letters[max(each for each in breaks if each <= start) : start]
        after = letters[end : min(each for each in breaks if each >= end)]
        # Two names can spell a word where they meet, so there a star counts only in a phrase.
        stars_count = not is_split or (term.is_starred_phrase and not before)
        may_lead, may_follow = stars_count and term.ends_words, stars_count and term.starts_words
        if (may_lead or not before) and (may_follow or not after):
            return True
        is_explained = bool((around - {letters[start:end]}) & lists.ordinary)
        # "I" leads a phrase, but at the end of a word it makes a name: Fukui, Benassi.
        rest = before.removeprefix("i"), after
        if term.joins and not is_explained and all(map(_is_words, rest)):
            return True
    return False


def _around(letters: str, start: int, end: int) -> Iterator[str]:
    for first in range(start + 1):
        for last in range(end, len(letters) + 1):
            yield letters[first:last]


def _is_words(letters: str) -> bool:
    """Whether common words spell this, as they do the rest of "eatshit" but not of "Yamashita"."""
    common, ends = wordlists.load().common, [0]
    for end in range(1, len(letters) + 1):
        if any(letters[start:end] in common for start in ends):
            ends.append(end)
    return ends[-1] == len(letters)
