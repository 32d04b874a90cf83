from datetime import date

from elocuente.core.reasons import error, note, warning


@warning('Games of a variant, such as "{variant}", are not rated by FIDE.')
def variant_not_rated(variant: str) -> None: ...
@warning("""An event that was played on {site} is not counted, since FIDE rates no online games.
    If it was a hybrid event that FIDE rated, give its TRF.""")
def played_online(site: str) -> None: ...
@warning(
    'The date "{value}", in the game at line {line}, is incomplete, and is taken as {date}.',
    """The dates of {count} games are incomplete. The first is "{value}", in the game at line
    {line}, which is taken as {date}.""",
)
def date_incomplete(value: str, line: int, count: int, date: date) -> None: ...
@note(
    'The date "{value}", in the game at line {line}, cannot be read and is left out.',
    """The dates of {count} games cannot be read and are left out. The first is "{value}", in the
    game at line {line}.""",
)
def pgn_dates_unreadable(value: str, line: int, count: int) -> None: ...
@warning(
    "The game at line {line} does not name both players, and is left out.",
    "{count} games do not name both players, and are left out. The first is at line {line}.",
)
def pgn_players_unknown(line: int, count: int) -> None: ...
@note(
    "The game at line {line} has no Result tag, so the result after its moves is used.",
    """{count} games have no Result tag, so the result after their moves is used. The first is at
    line {line}.""",
)
def pgn_result_in_moves(line: int, count: int) -> None: ...
@warning("""Games with no moves are counted as played. If one was a forfeit, give it the tag
    [Termination "Unplayed"].""")
def pgn_without_moves() -> None: ...


@error('"{value}" is not a PGN tag. Write it as [Name "value"].')
def pgn_tag_unreadable(value: str) -> None: ...
@error("A comment in this game is never closed, and hides the games after it. Close its brace.")
def pgn_comment_not_closed() -> None: ...
@error("This game is longer than {limit} characters. Look for a comment that is never closed.")
def pgn_game_too_long(limit: int) -> None: ...
@error("This cell holds more than one game. Give each a row, or save them as a PGN file.")
def pgn_cell_with_several_games() -> None: ...
