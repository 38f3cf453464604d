"""Players, and duels between them."""
