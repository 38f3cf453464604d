"""The service that checks and ranks scores. Never sent to the browser.

The modules here are the rules, and every store and every way in shares them. Read them in this
order: posts, entries, boards, ranking, moderation, approval, exports. `stores/` keeps the scores,
in SQL or in Netlify Blobs. `web/` and `commands/` are the ways in.
"""
