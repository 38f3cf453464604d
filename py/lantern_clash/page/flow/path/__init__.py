"""The Lantern Path: its map and its stops."""
