"""Checks that a ladder's games suit its settings, and notes for the organiser."""

import datetime
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence

from elocuente.core.games import Score
from elocuente.core.reasons import Keyword, Note, located
from elocuente.core.text import quoted
from elocuente.ladders import fast
from elocuente.ladders import texts as ladder_texts
from elocuente.ladders.games import UNDATED
from elocuente.ladders.people import LikelyAlias
from elocuente.ladders.record import LadderRecord, capped_list
from elocuente.ladders.replay import Replay
from elocuente.ladders.standings import Standing, StandingsDates
from elocuente.questions.ladder import texts
from elocuente.systems.fit.system import fit_advantage_first_side, fit_advantage_unknown
from elocuente.systems.registry import LADDER_SYSTEMS

_FEW_GAMES_TO_COMPARE = 200
_LONELY_DAYS = 730  # A game this long before all the others probably has the wrong year.
_SLOW_WITHOUT_EXTRA = 200_000  # games
_YEAR = 366  # days
_SLOW_FIT = 400  # players


def require_suitable(record: LadderRecord, until: datetime.date | None) -> None:
    """Refuse teams, placings, undated games or missing colours that the settings cannot rate."""
    settings = record.settings
    uses = LADDER_SYSTEMS[settings.system].uses
    for row, refusal in (
        (record.first_placing, ladder_texts.ladder_system_without_placings),
        (record.first_split, ladder_texts.ladder_system_without_teams),
    ):
        if row and "teams" not in uses:
            with located(file=record.files[row[0]]):
                raise refusal(settings.system).at("system", line=row[1])
    if "period" in uses:
        record.require_dates(texts.ladder_needs_dates(system=settings.system).at("system"))
    if until is not None:
        record.require_dates(texts.ladder_as_of_needs_dates().at("as_of"))
    for name in ("starting", "since", "active_since"):
        if getattr(settings, name) is not None:
            record.require_dates(texts.ladder_setting_needs_dates(name=Keyword(name)).at(name))
    never_loses = settings.white_advantage and Score.LOSS not in record.games.score
    if never_loses and record.games.size and not record.colours:
        raise fit_advantage_unknown().at("white_advantage")


def drop_games_out_of_range(record: LadderRecord, until: datetime.date | None) -> Iterator[Note]:
    """Drop the games before the season's start and after `until`, and yield notes that say so.

    The games must be in date order.
    """
    games, starting = record.games, record.settings.starting
    if starting and (count := bisect_left(games.day, starting.toordinal())):
        if count == games.size and not record.is_club:
            last = datetime.date.fromordinal(games.day[-1])
            raise texts.ladder_starting_too_late(date=starting, last=last).at("starting")
        games.drop_first(count)
        yield texts.ladder_earlier_games(count=count, date=starting)
    if until and (count := games.size - bisect_right(games.day, until.toordinal())):
        if count == games.size:
            first = datetime.date.fromordinal(games.day[0])
            raise texts.ladder_as_of_too_early(date=until, first=first).at("as_of")
        games.keep_first(games.size - count)
        yield texts.ladder_later_games(count=count, date=until)


def require_plausible_dates(record: LadderRecord) -> None:
    """Refuse a few future games dated over a year after the rest, as slips in the year."""
    days, today = record.games.day, datetime.date.today().toordinal()
    past = bisect_right(days, today)
    if 0 < past < len(days) and days[-1] - days[past - 1] > _YEAR and days[past - 1] != UNDATED:
        place = bisect_right(days, days[past - 1] + _YEAR, past)
        if len(days) - place < max(len(days) / 10, 2):
            error = texts.ladder_date_implausible(datetime.date.fromordinal(days[place]))
            error.file = record.files[record.games.file[place]]
            raise error.at("date", line=record.games.line[place])


def alias_notes(record: LadderRecord, aliases: Sequence[LikelyAlias]) -> list[Note]:
    notes = []
    if aliases:
        alias, name = quoted(aliases[0].alias), quoted(aliases[0].names[0])
        notes.append(texts.ladder_likely_aliases(len(aliases), alias, name))
    with_commas = [a for each in record.listed.values() for a in each.person.aliases if "," in a]
    unlisted = set(record.names[len(record.listed) :]) if with_commas else set()
    if lists := [each for each in with_commas if unlisted & {*map(str.strip, each.split(","))}]:
        notes.append(texts.ladder_alias_with_commas(alias=quoted(lists[0])))
    return notes


def standings_notes(
    record: LadderRecord, replay: Replay, table: Mapping[int, Standing], days: StandingsDates
) -> Iterator[Note]:
    if absent := [each.name for player, each in record.listed.items() if player not in table]:
        named = (ladder_texts.ladder_name(name=quoted(each)) for each in absent)
        yield texts.ladder_listed_absent(count=len(absent), names=capped_list(named, len(absent)))
    yield from odd_date_notes(record, replay)
    if replay.settings.since is not None and days.since is None and replay.games.size:
        yield texts.ladder_since_too_early(first=replay.date(0))
    elif days.since and replay.settings.since and days.since >= (replay.date(-1) or days.since):
        yield texts.ladder_nothing_since(date=days.since)


def method_notes(record: LadderRecord, replay: Replay) -> Iterator[Note]:
    yield from replay.system.ladder_notes(replay.date(0) or replay.date(-1))
    if replay.settings.white_advantage and not record.colours:
        yield fit_advantage_first_side()
    is_large_fit = not replay.system.in_order and len(replay.members) > _SLOW_FIT
    if (is_large_fit or replay.games.size >= _SLOW_WITHOUT_EXTRA) and not fast.complete():
        yield texts.ladder_could_be_faster()


def comparison_notes(replay: Replay) -> Iterator[Note]:
    if replay.lineups:
        yield texts.ladder_compare_teams()
    elif replay.date(0) is None:
        yield texts.ladder_compare_undated()
    if replay.games.size < _FEW_GAMES_TO_COMPARE:
        yield texts.ladder_compare_few_games(limit=_FEW_GAMES_TO_COMPARE)


def odd_date_notes(record: LadderRecord, replay: Replay) -> Iterator[Note]:
    first, last = replay.date(0), replay.date(-1)
    if last is not None and last > datetime.date.today():
        yield texts.ladder_future_date(date=last, row=record.row(-1))
    second = replay.date(1) if replay.games.size > 1 else None
    if first and second and (second - first).days > _LONELY_DAYS:
        yield texts.ladder_early_date(date=first, row=record.row(0))
