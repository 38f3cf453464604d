"""What a card says of itself."""

from lantern_clash.engine.cards import CARDS, Card, Trick


def test_a_trick_has_a_target_and_an_effect_and_a_creature_has_neither():
    assert {id: card.trick for id, card in CARDS.items() if card.trick or card.is_trick} == {
        "mending": Trick("own creature", heart=2, light=0),
        "lighting": Trick("own light", heart=0, light=3),
        "thorn": Trick("enemy", heart=-2, light=-1),
    }


def test_a_card_keeps_its_released_fields():
    assert " ".join(Card._fields) == "id name short_name cost strength heart copies effect"
