"""The review and the hint, in the page. tests/page/test_reviewing.py has their rules."""

import pytest
from playwright.sync_api import expect

from lantern_clash.engine.moves import END
from lantern_clash.lab.arena.baselines import aimless, greedy
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs.browser import SCREENS
from lantern_clash.lab.rigs.visitor import clicks_for, selector, table_for
from lantern_clash.page.model.choice import source_of, target_of
from lantern_clash.page.text import narration, reasons
from lantern_clash.page.wire.links import to_watch
from lantern_clash.review import work
from lantern_clash.review.findings import study
from lantern_clash.review.hints import hint
from lantern_clash.review.threats import threat
from tests.browser.test_access import AXE
from tests.browser.test_layout import faults
from tests.browser.timers import HOLD_TIMERS, SETTLE
from tests.duels import SQUANDERED, WIN, finish, near_end
from tests.page.test_reviewing import says_you

FINDINGS = work.finish(study(SQUANDERED))
LESSON = FINDINGS.lessons[0]
BEFORE = cut(SQUANDERED, LESSON.turn.start)
WORDY = play(31)  # Its first lesson is a quicker win, whose line is the longest.
PHONES = {"width": 640, "height": 360}, {"width": 390, "height": 844}

# All that can be pressed, in the top dialog or on the page. Cards and the Moth are the table.
CONTROLS = """() => {
  const within = document.querySelector("dialog[open]") ?? document;
  return [...within.querySelectorAll("button:not([data-act=tap]), input, a, summary")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .map((control) => control.ariaLabel ?? control.textContent.trim());
}"""

# Once the arrow has followed a change of size: how far its ends are from a move's, and all that it
# is drawn over. It is made to catch the pointer, so that the browser says what lies on top.
ARROW = """async ([source, target]) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const arrow = document.querySelector("#way-arrow"), covered = new Set();
  const points = (path) => Array.from({ length: 41 }, (_, index) => path
    .getPointAtLength((path.getTotalLength() * index) / 40).matrixTransform(path.getScreenCTM()));
  const [shaft, head] = [".edge", ".head"].map((part) => points(arrow.querySelector(part)));
  const gap = (selector, { x, y }) => {
    const { left, right, top, bottom } = document.querySelector(selector).getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  arrow.style.pointerEvents = "visiblePainted";
  for (const { x, y } of [...shaft, ...head]) {
    const [top, ...beneath] = document.elementsFromPoint(x, y);
    for (const node of arrow.contains(top) ? beneath : [])
      if (node.matches("button, .card *, .light, #way")) covered.add(node.className || node.id);
  }
  arrow.style.pointerEvents = "";
  const ends = [gap(source, shaft[0]), Math.min(...head.map((point) => gap(target, point)))];
  return { ends, covered: [...covered] };
}"""


def violations(keeper):
    keeper.page.evaluate(AXE)
    return [each["id"] for each in keeper.page.evaluate("axe.run()")["violations"]]


def answer_by_keyboard(keeper, moves):
    duel = BEFORE.replay()
    for move in moves:
        for each in clicks_for(duel, move):
            keeper.page.focus(each)
            keeper.page.keyboard.press("Space")
        duel, _ = duel.apply(move)


def at_the_question(sit, record):
    keeper = sit(near_end(record))
    finish(keeper, record)
    keeper.press("Review")
    expect(keeper.page.locator("#review-title")).to_have_text("Can you find it?")
    keeper.page.evaluate(SETTLE)  # The hand comes a frame later.
    return keeper


