"""The review's statements and a hint's gain, in a child's words."""

from collections.abc import Iterable
from typing import Literal

from lantern_clash.engine import View
from lantern_clash.engine.cards import CARDS, FELLING_SPARKS, full_name, short_name
from lantern_clash.page.text import listed, sparks
from lantern_clash.phrases import Name, Phrase
from lantern_clash.review import advantages, hints, statements
from lantern_clash.review.traces import Actor, pieces

Voice = Literal["own", "friend"]
"""Whose duel it is. A friend is "the Keeper", and never "you"."""

# Translators: {doers} is one card or a list of them, and their number chooses the plural form.
_STATEMENTS: dict[statements.Kind, Phrase] = {
    "finishes": Phrase(
        "{doers} takes the Moth’s last Light.", "{doers} take the Moth’s last Light."
    ),
    "fell_together": Phrase("The Moth’s {target} is felled by {doers}."),
    "fells_and_lives": Phrase("{card} fells the Moth’s {target} and lives."),
    "fells_and_falls": Phrase("{card} fells the Moth’s {target}, and is felled too."),
    "thorn_fells": Phrase("{card} fells the Moth’s {target}."),
    "dims": Phrase(
        "{doers} takes {amount} of the Moth’s Light.", "{doers} take {amount} of the Moth’s Light."
    ),
    "wounds_and_falls": Phrase("{card} only wounds the Moth’s {target}, and is felled."),
    "wounds": Phrase("{card} wounds the Moth’s {target}."),
    "joins": Phrase("{doers} joins the field.", "{doers} join the field."),
    "mends": Phrase("{card} gives {target} {amount} Heart."),
    "relights": Phrase("{card} brings back {amount} Light."),
    "waits": Phrase("{doers} does not strike.", "{doers} do not strike."),
    "kept": Phrase("{doers} stays in hand.", "{doers} stay in hand."),
}
_ALL_KEPT = Phrase("All five cards stay in hand.")
# Translators: One of two twins. A field runs from left to right in every language.
_LEFT_TWIN, _RIGHT_TWIN = Phrase("{card}\u00a0(left)"), Phrase("{card}\u00a0(right)")

# Translators: Each follows the moves of the worse way to play a turn, and says what it costs.
_OWN_ADVANTAGES: dict[advantages.Kind, Phrase] = {
    "wins_now": Phrase("That misses a win this very turn."),
    "sure_win": Phrase("The other way can win, whatever the Moth does."),
    "saves": Phrase("Then the Moth can dim your last Light."),
    "shields": Phrase("Then the Moth’s creatures can take {worse} of your Light, not {better}."),
    "no_prey": Phrase("Then your {card} can be felled by the Moth’s {foe}, who lives."),
    "too_tough": Phrase("After the other way, your {card} cannot be felled by one strike."),
    "moth_light": Phrase("That leaves the Moth more Light: {worse}, not {better}."),
    "own_light": Phrase("That leaves you less Light: {worse}, not {better}."),
    "moth_creatures": Phrase("That leaves the Moth more creatures: {worse}, not {better}."),
    "moth_strength": Phrase("That leaves the Moth more Strength: {worse}, not {better}."),
    "moth_heart": Phrase("That leaves the Moth’s creatures more Heart: {worse}, not {better}."),
    "own_creatures": Phrase("That leaves you fewer creatures: {worse}, not {better}."),
    "own_strength": Phrase("That leaves you less Strength: {worse}, not {better}."),
    "own_heart": Phrase("That leaves your creatures less Heart: {worse}, not {better}."),
    "keeps": Phrase("That uses up {card}, which is worth saving."),
    "wins_more": Phrase("That wins less often."),
}
_ADVANTAGES: dict[Voice, dict[advantages.Kind, Phrase]] = {
    "own": _OWN_ADVANTAGES,
    "friend": _OWN_ADVANTAGES
    | {
        "saves": Phrase("Then the Moth can dim the Keeper’s last Light."),
        "shields": Phrase("Then the Moth’s creatures can take {worse} Light, not {better}."),
        "no_prey": Phrase("Then the Keeper’s {card} can be felled by the Moth’s {foe}, who lives."),
        "too_tough": Phrase(
            "After the other way, the Keeper’s {card} cannot be felled by one strike."
        ),
        "own_light": Phrase("That leaves the Keeper less Light: {worse}, not {better}."),
        "own_creatures": Phrase("That leaves the Keeper fewer creatures: {worse}, not {better}."),
        "own_strength": Phrase("That leaves the Keeper less Strength: {worse}, not {better}."),
        "own_heart": Phrase(
            "That leaves the Keeper’s creatures less Heart: {worse}, not {better}."
        ),
    },
}

