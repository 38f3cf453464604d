"""What the game sounds like, and when, as plain values. docs/sound.md has the figures."""
