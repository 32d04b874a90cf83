"""The tables of a season: its lists, its events, and a squad's players."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from elocuente.core.games import Rate
from elocuente.core.reasons import plural
from elocuente.core.text import shortened
from elocuente.questions.parts import TableColumn, table_of
from elocuente.questions.season.result import (
    RateSeason,
    SeasonList,
    SeasonResult,
    SeasonTarget,
    SeasonTournament,
    SquadResult,
)
from elocuente.questions.season.series import SelectedGames, series_tables
from elocuente.questions.season.titles import summary
from elocuente.render.document import Block, PlayerName, Remark, Remarks, Table
from elocuente.render.language import Words
from elocuente.render.wording import RATES

_LONGEST_NAME = 40
_MISSING = plural("{count} game missing", "{count} games missing")


def rating_text(rating: int | None, say: Words) -> str:
    return say("unrated") if rating is None else str(rating)


def lists_table(season: RateSeason, say: Words) -> Table:
    """Return the table of lists. Consecutive lists on which nothing happens share a row."""

    def row_key(each: SeasonList) -> object:
        is_busy = each.game_count or each.calculated != each.rating or each.change
        return each.month if is_busy else (each.rating, each.k, each.projected, each._listed)

    runs = [list(run) for _, run in groupby(season.lists, row_key)]
    months = [" – ".join(say.date(each.month) for each in (run[0], *run[1:][-1:])) for run in runs]
    lists = [run[0] for run in runs]
    changes = [say.number(each.change, "+") if each.game_count else "" for each in lists]
    columns = [
        TableColumn(say("List"), months, "l"),
        TableColumn(say("Rating"), [rating_text(each.rating, say) for each in lists]),
        TableColumn("K", [str(each.k or "") for each in lists]),
        TableColumn(say("Games"), [str(each.game_count or "") for each in lists]),
        TableColumn(say("Change"), changes),
        TableColumn(say("Note"), [_origin(each, say) for each in lists], "l"),
    ]
    return table_of(columns, say("Lists"))


def _origin(listed: SeasonList, say: Words) -> str:
    """Return a remark on where a list's rating came from, with our own rating if that differs."""
    ours = rating_text(listed.calculated, say)
    agrees = listed.rating == listed.calculated
    if listed._listed and listed.rating != listed.published:
        return "" if agrees else say("as given; ours is {rating}", rating=ours)
    if agrees and listed.projected:
        return say("not out yet")
    if agrees:
        return say("published") if listed._listed else ""
    if listed._listed:
        return say("published; ours is {rating}", rating=ours)
    return say("from a file; ours is {rating}", rating=ours)


def events_table(events: Sequence[SeasonTournament], say: Words) -> Table:
    finished = [[row for row in each.games if row.score is not None] for each in events]
    points = [
        f"{say.number(float(sum(r.score or 0 for r in rows)))}/{len(rows)}" for rows in finished
    ]
    columns = [
        TableColumn(say("Date"), [say.date(each.date) for each in events], "l"),
        TableColumn(
            say("Tournament"), [shortened(event.name or "", _LONGEST_NAME) for event in events], "l"
        ),
        TableColumn(say("Rating"), [str(each.rating or "") for each in events]),
        TableColumn("K", [str(each.k or "") for each in events]),
        TableColumn(say("Points"), points),
        TableColumn(say("Performance"), [say.number(each.performance.fide) for each in events]),
        TableColumn(say("Change"), [say.number(e.change, "+") if e.rating else "" for e in events]),
        TableColumn(say("List"), [say.date(e.list) + " ?" * e.list_guessed for e in events], "l"),
    ]
    return table_of(columns, say("Tournaments"))


def squad_tables(squad: SquadResult, say: Words) -> Iterator[Block]:
    """Yield a squad's table for each rate of play, the main one first, then titles and series."""
    for rate in sorted(Rate, key=lambda rate: rate is not squad.rate):
        if players := [each for each in squad.players if rate in each.rates]:
            yield from selected_table(players, rate, say)
            yield _squad_table(players, rate, say)
    if seekers := [
        (each, progress) for each in squad.players for progress in each.titles if progress.norms
    ]:
        lines = [Remark(f"{_name(each)} · {summary(title, say)}") for each, title in seekers]
        yield Remarks(say("The road to a title"), lines)
    series = [each for player in squad.players for each in player.series]
    yield from series_tables(series, say, [_name(p) for p in squad.players for _ in p.series])


