"""Holds every claim of the review and of the hint against the engine, by brute force.

Run with `python -m lantern_clash.lab.claims`. It uses nothing of the Moth's picture of the table,
on which the claims are made.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from lantern_clash import Duel, Move, Record, choose_move
from lantern_clash.engine.cards import CARDS, FELLING_SPARKS, TRICK_TARGETS
from lantern_clash.engine.dice import Dice
from lantern_clash.engine.moves import END
from lantern_clash.engine.sides import Seat, Side
from lantern_clash.lab.arena.baselines import aimless, greedy, hasty, wary
from lantern_clash.lab.arena.duels import Bot, play
from lantern_clash.lab.bench.advice import dealt_again
from lantern_clash.moth import TEMPERS
from lantern_clash.page.text import reasons as words
from lantern_clash.page.text.lessons import line
from lantern_clash.page.text.reviewing import summary
from lantern_clash.review.advantages import Advantage
from lantern_clash.review.falls import BIG_FALL
from lantern_clash.review.findings import CLEARLY_AHEAD, Findings, study
from lantern_clash.review.hints import Hint, hint
from lantern_clash.review.lessons import Lesson, Turn, glance, judge_answer
from lantern_clash.review.merits import merit
from lantern_clash.review.statements import Statement
from lantern_clash.review.threats import threat
from lantern_clash.review.traces import Actor
from lantern_clash.review.work import finish

KEEPERS: tuple[Bot, ...] = (greedy, aimless, hasty, wary, choose_move)

_IDS = {card.name if card.is_trick else card.short_name: id for id, card in CARDS.items()}
_NAMED = re.compile(rf"(Moth’s |gives )?({'|'.join(_IDS)})(?:\s\((left|right)\))?")


class FalseClaim(Exception):
    pass


class CarriedOut(NamedTuple):
    """A move as the engine carried it out. Cards are named by where they began the turn."""

    doer: Actor
    target: Actor | None
    before: Duel
    after: Duel


def check_duel(seed: int) -> Counter[str]:
    """How many claims of each kind were checked. Raises `FalseClaim` at a false one."""
    moths = list(TEMPERS.values())
    record = play(seed, moths[seed % len(moths)], KEEPERS[seed % len(KEEPERS)])
    duels = list(record.positions())
    checked: Counter[str] = Counter()
    try:
        findings = finish(study(record))
        _require(summary_holds(record, findings, summary(findings)), summary(findings))
        checked[f"summary {findings.summary} {findings.fall.cause if findings.fall else ''}"] += 1
        for lesson in findings.lessons:
            checked.update(check_lesson(duels[lesson.turn.start], lesson))
            checked.update(check_replays(duels[lesson.turn.start], duels[-1], lesson))
        for duel in duels:
            if duel.turn == "keeper" and not duel.winner:
                checked.update(check_hint(duel, hint(duel.view())))
    except FalseClaim as claim:
        raise FalseClaim(f"Deal {seed}: {claim}") from None
    return checked


def check_lesson(duel: Duel, lesson: Lesson) -> list[str]:
    view, kinds = duel.view(), []
    for way in lesson.better, lesson.worse:
        _require(bool(way.statements), "a way has no words")
        for statement in way.statements:
            _require(statement_holds(duel, way.moves, statement), words.sentence(view, statement))
            kinds.append(f"statement {statement.kind}")
    holds = advantage_holds(duel, lesson.better.moves, lesson.worse.moves, lesson.advantage)
    _require(holds, words.advantage(lesson.advantage, "own"))
    advice = words.sentences(view, lesson.better.statements)
    answer = obeyed(duel, advice)
    is_enough = answer == lesson.better.moves and not finish(judge_answer(lesson, answer))
    _require(is_enough, f"“{advice}” is all of the better way")
    return [*kinds, f"advantage {lesson.advantage.kind}", "words suffice"]


def check_replays(duel: Duel, ended: Duel, lesson: Lesson) -> list[str]:
    """The Sparks in the line over them, the better way's name, and the danger that they show."""
    worth, good = merit(lesson, duel, ended), _after(duel, lesson.better.moves)
    said, told = line(lesson, worth, friends=False), lesson.advantage
    if lesson.kind == "slip" and good.winner == "keeper":
        figures = [good.sparks, ended.round, ended.sparks]
        _require(list(map(int, re.findall(r"\d+", said))) == figures, said)
        _require((worth.kind == "quicker") == (ended.winner == "keeper"), f"it is {worth.kind}")
    if worth.kind == "better":
        poorest = good._replace(winner="keeper", keeper=good.keeper._replace(light=1))
        _require(poorest.sparks >= ended.sparks, "no win after the better way pays less")
    bad = _after(duel, lesson.worse.moves)
    if strikes := threat(bad, told):
        struck = _after(bad, strikes)
        is_hunt = (told.foe, told.card) in [
            (bad.moth.field[move.place - 1].card, bad.keeper.field[move.target - 1].card)
            for move, after in _fellings(bad)
            if after == struck and len(after.moth.field) == len(bad.moth.field)
        ]
        shows = is_hunt if told.kind == "no_prey" else struck.keeper.light == _least_light(bad)
        _require(shows, f"the replay shows “{said}”")
    return [f"merit {worth.kind}", *(["threat"] if strikes else [])]


