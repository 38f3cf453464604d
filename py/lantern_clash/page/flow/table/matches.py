"""Two players at one table. `playing.py` makes their moves, as it does any others."""

from lantern_clash.page.flow import navigation
from lantern_clash.page.flow.intro import dealing
from lantern_clash.page.flow.messages import PickBadge, Two
from lantern_clash.page.flow.state import AtTable, State
from lantern_clash.page.model.match import Match
from lantern_clash.page.model.preferences import CHOICES
from lantern_clash.page.model.session import Unfinished


def update(state: State, message: Two | PickBadge) -> State:
    badges = state.preferences.badges.split()
    match message:
        case PickBadge(player, badge):
            badges[player] = badge
            picked = " ".join(badges)
            return state.prefer(badges=picked) if picked in CHOICES["badges"] else state
        case Two.BEGIN:
            return dealing.deal_match(state, Match(tuple(badges), state.preferences.open_hands))
        case Two.LIFT:
            state = state.with_table(state.table._replace(following=False))
            return state.with_screen(AtTable(state.held.turn_id, state.held.play.recap()))
        case Two.SWAP_SEATS:
            assert state.match
            return _deal_second_duel(state, state.match._replace(first=state.held.record))
        case Two.NEW_MATCH:
            assert state.match
            return dealing.deal_match(
                state, Match(state.match.badges[::-1], state.match.open_hands)
            )


def _deal_second_duel(state: State, match: Match) -> State:
    held = state.held
    second = Unfinished.of(
        held.id, state.now.time, held.deal._replace(seed=state.random_seed), (), match
    )
    return navigation.go(state._replace(session=state.session.update(second)), AtTable())
