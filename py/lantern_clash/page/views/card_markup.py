"""The markup of a card. CSS shows the `short` words on a small one, and the `long` on a wider."""

from html import escape

from lantern_clash.engine.cards import CARDS, Card, short_name
from lantern_clash.engine.sides import Seat
from lantern_clash.page.text import cards as text
from lantern_clash.page.views.appearance import Forecast

FRAMES: dict[Seat, str] = {"keeper": "", "moth": "moths"}
"""The class of each seat's cards."""


def card_html(card_id: str, classes: str = "") -> str:
    """A card as it is printed. Screen readers skip it, so whoever shows it must also name it.

    Among the `classes`, `moths` gives it the Moth's frame, `standing` the shape that it has on a
    field, and `large` its line of story.
    """
    body = _body(CARDS[card_id], with_story="large" in classes.split())
    return f'<div class="card {_kind(card_id)} {classes}">{body}</div>'


def piece_html(card_id: str, classes: str) -> str:
    """A card in play. It is named by text, as `aria-label` would have to repeat its numerals."""
    return (
        f'<button class="card {_kind(card_id)} {classes}" data-card="{card_id}" data-act="tap">'
        f'{_body(CARDS[card_id], with_story=False)}<span class="unseen"></span></button>'
    )


def forecast_html(card_id: str, forecast: Forecast) -> str:
    """A Heart as it will be or, with no card, a Light."""
    html = (
        _heart(card_id, forecast.left) if card_id else f'<b class="art-light">{forecast.left}</b>'
    )
    if striker := forecast.striker:
        its_heart = _heart(striker.card, striker.heart)
        html += f'<span class="striker"><i class="art-{striker.card}"></i>{its_heart}</span>'
    return html


def heart_picture(card_id: str, heart: int) -> str:
    return "art-heart-hurt" if heart < CARDS[card_id].heart else "art-heart"


def _heart(card_id: str, heart: int) -> str:
    if not heart:
        return '<b class="art-felled"></b>'
    return f'<b class="{heart_picture(card_id, heart)}">{heart}</b>'


def _kind(card_id: str) -> str:
    return "trick" if CARDS[card_id].is_trick else f"creature is-{card_id}"


def _body(card: Card, *, with_story: bool) -> str:
    name, title = text.plate(card.id)
    blurb = _either(text.gist(card.id), title)
    story = text.story(card.id) if with_story else ""
    return (
        '<span class="body" aria-hidden="true">'
        f'<span class="window"><span class="picture art-{card.id}"></span>{_fittings(card)}</span>'
        f'<span class="plate"><span class="name">{_either(short_name(card.id), name)}</span>'
        f'<span class="blurb">{blurb}</span><span class="tale">{escape(story)}</span></span>'
        f'<span class="cost">{card.cost}</span>'
        '<span class="stance"></span><span class="forecast"></span></span>'
    )


def _fittings(card: Card) -> str:
    """A creature's numbers, and the wreath that shows once it is gilded."""
    if card.is_trick:
        return ""
    return (
        '<span class="gilt art-gilt"></span>'
        f'<span class="strength art-strength">{card.strength}</span>'
        f'<span class="heart art-heart">{card.heart}</span>'
    )


def _either(short: str, long: str) -> str:
    return f'<span class="short">{escape(short)}</span><span class="long">{escape(long)}</span>'
