"""A tour of every screen on a phone, in words 40% longer than English and from right to left."""

import re
from itertools import chain

import pytest
from babel import Locale

from lantern_clash.lab.arena.duels import cut
from lantern_clash.lab.rigs import saves
from lantern_clash.lab.rigs.visitor import clicks_for
from lantern_clash.names import is_made_up
from lantern_clash.page.wire.links import to_challenge
from tests.browser import pseudo
from tests.browser.test_access import WASM
from tests.browser.test_browser_settings import EMPTY
from tests.browser.test_layout import faults, full_table
from tests.browser.test_matches import MATCH
from tests.browser.test_stops import PUZZLES, answer, face_up
from tests.duels import SETTLED, SQUANDERED, WIN, near_end
from tests.page.stops import FIRST_GLADE, STOPS, first

PHONES = {"width": 360, "height": 640}, {"width": 640, "height": 360}
SAVED = {
    "full": (full_table(), None),
    "settled": (near_end(SETTLED), None),
    "lost": (near_end(SQUANDERED), None),
    "match": (cut(SETTLED, len(SETTLED.moves) - 1), MATCH._replace(first=WIN)),
}
IDS = {name: id for id, name in enumerate(SAVED, 1)}

# All that can be read or heard. What is hidden may be the markup's English, waiting to be replaced.
WORDS = """() => {
  const words = [document.title];
  for (const node of document.body.querySelectorAll("*")) {
    if (!node.translate || !node.checkVisibility()) continue;
    words.push(node.ariaLabel, node.ariaValueText, node.title);
    if (node.matches("textarea")) words.push(node.value);
    for (const child of node.childNodes) words.push(child.nodeValue);
  }
  return words.filter(Boolean);
}"""
# The Moth's longest remark, 40% longer, and its wordiest card.
MOTHS_TURN = """() => {
  const find = (selector) => document.querySelector(selector);
  const card = Object.assign(document.createElement("div"), { className: "card trick moths" });
  card.append(find("[data-card=thorn] .body").cloneNode(true));
  find("#spotlight").append(card);
  find("#speech").textContent = find("#notice").textContent.slice(0, 84).replace(/\\S*$/, "");
}"""
LINK_OR_FILE = re.compile(r"http\S+|\S+\.gzip")
SPANISH = Locale("es")
FROM_INTL = {
    "de",
    *SPANISH.months["format"]["wide"].values(),
    *SPANISH.months["format"]["abbreviated"].values(),
    *SPANISH.days["format"]["abbreviated"].values(),
}


def english(keeper):
    """Each text with a word that has no accent."""

    def is_english(text):
        words = set(re.findall(r"[^\W\d_]{2,}", LINK_OR_FILE.sub("", text)))
        return any(map(str.isascii, words - FROM_INTL)) and not is_made_up(text)

    return list(filter(is_english, keeper.page.evaluate(WORDS)))


