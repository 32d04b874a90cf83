from decimal import Decimal

from elocuente.core.reasons import error, note


@note("These ratings seem to be national ones, so FIDE's figures may differ.")
def ratings_national() -> None: ...
@note("""The card shows {printed} points, which is not the sum of its rounds. Check that all of them
    were copied.""")
def card_points_differ(printed: Decimal) -> None: ...
@note("This card's ratings seem to be national ones, so FIDE's figure may differ.")
def card_national_ratings() -> None: ...


@error("""The table stops at {players} rows, and {count} games are against players beyond them. On
    chess-results, choose to show the complete list, and save it again.""")
def crosstable_cut(players: int, count: int) -> None: ...
@error("""This crosstable has lost the tabs between its columns. Copy it again from the browser, or
    use its Excel export.""")
def crosstable_without_tabs() -> None: ...
@error(""""{value}" is not a round of a crosstable. Write it as 12w1: the opponent, the colour and
    the result.""")
def crosstable_cell_unreadable(value: str) -> None: ...
@error("The grid has {columns} columns of results and {players} players. Copy the whole table.")
def grid_not_square(columns: int, players: int) -> None: ...
@error("""This card has no column of ratings. Type the opponents' ratings, or use the tournament's
    crosstable.""")
def card_without_ratings() -> None: ...
@error("""This card has lost the tabs between its columns. Copy it again from the browser, and paste
    it directly.""")
def card_without_tabs() -> None: ...
