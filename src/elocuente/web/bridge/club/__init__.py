"""The Club place: a ladder's views, and the settings and players that the page keeps for it."""
