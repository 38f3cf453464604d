"""Why a move is illegal, in whole sentences, which the page shows to the player."""

DUEL_IS_OVER = "The duel is over."
NOT_A_MOVE = "{move!r} is not a move."

NOT_IN_HAND = "{card} is not in your hand."
COSTS_ONE = "{card} costs 1 Lantern, and you have {lanterns}."
COSTS_SEVERAL = "{card} costs {cost} Lanterns, and you have {lanterns}."
FIELD_IS_FULL = "Your field is full: it holds {limit} creatures."
NOTHING_TO_MEND = "{card} needs a creature of your own."
MEND_YOUR_OWN = "Choose one of your own creatures to mend."
TAKES_NO_TARGET = "{card} takes no target."

NO_STRIKER = "You have no creature in place {place}."
RESTING = "{card} is resting until your next turn."
SPENT = "{card} has already struck this turn."
NO_DEFENDER = "There is no enemy creature in place {place}."
LIGHT_IS_GUARDED = "The enemy's Light is out of reach while a creature guards it."
