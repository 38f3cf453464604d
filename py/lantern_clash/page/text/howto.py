"""How to play, written from the card data at build time so that the two cannot drift apart."""

from collections.abc import Iterable
from html import escape

from lantern_clash.engine import cards
from lantern_clash.engine.cards import CARDS, Card

_RULES = {
    "The aim": [
        f"You and the Dusk Moth each start with {cards.FULL_LIGHT} Light and {cards.OPENING_HAND} "
        "cards. Dim the Moth’s Light to 0 and you win. You go first.",
    ],
    "Your turn": [
        f"You gain a Lantern, up to {cards.LANTERN_LIMIT}, and they all relight. After your first "
        f"turn you also draw a card. A hand holds {cards.HAND_LIMIT}: one more returns to the "
        "grove, at the bottom of your deck.",
        "Choose a glowing card to play it. It costs the Lanterns shown in its gold circle. Your "
        f"field holds {cards.FIELD_LIMIT} creatures, and a new one rests until your next turn.",
        "A ready creature strikes once a turn: choose it, then its target. You can strike the "
        "Moth itself only while its field is empty.",
        "Two creatures deal their Strength to each other’s Heart at the same moment. One with no "
        "Heart left is felled. Damage stays from turn to turn.",
        "Play and strike in any order, then press End Turn.",
    ],
    "When the cards run out": [
        f"The duel is settled when a turn ends with both decks empty, or after round "
        f"{cards.LAST_ROUND}. More Light wins; then more creatures on the field; then the Keeper.",
    ],
    "Sparks": [
        f"Each Moth creature felled earns {cards.FELLING_SPARKS} Sparks. A win adds "
        f"{cards.WINNING_SPARKS} and the Light you have left. The most is {cards.MOST_SPARKS}.",
        "Your best score is the most Sparks in a win. It is kept in this browser.",
    ],
}

_KEYS = {
    "Enter": "End your turn, or use the card or button that you moved to by keyboard",
    "Space": "Use the card or button in focus",
    "Esc": "Cancel a choice",
    "← →": "Move along a row of cards, or step through a review",
    "↑ ↓": "Move between rows",
    "H": "Go to your hand",
    "F": "Go to your field",
    "M": "Go to the Moth’s field, or the Moth",
    "E": "End your turn",
    "T": "Read out the table",
    "G": "Get a hint",
    "S": "Sound on or off",
    "?": "Open How to play",
}


def how_to_play() -> str:
    parts = [f"<h3>{title}</h3>{_list(lines)}" for title, lines in _RULES.items()]
    creatures = (
        (_name(card), card.cost, card.strength, card.heart, card.copies)
        for card in CARDS.values()
        if not card.is_trick
    )
    tricks = (
        (_name(card), card.cost, escape(card.effect), card.copies)
        for card in CARDS.values()
        if card.is_trick
    )
    keys = ((f"<kbd>{key}</kbd>", job) for key, job in _KEYS.items())
    parts += [
        _table("Creatures", ("Card", "Cost", "Strength", "Heart", "Copies"), creatures),
        _table("Grove tricks", ("Card", "Cost", "Effect", "Copies"), tricks),
        _table("Keyboard", ("Key", "What it does"), keys),
    ]
    return "\n".join(parts)


def _name(card: Card) -> str:
    return f'<span class="thumb art-{card.id}"></span>{escape(card.name)}'


def _list(lines: list[str]) -> str:
    return "<ul>" + "".join(f"<li>{line}</li>" for line in lines) + "</ul>"


def _table(title: str, columns: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> str:
    head = "".join(f'<th scope="col">{column}</th>' for column in columns)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    return f"<h3>{title}</h3><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
