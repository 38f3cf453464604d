"""Compiles each `.po` file of static/languages/ into the files that its players fetch."""

import gettext
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from lantern_clash.site.checkout import NPM, ROOT
from lantern_clash.terminal import CommandError

FOLDER = ROOT / "static" / "languages"
NO_FONT = "none"
MANIFEST_WORDS = "name", "short_name", "description"
# The blanks that hold a `Name`, and so can choose by its gender.
_SEATS = {"who", "rival"}
GENDERED = {*_SEATS, "card", "cards", "doers", "foe", "other", "player", "players", "target"}
# The page looks these up. Any greater number takes the form of 100 more than its last two digits.
_COUNTS = range(200)
_LINE = re.compile(r'|#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s*)?"([^"\\]|\\.)*"')
# A catalogue with less than this share translated is offered only if the owner names it.
_READY = 0.9


class Translation(NamedTuple):
    name: str  # In its own language.
    language: dict[str, Any]  # As `compiled` gives it.
    font: Path | None
    is_draft: bool


def translations() -> Iterator[Translation]:
    for path in paths():
        catalog = read(path)
        language = _compile(path, catalog)
        is_draft = len(language["entries"]) < _READY * len(catalog)
        yield Translation(_own_name(path), language, font_of(language), is_draft)


def index(
    spoken: Iterable[Translation], add: Callable[[str, bytes], str], manifest: bytes
) -> dict[str, dict[str, str]]:
    """Hands each language's files to `add`, and lists their new names for `static/language.js`."""
    english = json.loads(manifest)
    listed = {"en": {"name": "English", "manifest": add("manifest.json", manifest)}}
    for name, language, font, is_draft in spoken:
        code, entries = language["code"], language["entries"]
        own = {key: entries.get(english[key], english[key]) for key in MANIFEST_WORDS}
        own |= {"lang": code, "dir": "rtl" if language["rtl"] else "ltr"}
        listed[code] = {
            "name": name,
            "catalogue": add(f"{code}.json", _json(language)),
            "manifest": add(f"{code}-manifest.json", _json(english | own)),
        }
        if is_draft:
            listed[code]["draft"] = "yes"
        if font:
            listed[code]["font"] = add(f"{code}.woff2", font.read_bytes())
    return listed


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def paths() -> list[Path]:
    return sorted(FOLDER.glob("[!.]*.po"))


def code_of(path: Path) -> str:
    """As a browser writes it: `pt_BR.po` is `pt-BR`."""
    return path.stem.replace("_", "-")


def locale_of(path: Path) -> Locale:
    try:
        return Locale.parse(code_of(path), sep="-")
    except (ValueError, UnknownLocaleError):
        raise CommandError(
            f"{path.stem!r} is not a language's code, such as es or pt_BR."
        ) from None


def read(path: Path) -> Catalog:
    """In UTF-8 or, as some editors save it, UTF-16."""
    data = path.read_bytes()
    try:
        text = data.decode(json.detect_encoding(data))
        _check_quotes(path, text)
        return read_po(io.StringIO(text, newline=None), locale_of(path), abort_invalid=True)
    except UnicodeError:
        raise CommandError(f"{path.name} is not text in UTF-8.") from None
    except (PoFileError, ValueError) as error:
        raise CommandError(f"{path.name} cannot be read: {error}") from None


def _check_quotes(path: Path, text: str) -> None:
    """Babel would take the first and last characters for the quotes, whatever they are."""
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not _LINE.fullmatch(line.strip()):
            raise CommandError(
                f'{path.name}, line {number}: write it like msgstr "words", with \\" for a quote '
                "within the words."
            )


def compiled(path: Path) -> dict[str, Any]:
    """The fields of a `phrases.Language`. What is untranslated or fuzzy is left in English."""
    return _compile(path, read(path))


def _compile(path: Path, catalog: Catalog) -> dict[str, Any]:
    try:
        form_of = gettext.c2py(catalog.plural_expr)
        plurals = "".join(str(form_of(count)) for count in _COUNTS)
    except (ValueError, ArithmeticError) as error:
        raise CommandError(f"{path.name} has a bad Plural-Forms: {error}") from None
    if int(max(plurals)) >= catalog.num_plurals or len(plurals) > len(_COUNTS):
        raise CommandError(f"{path.name} has a bad Plural-Forms: it picks a form past nplurals.")
    messages = [each for each in catalog if is_translated(each)]
    faults = [
        f"{path.name}, line {each.lineno}: {fault}"
        for each in messages
        for fault in dict.fromkeys(_faults(each, plurals))
    ]
    if faults:
        raise CommandError("\n".join(faults))
    return {
        "code": code_of(path),
        "rtl": locale_of(path).text_direction == "rtl",
        "plurals": plurals,
        "entries": {each.context or _forms(each.id)[0]: each.string for each in messages},
    }


def is_translated(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and all(_forms(message.string))


def _own_name(path: Path) -> str:
    name = locale_of(path).get_display_name() or path.stem
    return name[0].upper() + name[1:]


def font_of(language: dict[str, Any]) -> Path | None:
    """The file that a compiled catalogue names, within an npm package of @fontsource."""
    if (name := language["entries"].get("font", NO_FONT)) == NO_FONT:
        return None
    font = NPM / "@fontsource" / str(name)
    if not (re.fullmatch(r"[\w-]+/files/[\w-]+\.woff2", name) and font.is_file()):
        raise CommandError(f"The font of {language['code']}, {name}, is no .woff2 in @fontsource.")
    return font


def _forms(words: Any) -> list[str]:
    return list(words) if isinstance(words, list | tuple) else [words or ""]


def _faults(message: Message, plurals: str) -> Iterator[str]:
    english = _blanks(_forms(message.id)[-1])
    is_gender = (message.context or "").startswith("gender of")
    if is_gender and not re.fullmatch("[1-9]", str(message.string)):
        yield "a gender is a number from 1 to 9."
    for form, words in enumerate(_forms(message.string)):
        try:
            given = _blanks(words)
        except ValueError:
            yield "a brace is not paired."
            continue
        # A form that serves a single number may say it in a word.
        may_lack = {"n"} if message.pluralizable and Counter(plurals)[str(form)] <= 1 else set()
        # The two seats can be named by a choice alone.
        said = {
            name for name, specs in given.items() if name in _SEATS or not all(map(_chooses, specs))
        }
        for name in sorted(english.keys() - said - may_lack):
            yield f"the blank {{{name}}} is missing."
        for name, specs in given.items():
            if name not in english:
                yield f"there is no blank {{{name}}}."
            elif (choices := specs - {"", *english[name]}) and name not in GENDERED:
                yield f"the blank {{{name}}} has no gender to choose by."
            elif not all(map(_chooses, choices)):
                yield f"the choices of {{{name}}} must be parted by a bar, |."


def _chooses(spec: str) -> bool:
    return "|" in spec


def _blanks(words: str) -> dict[str, set[str]]:
    """Each name, and all that follows its colon."""
    blanks: dict[str, set[str]] = {}
    for _, name, spec, conversion in Formatter().parse(words):
        if conversion or "{" in (spec or ""):
            raise ValueError(words)
        if name is not None:
            blanks.setdefault(name, set()).add(spec or "")
    return blanks
