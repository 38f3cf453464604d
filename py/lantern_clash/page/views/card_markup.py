"""The markup of a card. CSS shows the `short` words on a small one, and the `long` on a wider."""

from html import escape

from lantern_clash.engine.cards import CARDS, Card
from lantern_clash.page.text import cards as text


def card_html(card_id: str, tag: str = "div", classes: str = "") -> str:
    """A card as it is printed. Screen readers skip it, so whoever shows it must also name it.

    Among the `classes`, `moths` gives it the Moth's frame, `standing` the shape that it has on a
    field, and `large` its line of story.
    """
    card = CARDS[card_id]
    kind = "trick" if card.is_trick else "creature"
    name, _, title = card.name.partition(", ")
    about = _either(text.GISTS[card.id], card.effect) if card.is_trick else _either("", title)
    story = text.STORIES.get(card.id, "") if "large" in classes.split() else ""
    return (
        f'<{tag} class="card {kind} {classes}"><span class="body" aria-hidden="true">'
        f'<span class="window"><span class="picture art-{card.id}"></span>{_numbers(card)}</span>'
        f'<span class="plate"><span class="name">{_either(card.short_name, name)}</span>'
        f'<span class="about">{about}</span><span class="tale">{escape(story)}</span></span>'
        f'<span class="cost">{card.cost}</span>'
        '<span class="stance"></span><span class="forecast"></span>'
        f"</span></{tag}>"
    )


def _numbers(card: Card) -> str:
    if card.is_trick:
        return ""
    return (
        f'<span class="strength art-strength">{card.strength}</span>'
        f'<span class="heart art-heart">{card.heart}</span>'
    )


def _either(short: str, long: str) -> str:
    return f'<span class="short">{escape(short)}</span><span class="long">{escape(long)}</span>'
