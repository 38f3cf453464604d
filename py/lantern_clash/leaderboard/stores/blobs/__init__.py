"""Scores in Netlify Blobs, which has no transactions. Start at `store.py`."""
