"""The review's statements and a hint's gain, in a child's words."""

from collections.abc import Iterable
from typing import Literal

from lantern_clash.engine import View
from lantern_clash.engine.cards import CARDS, FELLING_SPARKS
from lantern_clash.review import advantages, hints, statements
from lantern_clash.review.traces import Actor, pieces

Voice = Literal["own", "friend"]
"""Whose duel it is. A friend is "the Keeper", and never "you"."""

# By the kind of statement and its number of doers.
_STATEMENTS: dict[tuple[statements.Kind, int], str] = {
    ("finishes", 1): "{0} takes the Moth’s last Light.",
    ("finishes", 2): "{0} and {1} take the Moth’s last Light.",
    ("finishes", 3): "{0}, {1} and {2} take the Moth’s last Light.",
    ("finishes", 4): "{0}, {1}, {2} and {3} take the Moth’s last Light.",
    ("fell_together", 2): "The Moth’s {target} is felled by {0} and {1}.",
    ("fell_together", 3): "The Moth’s {target} is felled by {0}, {1} and {2}.",
    ("fell_together", 4): "The Moth’s {target} is felled by {0}, {1}, {2} and {3}.",
    ("fells_and_lives", 1): "{0} fells the Moth’s {target} and lives.",
    ("fells_and_falls", 1): "{0} fells the Moth’s {target}, and is felled too.",
    ("thorn_fells", 1): "{0} fells the Moth’s {target}.",
    ("dims", 1): "{0} takes {amount} of the Moth’s Light.",
    ("dims", 2): "{0} and {1} take {amount} of the Moth’s Light.",
    ("dims", 3): "{0}, {1} and {2} take {amount} of the Moth’s Light.",
    ("dims", 4): "{0}, {1}, {2} and {3} take {amount} of the Moth’s Light.",
    ("wounds_and_falls", 1): "{0} only wounds the Moth’s {target}, and is felled.",
    ("wounds", 1): "{0} wounds the Moth’s {target}.",
    ("joins", 1): "{0} joins the field.",
    ("joins", 2): "{0} and {1} join the field.",
    ("joins", 3): "{0}, {1} and {2} join the field.",
    ("mends", 1): "{0} gives {target} {amount} Heart.",
    ("relights", 1): "{0} brings back {amount} Light.",
    ("waits", 1): "{0} does not strike.",
    ("waits", 2): "{0} and {1} do not strike.",
    ("waits", 3): "{0}, {1} and {2} do not strike.",
    ("kept", 1): "{0} stays in hand.",
    ("kept", 2): "{0} and {1} stay in hand.",
    ("kept", 3): "{0}, {1} and {2} stay in hand.",
    ("kept", 4): "{0}, {1}, {2} and {3} stay in hand.",
    ("kept", 5): "All five cards stay in hand.",
}
_LEFT_TWIN, _RIGHT_TWIN = "{name}\u00a0(left)", "{name}\u00a0(right)"

# Each follows the statements of the worse way, and says what that way costs.
_OWN_ADVANTAGES: dict[advantages.Kind, str] = {
    "wins_now": "That misses a win this very turn.",
    "sure_win": "The other way can win, whatever the Moth does.",
    "saves": "Then the Moth can dim your last Light.",
    "shields": "Then the Moth’s creatures can take {worse} of your Light, not {better}.",
    "no_prey": "Then your {card} can be felled by the Moth’s {foe}, who lives.",
    "too_tough": "After the other way, your {card} cannot be felled by one strike.",
    "moth_light": "That leaves the Moth more Light: {worse}, not {better}.",
    "own_light": "That leaves you less Light: {worse}, not {better}.",
    "moth_creatures": "That leaves the Moth more creatures: {worse}, not {better}.",
    "moth_strength": "That leaves the Moth more Strength: {worse}, not {better}.",
    "moth_heart": "That leaves the Moth’s creatures more Heart: {worse}, not {better}.",
    "own_creatures": "That leaves you fewer creatures: {worse}, not {better}.",
    "own_strength": "That leaves you less Strength: {worse}, not {better}.",
    "own_heart": "That leaves your creatures less Heart: {worse}, not {better}.",
    "keeps": "That uses up {card}, which is worth saving.",
    "wins_more": "That wins less often.",
}
_ADVANTAGES: dict[Voice, dict[advantages.Kind, str]] = {
    "own": _OWN_ADVANTAGES,
    "friend": _OWN_ADVANTAGES
    | {
        "saves": "Then the Moth can dim the Keeper’s last Light.",
        "shields": "Then the Moth’s creatures can take {worse} Light, not {better}.",
        "no_prey": "Then the Keeper’s {card} can be felled by the Moth’s {foe}, who lives.",
        "too_tough": "After the other way, the Keeper’s {card} cannot be felled by one strike.",
        "own_light": "That leaves the Keeper less Light: {worse}, not {better}.",
        "own_creatures": "That leaves the Keeper fewer creatures: {worse}, not {better}.",
        "own_strength": "That leaves the Keeper less Strength: {worse}, not {better}.",
        "own_heart": "That leaves the Keeper’s creatures less Heart: {worse}, not {better}.",
    },
}