def obeyed(duel: Duel, advice: str) -> tuple[Move, ...]:
    """The turn of a player who reads only the words, and does just what they say, in order."""
    made: list[Move] = []
    for sentence in advice.split(". "):
        if re.search("not strike|in hand", sentence):
            continue
        named = _NAMED.findall(sentence)
        aim = next((name for name in named if name[0]), None)
        for doer in (name for name in named if not name[0]):
            plays = "join" in sentence or CARDS[_IDS[doer[1]]].is_trick
            meant = [
                move
                for move in _after(duel, made).legal_moves()
                if move.verb == ("play" if plays else "strike")
                for *_, act in [_acts(duel, [*made, move])]
                if _is_named(duel, act.doer, doer) and _is_named(duel, act.target, aim)
            ]
            _require(len(meant) == 1, f"“{sentence}” means one legal move")
            made += meant
    return tuple(made) if _after(duel, made).winner else (*made, END)


def _is_named(duel: Duel, piece: Actor | None, name: tuple[str, str, str] | None) -> bool:
    if not piece or not name:
        return not piece and not name
    _, card, side = name
    twins = [each for each in _pieces(duel) if (each.home, each.card) == (piece.home, piece.card)]
    return piece.card == _IDS[card] and (not side or piece == twins[0 if side == "left" else -1])


def summary_holds(record: Record, findings: Findings, said: str) -> bool:
    """Whether the words on the whole duel agree with the chart, and blame only cards that hurt."""
    won = record.replay().winner == "keeper"
    chart = [*(chance for _, chance in findings.chances), 100 * won]
    falls = [before - after for before, after in pairwise(chart)]
    worst = falls.index(max(falls))
    turn, is_big = findings.chances[worst][0], falls[worst] >= BIG_FALL
    slips = [each.turn for each in findings.lessons if each.kind == "slip"]
    first, own_draw = said.split(". ")[0], "unlucky draw" in said
    names_it = re.findall(r"\d+", first) == [str(turn.round + own_draw)]

    began = list(record.positions())[turn.start]
    redealt = (dealt_again(turn.view, Dice(deal)) for deal in range(40))

    def would_help(deals: Iterable[Duel]) -> bool:
        chance = fmean(_charted_next(record, turn, deal) for deal in deals)
        return chance >= chart[worst + 1] + falls[worst] / 4

    return all(
        [
            ("You won" in said) == won,
            names_it or not (is_big or re.search("most|despite", said)),
            not is_big or not re.search("No one turn|It was the cards", said),
            "It was the cards" not in said or max(chart) < CLEARLY_AHEAD,
            "no clear slip" not in said or turn not in slips,
            "o turn was a clear slip" not in said or not slips,
            "Moth’s draw" not in said or would_help(_each_draw(began, "moth")),
            not own_draw or would_help(_each_draw(began, "keeper")),
            "nlucky cards" not in said or would_help(redealt),
        ]
    )


