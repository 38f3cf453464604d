"""Beginning a duel."""