class Tour:
    """Each part yields the name of every screen that it comes to, and ends at home."""

    def __init__(self, keeper, url):
        self.keeper, self.page, self.url = keeper, keeper.page, url

    def __iter__(self):
        for part in self.start, self.table, self.endings, self.path, self.match, self.home:
            yield from part()

    def click(self, selector):
        self.page.locator(f"{selector} >> visible=true").last.dispatch_event("click")

    def press(self, *acts):
        for act in acts:
            within = ":is(dialog[open], body:not(:has(dialog[open])))"
            self.click(f"{within} [data-act={act}]:not([aria-disabled=true])")

    def look_in(self, *acts):
        self.press(*acts)
        yield self.page.locator("dialog[open]").last.get_attribute("id")
        self.press("close")

    def resume(self, name):
        self.press("unfinished")
        self.click(f"[data-act=resume][data-value='{IDS[name]}']")

    def move(self, duel, move):
        self.keeper.expect(duel)
        for each in clicks_for(duel, move):
            self.click(f"{each}:not([aria-disabled=true])")

    def finish(self, record):
        before = near_end(record)
        self.move(before.replay(), record.moves[len(before.moves)])
        self.keeper.wait("html[data-screen=ending]")

    def go_to(self, stop):
        self.press("map")
        self.click(f"#map [data-value={stop.id}]")

    def start(self):
        planted, held = saves.settings(pace="instant"), []
        for name, (record, match) in SAVED.items():
            planted |= saves.unfinished(record, IDS[name], match)
        self.page.add_init_script(saves.planting(planted))
        self.page.route(WASM, lambda route: held.append(route))
        with self.page.expect_request(WASM):
            self.page.goto(f"{self.url}&seed=bad", wait_until="domcontentloaded")
        self.page.wait_for_selector("#progress")
        yield "loading"
        held[0].abort()
        self.page.wait_for_selector("#failure")
        yield "failed"
        self.keeper.excuse("Failed to load resource")
        self.page.unroute(WASM)
        self.page.click("#retry")
        self.keeper.wait("#banner-text:not(:empty)")
        self.keeper.hurry()
        yield "banner"
        self.press("dismiss")
        if self.page.get_attribute("html", "data-screen") != "intro":
            self.press("menu", "home")
        yield from self.look_in("unfinished")

    def table(self):
        self.resume("full")
        self.page.keyboard.press("t")
        yield "a full table, with a tip"
        self.click("#near-field [data-usable]")
        yield "a choice"
        self.press("cancel", "hint")
        yield "a question"
        self.press("agree")
        yield "a hint"
        self.page.evaluate(MOTHS_TURN)
        yield "the Moth’s turn"
        self.page.locator("#spotlight, #speech").evaluate_all(EMPTY)
        yield from self.look_in("rules")
        yield from self.look_in("decks")
        self.press("menu")
        yield "menu"
        yield from self.look_in("story")
        self.press("menu", "home")

    def endings(self):
        self.resume("settled")
        yield "dawn"
        self.finish(SETTLED)
        yield "a win"
        yield from self.look_in("more")
        self.press("share")
        self.click("#share summary")
        yield "share"
        self.press("close", "post-ended")
        yield "posting"
        self.press("another-name", "post")
        self.keeper.wait("#top-ten td")
        yield "the board"
        self.press("close", "more", "home")
        self.resume("lost")
        self.finish(SQUANDERED)
        yield "a loss"
        self.press("review")
        self.keeper.wait("[data-review=riddle]")
        yield "a riddle"
        self.press("reveal")
        self.keeper.wait("#play-ways:not([data-playing])")
        yield "a lesson"
        self.press("notes")
        yield "notes"
        self.press("whole-duel")
        yield "the whole duel"
        self.press("notes", "move-by-move", "step-on")
        yield "move by move"
        self.press("close", "more", "home")

    def path(self):
        self.go_to(first("survive"))
        self.press("end-turn")
        self.keeper.wait("[data-stop=missed]")
        yield "a stop, missed"
        self.go_to(max(PUZZLES, key=lambda stop: sum(map(len, face_up(stop)))))
        yield "a stop"
        yield from self.look_in("decks")
        for stop in *FIRST_GLADE.stops, STOPS[-1]:
            self.go_to(stop)
            for duel, move in answer(stop):
                self.move(duel, move)
            self.keeper.wait("[data-stop=passed]")
            if stop in (FIRST_GLADE.stops[-1], STOPS[-1]):
                yield f"{stop.id}, passed"
        self.press("map")
        yield "map"
        self.press("home")

    def match(self):
        yield from self.look_in("two")
        self.resume("match")
        yield "curtain"
        self.press("lift")
        yield "the Moth’s seat"
        self.press("end-turn")
        self.keeper.wait("html[data-screen=ending]")
        yield "a match’s ending"
        self.press("home")

    def home(self):
        yield "intro"
        self.press("book")
        yield "book"
        yield from self.look_in("privacy")
        yield from self.look_in("daily")
        self.page.evaluate("(link) => location.hash = link", to_challenge(WIN))
        self.keeper.wait("#question[open]")
        yield "a challenge"


def in_long_words(page, spoiled=None):
    """They take the place of Spanish."""
    language = pseudo.catalogue("es", spoiled or {})
    page.route("**/assets/es-*.json", lambda route: route.fulfill(json=language))


@pytest.mark.parametrize("code", ["es", "ar"], ids=["long words", "Arabic"])
def test_every_screen_is_translated_and_fits_a_phone(visit, server, code):
    keeper, found = visit(viewport=PHONES[0]), {}
    in_long_words(keeper.page)
    for screen in Tour(keeper, f"{server.url}?lang={code}"):
        wrong = faults(keeper, PHONES)
        if code == "es" and (left := english(keeper)):
            wrong["English"] = left
        found |= {(screen, where): what for where, what in wrong.items()}
    assert found == {}


@pytest.mark.parametrize("code", ["es", "ar"], ids=["long words", "Arabic"])
def test_the_board_page_is_translated_and_fits_a_phone(visit, server, code):
    """It is a document, so it may scroll down."""
    reader, name = visit(), "Mossy Otter 7"
    in_long_words(reader.page)
    title = {"code": "board-past-week", "values": {"temper": "midnight", "day": "2027-02-01"}}
    rows = [{"rank": 1, "name": name, "sparks": 192}]
    for query, state, reply in (
        ("period=week", "shown", {"json": {"title": title, "entries": rows, "more": True}}),
        ("daily=2027-02-01", "empty", {"json": {"entries": []}}),
        ("period=all", "failed", {"body": ""}),
    ):
        reader.page.route("**/api/scores?*", lambda route, _, reply=reply: route.fulfill(**reply))
        reader.page.goto(f"{server.url}board/?lang={code}&{query}#name={name}")
        reader.wait(f"main[data-state={state}]")
        for phone in PHONES:
            found = chain(*faults(reader, [phone]).values())
            assert [each for each in found if re.search("clipped|overlaps", each)] == []
            assert reader.page.evaluate("document.documentElement.scrollWidth") == phone["width"]
        assert code == "ar" or english(reader) == []


def test_english_and_words_that_are_cut_off_are_noticed(visit, server):
    keeper = visit(viewport=PHONES[0])
    untranslated = {words: words for words in ("Close", "The rules", "Lantern Clash")}
    too_long = {"Begin now": "à" * 30, "Two players": "é" * 30, "Sister Alba": "ö" * 30}
    in_long_words(keeper.page, untranslated | too_long)
    keeper.open(f"{server.url}?lang=es")
    on_the_intro = faults(keeper, PHONES[:1])["360×640"]
    keeper.page.click("#intro [data-act=rules]")
    found = on_the_intro + faults(keeper, PHONES[:1])["360×640"]
    assert {f'"{words}" is clipped' for words in too_long.values()} <= set(found)
    assert set(english(keeper)) == set(untranslated)
