"""The page's values and their rules: play in progress, the session, the book, preferences."""