def selected_table(players: Sequence[SeasonResult], rate: Rate, say: Words) -> Iterator[Table]:
    """Yield a table of how the players did in the chosen event, or since the chosen day."""
    rows = [
        (each, totals)
        for each in players
        if (totals := each.rates[rate].selected) and totals.round_count
    ]
    columns = [
        TableColumn(say("Player"), [_name(e) if players[1:] else "" for e, _ in rows], "l"),
        TableColumn(say("Points"), [score_text(totals, say) for _, totals in rows]),
        TableColumn(say("Performance"), [say.number(each.performance) for _, each in rows]),
        TableColumn(say("Change"), [say.number(each.change, "+") for _, each in rows]),
    ]
    for _, totals in rows[:1]:
        since = say("Since {date}", date=totals.since) if totals.since else ""
        yield table_of(
            columns, " · ".join(filter(None, (say.date(totals.event), since, say(RATES[rate]))))
        )


def score_text(totals: SelectedGames, say: Words) -> str:
    """Return the score as the event's own standings have it, with the rounds that are not rated."""
    return f"{say.number(totals.total_points)}/{totals.round_count}"


def _name(player: SeasonResult) -> PlayerName:
    [record] = player._records
    return PlayerName(record.label, record.id)


def _squad_table(players: Sequence[SeasonResult], rate: Rate, say: Words) -> Table:
    seasons = [each.rates[rate] for each in players]

    def column(title: str, cell: Callable[[RateSeason], str], align: str = "r") -> TableColumn:
        return TableColumn(title, [*map(cell, seasons)], align)

    columns = [
        TableColumn(say("Player"), [*map(_name, players)], "l"),
        column(say("Rating"), lambda each: say.number(each.rating)),
        column(say("Change"), lambda each: say.number(each.change, "+")),
        column(say("Live rating"), lambda each: say.number(each.live_rating)),
        column(say("Next list"), lambda each: say.number(each.next_rating)),
        column("K", lambda each: say.number(each.k)),
        column(say("Games"), lambda each: str(each.game_count)),
        column(say("Performance"), lambda each: say.number(each.performance)),
        TableColumn(say("To the target"), [_to_go(each, rate, say) for each in players]),
        column(say("First rating"), lambda each: first_rating_text(each, say), "l"),
    ]
    caption = say("{rate}, list of {month:date}", rate=say(RATES[rate]), month=seasons[0].month)
    return table_of(columns, caption.capitalize())


def _to_go(player: SeasonResult, rate: Rate, say: Words) -> str:
    if player.target is None or player.rate is not rate:
        return ""
    target = player.target
    return reached_text(target, player, say) if target.reached else say.number(target.distance)


def reached_text(target: SeasonTarget, season: RateSeason, say: Words) -> str:
    if (season.rating or 0) >= target.rating:
        return say("reached")
    coming = (
        each for each in season.lists if each.projected and (each.rating or 0) >= target.rating
    )
    return say(
        "due in {month:date}", month=next((each.month for each in coming), season.next_month)
    )


def first_rating_text(season: RateSeason, say: Words) -> str:
    """Return an unrated player's progress to a first rating, or when it was earned."""
    first = season.first
    earned = [each for each in season.milestones if each.kind == "first_rating"]
    if earned and (first is None or first.new_rating):
        return say("{rating} in {month:date}", rating=earned[-1].rating, month=earned[-1].month)
    if first is None:
        return ""
    if first.new_rating:
        return say("{rating} in {month:date}", rating=first.new_rating, month=season.next_month)
    state = (
        say(_MISSING, count=first.games_missing) if first.games_missing else say("under the floor")
    )
    if first.game_count != season.game_count:  # A first zero, or a lost rating, has left some out.
        state = say("{counted} of these games count", counted=first.game_count) + f": {state}"
    return f"{state} ({first.provisional})" if first.provisional else state
