"""Draws the state and listens for actions. It decides nothing, and alone imports `js`.

Each part has `draw(state, effects)`, which is called after every action. Text from outside is only
ever set as text.
"""
