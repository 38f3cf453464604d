"""The review and the hint, in the page. tests/page/test_reviewing.py has their rules."""

from playwright.sync_api import expect

from lantern_clash.lab.arena.baselines import aimless, greedy, wary
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.lab.rigs.visitor import clicks_for, table_for
from lantern_clash.page.text import narration, reasons
from lantern_clash.page.views.review import both_ways
from lantern_clash.page.wire.links import to_watch
from lantern_clash.review import work
from lantern_clash.review.findings import study
from lantern_clash.review.hints import hint
from tests.browser.test_access import AXE
from tests.browser.test_layout import faults
from tests.duels import SQUANDERED, WIN, finish, near_end
from tests.page.test_reviewing import says_you

FINDINGS = work.finish(study(SQUANDERED))
LESSON = FINDINGS.lessons[0]
BEFORE = cut(SQUANDERED, LESSON.turn.start)
WORDY = play(118, keeper=wary)  # Its first lesson is among the longest.

# For each arrow that the words speak of, the cards or portraits under its tail and its point.
ENDS = """() => [...document.querySelectorAll("#ways .better.told:has(.shaft)")].map((arrow) => {
  const shaft = arrow.querySelector(".shaft"), head = arrow.querySelector(".head");
  const tail = shaft.getPointAtLength(0).matrixTransform(shaft.getScreenCTM());
  const point = new DOMPoint().matrixTransform(head.getScreenCTM());
  const under = ({ x, y }) => document.elementFromPoint(x, y).closest("[data-card]")?.dataset.card;
  return [under(tail), under(point)];
})"""


def violations(keeper):
    keeper.page.evaluate(AXE)
    return [each["id"] for each in keeper.page.evaluate("axe.run()")["violations"]]


def answer_by_keyboard(keeper, moves):
    duel = BEFORE.replay()
    for move in moves:
        for selector in clicks_for(duel, move):
            keeper.page.focus(selector)
            keeper.page.keyboard.press("Space")
        duel, _ = duel.apply(move)


def test_a_review_opens_on_its_lesson_with_arrows_on_the_cards_that_it_names(sit):
    keeper = sit(near_end(SQUANDERED))
    finish(keeper, SQUANDERED)
    keeper.press("Review")
    ways = [f"{each.label} {each.words}" for each in both_ways(LESSON, "own")]
    expect(keeper.page.locator("#lesson[aria-live] p")).to_have_text(ways)
    expect(keeper.page.locator("#review-title")).to_be_focused()
    assert keeper.table() == table_for(BEFORE.replay()) | {"phase": "over"}
    assert faults(keeper) == {} and violations(keeper) == []

    # The window has been through several sizes by now.
    told = [trace for statement in LESSON.better.statements for trace in statement.traces]
    ends = keeper.page.evaluate(ENDS)
    assert told and [tail for tail, _ in ends] == [trace.doer.card for trace in told]
    for (_, point), trace in zip(ends, told, strict=True):
        assert not trace.target or point == trace.target.card

    keeper.page.keyboard.press("ArrowRight")
    stepped = cut(SQUANDERED, LESSON.turn.start + 1)
    assert keeper.table() == table_for(stepped.replay()) | {"phase": "over"}
    expect(keeper.page.locator("#ways g")).to_have_count(0)
    keeper.press("Notes")
    chances = keeper.page.locator("#notes-rows td:nth-child(2)")
    expect(chances).to_have_text([f"{chance}%" for _, chance in FINDINGS.chances])


def test_a_riddle_is_failed_and_solved_by_keyboard_and_played_on(sit):
    keeper = sit(near_end(SQUANDERED))
    title = keeper.page.locator("#review-title")
    finish(keeper, SQUANDERED)
    keeper.press("Find a better turn")
    expect(title).to_contain_text("can you play a better turn?")
    answer_by_keyboard(keeper, LESSON.worse.moves)
    expect(title).to_contain_text("Not quite")
    expect(keeper.page.locator(".better:visible")).to_have_count(0)
    noted = keeper.page.locator("#notes-rows tr").nth(LESSON.turn.round - 1)
    expect(noted.locator("p")).to_have_class(["worse"])
    assert faults(keeper) == {} and violations(keeper) == []

    answer_by_keyboard(keeper, LESSON.better.moves)
    expect(title).to_have_text("Yes! You found it.")
    expect(noted.locator(".better")).to_have_count(1)
    for key in "Tab", "Enter":
        keeper.page.keyboard.press(key)
    keeper.wait("html[data-screen=duel][data-phase=keeper]")
    practice, answered = keeper.record(), BEFORE.moves + LESSON.better.moves
    assert practice.practice and practice.moves[: len(answered)] == answered
    keeper.press("See the lesson")
    expect(keeper.page.locator("#ways .better").first).to_be_attached()
    keeper.press("Done")
    keeper.expect(practice.replay())


def test_a_friends_duel_opens_on_its_result_plays_by_itself_and_never_says_you(sit):
    keeper = sit()
    keeper.page.evaluate("(link) => location.hash = link", to_watch(WORDY))
    expect(keeper.page.locator("#review-title")).to_contain_text("won in round")
    expect(keeper.page.locator("[data-stat=round]")).to_have_text("1", timeout=15_000)
    keeper.page.locator("#step").fill(str(len(WORDY.moves) // 2))
    assert faults(keeper) == {}
    keeper.press("Next lesson")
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


def test_a_hint_asks_first_gives_its_reason_and_makes_the_duel_practice(sit):
    keeper, duel = sit(near_end(WIN)), near_end(WIN).replay()
    keeper.press("Hint")
    keeper.press("Not now")
    assert not keeper.record().practice
    keeper.press("Hint")
    keeper.press("Show the hint")
    given = hint(duel.view())
    move, why = narration.intent(duel, given.move, "keeper"), reasons.why(duel.view(), given)
    assert keeper.text("#notice") == f"Hint: {move} {why}"
    finish(keeper, WIN)
    assert keeper.text("[data-stat=best]") == "0"
    expect(keeper.page.get_by_role("button", name="Post score")).to_be_hidden()
