from datetime import date

from elocuente.core.reasons import error, note


@note("The file announces {stated} players and has {count}. Check that it is complete.")
def players_missing(stated: int, count: int) -> None: ...
@note("To list all that is wrong with the file at once, see {>check}.")
def trf_has_a_check() -> None: ...
@note("Line {line} is out of its columns, and was realigned.")
def trf_line_shifted(line: int) -> None: ...
@note('The start date, "{value}", is read as {date}. If that is wrong, give it{@date}.')
def date_order_assumed(value: str, date: date) -> None: ...


@error("""This player's line is not in a TRF's columns. Export the file again, and do not change its
    spaces.""")
def trf_line_unreadable() -> None: ...
@error(""""{value}" is not a round of a TRF. Its result must be 1, =, 0, +, -, W, D or L, or for a
    bye F, H, Z or U.""")
def trf_result_unknown(value: str) -> None: ...
@error(""""{value}" gives both an opponent and a bye. For a bye write the opponent as 0000, and for
    a forfeit write + or -.""")
def trf_bye_with_opponent(value: str) -> None: ...
