"""The only code that knows the browser. It listens, renders the state, and performs effects.

It decides nothing. Text from outside is only ever set as text.
"""
