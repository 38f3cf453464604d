"""What a drag means."""

from lantern_clash.engine.moves import END
from lantern_clash.page.flow.messages import Tap
from lantern_clash.page.gestures import dragging
from lantern_clash.page.model.choice import Spot, source_of, target_of
from lantern_clash.page.model.play import Play
from tests.page.player import GREAT_WIN, LOSS, Player
from tests.tables import side, table


def pick_up(keeper, source):
    kind, clicks = dragging.begin(keeper.view, source)
    keeper.press(*clicks)
    return kind


def test_every_move_of_a_duel_can_be_dragged_and_a_drag_let_go_elsewhere_changes_nothing():
    keeper, kinds = Player().play(GREAT_WIN, until=0), set()
    while keeper.screen == "duel":
        before = keeper.view
        move = GREAT_WIN.moves[len(before.record.moves)]
        if move == END:
            keeper.make(END)
            continue
        source, target = source_of(before.duel, move), target_of("keeper", move)
        for lands in False, True:
            assert (keeper.record, keeper.view.chosen) == (before.record, None)
            kinds.add(kind := pick_up(keeper, source))
            if kind == "carry":
                keeper.press(*dragging.drop_card(source, over_field=lands))
            else:
                over = target if lands else Spot("keeper")
                keeper.press(*dragging.drop_arrow(keeper.view, source, over))
    assert keeper.record == GREAT_WIN and kinds == {"carry", "aim"}


def test_an_arrow_dropped_on_the_guarded_moth_is_answered_as_a_click_there_is():
    view = (
        Player()
        .press("begin")
        .view._replace(play=Play.at(table(side("alba"), side("pell")), "person"))
    )
    assert dragging.drop_arrow(view, Spot("keeper-field", 1), Spot("moth")) == [Tap(Spot("moth"))]


def test_a_card_that_cannot_be_used_says_why_and_the_moths_cannot_be_dragged():
    keeper = Player().play(LOSS, until=0)
    hand = keeper.view.duel.keeper.hand
    too_dear = Spot("hand", 1 + next(n for n, card in enumerate(hand) if card in ("hoot", "alba")))
    assert pick_up(keeper, too_dear) is None and "and you have 1" in keeper.view.notice
    assert dragging.begin(keeper.view, Spot("moth-field", 1)) == (None, [])
    assert dragging.begin(keeper.give_up().view, Spot("hand", 1)) == (None, [])


def test_a_drag_in_the_moths_turn_only_hurries_it():
    keeper = Player().play(LOSS, until=0).press("end-turn")
    assert pick_up(keeper, Spot("hand", 1)) is None and keeper.state.table.hurried
