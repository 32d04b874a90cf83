from datetime import date

from elocuente.core.games import Rate
from elocuente.core.reasons import Field, Names, error, note, warning


@note("""Each event is calculated from the rating and K of the list in force at its start. A list
    adds its events' changes to the one before and rounds once, and K is then worked out again.""")
def season_method() -> None: ...
@note("The live rating is that of the list in force, plus every change that is not yet on a list.")
def season_live_rating() -> None: ...
@warning("""A list marked ? is guessed from the event's end. To correct it, write the month in a
    column `list`{@output}, or add the table of FIDE's profile.""")
def lists_guessed() -> None: ...
@warning("""The season begins with K {k}, which is assumed. Give K{@k}, or
    {facts}{@born,games_played,peak}; for a squad, in its sheet.""")
def season_k_assumed(k: int, facts: tuple[Field, ...]) -> None: ...
@warning("""K is still 40 after 30 games, as a junior's would be. Give the year of birth{@born}, and
    it will move by itself.""")
def k_40_kept() -> None: ...
@warning("""FIDE's list of {month:date} does not have the {rating} that you gave. The season begins
    from FIDE's.""")
def start_replaced(month: str, rating: int) -> None: ...
@warning("""No {rate} rating is known, so the player is taken to have none. If there was one, add
    the table of FIDE's profile.""")
def taken_as_unrated(rate: Rate) -> None: ...
@note(
    """FIDE's rating differs from ours on {count} list: {months:date}. The season goes on from
    FIDE's. An event may be missing, or be on another list.""",
    """FIDE's rating differs from ours on {count} lists: {months:date}. The season goes on from
    FIDE's. An event may be missing, or be on another list.""",
)
def published_differs(count: int, months: Names) -> None: ...
@note(
    "{count} game has no result yet, and is not counted: in {names:date}.",
    "{count} games have no result yet, and are not counted: in {names:date}.",
)
def games_open(count: int, names: Names) -> None: ...
@note(
    "{count} game against an unrated opponent is not counted: in {names:date}.",
    "{count} games against unrated opponents are not counted: in {names:date}.",
)
def games_unrated(count: int, names: Names) -> None: ...
@warning(
    """{count} event starts after {date}, and is left out: {names:date}. To count it, look from a
    later day{@as_of}.""",
    """{count} events start after {date}, and are left out: {names:date}. To count them, look from a
    later day{@as_of}.""",
)
def events_after(count: int, date: date, names: Names) -> None: ...
@warning(
    """The season begins with the list of {month:date}, which already has {count} event:
    {names:date}. To follow it too, give an earlier list{@month} and its rating.""",
    """The season begins with the list of {month:date}, which already has {count} events:
    {names:date}. To follow them too, give an earlier list{@month} and its rating.""",
)
def events_before(count: int, month: str, names: Names) -> None: ...


@error("""Your rating on the list of {month:date} is missing. Give it before the files, or write
    `unrated`.""")
def start_missing(month: str) -> None: ...
@error("""The rating of {name} on the list of {month:date} is missing. Give it, or `unrated`, before
    the files or in the squad's sheet{@squad}.""")
def start_of_missing(name: str, month: str) -> None: ...
@error("""The list of {month:date} is not out yet. Begin with an earlier one{@month}, or look from a
    later day{@as_of}.""")
def month_after_as_of(month: str) -> None: ...
@error("""The season runs from {first:date} to {last:date}, and the limit is {limit} lists. Check
    the dates, or begin with a later list{@month}.""")
def season_too_long(first: str, last: str, limit: int) -> None: ...
@error("""{path} has games, lists or facts of the player that this season lacks. To keep them, give
    it among the files and save under another name. To lose them, insist{@force}.""")
def record_would_lose(path: str) -> None: ...
