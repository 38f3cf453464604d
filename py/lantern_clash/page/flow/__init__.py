"""The one place where the page decides anything: state + message → next state, and effects.

Read in this order: messages, state, update, table/playing.
"""