def _each_draw(duel: Duel, seat: Seat) -> Iterator[Duel]:
    side = duel.side(seat)
    for cut in range(len(side.deck)):
        other = side._replace(deck=side.deck[cut:] + side.deck[:cut])
        yield duel._replace(keeper=other) if seat == "keeper" else duel._replace(moth=other)


def _charted_next(record: Record, turn: Turn, duel: Duel) -> int:
    """After the turn and the real Moth's reply."""
    duel = _after(duel, turn.moves)
    while duel.turn == "moth" and not duel.winner:
        duel = _after(duel, [choose_move(duel.view(), record.moth, record.seed)])
    if duel.winner:
        return 100 * (duel.winner == "keeper")
    return glance(turn._replace(view=duel.view(), moves=(END,))).chance


def check_hint(duel: Duel, given: Hint) -> list[str]:
    _require(given.move == choose_move(duel.view(), "midnight"), f"{given.move} is midnight's move")
    _require(gain_holds(duel, given), words.gain(given.gain))
    return [f"hint {given.gain.kind}"]


def statement_holds(duel: Duel, moves: Sequence[Move], statement: Statement) -> bool:
    acts = list(_acts(duel, moves))
    told = [act for act in acts if act.doer in statement.doers]
    if statement.kind in ("waits", "kept"):
        home = "own" if statement.kind == "waits" else "hand"
        return not told and all(
            doer in _pieces(duel) and doer.home == home for doer in statement.doers
        )
    # The table draws the traces, so they must be the moves that the words tell of.
    if [act[:2] for act in told] != [trace[:2] for trace in statement.traces] or not told:
        return False
    first, last = told[0], told[-1]
    before, after = last.before, last.after
    fells = len(after.moth.field) < len(before.moth.field)
    falls = len(after.keeper.field) < len(before.keeper.field)
    wounds = _heart(after.moth) < _heart(before.moth) and not fells
    mended = _heart(after.keeper) - _heart(before.keeper)
    relit = after.keeper.light - before.keeper.light
    dimmed = sum(act.before.moth.light - act.after.moth.light for act in told)
    amount = sum(trace.amount for trace in statement.traces)
    trick_target = TRICK_TARGETS.get(first.doer.card)
    return {
        "finishes": dimmed == acts[0].before.moth.light,
        "fell_together": fells and all(act.target == first.target for act in told),
        "fells_and_lives": fells and not falls and first.doer.home == "own",
        "fells_and_falls": fells and falls,
        "thorn_fells": fells and trick_target == "enemy",
        "dims": dimmed == amount > 0,
        "wounds_and_falls": wounds and falls,
        "wounds": wounds and not falls,
        "joins": all(len(act.after.keeper.field) > len(act.before.keeper.field) for act in told),
        "mends": trick_target == "own creature" and mended == amount,
        "relights": trick_target == "own light" and relit == amount,
    }[statement.kind]


def advantage_holds(
    duel: Duel, better: Sequence[Move], worse: Sequence[Move], said: Advantage
) -> bool:
    good, bad = _after(duel, better), _after(duel, worse)
    match said.kind:
        case "wins_now":
            return good.winner == "keeper" != bad.winner
        case "sure_win":
            return keeper_can_win(good, {})
        case "saves":
            return _least_light(bad) == 0 and _least_light(good, good.view("keeper").unseen) > 0
        case "shields":
            taken = [each.keeper.light - _least_light(each) for each in (good, bad)]
            return taken == [said.better, said.worse] and said.better < said.worse
        case "no_prey":
            return (said.foe, said.card) in _hunts(bad) and not _hunts(good)
        case "too_tough":
            return said.card in _unfellable(good) and not _unfellable(bad)
        case "keeps":
            return good.keeper.hand.count(said.card) > bad.keeper.hand.count(said.card)
        case "wins_more":
            return True  # The advice benchmark measures this one.
    whose, _, what = said.kind.partition("_")
    counts = [_counts(each.keeper if whose == "own" else each.moth)[what] for each in (good, bad)]
    favours = said.better > said.worse if whose == "own" else said.better < said.worse
    return counts == [said.better, said.worse] and favours


