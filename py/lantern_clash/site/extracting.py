"""Finds all that a player reads or hears, for the catalogue. docs/languages.md says what counts."""

import ast
import io
import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.extract import extract

from lantern_clash.engine.cards import CARDS
from lantern_clash.path import reading
from lantern_clash.site.checkout import ROOT
from lantern_clash.site.howto import how_to_play
from lantern_clash.site.languages import MANIFEST_WORDS, NO_FONT

STATIC = ROOT / "static"
TAG = "Translators:"
_BEGUN = datetime(2026, 12, 1, tzinfo=UTC)
_GENDER = (
    "Not a word: which choice {name} takes in a blank such as {{card:herido|herida}}. "
    "1 is the first and 2 the second."
)
_FONT = "Not a word: a font file, if the language needs one. See docs/languages.md."


class Found(NamedTuple):
    file: str
    english: str
    plural: str = ""
    code: str = ""
    notes: tuple[str, ...] = ()


def empty(locale: Locale | None = None) -> Catalog:
    """Its dates are fixed, so that the file changes only with its words."""
    return Catalog(
        locale,
        header_comment="# The words of Lantern Clash. Read docs/languages.md first.",
        project="Lantern Clash",
        version="1",
        msgid_bugs_address=" ",
        creation_date=_BEGUN,
        revision_date=_BEGUN,
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def template() -> Catalog:
    catalog = empty()
    for file, english, plural, code, notes in _everything():
        # English needs no plural of "{n} Sparks", but other languages do.
        id = (english, plural or english) if plural or "{n}" in english else english
        catalog.add(id, locations=[(file, 0)], auto_comments=notes, context=code or None)
    return catalog


def _everything() -> Iterator[Found]:
    yield Found("package.json", NO_FONT, code="font", notes=(_FONT,))
    yield from _of_cards()
    for page in ROOT / "index.html", *sorted(STATIC.glob("html/*.html")):
        yield from _of_markup(_name(page), page.read_text("utf-8"))
    yield from _of_markup("py/lantern_clash/site/howto.py", how_to_play())
    for source in sorted((ROOT / "py").rglob("*.py")):
        yield from _of_python(source)
    yield from _of_path()
    for page in STATIC / "board" / "index.html", STATIC / "offline.html":
        yield from _of_markup(_name(page), page.read_text("utf-8"))
    for script in STATIC / "boot.js", STATIC / "language.js", STATIC / "board" / "board.js":
        calls = extract(
            "javascript", io.BytesIO(script.read_bytes()), {"say": None, "problem": None}, [TAG]
        )
        for _, english, notes, _ in calls:
            yield Found(_name(script), str(english), notes=tuple(_untagged(it) for it in notes))
    manifest = json.loads((STATIC / "manifest.json").read_bytes())
    yield from (Found("static/manifest.json", manifest[key]) for key in MANIFEST_WORDS)


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _untagged(note: str) -> str:
    return note.removeprefix(TAG).strip()


def _of_cards() -> Iterator[Found]:
    file = "py/lantern_clash/engine/cards.py"
    for card in CARDS.values():
        yield Found(file, card.name, notes=("A card's full name.",))
        yield Found(file, card.short_name, notes=("A card's short name, of about 9 letters.",))
        if card.effect:
            yield Found(file, card.effect, notes=(f"What {card.name} does.",))
    names = {id: card.name for id, card in CARDS.items()} | {"keeper": "Keeper", "moth": "Moth"}
    for id, name in names.items():
        yield Found(file, "1", code=f"gender of {id}", notes=(_GENDER.format(name=name),))


def _of_path() -> Iterator[Found]:
    file = "py/lantern_clash/path/stops.toml"
    for glade in reading.glades():
        parts = {"name": glade.name, "host's line": glade.line, "story": glade.story}
        for part, english in parts.items():
            yield Found(file, english, notes=(f"The {part} of the glade {glade.name}.",))
        for stop in glade.stops:
            parts = {"name": stop.name, "hint": stop.hint, "lesson": stop.idea}
            for part, english in parts.items():
                yield Found(file, english, notes=(f"The {part} of the stop {stop.name}.",))


def _of_python(path: Path) -> Iterator[Found]:
    """A note holds for all of the statement below it, and an entry of a dict also gets its key."""
    source = path.read_text("utf-8")
    if "lantern_clash.phrases import" not in source:
        return
    lines = source.splitlines()

    def note_above(statement: ast.stmt) -> tuple[str, ...]:
        comments: list[str] = []
        for line in reversed(lines[: statement.lineno - 1]):
            if not line.lstrip().startswith("#"):
                break
            comments.insert(0, line.strip("# "))
        return tuple(_untagged(each) for each in comments if each.startswith(TAG))

    def walk(node: ast.AST, notes: tuple[str, ...], keys: tuple[str, ...]) -> Iterator[Found]:
        notes = (note_above(node) or notes) if isinstance(node, ast.stmt) else notes
        match node:
            case ast.Call(ast.Name("say" | "Phrase"), [ast.Constant(english), *_]) if english:
                case = (f"Case: {', '.join(keys)}.",) if keys else ()
                yield _of_call(path, node)._replace(notes=notes + case)
            case ast.Dict():
                for key, value in zip(node.keys, node.values, strict=True):
                    label = getattr(key, "value", None)
                    within = (*keys, label) if isinstance(label, str) else keys
                    yield from walk(key, notes, keys) if key else ()
                    yield from walk(value, notes, within)
                return
        for child in ast.iter_child_nodes(node):
            yield from walk(child, notes, keys)

    yield from walk(ast.parse(source), (), ())


def _of_call(path: Path, call: ast.Call) -> Found:
    english, plural, *_ = *map(ast.literal_eval, call.args), ""
    code = next((ast.literal_eval(it.value) for it in call.keywords if it.arg == "code"), "")
    return Found(_name(path), english, plural, code)


def _of_markup(file: str, html: str) -> list[Found]:
    """The same texts and labels that `static/language.js` translates."""
    parser = _Markup(file)
    parser.feed(re.sub(r"{{.*?}}", "<br>", html))
    return parser.found


class _Markup(HTMLParser):
    """A comment that begins with the tag is a note on the next words."""

    def __init__(self, file: str) -> None:
        super().__init__()
        self.file, self.found = file, list[Found]()
        self._notes: tuple[str, ...] = ()
        self._is_skipped = False

    def handle_comment(self, data: str) -> None:
        if data.strip().startswith(TAG):
            self._notes = (" ".join(_untagged(data.strip()).split()),)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        self._is_skipped = given.get("translate") == "no" or tag == "noscript" or self._is_skipped
        for name in ["content"] if given.get("name") == "description" else ["aria-label", "title"]:
            self._add(given.get(name) or "", *["For a screen reader."] * (name == "aria-label"))

    def handle_endtag(self, tag: str) -> None:
        self._is_skipped = False

    def handle_data(self, data: str) -> None:
        if not self._is_skipped:
            self._add(data)

    def _add(self, text: str, *notes: str) -> None:
        if any(map(str.isalpha, text)):
            self.found.append(Found(self.file, " ".join(text.split()), notes=self._notes + notes))
            self._notes = ()
