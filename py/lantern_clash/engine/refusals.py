"""Why a move is illegal, in whole sentences, which the page shows to the player."""

from lantern_clash.phrases import Phrase

DUEL_IS_OVER = Phrase("The duel is over.")
NOT_A_MOVE = "{move!r} is not a move."  # Only a program can make one, so it is not translated.

NOT_IN_HAND = Phrase("{card} is not in your hand.")
TOO_DEAR = Phrase(
    "{card} costs 1 Lantern, and you have {lanterns}.",
    "{card} costs {n} Lanterns, and you have {lanterns}.",
)
FIELD_IS_FULL = Phrase("Your field is full: it holds {n} creatures.")
NOTHING_TO_MEND = Phrase("{card} needs a creature of your own.")
MEND_YOUR_OWN = Phrase("Choose one of your own creatures to mend.")
TAKES_NO_TARGET = Phrase("{card} takes no target.")

NO_STRIKER = Phrase("You have no creature in place {place}.")
RESTING = Phrase("{card} is resting until your next turn.")
SPENT = Phrase("{card} has already struck this turn.")
NO_DEFENDER = Phrase("There is no enemy creature in place {place}.")
LIGHT_IS_GUARDED = Phrase("The enemy's Light is out of reach while a creature guards it.")
