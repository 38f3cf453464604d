"""The markup inside a card. A small card shows the `short` text, and a large one the `long`."""

from lantern_clash.engine import cards
from lantern_clash.engine.cards import Card

_GISTS = {
    "mending": f"+{cards.MENDING_HEART} Heart",
    "lighting": f"+{cards.LIGHTING_LIGHT} Light",
    "thorn": f"{cards.THORN_TO_CREATURE} damage",
}


def face(card: Card) -> str:
    name, _, title = card.name.partition(", ")
    if card.is_trick:
        foot, badges = _either(_GISTS[card.id], card.effect), ""
    else:
        foot = _either("", title)
        badges = (
            f'<span class="strength art-strength">{card.strength}</span>'
            f'<span class="heart art-heart">{card.heart}</span>'
            '<span class="stance ready">Ready</span>'
            '<span class="stance resting"><i class="art-resting"></i>Resting</span>'
            '<span class="stance spent"><i class="art-spent"></i>Spent</span>'
        )
    return (
        '<span class="body" aria-hidden="true"><span class="face">'
        f'<span class="picture art-{card.id}"></span>'
        f'<span class="name">{_either(card.short_name, name)}</span>'
        f'<span class="foot">{foot}</span></span>'
        f'<span class="cost">{card.cost}</span>{badges}<span class="forecast"></span></span>'
    )


def _either(short: str, long: str) -> str:
    return f'<span class="short">{short}</span><span class="long">{long}</span>'
