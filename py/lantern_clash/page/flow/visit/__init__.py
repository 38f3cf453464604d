"""What holds for a whole visit: where it opens, and the settings."""
