"""What a screen shows of a state, as plain values."""
