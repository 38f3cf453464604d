"""What the table means and shows, worked out without a browser."""