def test_a_lesson_asks_and_then_plays_both_ways(sit):
    keeper = at_the_question(sit, SQUANDERED)
    page, duel = keeper.page, BEFORE.replay()
    page.evaluate(HOLD_TIMERS)
    keeper.press("Show me")
    expect(page.locator("#review-title")).to_be_focused()
    expect(page.locator("#way:has(.art-keeper)")).to_have_text("Your way")
    expect(page.locator("#reading")).to_have_text("Your way.")
    assert faults(keeper) == {} and violations(keeper) == []

    while "Again" not in keeper.text("#play-ways"):
        page.evaluate("tick()")
    for move in LESSON.better.moves[:-1]:
        duel, events = duel.apply(move)
    assert keeper.table() == table_for(duel) | {"phase": "over"}
    expect(page.locator("#way:has(.art-spark)")).to_have_text("Safer way")
    expect(page.locator("#reading")).to_have_text(narration.tell(events, "keeper"))
    keeper.press("Again")
    assert keeper.table() == table_for(BEFORE.replay()) | {"phase": "over"}

    keeper.press("Why?")
    moves = reasons.sentences(LESSON.turn.view, LESSON.better.statements)
    expect(page.locator("#why .better")).to_contain_text(moves)
    chances = page.locator("#notes-rows td:nth-child(2)")
    expect(chances).to_have_text([f"{chance}%" for _, chance in FINDINGS.chances])
    keeper.press("Close")
    page.keyboard.press("ArrowRight")
    stepped = cut(SQUANDERED, LESSON.turn.start + 1)
    assert keeper.table() == table_for(stepped.replay()) | {"phase": "over"}


def made_in_turn(duel, moves):
    for move in moves:
        if move != END:
            yield duel, move
            duel, _ = duel.apply(move)


def replayed_moves(record):
    """Those of a duel's first lesson, each with the table before it."""
    lesson = work.finish(study(record)).lessons[0]
    began = cut(record, lesson.turn.start).replay()
    moths_turn = cut(record, lesson.turn.start + len(lesson.worse.moves)).replay()
    yield from made_in_turn(began, lesson.worse.moves)
    yield from made_in_turn(moths_turn, threat(moths_turn, lesson.advantage))
    yield from made_in_turn(began, lesson.better.moves)


# Between them: a creature played, a strike by each side, one at the Light, and The Thorn Door.
@pytest.mark.parametrize("seed", [39, 4])
def test_an_arrow_joins_each_replayed_move_edge_to_edge_and_covers_no_card_or_button(sit, seed):
    keeper = at_the_question(sit, record := play(seed))
    page, drawn = keeper.page, keeper.page.locator("#way-arrow .head[d]")
    page.evaluate(HOLD_TIMERS)
    keeper.press("Show me")
    for duel, move in replayed_moves(record):
        while not drawn.count():
            page.evaluate("tick()")
        aim = target_of(duel.turn, move)
        place = f"#near-places > :nth-child({len(duel.keeper.field) + 1})"
        target = selector(aim) + ("" if aim.place else " .light") if aim else place
        for screen in SCREENS:
            page.set_viewport_size(screen)
            arrow = page.evaluate(ARROW, [selector(source_of(duel, move)), target])
            tail, tip = arrow["ends"]
            assert arrow["covered"] == [], (move, screen)
            assert 0 < tail < 8 and (0 < tip < 8 if aim else tip == 0), (move, screen)
        while drawn.count():
            page.evaluate("tick()")


def test_a_riddle_is_failed_and_solved_by_keyboard_and_played_on(sit):
    keeper = at_the_question(sit, SQUANDERED)
    title = keeper.page.locator("#review-title")
    answer_by_keyboard(keeper, LESSON.worse.moves)
    expect(title).to_contain_text("Not quite")
    assert faults(keeper) == {} and violations(keeper) == []

    answer_by_keyboard(keeper, LESSON.better.moves)
    expect(title).to_have_text("Yes! You found it.")
    for key in "Tab", "Enter":
        keeper.page.keyboard.press(key)
    keeper.wait("html[data-screen=duel][data-phase=keeper]")
    practice, answered = keeper.record(), BEFORE.moves + LESSON.better.moves
    assert practice.practice and practice.moves[: len(answered)] == answered
    keeper.press("See the lesson")
    expect(keeper.page.locator("#way")).to_be_visible()
    keeper.press("Done")
    keeper.expect(practice.replay())


