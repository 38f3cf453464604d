"""Looks back over a duel, seeing only what the Keeper could see. docs/review.md has the method.

Read in this order: findings, lessons, playouts, falls. Then, for why one turn is better than
another: traces, statements, advantages, threats, merits.
"""
