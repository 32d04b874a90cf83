"""The prizes by category."""
