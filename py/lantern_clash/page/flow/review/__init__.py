"""Looking back over a duel."""
