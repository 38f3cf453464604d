"""The review's screen, with no browser: its opening, riddles, replays and practice."""

import re
from functools import cache
from itertools import count, groupby
from typing import get_args

import pytest

from lantern_clash.engine.cards import CARDS
from lantern_clash.engine.moves import END
from lantern_clash.lab import claims
from lantern_clash.lab.arena.baselines import aimless, greedy
from lantern_clash.lab.arena.duels import cut, play
from lantern_clash.moth.plans import Position, spelled_out
from lantern_clash.page.flow.effects import Speak
from lantern_clash.page.flow.messages import (
    FollowLink,
    Judged,
    Jump,
    Prefer,
    Press,
    Review,
    Signal,
    Studied,
    Tap,
    Turn,
)
from lantern_clash.page.flow.review.replaying import merit_of
from lantern_clash.page.flow.review.thinking import thinking
from lantern_clash.page.flow.timers import timers
from lantern_clash.page.gestures import keys
from lantern_clash.page.model.choice import Spot
from lantern_clash.page.text import lessons, narration
from lantern_clash.page.text.table import read_out
from lantern_clash.page.views import review as views
from lantern_clash.page.views.appearance import appearances
from lantern_clash.page.wire import links
from lantern_clash.page.wire.host import Pause
from lantern_clash.review import advantages
from lantern_clash.review.findings import study
from lantern_clash.review.lessons import judge_answer
from lantern_clash.review.work import finish
from tests.page.player import Player

HARD_DEAL = 308
LATE_WIN = 4  # It could have been won sooner, for fewer Sparks.
LONG_WIN = 39  # For 182 Sparks. Its slip leaves a creature to be felled.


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
    def label(self):
        return views.label(self.state.review, self.state.review.replays)

    @property
    def why(self):
        return views.why(self.state.review)

    def beats(self):
        """Stops at each, as the replays run to their end."""
        yield self
        while Signal.LESSON_BEAT in timers(self.state):
            yield self.press(Signal.LESSON_BEAT)

    def think(self):
        return self.press(finish(thinking(self.state.review).work()))

    def click(self, *moves):
        for move in moves:
            self.press(*self.clicks_for(move))
        return self


def asked(seed):
    """At the first question of the player's own duel."""
    record, findings = reviewed(seed)
    return Learner().play(record).press("review", Studied(record, findings))


def every_lesson():
    """A friend's, each with its replays just begun."""
    for seed in range(12):
        for record, findings in reviewed(seed), reviewed(seed, aimless):
            player = Learner().press(FollowLink(links.to_watch(record)), Studied(record, findings))
            for lesson in findings.lessons:
                yield player.press(Jump(lesson.turn.start), "next-lesson", "reveal"), lesson


@pytest.fixture
def lost():
    """At the ending of a duel with two slips or more, and the first of them."""
    record, findings = reviewed(217)
    assert [each.kind for each in findings.lessons[:2]] == ["slip", "slip"]
    return Learner().play(record), findings.lessons[0]


def test_review_leads_to_the_first_question_on_the_table_that_the_ending_had(lost):
    player, lesson = lost
    key = player.view.key
    assert player.press("review").card == ("thinking", "Looking back over the duel…", "")
    assert player.think().view.duel.view() == lesson.turn.view and player.view.key == key
    assert player.card.heading == "Can you find it?" and player.view.play.live
    assert thinking(player.state.review) is None


@pytest.mark.parametrize(
    ("seed", "clue"),
    [(LATE_WIN, "had a quicker win"), (LONG_WIN, "had a safer way"), (5, "a fine turn")],
)
def test_a_win_leads_to_a_question_too_and_so_does_the_book(seed, clue):
    player = asked(seed)
    assert player.card.heading == "Can you find it?" and clue in player.card.detail
    player.press("close", "home", "book", Review(player.book.results[0].id))
    assert clue in player.think().card.detail


def test_a_reload_asks_the_question_again(lost):
    player, _ = lost
    question = player.press("review").think().press("next-lesson").card
    assert player.press("reveal").reload().think().card == question


def test_it_does_not_pull_away_a_player_who_has_begun_to_step(lost):
    player, _ = lost
    player.press("review", Jump(3)).think()
    assert (player.state.screen.step, player.card.mode) == (3, "duel")


def test_findings_for_another_duel_are_ignored(lost):
    player, _ = lost
    player.press("review", Studied(*first("won_cleanly")))
    assert player.state.screen.findings is None


@pytest.mark.parametrize(
    ("seed", "words"),
    [(HARD_DEAL, "It was the cards, not you"), (5, "was hard to find!")],
)
def test_one_sentence_blames_the_deal_or_gives_praise(seed, words):
    assert words in views.summary(asked(seed).state.review)


