"""The review’s panel."""
