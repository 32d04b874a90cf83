"""A sheet of one player's games."""
