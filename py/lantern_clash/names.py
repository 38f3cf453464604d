"""What may be a name on the leaderboard. The form and the service both ask here.

Only the service has the word lists: see `leaderboard/obscenities.py`.
"""

import re
import unicodedata
from itertools import groupby

from lantern_clash.phrases import Phrase

NAME_SETTINGS = "any", "made-up", "approved"  # What the owner can choose for typed names.
LONGEST_NAME = 32  # In code points; one emoji can take ten.
LONGEST_FOLDED_NAME = 18 * LONGEST_NAME  # Folding turns ß into ss, and one Arabic sign into 18.

# Code points are listed, since the browser's Python and the service's know different Unicodes.
UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # controls
    r"\u202a-\u202e\u2066-\u2069"  # direction overrides
    r"\ud800-\udfff\ufdd0-\ufdef\ufff9-\uffff]"  # not text
)
# These draw nothing and mostly arrive by pasting, so a player could not find them to delete them.
_BLANK = re.compile(
    r"[\xad\u061c\u115f\u1160\u200b\u200e\u200f\u2060-\u2065\u206a-\u206f\u2800\u3164\ufeff\uffa0"
    r"\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a]"
)
# These draw nothing either, but emoji, flags, Persian and Mongolian are spelled with them.
_SHAPING = re.compile(
    r"[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]"
)
# Each is drawn as wide as a word or a sentence: long dashes, Arabic phrases, cuneiform.
_WIDE = re.compile(r"[\u2e3a\u2e3b\ua9c1\ua9c2\ua9c5\ufdfa\ufdfb\ufdfd\U00012000-\U0001254f]")
_TOO_BARE = Phrase("A name needs at least one letter, digit or symbol.", code="name-bare")
_TOO_WIDE = Phrase("The character {character} is too wide for the leaderboard.", code="name-wide")
_TOO_MARKED = Phrase("A letter in a name can have at most {n} accents.", code="name-accents")
_TOO_LONG = Phrase("A name can have at most {n} characters.", code="name-long")
_HIDDEN = Phrase("A name cannot hold the hidden character {character}.", code="name-hidden")
_MOST_MARKS = 4  # On one letter. Burmese and Tibetan need that many.

_DOMAINS = "com|net|org|edu|gov|info|biz|io|gg|tv|ly|me|co|cc|xyz|app|dev|site|link|uk|ru|fr|cn"
_APPS = "snap|sc|insta|ig|tiktok|discord|tg|vk|line ?id|qq|fb"
_AGE = r"(?<!\d)(1[0-7]|[6-9])"
_YEARS = r"y/?o|yrs?|years? ?old|años|anos|ans|anni|jahre|jaar|lat|лет|yaş\w*|saal"
_YEARS += "|سنة|سنه|سنوات|سنين|أعوام|اعوام|عاما?"
_NO_AGE = re.compile(r"\b(ben|level|top|number|(ice|stone) age) ?1\d(?!\d)")
_CONTACT_DETAILS = {
    r"\w@[\w-]+[.。]\w|@ ?(gmail|hotmail|outlook|yahoo|icloud)": (
        Phrase(
            "Strangers will see this name, so please leave out e-mail addresses.", code="name-email"
        )
    ),
    # Anna.de.Vries is not a German site.
    rf"://|\bwww\.|\w\.\w+/|\w([.。]|\W+dot\W+)({_DOMAINS}|de(?![ ._][a-z]))\b": (
        Phrase("A name cannot hold a link. Please choose a nickname.", code="name-link")
    ),
    rf"(?<!\w)@\w|\w#\d{{4}}|\b({_APPS})( ?(id)? ?[:@]|[ _]\w*[a-z]([._]\w|\d\d))": (
        Phrase(
            "Strangers will see this name, so please leave out your names on other apps.",
            code="name-handle",
        )
    ),
    rf"{_AGE}[ _-]?(({_YEARS})(old|girl|boy|[fm])?(?![^\W_])|[歳才岁歲살])"
    r"|(?<!\d)1[0-7][ _/]?(girl|boy|(fe)?male|[fm](?![^\W_]))"
    r"|(?<![^\W_])([fm]/|(fe)?male|age|i['’]?m|i am|^girl|^boy)[ _/]?1[0-5](?!\d)"
    rf"|(?<![^\W_])(i am|i['’]?m|tengo|عمر[يى])[ _]?{_AGE}(?!\d)": (
        Phrase("Strangers will see this name, so please leave out your age.", code="name-age")
    ),
    r"\d([\W_]*\d){6}": (
        Phrase(
            "Strangers will see this name, so please leave out phone numbers and other long "
            "numbers.",
            code="name-phone",
        )
    ),
}

