"""Draws the table, and lays motion and sound over it."""
