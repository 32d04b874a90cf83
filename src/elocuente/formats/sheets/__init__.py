"""Tables of any origin, and the sheets that people keep themselves.

`cells` turns text into rows, and `columns` turns the first rows into a `Table`, with the help of
`headers`. Each kind of sheet then gives the columns their meanings: `results` for games between two
sides, `placings` for matches between several, `own_games` for one player's games and `people` for a
list of players. `new_rows` goes the other way, and writes a match in a sheet's own layout.
"""