# Translators: Each follows a hint's move, and says what it gains.
_GAINS: dict[hints.Kind, Phrase] = {
    "wins_now": Phrase("You can win this very turn!"),
    "sure_win": Phrase("From here you can win, whatever the Moth does."),
    "saves": Phrase("If you end the turn now, the Moth can dim your last Light."),
    "clears_the_way": Phrase("You can clear the Moth’s field this turn, and reach its Light."),
    "dims": Phrase("You can bring the Moth down to {amount} Light, and nothing strikes back."),
    "sets_up": Phrase("Then {card} can be felled this turn, and the Moth loses {amount} Strength."),
    "free_felling": Phrase("The Moth loses {amount} Strength, and you lose no creature."),
    "stronger_swap": Phrase(
        "A good swap: the Moth loses {amount} Strength, and you only {against}."
    ),
    "hardier_swap": Phrase("A good swap: the Moth loses {amount} Heart, and you only {against}."),
    "protects": Phrase("Then your {card} is too tough for any one creature on the Moth’s field."),
    "thins": Phrase(
        "Both are felled. You earn {sparks}, and the Moth has {amount} Strength left, "
        "not {against}."
    ),
    "softens": Phrase("Then {card} is felled by a blow of just {amount}, not {against}."),
    "guards": Phrase("It guards your Light, which no one can strike while it stands."),
    "too_tough": Phrase("{card} is too tough for any one creature on the Moth’s field."),
    "outweighs": Phrase("Then your side is the stronger: {amount} Strength against {against}."),
    "adds_strength": Phrase("Then you have {amount} Strength for next turn, not {against}."),
    "survives": Phrase("Then it can take a blow from the Moth’s {card}, and live."),
    "lasts": Phrase("Then {card} has {amount} Heart to lose, not {against}."),
    "outlasts": Phrase("Then the Moth must take {amount} Light to dim you, not {against}."),
    "nothing_left": Phrase("There is nothing more to do."),
    "spares_creatures": Phrase(
        "A creature that strikes is struck back, so yours are better off waiting."
    ),
    "holds_back": Phrase(
        "A strike would cost you Heart, and your cards can wait for a better moment."
    ),
    "keeps_cards": Phrase("Your cards can wait for a better moment."),
}


def sentence(view: View, told: statements.Statement) -> str:
    doers = [_name(view, doer) for doer in told.doers]
    target = next((_name(view, trace.target) for trace in told.traces if trace.target), "")
    amount = sum(trace.amount for trace in told.traces)
    phrase = _ALL_KEPT if (told.kind, len(doers)) == ("kept", 5) else _STATEMENTS[told.kind]
    return phrase(doers=listed(doers), n=len(doers), card=doers[0], target=target, amount=amount)


def sentences(view: View, told: Iterable[statements.Statement]) -> str:
    return " ".join(sentence(view, each) for each in told)


def advantage(told: advantages.Advantage, voice: Voice) -> str:
    return filled(_ADVANTAGES[voice][told.kind], told)


def filled(phrase: Phrase, told: advantages.Advantage) -> str:
    card, foe = (_card_name(each) if each else "" for each in (told.card, told.foe))
    return phrase(better=told.better, worse=told.worse, card=card, foe=foe)


def gain(told: hints.Gain) -> str:
    """One sentence, to follow the one that names a hint's move."""
    kind, amount, against, card = told
    name = _card_name(card) if card else ""
    return _GAINS[kind](amount=amount, against=against, card=name, sparks=sparks(FELLING_SPARKS))


def _name(view: View, piece: Actor) -> Name:
    """Twins on one field are told apart by their side, as Heart changes during the turn."""
    name = _card_name(piece.card)
    twins = [other for other in pieces(view, piece.home) if other.card == piece.card]
    if piece.home == "hand" or len(twins) == 1:
        return name
    return Name((_LEFT_TWIN if piece == twins[0] else _RIGHT_TWIN)(card=name), name.gender)


def _card_name(card: str) -> Name:
    return full_name(card) if CARDS[card].is_trick else short_name(card)
