"""Proves the stops of the Lantern Path, measures them, and searches for new ones."""