def test_the_replays_point_out_make_and_speak_the_worse_way_and_then_the_better():
    for player, lesson in every_lesson():
        seen = [
            (each.label.rank, each.view, each.state.last_move, each.effects)
            for each in player.beats()
        ]
        ways = [(rank, list(beats)) for rank, beats in groupby(seen, lambda beat: beat[0])]
        assert [rank for rank, _ in ways] == ["worse", "better"]
        for (_, beats), way in zip(ways, (lesson.worse, lesson.better), strict=True):
            _, view, _, spoken = beats.pop(0)
            duel = view.duel
            assert duel.view() == lesson.turn.view and isinstance(spoken[0], Speak)
            for move in (move for move in way.moves if move != END):
                assert beats.pop(0)[1].pointed == move
                duel, events = duel.apply(move)
                _, view, last_move, spoken = beats.pop(0)
                assert (view.duel, view.notice, last_move.events) == (duel, "", events)
                assert list(spoken) == [Speak(narration.tell(events, None))]
            assert all(view.duel.turn == "moth" for _, view, *_ in beats)


def test_your_way_goes_on_to_show_its_danger():
    player = asked(LONG_WIN).press("reveal")
    seen = [(each.label, each.view.duel) for each in player.beats()]
    danger = [duel for label, duel in seen if label.detail == "then the Moth could…"]
    assert len(danger[-1].keeper.field) == len(danger[0].keeper.field) - 1
    labels = dict.fromkeys((label.picture, label.name) for label, _ in seen)
    assert list(labels) == [("keeper", "Your way"), ("spark", "Safer way")]


def test_the_replays_follow_the_pace_wait_when_paused_and_play_again():
    player = asked(LONG_WIN).press("reveal")

    def wait():
        timer = timers(player.state).get(Signal.LESSON_BEAT)
        return timer and timer.seconds

    waits = [
        player.press(Prefer({"pace": pace})) and wait() for pace in ("instant", "brisk", "calm")
    ]
    assert 0 < waits[0] < waits[1] < waits[2]
    began = player.view
    for stop, go in (Pause(True), Pause(False)), ("notes", "close"), ("play-ways", "play-ways"):
        assert player.press(stop) and not wait()
        assert player.press(go).view == began and wait()
    list(player.beats())
    assert views.play_button(player.state.review) == "Again" and player.view != began
    assert player.press("play-ways").view == began and wait()


def test_the_line_over_the_replays_has_fifteen_words_at_most():
    lines = []
    for player, lesson in every_lesson():
        merit = merit_of(player.state.review, lesson)
        lines += [player.card.heading, lessons.line(lesson, merit, friends=False)]
    assert len(lines) > 60
    for kind in get_args(advantages.Kind):  # With the longest names.
        wordy = lesson._replace(advantage=advantages.Advantage(kind, 1, 2, "thorn", "hoot"))
        lines.append(lessons.line(wordy, merit._replace(kind="safer"), friends=False))
    assert max(len(line.split()) for line in lines) <= 15


def test_a_quicker_win_says_what_it_would_have_paid():
    player = asked(LATE_WIN)
    ended = player.record.replay()
    *_, last = player.press("reveal").beats()
    won = last.view.duel
    assert won.winner == "keeper" and won.sparks < ended.sparks and last.label.name == "Quicker win"
    assert player.card.heading == (
        f"Winning this turn pays {won.sparks} Sparks. "
        f"Your round {ended.round} win paid {ended.sparks}."
    )


@pytest.mark.parametrize(
    ("seed", "may_pay_less"), [(LATE_WIN, True), (LONG_WIN, True), (33, False)]
)
def test_a_way_that_may_pay_less_is_never_called_better(seed, may_pay_less):
    player = asked(seed)
    said = [player.card.detail, views.summary(player.state.review)]
    said += [each.label.name for each in player.press("reveal").beats()]
    said += [player.card.heading, *(f"{each.label} {each.words}" for each in player.why)]
    assert ("better" not in " ".join(said).lower()) == may_pay_less
    assert ("Sparks" in player.why[-1].words) == may_pay_less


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
    for player, _ in every_lesson():
        said = [repr((each.card, each.label, each.effects)) for each in player.beats()]
        assert says_you("\n".join([*said, repr(player.why)])) == []


def test_a_riddle_hides_the_advice_and_tells_a_wrong_answer_what_to_aim_for(lost):
    player, lesson = lost
    saves = dict(player.device.kept)
    player.press("review").think()
    assert player.card.mode == "riddle" and player.view.play.live
    assert [each.rank for each in player.why] == ["worse"] and not player.view.pointed

    player.click(*lesson.worse.moves).think()
    assert player.card.heading.startswith("Not quite")
    assert player.card.detail == "One way can win, whatever the Moth does."
    assert player.why[0].words == views.both_ways(player.state.review, lesson)[0].words
    assert player.view.play.live and player.view.duel.view() == lesson.turn.view

    player.click(*lesson.better.moves).think()
    assert (player.card.mode, player.card.heading) == ("solved", "Yes! You found it.")
    assert player.press("compare").label.name == "Your way"
    assert player.device.kept == saves


