from elocuente.core.reasons import Names, error, note, warning


@warning("""These ratings are national ones, so the figures are an estimate by FIDE's rules, and not
    FIDE's own.""")
def ratings_national() -> None: ...
@warning('The column "{name}" is taken to hold the ratings, by its shape.')
def rating_column_guessed(name: str) -> None: ...
@warning(
    "The boards jump from one number to a later one at line {lines}, so a game may be missing.",
    "The boards jump from one number to a later one at lines {lines}, so games may be missing.",
)
def boards_missing(count: int, lines: Names) -> None: ...
@note("""Line {line} has a game against {opponent}, whose card lacks it. It counts for both.""")
def game_on_one_card(line: int, opponent: str) -> None: ...
@warning(
    "{count} opponent has no card here, so some of their games may be missing: {names}.",
    "{count} opponents have no card here, so some of their games may be missing: {names}.",
)
def cards_missing(count: int, names: Names) -> None: ...


@error("""Line {other} of this card has round {round} too. Copy or save the whole page again, with
    every player's name above their games.""")
def round_repeated(other: int, round: int) -> None: ...
@error("""The table stops at {players} rows, and {count} games are against players beyond them. On
    chess-results, choose to show the complete list, and save it again.""")
def crosstable_cut(players: int, count: int) -> None: ...
@error(""""{value}" is not a round of a crosstable. Write it as 12w1: the opponent, the colour and
    the result.""")
def crosstable_cell_unreadable(value: str) -> None: ...
@error("The grid has {columns} columns of results and {players} players. Copy the whole table.")
def grid_not_square(columns: int, players: int) -> None: ...
@error("Line {other} also starts a card of {name}. Copy or save the page again, once.")
def card_repeated(other: int, name: str) -> None: ...
