"""Sheets of matches between three or more, and sheets with a row or a column for each player.

`layout` finds who plays in each match, with `player_rows` where each player has a row. `finishes`
finds how they finished, `rows` then reads the matches, and `figures` parses single cells.
"""
