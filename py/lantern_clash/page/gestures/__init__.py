"""Which messages a key or a drag stands for."""
