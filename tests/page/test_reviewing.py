"""The review's screen, with no browser: its opening, its arrows, riddles and practice."""

import re
from functools import cache
from itertools import count

import pytest

from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.moves import END
from lantern_clash.lab import claims
from lantern_clash.lab.arena.baselines import aimless, greedy
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.moth.plans import Position, spelled_out
from lantern_clash.page.flow.messages import (
    FollowLink,
    Judged,
    Jump,
    Press,
    Signal,
    Studied,
    Tap,
    Turn,
)
from lantern_clash.page.flow.offers import offered_buttons
from lantern_clash.page.flow.review.thinking import thinking
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.gestures import keys
from lantern_clash.page.model.choice import Spot, source_of
from lantern_clash.page.text import narration
from lantern_clash.page.text.table import read_out
from lantern_clash.page.views import review as views
from lantern_clash.page.views.appearance import appearances
from lantern_clash.page.wire import links
from lantern_clash.review.findings import study
from lantern_clash.review.lessons import judge_answer
from lantern_clash.review.work import finish
from tests.page.player import Player

HARD_DEAL = 308


@cache
def reviewed(seed, keeper=greedy):
    record = play(seed, keeper=keeper)
    return record, finish(study(record))


def first(summary):
    return next(duel for duel in map(reviewed, count()) if duel[1].summary == summary)


def says_you(text):
    """The lines that do, apart from what is printed on a card."""
    for card in CARDS.values():
        text = text.replace(card.effect, "")
    return re.findall(r".*\byou(?!rself).*", text, re.IGNORECASE)


class Learner(Player):
    @property
    def card(self):
        return views.card(self.state.screen)

    @property
    def arrows(self):
        return views.arrows(self.state)

    def think(self):
        return self.press(finish(thinking(self.state.review).work()))

    def click(self, *moves):
        for move in moves:
            self.press(*self.clicks_for(move))
        return self


@pytest.fixture
def lost():
    """At the ending of a duel with two slips or more, and the first of them."""
    record, findings = reviewed(217)
    assert [each.kind for each in findings.lessons[:2]] == ["slip", "slip"]
    return Learner().play(record), findings.lessons[0]


def test_it_opens_on_the_lesson_with_both_ways_drawn(lost):
    player, lesson = lost
    assert player.press("review").card.heading == "Looking back over the duel…"
    player.think()
    assert player.view.duel.view() == lesson.turn.view
    assert player.card.heading == f"The Moth won, and round {lesson.turn.round} mattered most."
    assert [each.label for each in player.card.paragraphs] == ["Better", "Your way"]
    assert {arrow.rank for arrow in player.arrows if arrow.told} == {"better", "worse"}
    assert thinking(player.state.review) is None


def test_it_does_not_pull_away_a_player_who_has_begun_to_step(lost):
    player, _ = lost
    player.press("review", Jump(3)).think()
    assert (player.state.screen.step, player.card.mode) == (3, "replay")


def test_findings_for_another_duel_are_ignored(lost):
    player, _ = lost
    player.press("review", Studied(*first("won_cleanly")))
    assert player.state.screen.findings is None


@pytest.mark.parametrize(
    ("seed", "words"),
    [(HARD_DEAL, "It was the cards, not you"), (5, "was hard to find!")],
)
def test_one_sentence_blames_the_deal_or_gives_praise(seed, words):
    record = play(seed)
    assert words in Learner().play(record).press("review").think().card.heading


def test_the_words_name_the_very_cards_that_the_bold_arrows_join():
    lessons = 0
    for seed in range(12):
        for record, findings in reviewed(seed), reviewed(seed, aimless):
            player = Learner().press(FollowLink(links.to_watch(record)), Studied(record, findings))
            for lesson in findings.lessons:
                lessons += 1
                cards = appearances(player.press(Jump(lesson.turn.start)).view.play)
                for paragraph, way in zip(player.card.paragraphs, lesson[2:4], strict=True):
                    bold = [each for each in player.arrows if each.told]
                    ends = [
                        end for each in bold if each.rank == paragraph.rank for end in each[1:3]
                    ]
                    drawn = {cards[end].card for end in ends if end and end.place}
                    # The advantage, which comes last, may name the Moth's reply.
                    statements = " ".join(paragraph.words.split(". ")[: len(way.statements)])
                    assert drawn == {
                        id for id, card in CARDS.items() if card.short_name in statements
                    }
    assert lessons > 30


def test_a_watch_link_opens_on_the_result_and_plays_from_the_start():
    record, _ = first("won_cleanly")
    player, end = Learner(fragment=links.to_watch(record)), record.replay()
    assert player.card.heading == f"The Keeper won in round {end.round}, with {end.sparks} Sparks."
    assert player.think().view.duel == end
    shown = []
    while Signal.REPLAY_STEP in timers(player.state):
        shown.append(player.press(Signal.REPLAY_STEP).view.duel)
    assert shown == list(record.positions())


def test_a_friend_is_never_called_you():
    for seed in range(6):
        record, findings = reviewed(seed, aimless)
        player = Learner().press(FollowLink(links.to_watch(record)), Studied(record, findings))
        said = [line for _, line in narration.story(record, player.view.you)]
        for step in 0, len(record.moves), *(turn.start for turn, _ in findings.chances):
            view = player.press(Jump(step)).view
            said += [view.notice, repr(player.card), read_out(view.duel, view.play.near, view.you)]
            said += [each.label for each in appearances(view.play).values()]
        assert says_you("\n".join(said)) == []


