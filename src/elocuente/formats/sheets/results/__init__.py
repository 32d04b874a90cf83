"""Results sheets, which have a row for each game between two named sides.

`layout` works out what the columns hold, with `sides` for the players and `outcomes` for who won.
`rows` then reads the games, and `values` and `sets` parse single cells. In any sport, the first
side is called "white" and the second "black".
"""