@pytest.mark.parametrize(
    ("seed", "moth", "keeper"), [(12, "dusk/1", greedy), (19, "drowsy/1", aimless)]
)
def test_doing_just_what_the_words_say_solves_the_riddle(seed, moth, keeper):
    player = Learner(fragment=links.to_watch(play(seed, moth, keeper))).think()
    assert player.state.screen.lessons
    for lesson in player.state.screen.lessons:
        player.press(Jump(lesson.turn.start), "next-lesson", "reveal")
        advice = re.sub(r" (It wins more|Winning this turn).*", "", player.why[-1].words)
        player.press("riddle").click(*claims.obeyed(player.view.duel, advice)).think()
        assert player.card.heading == "Yes! You found it."


def test_the_notes_tell_each_answer_once_and_only_when_it_is_known(lost):
    player, lesson = lost

    def told():
        review = player.state.screen
        everywhere = [(review.step, player.why), *views.notes(review).items()]
        return [step for step, said in everywhere if len(said) == 2]

    first = lesson.turn.start
    player.press("review").think()
    assert told() == [] and player.why
    player.click(*lesson.worse.moves).think()
    assert told() == []
    player.click(*lesson.better.moves).think()
    assert told() == [first]
    player.press("next-lesson")
    assert told() == [first]
    player.press("reveal")
    assert told() == [player.state.screen.step, first]
    player.press("riddle")
    assert told() == [first]


def test_an_answer_as_good_as_the_advice_is_right_too():
    def other_answers():
        for record, findings in (reviewed(seed, aimless) for seed in count()):
            for lesson in (each for each in findings.lessons if each.kind == "slip"):
                view = lesson.turn.view
                for answer in (spelled_out(plan, view) for plan in Position.seen_in(view).plans()):
                    if answer != lesson.better.moves and not finish(judge_answer(lesson, answer)):
                        yield record, lesson, answer

    record, lesson, answer = next(other_answers())
    player = Learner(fragment=links.to_watch(record)).think()
    player.press(Jump(lesson.turn.start), "next-lesson").click(*answer).think()
    assert player.card.heading == "Yes! That is just as good."


def test_with_no_slip_to_find_the_riddle_gives_way_to_the_summary():
    player = Learner().play(play(HARD_DEAL)).press("review").think()
    assert player.card.heading.startswith("It was the cards") and not player.view.play.live


def test_a_riddle_takes_the_tables_keys_and_its_undo(lost):
    player, lesson = lost
    player.press("review").think()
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
    player.press("review").think().click(END)
    late = player.state.riddle.play
    assert player.press("reveal", Judged(late, None)).card.mode == "lesson"


def test_each_lesson_asks_until_its_answer_is_seen_and_the_whole_duel_comes_last(lost):
    player, _ = lost
    seen = [player.press("review").think().state.review.lesson]
    while "next-lesson" in player.press("reveal").offered:
        seen.append(player.press("next-lesson").state.riddle.lesson)
    assert tuple(seen) == player.state.review.lessons
    player.press("notes", "whole-duel")
    assert "mattered most" in player.card.heading and Signal.REPLAY_STEP in timers(player.state)
    assert player.press("notes", "move-by-move", "step-on").card.mode == "steps"
    assert player.view.duel == cut(player.record, 1).replay() and not player.state.dialogs
    assert player.press("next-lesson").card.mode == "lesson"


def test_a_solved_riddle_is_played_on_as_practice_with_the_lesson_at_hand(lost):
    player, lesson = lost
    before = cut(player.record, lesson.turn.start)
    player.press("review").think().click(*lesson.better.moves).think().press("play-on-from-answer")
    practice = before._replace(moves=before.moves + lesson.better.moves, practice=True)
    assert (player.screen, player.record) == ("duel", practice)
    assert player.press("advice").state.review.replays.lesson == lesson
    assert (player.press("close").screen, player.record) == ("duel", practice)
    assert "advice" not in player.press("restart").offered


def test_in_practice_the_better_way_is_pointed_out_while_it_is_followed(lost):
    player, lesson = lost
    player.press("review").think().press("reveal", "practise-from-here", "agree")
    for move in lesson.better.moves[:-1]:
        assert player.view.pointed == move
        player.click(move)
    assert not player.view.pointed and "advice" in player.offered


def test_practice_gives_away_no_answer_that_has_not_been_seen(lost):
    player, lesson = lost
    player.press("review").think().press(Jump(lesson.turn.start), "practise-from-here", "agree")
    assert not player.view.pointed and not player.state.table.notice
    assert player.press("advice").card.heading == "Can you find it?"
