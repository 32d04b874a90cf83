"""Crosstables: a row for each player, and a column for each round or, in a grid, each opponent."""
