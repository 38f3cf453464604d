"""The Moth keeps its own quick picture of the table. It must agree with the engine."""

from hypothesis import given, settings

from lantern_clash.engine.moves import END
from lantern_clash.moth.plans import Position, spelled_out
from tests.moth.turns import moments, reachable
from tests.strategies import records


def picture(duel):
    return Position.seen_in(duel.view()).standing_pat()


@settings(max_examples=15)
@given(records())
def test_each_plan_leaves_the_table_as_the_engine_does(record):
    for duel in moments(record):
        for plan in Position.seen_in(duel.view()).plans():
            played = duel
            for move in spelled_out(plan, duel.view()):
                played = played if move == END else played.apply(move)[0]
            if plan.enemy_light:
                assert picture(played) == plan._replace(steps=())
            else:
                assert played.winner == duel.turn


@settings(max_examples=5)
@given(records())
def test_every_pair_of_fields_that_a_turn_can_leave_has_a_plan(record):
    for duel in moments(record)[::3]:
        listed = {(plan.field, plan.foes) for plan in Position.seen_in(duel.view()).plans()}
        ends = (picture(end) for end in reachable(duel) if not end.winner)
        assert {(end.field, end.foes) for end in ends} <= listed


@settings(max_examples=15)
@given(records())
def test_the_next_turn_begins_as_the_engine_begins_it(record):
    def with_every_card_known(duel):
        own, enemy = duel.side(duel.turn), duel.moth if duel.turn == "keeper" else duel.keeper
        hidden = {"enemy_hand": tuple(sorted(enemy.hand)), "enemy_deck": enemy.deck}
        return Position.seen_in(duel.view())._replace(deck=own.deck, **hidden)

    for duel in moments(record):
        position, (after, _) = with_every_card_known(duel), duel.apply(END)
        assert position.is_last_turn == bool(after.winner)
        if not after.winner:
            assert position.after(position.standing_pat()) == with_every_card_known(after)
