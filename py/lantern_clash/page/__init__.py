"""The game in the browser. Read in this order: model/play, flow, tab, screen/app.

Only `screen/` touches the browser. All the rest is plain Python, and is tested without one.
"""
