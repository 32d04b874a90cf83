"""The layout of a season, and of a squad's."""

import math
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import NamedTuple

from elocuente.core.games import Rate
from elocuente.core.reasons import N_, plural
from elocuente.questions import parts
from elocuente.questions.parts import TableColumn, table_of
from elocuente.questions.season import tables
from elocuente.questions.season.breakdown import breakdown_blocks
from elocuente.questions.season.figures import GameChoice, selected_games
from elocuente.questions.season.result import RateSeason, SeasonResult, SeasonTarget, SquadResult
from elocuente.questions.season.series import series_blocks, series_headline
from elocuente.questions.season.titles import title_blocks
from elocuente.questions.shared.unrated import first_figures
from elocuente.records.following import EventPart
from elocuente.render.charts import rating_chart, sparkline
from elocuente.render.document import (
    Block,
    Chart,
    Figure,
    Heading,
    Headline,
    Paragraph,
    Remark,
    Remarks,
)
from elocuente.render.language import Words
from elocuente.render.wording import RATES
from elocuente.systems.fide.season.milestones import Milestone

_MILESTONES = {
    "first_rating": N_("{month:date}: a first rating, {rating}, with K {k}."),
    "rating_lost": N_("{month:date}: the rating falls under the floor, and is lost."),
    "new_k": N_("{month:date}: K becomes {k}."),
    "title_rating": N_("{month:date}: {rating} is reached, the rating for {titles:title}."),
}
_IN_EVENT = N_(
    "{month:date}: {rating} is reached in round {round} of {event:date}, "
    "the rating for {titles:title}."
)
_EVENTS = plural(
    "{count} event of {games} games", "{count} events of {games} games, one on each list"
)

_MOST_MONTHS_NAMED = 5


def blocks(result: SeasonResult | SquadResult, say: Words) -> Iterator[Block]:
    if isinstance(result, SquadResult):
        yield from tables.squad_tables(result, say)
        return
    yield from parts.heading(result.name, None)
    others = [season for season in result.rates.values() if season.rate is not result.rate]
    for season in (result, *others) if _has_fide(result) else others:
        if others or season.rate is not Rate.STANDARD:
            yield Heading(say(RATES[season.rate]).capitalize())
        target = result.target if season is result else None
        to_target = [_target_figure(target, season, say)] if target else []
        yield Headline([*_current_figures(season, say), *to_target])
        yield from tables.selected_table([result], season.rate, say)
        yield from _details(season, target, say)
        if season.tournaments:
            yield tables.events_table(season.tournaments, say)
    yield from title_blocks(result.titles, say)
    yield from series_blocks(result.series, say)


def _has_fide(result: SeasonResult) -> bool:
    return bool(result.rating or result._timeline.parts or not result.series)


def overview(result: SeasonResult, say: Words) -> tuple[list[Block], list[Block]]:
    """Return the page's view of one rate of play, and the text that is copied from it.

    The live rating comes first, since that is what a player wants during a tournament.
    """
    figures, target = list(_current_figures(result, say)), result.target
    if result.live_rating is not None:
        figures[:2] = figures[1::-1]
    if target and target.distance and not target.reached:
        figures.append(
            Figure(say("To reach {target}", target=target.rating), say.number(target.distance))
        )
    elif target:
        figures.append(_target_figure(target, result, say))
    # Notes on other rates of play have a heading, and are left out here.
    steps, notes = ([e for e in own if not e.headings] for own in (result.steps, result.notes))
    warnings = list(parts.warnings(notes, say))
    own = [Headline(figures), *_details(result, target, say)]
    own = own if _has_fide(result) else [series_headline(result.series, say)]
    titles = title_blocks(result.titles if result.rate is Rate.STANDARD else (), say)
    shown = [*warnings, *own, *titles]
    shown += [*series_blocks(result.series, say), *parts.reasons(steps, notes, say, folded=True)]
    return shown, [*warnings, *blocks(replace(result, rates={result.rate: result}), say)]


class TournamentSummary(NamedTuple):
    """A tournament's line in the page's list of tournaments."""

    points: str
    change: str
    tone: str
    list: str


def summaries(result: SeasonResult, say: Words) -> dict[str, TournamentSummary]:
    events: dict[str, list[EventPart]] = {}
    for part in result._timeline.parts:
        events.setdefault(part.event.id, []).append(part)
    by_event = {}
    for key, event_parts in events.items():
        totals = selected_games(event_parts, GameChoice(None, None, None))
        last = event_parts[-1].played.scheduled
        by_event[key] = TournamentSummary(
            tables.score_text(totals, say),
            "" if totals.change is None else say.number(totals.change, "+"),
            parts.tone(totals.change),
            say("list of {month:date}", month=str(last.listed)) + " ?" * last.guessed,
        )
    return by_event


