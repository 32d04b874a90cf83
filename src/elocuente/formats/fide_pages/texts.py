from decimal import Decimal

from elocuente.core.reasons import error, warning


@warning("""The page's total change is {printed:+}, but the events pasted add up to {pasted:+}. Some
    may be missing: copy the whole page.""")
def page_incomplete(printed: Decimal | int, pasted: Decimal | int) -> None: ...


@error("""The event's summary (games: {expected}) does not match the rows below it (read: {found}).
    Copy the whole page again.""")
def page_cut(expected: int, found: int) -> None: ...
