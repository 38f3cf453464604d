"""The words that `obscenities.py` looks for, and those that explain them away.

Unfit words come from glin-profanity, whose lists derive from Shutterstock's "List of Dirty,
Naughty, Obscene, and Otherwise Bad Words" (CC BY 4.0), and from SafeType (MIT). Ordinary English
words and names come from zxcvbn (MIT). The files in `words/` add what these lack.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

from glin_profanity.data.dictionary import dictionary
from safetype import load_pack
from zxcvbn.frequency_lists import FREQUENCY_LISTS

from lantern_clash.leaderboard.lookalikes import as_latin
from lantern_clash.names import fold_name

_PACKS = "en", "es", "fr", "de", "pt", "hi", "hi-latn"
_LONGEST_PHRASE = 4  # In words. The packs' longer sentences have tens of thousands of forms.
_SHORTEST_FOREIGN = 5  # Shorter words in Latin letters are too often names: Mona, Pau, Con.
_DISTINCT = 6  # So many letters seldom meet by chance.
_UNMISTAKABLE = 9  # So many count within any word.
_COMMON = 4000  # Rarer words would spell parts of too many foreign names.
_HAN = re.compile(r"[\u4e00-\u9fff]")
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\uac00-\ud7af]")  # Thai, kana and Hangul.


class Term(NamedTuple):
    """Where an unfit word or phrase counts, besides on its own."""

    starts_words: bool
    ends_words: bool
    joins: bool  # Run together with common words.
    splits: bool  # Spread over several words.
    is_starred_phrase: bool


class Lists(NamedTuple):
    """Phrases are kept without their spaces."""

    unfit: dict[str, Term]
    harmless: set[str]  # Nothing within one of these counts.
    ordinary: set[str]  # These are not taken for words run together.
    first_names: set[str]
    common: set[str]
    censorable: str  # What "f**k" may stand for, between spaces.


@cache
def load() -> Lists:
    names = FREQUENCY_LISTS["male_names"] + FREQUENCY_LISTS["female_names"]
    spoken, written = FREQUENCY_LISTS["us_tv_and_film"], FREQUENCY_LISTS["english_wikipedia"]
    ordinary = {*names, *FREQUENCY_LISTS["surnames"], *spoken, *written}
    # The library lists a word once, where it ranks best, so "dragon" is only among the passwords.
    frequent = [*spoken[:_COMMON], *written[:_COMMON], *FREQUENCY_LISTS["passwords"][:_COMMON]]
    common = {word for word in frequent + names if len(word) > 3} | set(_own("joining"))

    unfit: dict[str, Term] = {}
    for language, entry in _published():
        bare = entry.strip("*")
        is_foreign = language not in ("en", "english") and as_latin(bare).isascii()
        if not is_foreign or (len(bare) >= _SHORTEST_FOREIGN and bare not in ordinary):
            # A short stem that suits sentences, such as "crap*", starts too many names.
            is_short = len(bare) < _DISTINCT
            _add(unfit, bare if is_short and bare.isascii() else entry, joins=not is_short)
    for entry in _own("ambiguous"):
        unfit.pop(_key(entry), None)
    for entry in _own("unfit"):
        _add(unfit, entry, joins=not entry.startswith("="))
    censorable = " ".join(word for word in unfit if word in ordinary or word in common)
    harmless = set(map(_key, _own("harmless")))
    return Lists(unfit, harmless, ordinary, set(names), common, f" {censorable} ")


def words_of(text: str) -> list[str]:
    """Its runs of letters, of digits and of symbols such as emoji."""
    kinds = {"L": "letter", "M": "letter", "N": "digit", "So": "symbol"}

    def kind(character: str) -> str | None:
        category = unicodedata.category(character)
        return kinds.get(category) or kinds.get(category[0])

    return ["".join(run) for is_word, run in groupby(text, kind) if is_word]


def _key(entry: str) -> str:
    return "".join(words_of(entry))


def _add(unfit: dict[str, Term], entry: str, joins: bool) -> None:
    key, is_phrase = _key(entry), len(words_of(entry)) > 1
    is_long = len(key) >= _DISTINCT
    if joins and len(key) >= _UNMISTAKABLE:
        entry = f"*{entry}*"
    splits, is_starred = is_phrase or is_long, is_phrase and "*" in entry
    term = Term(entry.endswith("*"), entry.startswith("*"), joins, splits, is_starred)
    plain = as_latin(key)
    # Without its accents, a short word is often another: "göt", "coño".
    for spelling in {key, plain} if is_long and plain.isascii() else {key}:
        unfit[spelling] = Term(*map(max, term, unfit.get(spelling, term)))


def _published() -> Iterator[tuple[str, str]]:
    for language in dictionary.available_languages:
        if language == "turkish":
            continue  # Its list holds everyday words, such as "animal" and "page".
        for entry in map(fold_name, dictionary.get_words(language)):
            if len(entry) < 2 or re.search(r"[\d!$&*@.]", entry):
                continue  # A single letter, or a disguised spelling.
            is_fragment = _HAN.search(entry) or (_UNSPACED.search(entry) and len(entry) > 3)
            yield language, f"*{entry}*" if is_fragment else entry
    for language in _PACKS:
        for rule in load_pack(language)["rules"]:
            if len(rule["pattern"].split()) <= _LONGEST_PHRASE:
                yield from ((language, each) for each in _forms(rule["pattern"]))


def _own(name: str) -> Iterator[str]:
    text = (Path(__file__).parent / "words" / f"{name}.txt").read_text("utf-8")
    for pattern in re.split("[,\n]", re.sub("(?m)^#.*", "", text)):
        if pattern.strip():
            yield from _forms(pattern)


def _forms(pattern: str) -> Iterator[str]:
    """Each phrase that a pattern such as "(add|dm) (me)? now" stands for."""
    choices = (re.sub("[()]", "", word).replace("?", "|") for word in fold_name(pattern).split())
    for words in product(*(each.split("|") for each in choices)):
        yield " ".join(filter(None, words))