def test_a_riddle_hides_the_advice_and_tells_a_wrong_answer_its_cost(lost):
    player, lesson = lost
    saves = dict(player.device.kept)
    player.press("find-better").think()
    assert player.card.mode == "riddle" and player.view.play.live
    assert {each.rank for each in (*player.arrows, *player.card.paragraphs)} == {"worse"}

    player.click(*lesson.worse.moves).think()
    assert player.card.heading.startswith("Not quite")
    assert player.card.paragraphs[0].words == views.both_ways(lesson, "own")[1].words
    assert player.view.play.live and player.view.duel.view() == lesson.turn.view

    player.click(*lesson.better.moves).think()
    assert (player.card.mode, player.card.heading) == ("solved", "Yes! You found it.")
    assert player.device.kept == saves


@pytest.mark.parametrize(
    ("seed", "moth", "keeper"), [(12, "dusk/1", greedy), (19, "drowsy/1", aimless)]
)
def test_doing_just_what_the_words_say_solves_the_riddle(seed, moth, keeper):
    player = Learner(fragment=links.to_watch(play(seed, moth, keeper))).think()
    assert player.state.screen.lessons
    for lesson in player.state.screen.lessons:
        advice = player.press(Jump(lesson.turn.start)).card.paragraphs[0].words
        player.press("riddle").click(*claims.obeyed(player.view.duel, advice)).think()
        assert player.card.heading == "Yes! You found it."


def test_the_notes_give_no_answer_away_while_a_riddle_is_unsolved(lost):
    player, lesson = lost

    def hidden():
        notes = views.notes(player.state.screen)
        return {step for step, said in notes.items() if said[0].rank != "better"}

    player.press("find-better").think()
    slips = {each.turn.start for each in player.state.screen.lessons if each.kind == "slip"}
    assert hidden() == slips
    assert views.notes(player.state.screen)[lesson.turn.start] == player.card.paragraphs
    player.click(*lesson.worse.moves).think()
    assert hidden() == slips
    player.click(*lesson.better.moves).think()
    assert not hidden()
    player.press("next-lesson")
    assert hidden() == slips - {lesson.turn.start}
    player.press("reveal")
    assert not hidden()
    player.press("riddle")
    assert player.state.screen.step in hidden()


def test_an_answer_as_good_as_the_advice_is_shown_beside_it():
    def other_answers():
        for record, findings in (reviewed(seed, aimless) for seed in count()):
            for lesson in (each for each in findings.lessons if each.kind == "slip"):
                view = lesson.turn.view
                for answer in (spelled_out(plan, view) for plan in Position.seen_in(view).plans()):
                    if answer != lesson.better.moves and not finish(judge_answer(lesson, answer)):
                        yield record, lesson, answer

    record, lesson, answer = next(other_answers())
    player = Learner(fragment=links.to_watch(record)).think()
    player.press(Jump(lesson.turn.start), "riddle").click(*answer).think()
    assert player.card.heading == "Yes! That is just as good."
    own, advice = player.card.paragraphs
    assert own.words and advice.words == views.both_ways(lesson, "own")[0].words


def test_with_no_slip_to_find_the_riddle_gives_way_to_the_summary():
    player = Learner().play(play(HARD_DEAL)).press("find-better").think()
    assert player.card.heading.startswith("It was the cards") and not player.view.play.live


def test_a_riddle_takes_the_tables_keys_and_its_undo(lost):
    player, lesson = lost
    player.press("review").think().press("riddle")
    assert "undo" not in player.offered
    player.click(max(lesson.better.moves, lesson.worse.moves, key=len)[0])
    assert keys.meaning(player.state, keys.Key("z", command=True)) == Turn.UNDO
    assert keys.meaning(player.state, keys.Key("Enter")) == Press.ENTER
    assert keys.meaning(player.state, keys.Key("ArrowLeft")) == keys.MoveFocus("along", -1)
    player.tab.send(Turn.UNDO)
    assert player.view.duel.view() == lesson.turn.view
    player.tab.send(Tap(Spot("moth")))
    assert player.view.notice.startswith("First choose")
    assert player.press("reveal").card.mode == "lesson"


def test_a_verdict_that_comes_after_show_me_is_dropped(lost):
    player, _ = lost
    player.press("find-better").think().click(END)
    late = player.state.riddle.play
    assert player.press("reveal", Judged(late, None)).card.mode == "lesson"


def test_the_next_slip_comes_as_a_riddle_until_its_answer_is_seen(lost):
    player, _ = lost
    player.press("review").think().press("next-lesson")
    step = player.state.screen.step
    assert player.card.mode == "riddle"
    player.press("reveal", "next-lesson")
    while player.state.screen.step != step:
        player.press("next-lesson")
    assert player.card.mode == "lesson"


def test_a_solved_riddle_is_played_on_as_practice_with_the_lesson_at_hand(lost):
    player, lesson = lost
    before = cut(player.record, lesson.turn.start)
    player.press("find-better").think().click(*lesson.better.moves).think().press(
        "play-on-from-answer"
    )
    practice = before._replace(moves=before.moves + lesson.better.moves, practice=True)
    assert (player.screen, player.record) == ("duel", practice)
    assert player.press("advice").card.paragraphs == views.both_ways(lesson, "own")
    assert (player.press("close").screen, player.record) == ("duel", practice)
    assert "advice" not in player.press("restart").offered


def test_in_practice_the_better_way_stays_drawn_while_it_is_followed(lost):
    player, lesson = lost
    player.press("review").think().press("practise-from-here", "agree")
    for made, move in enumerate(lesson.better.moves[:-1]):
        aimed = [arrow for arrow in player.arrows if arrow.target]
        assert len(aimed) == len(lesson.better.moves) - 1 - made
        assert aimed[0].source == source_of(player.view.duel, move)
        player.click(move)
    assert not player.arrows
    assert "advice" in offered_buttons(player.state)