def test_a_phone_shows_five_controls_at_most(sit):
    keeper = sit(near_end(WORDY))
    page, lesson = keeper.page, work.finish(study(WORDY)).lessons[0]

    def count(mode, opener="More"):
        keeper.wait(f"[data-review={mode}]")
        for phone in PHONES:
            page.set_viewport_size(phone)
            assert {"Done", "Restart", opener} <= set(shown := page.evaluate(CONTROLS))
            assert len(shown) <= 5, shown
        bar = page.locator("#review-bar button:visible").all()
        assert len({button.bounding_box()["y"] for button in bar}) == 1
        keeper.press(opener)
        assert "How to play" in (shown := page.evaluate(CONTROLS)) and len(shown) <= 5, shown
        keeper.press("Close")

    finish(keeper, WORDY)
    page.set_viewport_size(PHONES[-1])
    thinking = (
        f"() => (document.querySelector('#ending [data-act=review]').click(), ({CONTROLS})())"
    )
    assert 0 < len(page.evaluate(thinking)) <= 5
    count("riddle")
    duel = cut(WORDY, lesson.turn.start).replay()
    for made, move in enumerate(lesson.better.moves):
        for each in clicks_for(duel, move):
            if made < 2:  # With a card chosen, and with a move to take back.
                count("riddle")
            page.click(each)
        duel, _ = duel.apply(move)
    count("solved")
    keeper.press("See both ways")
    count("lesson", opener="Why?")
    assert faults(keeper) == {}
    for button in "Why?", "Whole duel":
        keeper.press(button)
    count("duel")
    for button in "More", "Move by move", "Next move":
        keeper.press(button)
    count("steps")


def test_a_friends_duel_opens_on_its_result_plays_by_itself_and_never_says_you(sit):
    keeper = sit()
    keeper.page.evaluate("(link) => location.hash = link", to_watch(WORDY))
    expect(keeper.page.locator("#review-title")).to_contain_text("won in round")
    expect(keeper.page.locator("#review-round")).to_have_text("Round 1", timeout=15_000)
    keeper.page.locator("#step").fill(str(len(WORDY.moves) // 2))
    assert faults(keeper) == {}
    for button in "More", "Next lesson", "Show me", "Pause":
        keeper.press(button)
    keeper.page.keyboard.press("t")
    expect(keeper.page.locator("#reading")).to_contain_text("The Moth has")
    assert says_you(keeper.page.locator("#table").aria_snapshot()) == []
    assert faults(keeper) == {} and violations(keeper) == []


def test_the_page_finds_the_same_lessons_as_native_python(sit):
    records = [play(seed, keeper=aimless if seed % 2 else greedy) for seed in range(6)]
    code = f"""
from lantern_clash.engine import Record
from lantern_clash.review import findings, work
records = map(Record.from_dict, {[record.to_dict() for record in records]})
answer = [repr(work.finish(findings.study(record))) for record in records]"""
    assert sit().python(code) == [repr(work.finish(study(record))) for record in records]


def test_a_hint_asks_first_says_its_gain_and_makes_the_duel_practice(sit):
    keeper, duel = sit(near_end(WIN)), near_end(WIN).replay()
    keeper.press("Hint")
    keeper.press("Not now")
    assert not keeper.record().practice
    keeper.press("Hint")
    keeper.press("Show the hint")
    given = hint(duel.view())
    move, why = narration.intent(duel, given.move, "keeper"), reasons.gain(given.gain)
    assert keeper.text("#notice") == f"Hint: {move} {why}"
    finish(keeper, WIN)
    assert keeper.text("[data-stat=best]") == "0"
    expect(keeper.page.get_by_role("button", name="Post score")).to_be_hidden()
