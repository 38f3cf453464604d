"""How to play, written from the card data at build time so that the two cannot drift apart."""

from collections.abc import Iterable
from html import escape

from lantern_clash.engine import cards
from lantern_clash.engine.cards import CARDS, Card
from lantern_clash.page.views.card_markup import card_html

_IN_SHORT = [
    "Spend Lanterns to play cards. Every turn, you get one more Lantern.",
    "Your creatures rest for a turn. After that, each can strike once a turn.",
    "When two creatures fight, both lose Heart. With no Heart left, a creature is felled.",
    "When the Moth has no creatures, strike the Moth itself to dim its Light.",
    "Dim its Light to 0 before it dims yours, and you win!",
]
_LABELLED_CARD = "alba"
_LABELS = {
    "cost": "<b>Cost</b> The Lanterns it takes to play",
    "strength": "<b>Strength</b> How hard it hits",
    "heart": "<b>Heart</b> How much it can take",
}

_RULES = {
    "The aim": [
        f"You and the Dusk Moth each start with {cards.FULL_LIGHT} Light and {cards.OPENING_HAND} "
        "cards. Dim the Moth’s Light to 0 and you win. You go first.",
        f"You each have the same {len(cards.DECK)} cards, shuffled into a deck of your own. "
        "There is no mulligan: you keep the cards you are dealt.",
    ],
    "Your turn": [
        f"You gain a Lantern, up to {cards.LANTERN_LIMIT}, and they all relight. After your first "
        f"turn you also draw a card. A hand holds {cards.HAND_LIMIT}: one more returns to the "
        "grove, at the bottom of your deck.",
        "Choose a glowing card, or drag it to your field, to play it. It costs the Lanterns shown "
        f"in its gold circle. Your field holds {cards.FIELD_LIMIT} creatures, and a new one rests "
        "until your next turn.",
        "A ready creature strikes once a turn: choose it, then its target. You can strike the "
        "Moth itself only while its field is empty.",
        "Two creatures deal their Strength to each other’s Heart at the same moment. One with no "
        "Heart left is felled. Damage stays from turn to turn.",
        "Grove tricks act at once. Grove Mending and The Thorn Door are aimed like a strike: "
        "choose the card, then its target. Lantern Lighting needs none.",
        "Play and strike in any order, then press End Turn. Until you do, Undo takes a move back.",
    ],
    "At the table": [
        "Point at a card, or hold a finger on it, to see it large.",
        "Choose either deck to see which cards are still to come.",
        "A tap or a key hurries the Moth’s turn.",
        "Restart deals a new duel in one click. After a slip, you can bring the old one back.",
    ],
    "When the cards run out": [
        f"The duel is settled when a turn ends with both decks empty, or after round "
        f"{cards.LAST_ROUND}. More Light wins; then more creatures on the field; then the Keeper.",
    ],
    "Sparks": [
        f"Each Moth creature felled earns {cards.FELLING_SPARKS} Sparks. A win adds "
        f"{cards.WINNING_SPARKS} and the Light you have left. The most is {cards.MOST_SPARKS}.",
        "Your best score is the most Sparks in a win, and your swiftest win took the fewest "
        "rounds. Both are kept in this browser.",
        "Nothing is posted to the leaderboard unless you post it.",
    ],
    "Two players": [
        "One is the Keeper and one is the Moth. The rules above speak to the Keeper, and hold for "
        "the Moth too, who goes second. Pass the game over when the curtain falls.",
        "A match is two duels, with the seats swapped. More wins takes it; then more Sparks, "
        "counted the same way for both; and a tie is shared.",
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
    "M": "Go to your rival’s field, or your rival",
    "E": "End your turn",
    "T": "Read out the table",
    "C": "See the card in focus large",
    "D": "Open the decks",
    "Ctrl+Z": "Undo (Cmd+Z on a Mac)",
    "G": "Get a hint",
    "S": "Sound on or off",
    "?": "Open How to play",
}


def how_to_play() -> str:
    parts = [_in_short(), *(f"<h3>{title}</h3>{_list(lines)}" for title, lines in _RULES.items())]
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
    keys = ((f'<kbd translate="no" dir="ltr">{key}</kbd>', job) for key, job in _KEYS.items())
    parts += [
        _table("Creatures", ("Card", "Cost", "Strength", "Heart", "Copies"), creatures),
        _table("Grove tricks", ("Card", "Cost", "Effect", "Copies"), tricks),
        _table("Keyboard", ("Key", "What it does"), keys),
    ]
    return "\n".join(parts)


def _in_short() -> str:
    labels = "".join(f'<p class="label-{part}">{words}</p>' for part, words in _LABELS.items())
    lines = "".join(f"<li>{line}</li>" for line in _IN_SHORT)
    figure = f'<div class="labelled">{card_html(_LABELLED_CARD)}{labels}</div>'
    return f'<div class="in-short">{figure}<ol>{lines}</ol></div>'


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
