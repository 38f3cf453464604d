"""Looks back over a duel, seeing only what the Keeper could see. docs/review.md has the method.

Read in this order: findings, lessons, playouts, falls, then deeds, reasons and upshots for the why.
"""
