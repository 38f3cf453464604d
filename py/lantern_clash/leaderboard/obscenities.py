"""Finds obscenities in a name, with glin-profanity's lists for 24 languages.

Its own filter is made for sentences: it misses "xXfuckXx", and refuses Mona and Regina. This one
matches whole words, which lets Scunthorpe pass, and looks inside words only for `_ANYWHERE`.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from glin_profanity.data.dictionary import dictionary

from lantern_clash.leaderboard.lookalikes import as_latin
from lantern_clash.names import fold_name

# No ordinary name holds one of these.
_ANYWHERE = re.compile(
    "f+u+c+k|b+i+t+c+h|nigg(er|a(?!r))|faggot|asshole|arsehole|bullshit|shithead|dickhead|cocksuck"
    "|blowjob|dildo(?!r)|vagina|whore|(?<!s)wanker|(?<!s)cunt|hitler|masturbat|pedophil|paedophil"
)
# Missing from the lists, or shorter than `_SHORTEST_FOREIGN`. This and the next are model-labelled.
_ALSO = "arse fag fck fick hure kkk nazi piss puta pute culo coño хуй бля сука пизда"
# Listed for one meaning, but also somebody's name, a place or a harmless word.
_ORDINARY = """
    lolita shota xx xxx bs mf hardcore domination escort snatch skeet santorum quim poon guro
    concha martillo infierno inferno regina pinto aranha amador ariano burro comer cerveja rosette
    mufti cammello cappella carciofo pesce pisello pistola lumaca quaglia uccello vacca finocchio
    amina anita aníta ferre franc gasti gerber griet johny kazik kazík kázik kunda malak manda
    marica nayak orina palle péter pippa randi sharma tayyip ulker ülker verga yosma جاد กู
"""
# The shorter words of other languages in Latin letters are too often names: Mona, Pau, Con.
_SHORTEST_FOREIGN = 5
_UNSPACED_LANGUAGES = ("chinese", "japanese", "korean", "thai")
_STAND_INS = str.maketrans("0134578@$!", "oieastbasi")
_STRETCHED = re.compile(r"(.)\1{2,}")
_BETWEEN_SINGLE_LETTERS = re.compile(r"(?<=\b\w) (?=\w\b)")


def is_obscene(name: str) -> bool:
    words, fragments = _lists()
    folded = fold_name(name)
    if any(fragment in folded for fragment in fragments):
        return True
    for reading in _readings(name):
        if any(map(_ANYWHERE.search, reading)):
            return True
        for start in range(len(reading)):
            for end in range(start + 1, len(reading) + 1):
                if " ".join(reading[start:end]) in words:
                    return True
    return False


def _readings(name: str) -> Iterator[list[str]]:
    """The name's words: as typed, and with each common disguise taken off."""
    at_capitals = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    spellings = {fold_name(name), fold_name(at_capitals)}
    # A name wholly in another script is not a disguise, however Latin its letters look.
    if re.search("[a-z]", fold_name(name)) or "LATIN" in unicodedata.name(name[0], ""):
        spellings |= {as_latin(each) for each in spellings}
    # Digits that stand apart, as in "Keeper 455", are a number.
    spellings |= {re.sub(r"\S*[a-z]\S*", _without_stand_ins, each) for each in spellings}
    # A stretched letter may stand for one or for two.
    spellings |= {_STRETCHED.sub(kept, each) for each in spellings for kept in (r"\1", r"\1\1")}
    for spelling in spellings:
        words = _words(spelling)
        yield words
        yield _BETWEEN_SINGLE_LETTERS.sub("", " ".join(words)).split()


def _without_stand_ins(word: re.Match[str]) -> str:
    return word[0].translate(_STAND_INS)


def _words(text: str) -> list[str]:
    runs = groupby(text, lambda character: unicodedata.category(character)[0] in "LM")
    return ["".join(run) for is_word, run in runs if is_word]


@cache
def _lists() -> tuple[set[str], set[str]]:
    """Whole words and phrases; and fragments, for scripts that put no spaces between words."""
    words, fragments = set(_ALSO.split()), {"🖕", "卐", "卍", "f*ck"}
    for language in dictionary.available_languages:
        for listed in map(fold_name, dictionary.get_words(language)):
            phrase = " ".join(_words(listed))
            is_latin = as_latin(phrase).isascii() and re.search("[a-z]", phrase)
            if phrase != listed.replace("-", " ") or len(phrase) < 2:
                continue  # A disguised spelling, which `_readings` finds, or a single letter.
            if language in _UNSPACED_LANGUAGES and not is_latin:
                fragments.add(phrase)
            elif language == "english" or not is_latin or len(phrase) >= _SHORTEST_FOREIGN:
                words.add(phrase)
    ordinary = set(_ORDINARY.split())
    return words - ordinary, fragments - ordinary