def standing(result: SeasonResult) -> dict[str, str]:
    """Return the rating, K and facts in force. `derived` is set if the facts give that K."""
    now = next(each for each in result._timeline.lists if str(each.month) == result.month)
    rating, k, games, peak, *_ = now.status
    known = {"rating": rating, "k": k, "born": now.born, "games_played": games, "peak": peak}
    known["derived"] = 1 if k == now.derived_k.k else None
    return {name: str(value) for name, value in known.items() if value is not None and rating}


def _details(season: RateSeason, target: SeasonTarget | None, say: Words) -> Iterator[Block]:
    yield from _lists_chart(season, say)
    if figures := list(_season_totals(season, say)):
        yield Headline(figures)
    if season.milestones:
        yield Remarks(say("Milestones"), [_milestone(each, say) for each in season.milestones])
    if target and not target.reached:
        yield _plans(target, say)
    yield tables.lists_table(season, say)
    yield from breakdown_blocks(season.breakdown, say)


def _current_figures(season: RateSeason, say: Words) -> Iterator[Figure]:
    listed = say("list of {month:date}", month=season.month)
    detail = f"({listed}, K {season.k})" if season.k else f"({listed})"
    yield Figure(say("Rating"), tables.rating_text(season.rating, say), detail)
    if season.live_rating is not None:
        waiting = season.live_rating - (season.rating or season.live_rating)
        detail = f"({say.number(waiting, '+')})" if waiting else ""
        yield Figure(
            say("Live rating"), say.number(season.live_rating), detail, parts.tone(waiting)
        )
    coming = tables.rating_text(season.next_rating, say)
    yield Figure(say("Next list"), coming, f"({say.date(season.next_month)})")
    if season.first and season.next_rating is None:
        yield from first_figures(season.first, say)


def _target_figure(target: SeasonTarget, season: RateSeason, say: Words) -> Figure:
    if target.reached:
        return Figure(
            say("Target"),
            str(target.rating),
            f"({tables.reached_text(target, season, say)})",
            "good",
        )
    away = say("{points} to go", points=target.distance) if target.distance else ""
    return Figure(say("Target"), str(target.rating), away and f"({away})")


def _season_totals(season: RateSeason, say: Words) -> Iterator[Figure]:
    if season.change or (season.change == 0 and season.rating):
        since = say("since {month:date}", month=next(e.month for e in season.lists if e.rating))
        yield Figure(
            say("Change"), say.number(season.change, "+"), f"({since})", parts.tone(season.change)
        )
    if season.peak is not None:
        yield Figure(say("Peak"), str(season.peak), f"({say.date(season.peak_month)})")
    if season.game_count:
        score = f"{say.number(season.points)}/{season.game_count}"
        yield Figure(say("Points"), score, say("(rated games)"))
        yield Figure(say("Performance"), say.number(season.performance))


def _milestone(milestone: Milestone, say: Words) -> Remark:
    template = _IN_EVENT if milestone.event else _MILESTONES[milestone.kind]
    article = "B.01 1.3, 1.5.3" if milestone.titles else None
    return Remark(say.fill(template, asdict(milestone)), article)


def _plans(target: SeasonTarget, say: Words) -> Block:
    values = {"target": target.rating, "opposition": target.opposition}
    if target.opposition is None:
        return Paragraph(say("With no rating and no games, there is no level to plan from."))
    if not target.plans:
        return Paragraph(
            say.fill(N_("Against {opposition}, not even two years of wins reach {target}."), values)
        )
    plans = target.plans
    chances = ["" if each.chance is None else parts.chance_text(each.chance, say) for each in plans]
    columns = [
        TableColumn(say("In"), [say(_EVENTS, count=p.events, games=p.games) for p in plans], "l"),
        TableColumn(say("Points in each"), [say.number(each.points) for each in plans]),
        TableColumn(say("Chance"), chances, "l"),
    ]
    return table_of(
        columns, say.fill(N_("To reach {target}, against opponents of {opposition}"), values)
    )


def _lists_chart(season: RateSeason, say: Words) -> Iterator[Chart]:
    """Yield a chart of the rating on each list, if it ever moves, marking the list in force."""
    places = [place for place, each in enumerate(season.lists) if each.rating]
    lists = season.lists[places[0] : places[-1] + 1] if places[1:] else ()
    points = [(place, each.rating) for place, each in enumerate(lists) if each.rating]
    if len({rating for _, rating in points}) < 2:
        return
    last = len(lists) - 1
    every = math.ceil(last / (_MOST_MONTHS_NAMED - 1))
    named = [*range(0, last - every + 1, every), last]
    current = next((each for each in points if lists[each[0]].month == season.month), None)
    ticks = [(place, say.date(lists[place].month)) for place in named]
    chart = rating_chart(say("The rating, list by list"), points, ticks, current)
    line = sparkline([each.rating for each in lists])  # A list with no rating leaves a gap.
    yield chart._replace(sketch=f"{lists[0].rating} {line} {lists[-1].rating}")
