"""When the game is inside another page."""

NOT_LISTENING = "The page around the game is not listening for scores. Its owner can fix that."