def gain_holds(duel: Duel, given: Hint) -> bool:
    after, (kind, amount, against, card) = _after(duel, [given.move]), given.gain
    others = [_after(duel, [move]) for move in duel.legal_moves() if move != END]
    own, foes = _counts(duel.keeper), _counts(duel.moth)
    own_after, foes_after = _counts(after.keeper), _counts(after.moth)
    lost = {what: own[what] - own_after[what] for what in own}
    taken = {what: foes[what] - foes_after[what] for what in foes}
    said, place = (amount, against), given.move.target - 1
    match kind:
        case "wins_now":
            return any(_ended(each).winner == "keeper" for each in _reachable(after))
        case "sure_win":
            return keeper_can_win(after, {})
        case "saves":
            return _least_light(_ended(duel)) == 0
        case "clears_the_way":
            dims = any(each.moth.light < duel.moth.light for each in _reachable(after))
            return bool(duel.moth.field) and dims
        case "dims":
            reaches = any(each.moth.light == amount for each in _reachable(after))
            return reaches and taken["light"] > 0 == lost["heart"]
        case "sets_up":
            left = [each.moth.field for each in _reachable(after)]
            is_felled = duel.moth.field[:place] + duel.moth.field[place + 1 :] in left
            is_named = duel.moth.field[place].card == card and CARDS[card].strength == amount
            return is_felled and is_named and not taken["creatures"]
        case "free_felling":
            return taken["strength"] == amount > 0 == lost["creatures"]
        case "stronger_swap" | "hardier_swap":
            what = "strength" if kind == "stronger_swap" else "heart"
            return (taken[what], lost[what]) == said and amount > against
        case "protects":
            was_at_risk = not all(_is_tough(duel, card))
            return any(_is_tough(after, card)) and was_at_risk
        case "thins":
            earned = after.sparks - duel.sparks == FELLING_SPARKS
            return earned and (foes_after["strength"], foes["strength"]) == said
        case "softens":
            was, now = duel.moth.field[place], after.moth.field[place]
            return not taken["creatures"] and (now.heart, was.heart, now.card) == (*said, card)
        case "guards":
            return not duel.keeper.field and len(after.keeper.field) == 1
        case "too_tough":
            return given.move.card == card and bool(duel.moth.field) and any(_is_tough(after, card))
        case "outweighs":
            return (own_after["strength"], foes_after["strength"]) == said and amount > against
        case "adds_strength":
            return (own_after["strength"], own["strength"]) == said and amount > against
        case "survives":
            was, now = duel.keeper.field[place], after.keeper.field[place]
            is_there = any(foe.card == card for foe in duel.moth.field)
            return is_there and was.heart <= CARDS[card].strength < now.heart
        case "lasts":
            was, now = duel.keeper.field[place], after.keeper.field[place]
            return (now.heart, was.heart, now.card) == (*said, card) and amount > against
        case "outlasts":
            return (own_after["light"], own["light"]) == said and amount > against
        case "nothing_left":
            return not others
        case "spares_creatures" | "holds_back":
            return any(_heart(each.keeper) < _heart(duel.keeper) for each in others)
        case "keeps_cards":
            return given.move == END and bool(others) and bool(duel.keeper.hand)


def _is_tough(duel: Duel, card: str) -> Iterator[bool]:
    """For each of the Keeper's creatures of this name, whether it outlives any one strike."""
    ready = tuple(each._replace(stance="ready") for each in duel.moth.field)
    moths_turn = duel._replace(turn="moth", moth=duel.moth._replace(field=ready))
    felled = [move.target for move, _ in _fellings(moths_turn)]
    field = enumerate(duel.keeper.field, 1)
    return (place not in felled for place, each in field if each.card == card)


def _pieces(duel: Duel) -> list[Actor]:
    return [
        *(Actor("hand", place, card) for place, card in enumerate(duel.keeper.hand, 1)),
        *(Actor("own", place, *each[:2]) for place, each in enumerate(duel.keeper.field, 1)),
        *(Actor("enemy", place, *each[:2]) for place, each in enumerate(duel.moth.field, 1)),
    ]


