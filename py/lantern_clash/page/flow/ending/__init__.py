"""What is done with a finished duel."""
