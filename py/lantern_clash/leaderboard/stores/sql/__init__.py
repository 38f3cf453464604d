"""Scores in SQLite or PostgreSQL."""
