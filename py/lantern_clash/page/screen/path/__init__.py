"""The Lantern Path: its map, and what a stop adds to the table."""
