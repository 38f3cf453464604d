"""`Duel.from_decks` with cards other than the standard sixteen."""

import pickle
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from lantern_clash import CARDS, DECK, TEMPERS, Duel, choose_move

decks = st.lists(st.sampled_from(list(CARDS)), min_size=len(DECK), max_size=len(DECK))


@settings(max_examples=40)
@given(decks, decks, st.sampled_from(list(TEMPERS)))
def test_a_view_counts_the_cards_that_were_dealt_and_the_moth_plays_on(keeper, moth, temper):
    duel = Duel.from_decks(keeper, moth)
    while not duel.winner:
        view = duel.view("keeper")
        assert Counter(view.undrawn) == Counter(duel.keeper.deck)
        assert Counter(view.unseen) == Counter(duel.moth.hand + duel.moth.deck)
        duel, _ = duel.apply(choose_move(duel.view(), temper))


def test_a_view_keeps_nothing_of_the_order_of_the_hidden_cards():
    one, other = (Duel.from_decks(DECK, moth).view() for moth in (DECK, DECK[::-1]))
    assert pickle.dumps(one) == pickle.dumps(other)
    assert pickle.loads(pickle.dumps(one)).unseen == DECK
