"""Sheets of one player's games: `columns` finds the layout, and `reader` reads the rows."""
