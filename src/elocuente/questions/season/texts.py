from datetime import date

from elocuente.core.reasons import InputError, Names, error, note, warning


@note("""Each event is calculated from the rating and K of the list in force at its start. A list
    adds its events' changes to the one before and rounds once, and K is then worked out again.""")
def season_method() -> None: ...
@note("The live rating is that of the list in force, plus every change that is not yet on a list.")
def season_live_rating() -> None: ...
@warning("""A list marked ? is guessed from the event's end. To correct it, write the month in a
    column `list`{@output}, or add the table of FIDE's profile.""")
def lists_guessed() -> None: ...
@warning("""K is still 40 after 30 games, as a junior's would be. Give the year of birth{@born}, and
    it will move by itself.""")
def k_40_kept() -> None: ...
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
@note(
    "{count} online game is after {date}, and is left out{@as_of}.",
    "{count} online games are after {date}, and are left out{@as_of}.",
)
def online_games_after(count: int, date: date) -> None: ...


@error("""{path} holds something that this season lacks or has otherwise, such as a game, a fact or
    another player. Give that file among the others, with no option that contradicts it or picks one
    player of it. To change a fact, edit it there. Or save under another name.""")
def record_would_lose(path: str) -> None: ...
@error(""""{value}" is not a norm. Write its title, the games that it is worth and its date, as
    IM:10:2024-08-15. Its name may follow, and any of listed_event, exempt, single_days and
    eight_games, as :exempt=no.""")
def norm_unreadable(value: str) -> None: ...
@error("These games are in no tournament. To see only some of them, give a day{@since}.")
def season_without_events() -> None: ...
@warning("{name} is left out of the table. {cause}")
def player_left_out(name: str, cause: InputError) -> None: ...