_GAINS: dict[hints.Kind, str] = {
    "wins_now": "You can win this very turn!",
    "sure_win": "From here you can win, whatever the Moth does.",
    "saves": "If you end the turn now, the Moth can dim your last Light.",
    "clears_the_way": "You can clear the Moth’s field this turn, and reach its Light.",
    "dims": "You can bring the Moth down to {amount} Light, and nothing strikes back.",
    "sets_up": "Then {card} can be felled this turn, and the Moth loses {amount} Strength.",
    "free_felling": "The Moth loses {amount} Strength, and you lose no creature.",
    "stronger_swap": "A good swap: the Moth loses {amount} Strength, and you only {against}.",
    "hardier_swap": "A good swap: the Moth loses {amount} Heart, and you only {against}.",
    "protects": "Then your {card} is too tough for any one creature on the Moth’s field.",
    "thins": "Both are felled. You earn {sparks} Sparks, and the Moth has {amount} Strength left, "
    "not {against}.",
    "softens": "Then {card} is felled by a blow of just {amount}, not {against}.",
    "guards": "It guards your Light, which no one can strike while it stands.",
    "too_tough": "{card} is too tough for any one creature on the Moth’s field.",
    "outweighs": "Then your side is the stronger: {amount} Strength against {against}.",
    "adds_strength": "Then you have {amount} Strength for next turn, not {against}.",
    "survives": "Then it can take a blow from the Moth’s {card}, and live.",
    "lasts": "Then {card} has {amount} Heart to lose, not {against}.",
    "outlasts": "Then the Moth must take {amount} Light to dim you, not {against}.",
    "nothing_left": "There is nothing more to do.",
    "spares_creatures": "A creature that strikes is struck back, so yours are better off waiting.",
    "holds_back": "A strike would cost you Heart, and your cards can wait for a better moment.",
    "keeps_cards": "Your cards can wait for a better moment.",
}


def sentence(view: View, told: statements.Statement) -> str:
    doers = [_name(view, doer) for doer in told.doers]
    target = next((_name(view, trace.target) for trace in told.traces if trace.target), "")
    amount = sum(trace.amount for trace in told.traces)
    return _STATEMENTS[told.kind, len(doers)].format(*doers, target=target, amount=amount)


def sentences(view: View, told: Iterable[statements.Statement]) -> str:
    return " ".join(sentence(view, each) for each in told)


def advantage(told: advantages.Advantage, voice: Voice) -> str:
    return filled(_ADVANTAGES[voice][told.kind], told)


def filled(template: str, told: advantages.Advantage) -> str:
    card, foe = (_card_name(each) if each else "" for each in (told.card, told.foe))
    return template.format(better=told.better, worse=told.worse, card=card, foe=foe)


def gain(told: hints.Gain) -> str:
    """One sentence, to follow the one that names a hint's move."""
    kind, amount, against, card = told
    name = _card_name(card) if card else ""
    return _GAINS[kind].format(amount=amount, against=against, card=name, sparks=FELLING_SPARKS)


def _name(view: View, piece: Actor) -> str:
    """Twins on one field are told apart by their side, as Heart changes during the turn."""
    name = _card_name(piece.card)
    twins = [other for other in pieces(view, piece.home) if other.card == piece.card]
    if piece.home == "hand" or len(twins) == 1:
        return name
    return (_LEFT_TWIN if piece == twins[0] else _RIGHT_TWIN).format(name=name)


def _card_name(card: str) -> str:
    return CARDS[card].name if CARDS[card].is_trick else CARDS[card].short_name