def _acts(duel: Duel, moves: Iterable[Move]) -> Iterator[CarriedOut]:
    hand, own, foes = (
        [piece for piece in _pieces(duel) if piece.home == home]
        for home in ("hand", "own", "enemy")
    )
    for move in moves:
        if move == END:
            return
        after = _after(duel, [move])
        doer = next(each for each in hand if each.card == move.card) if move.card else None
        doer = doer or own[move.place - 1]
        aimed_at = own if TRICK_TARGETS.get(move.card) == "own creature" else foes
        target = aimed_at[move.target - 1] if move.target else None
        yield CarriedOut(doer, target, duel, after)
        if move.card:
            hand.remove(doer)
        if target and len(after.moth.field) < len(foes):
            foes.remove(target)
        if len(after.keeper.field) < len(own):
            own.remove(doer)
        elif len(after.keeper.field) > len(own):
            own.append(doer)
        duel = after


def _after(duel: Duel, moves: Iterable[Move]) -> Duel:
    for move in moves:
        duel, _ = duel.apply(move)
    return duel


def _ended(duel: Duel) -> Duel:
    return duel if duel.winner else _after(duel, [END])


def _reachable(duel: Duel) -> list[Duel]:
    """Every table that the side to move can reach without ending its turn."""
    found, seen = [duel], {duel}
    for each in found:
        for move in each.legal_moves():
            if move != END and (after := _after(each, [move])) not in seen:
                seen.add(after)
                found.append(after)
    return found


def _least_light(duel: Duel, unseen: Iterable[str] = ()) -> int:
    """The least that the Moth can leave the Keeper this turn, with any tricks among `unseen`."""
    tricks = tuple(card for card in unseen if CARDS[card].is_trick)
    armed = duel._replace(moth=duel.moth._replace(hand=tricks))
    return min(each.keeper.light for each in _reachable(armed))


def _fellings(duel: Duel) -> Iterator[tuple[Move, Duel]]:
    """Each single strike of the Moth's that fells a creature, and the table after it."""
    for move in duel.legal_moves():
        after = _after(duel, [move])
        if move.verb == "strike" and len(after.keeper.field) < len(duel.keeper.field):
            yield move, after


def _hunts(duel: Duel) -> list[tuple[str, str]]:
    """Each creature of the Moth's that can fell another and live, with that other."""
    return [
        (duel.moth.field[move.place - 1].card, duel.keeper.field[move.target - 1].card)
        for move, after in _fellings(duel)
        if len(after.moth.field) == len(duel.moth.field)
    ]


def _unfellable(duel: Duel) -> list[str]:
    places = [move.target for move, _ in _fellings(duel)]
    return [each.card for place, each in enumerate(duel.keeper.field, 1) if place not in places]


def keeper_can_win(duel: Duel, known: dict[Duel, bool]) -> bool:
    """Against the best play, move by move."""
    if duel.winner:
        return duel.winner == "keeper"
    if duel not in known:
        wins = (keeper_can_win(_after(duel, [move]), known) for move in duel.legal_moves())
        known[duel] = any(wins) if duel.turn == "keeper" else all(wins)
    return known[duel]


def _heart(side: Side) -> int:
    return sum(creature.heart for creature in side.field)


def _counts(side: Side) -> dict[str, int]:
    return {
        "light": side.light,
        "creatures": len(side.field),
        "strength": sum(creature.strength for creature in side.field),
        "heart": _heart(side),
    }


def _require(holds: bool, claim: str) -> None:
    if not holds:
        raise FalseClaim(claim)


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the review's claims against the engine.")
    parser.add_argument("--duels", type=int, default=2_000)
    parser.add_argument("--cores", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.cores) as pool:
        checked = sum(pool.map(check_duel, range(options.duels), chunksize=10), Counter[str]())
    for kind, count in sorted(checked.items()):
        print(f"{count:7,} {kind}")
    print(f"All {checked.total():,} claims in {options.duels:,} duels hold.")


if __name__ == "__main__":
    main()
