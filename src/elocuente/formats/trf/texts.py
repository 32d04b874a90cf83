from elocuente.core.reasons import error, note


@note("To list all that is wrong with the file at once, see {>check}.")
def trf_has_a_check() -> None: ...
@note("Line {line} is out of its columns, and was realigned.")
def trf_line_shifted(line: int) -> None: ...
@error("""The start date, "{value}", may have the day or the month first. Say
    which{@date,date_order}, or write it as 2026/03/20 in the file.""")
def start_in_doubt(value: str) -> None: ...


@error("""This player's line is not in a TRF's columns. Export the file again, and do not change its
    spaces.""")
def trf_line_unreadable() -> None: ...
@error(""""{value}" is not a round of a TRF. Its result must be 1, =, 0, +, -, W, D or L, or for a
    bye F, H, Z or U.""")
def trf_result_unknown(value: str) -> None: ...
@error(""""{value}" gives both an opponent and a bye. For a bye write the opponent as 0000, and for
    a forfeit write + or -.""")
def trf_bye_with_opponent(value: str) -> None: ...
