"""A season as one plain sheet: everything that the user gave, and nothing worked out from it."""