# A made-up name is one word of each list. A released word stays, or its names would be refused.
_MADE_UP_WORDS = (
    """Amber Bold Brave Breezy Bright Calm Cheery Clever Cosy Curious Dapper Daring Dewy Dreamy
    Eager Fleet Frosty Gentle Glowing Golden Hardy Humble Jolly Keen Kind Lively Lucky Mellow Merry
    Misty Moonlit Mossy Nimble Noble Plucky Quiet Silver Sleepy Starry Sunny Swift Wise""",
    """Acorn Badger Beetle Birch Bluebell Clover Cricket Dormouse Dragon Fawn Fern Finch Firefly
    Fox Hare Hazel Hedgehog Heron Juniper Lantern Lark Linnet Maple Marten Newt Otter Owl Pebble
    Puffin Rabbit Raven Robin Rowan Sparrow Squirrel Stoat Thistle Thrush Toad Vole Willow Wren""",
    """2 3 4 5 6 7 8 9 10 11 12 15 16 17 19 20 21 22 23 24 25 26 27 29 30 31 32 33 35 36 37 38 39
    40 41 42 43 44 45 46 47 48 49 50""",
)


class BadName(ValueError):
    """The message says what is wrong, in a player's words."""


def clean_name(text: str) -> str:
    """The name as it is kept and shown: composed (NFC), with single spaces between words."""
    name = tidy_name(text)
    if wide := _WIDE.search(name):
        raise BadName(_TOO_WIDE(character=f"U+{ord(wide[0]):04X}"))
    for is_mark, run in groupby(_SHAPING.sub("", name), _is_mark):
        if is_mark and len(list(run)) > _MOST_MARKS:
            raise BadName(_TOO_MARKED(n=_MOST_MARKS))
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), fold_name(name))  # Of any script.
    for pattern, reason in _CONTACT_DETAILS.items():
        if re.search(pattern, _NO_AGE.sub("x 00", plain)):
            raise BadName(reason())
    return name


def tidy_name(text: str) -> str:
    """Only the checks that every stored name has passed."""
    name = _composed(text, LONGEST_NAME)
    if not any(map(_stands_alone, _SHAPING.sub("", name))):
        raise BadName(_TOO_BARE())
    return name


def stored_name(text: str) -> str:
    """As the owner may give it: any name that a store holds, as typed or folded."""
    name = _composed(text, LONGEST_FOLDED_NAME)
    if not _composed(fold_name(name), LONGEST_FOLDED_NAME):
        raise BadName(_TOO_BARE())
    return name


def _composed(text: str, longest: int) -> str:
    name = " ".join(_BLANK.sub("", text).split())
    # Composing thousands of accents takes seconds, and it joins at most four code points in one.
    name = unicodedata.normalize("NFC", name[: 4 * longest + 1])
    if unsafe := UNSAFE.search(name):
        raise BadName(_HIDDEN(character=f"U+{ord(unsafe[0]):04X}"))
    if len(name) > longest:
        raise BadName(_TOO_LONG(n=longest))
    return name


def fold_name(name: str) -> str:
    """One spelling for names that differ only in letter case, width or unseen characters."""
    plain = unicodedata.normalize("NFKC", _SHAPING.sub("", name))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def made_up_name(number: int) -> str:
    """A storybook name, such as "Mossy Otter 7", for any whole number."""
    chosen = []
    for words in map(str.split, _MADE_UP_WORDS):
        number, index = divmod(number, len(words))
        chosen.append(words[index])
    return " ".join(chosen)


def is_made_up(name: str) -> bool:
    parts = name.split(" ")
    return len(parts) == len(_MADE_UP_WORDS) and all(
        part in words.split() for part, words in zip(parts, _MADE_UP_WORDS, strict=True)
    )


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me")


def _stands_alone(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] in "LNPS" or category == "Cn"  # Unassigned: an emoji newer than this Python.
