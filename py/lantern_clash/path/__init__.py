"""The Lantern Path: puzzles and themed duels, on the ordinary rules.

Read in this order: stops, stops.toml, reading, solving.
"""
