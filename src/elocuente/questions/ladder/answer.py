"""The function `ladder`, and its result."""

import datetime
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from elocuente.core.people import PlayerKey, best_matches
from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import Sources
from elocuente.formats.sheets.given_rows import Rows
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.values import Number
from elocuente.inputs.gather import source_list
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Selection
from elocuente.ladders import comparison, fast
from elocuente.ladders import texts as ladder_texts
from elocuente.ladders.comparison import Prediction
from elocuente.ladders.games import no_progress, part_of
from elocuente.ladders.history import History, histories
from elocuente.ladders.loading import load
from elocuente.ladders.people import join_spellings
from elocuente.ladders.record import MOST_LISTED, Record, some_of
from elocuente.ladders.replay import Replay, scans_of
from elocuente.ladders.slips import find_slips
from elocuente.ladders.standings import Standing, end_of_last_month, standings
from elocuente.questions.ladder import settings as setup
from elocuente.questions.ladder import texts
from elocuente.questions.parts import Answer
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import Entrant, Settings

_FEW_GAMES_TO_COMPARE = 200
_LONELY_DAYS = 730  # a lone game this long before all the others has probably the wrong year
_SLOW_WITHOUT_EXTRA = 200_000  # games


@dataclass(frozen=True, slots=True)
class LadderResult(Answer):
    system: str
    game_count: int
    date: datetime.date | None  # of the standings: `as_of`, else the last game's
    title: str | None = field(repr=False)
    k: float | None = field(repr=False)  # None unless one K serves everyone
    start: float = field(repr=False)
    period: str | None = field(repr=False)
    since: datetime.date | None = field(repr=False)  # what the players' movement is measured from
    players: tuple[Standing, ...] = field(repr=False)
    history: History | None = field(repr=False)
    comparison: tuple[Prediction, ...] | None = field(repr=False)
    _slips: tuple[Note, ...] = field(repr=False)  # the notes on what may be the organiser's slips
    _replay: Replay = field(repr=False, compare=False)


def ladder(
    source: Sources | Rows,
    *,
    system: str | None = None,
    k: Number | None = None,
    start: Number | None = None,
    settings: Sources | None = None,
    period: str | None = None,
    as_of: Day | None = None,
    player: str | None = None,
    compare: bool = False,
    file_ratings: bool = False,
    columns: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> LadderResult:
    """Everyone's rating after the games in files or rows, replayed in date order.

    `system` is "logistic" (the default), "fide", "glicko2" or "lichess". `settings` is a TOML file
    or a players sheet, or a list of them; the other options override it. With `file_ratings`,
    players start from the first rating that the results show for them. `player` adds a `history`,
    and `compare` a `comparison` of the systems. `progress` is told the share done, from 0 to 1.
    """
    results, settings_files = setup.split_sources(source_list(source), source_list(settings))
    notes: list[Note] = []
    options = {"system": system, "k": k, "start": start, "period": period}
    chosen = setup.choose_settings(settings_files, options, notes)
    selection = Selection(columns=columns, date_order=date_order, ratings=ratings, any_scale=True)
    reading = selection.read_options()
    until = None if as_of is None else parse_date(as_of, reading.date_order, "as_of")
    report = progress or no_progress
    replaying = part_of(report, 0, 0.2 if compare else 1)

    record = load(results, chosen.players, reading, notes, part_of(replaying, 0, 0.6))
    notes += record.notes()
    if reading.national and file_ratings:
        notes.append(format_texts.national_estimate())
    _check_games(record, chosen, until)
    scans = scans_of(record.games, len(record.names))
    scans.sort_by_day()
    notes += join_spellings(record, scans)
    chosen = setup.completed_by(record, chosen)
    entrants = setup.entrants_of(record, notes, file_ratings=file_ratings)
    replay = Replay(record.games, entrants, chosen, record.any_dated)
    if until is not None:
        notes += _drop_later_games(replay, until)

    tally = scans.tally()
    notes += find_slips(record, scans, tally)
    date = until or replay.date(-1)
    table, engine_notes = standings(replay, tally, date, part_of(replaying, 0.6, 1))
    odd_dates = record.slipped(_odd_dates(record, replay))
    notes += [*_absent_notes(record, table), *odd_dates, *engine_notes, *_method_notes(replay)]
    history = None
    if player is not None:
        number = _find_player(player, record, table)
        history = histories(replay, {number})[number]
    predictions = comparison.compare(replay, part_of(report, 0.2, 1)) if compare else None
    if compare and not replay.dated:
        notes.append(texts.ladder_compare_undated())
    if compare and replay.games.size < _FEW_GAMES_TO_COMPARE:
        notes.append(texts.ladder_compare_few_games(limit=_FEW_GAMES_TO_COMPARE))
    return LadderResult(
        system=chosen.system,
        game_count=replay.games.size,
        date=date,
        title=chosen.title,
        k=replay.system.one_k(chosen),
        start=chosen.start,
        period=chosen.period if "period" in replay.system.uses else None,
        since=end_of_last_month(replay, date),
        players=tuple(table.values()),
        history=history,
        comparison=predictions,
        steps=(*setup.method_steps(replay), *(history._steps if history else ())),
        notes=tuple(notes),
        _slips=tuple(record.slips),
        _replay=replay,
    )


def histories_of(result: LadderResult, count: int | None = None) -> list[History]:
    """The histories of the first `count` in the standings, or of everyone."""
    numbers = {each.name: player for player, each in enumerate(result._replay.entrants)}
    wanted = [numbers[each.name] for each in result.players[:count]]
    found = histories(result._replay, set(wanted))
    return [found[player] for player in wanted]


def _check_games(record: Record, settings: Settings, until: datetime.date | None) -> None:
    if not record.games.size:
        raise texts.ladder_no_games().at("file")
    if "period" in LADDER_SYSTEMS[settings.system].uses:
        record.require_dates(texts.ladder_needs_dates(system=settings.system).at("system"))
    if until is not None:
        record.require_dates(texts.ladder_as_of_needs_dates().at("as_of"))


def _drop_later_games(replay: Replay, until: datetime.date) -> list[Note]:
    kept, size = replay.games_until(until), replay.games.size
    if not kept:
        raise texts.ladder_as_of_too_early(date=until, first=replay.date(0)).at("as_of")
    replay.games.keep_first(kept)
    return [texts.ladder_later_games(count=size - kept, date=until)] if kept < size else []


def _absent_notes(record: Record, table: Mapping[int, Standing]) -> Iterator[Note]:
    if absent := [each.name for player, each in record.listed.items() if player not in table]:
        named = (texts.ladder_name(name=quoted(each)) for each in absent)
        names = some_of(named, len(absent), ladder_texts.ladder_more_rows)
        yield texts.ladder_listed_absent(count=len(absent), names=tuple(names))


def _odd_dates(record: Record, replay: Replay) -> Iterator[Note]:
    first, last = replay.date(0), replay.date(-1)
    if last is not None and last > datetime.date.today():
        yield texts.ladder_future_date(date=last, row=record.row(-1))
    second = replay.date(1) if replay.games.size > 1 else None
    if first and second and (second - first).days > _LONELY_DAYS:
        yield texts.ladder_early_date(date=first, row=record.row(0))


def _method_notes(replay: Replay) -> Iterator[Note]:
    yield from replay.system.ladder_notes(replay.date(0) or replay.date(-1))
    if replay.games.size >= _SLOW_WITHOUT_EXTRA and not fast.complete():
        yield texts.ladder_could_be_faster()


def _find_player(typed: str, record: Record, table: Mapping[int, Standing]) -> int:
    def keys(player: int) -> list[PlayerKey]:
        names = record.listed.get(player, Entrant(record.names[player])).spellings
        return [PlayerKey(name, record.fide_ids.get(player)) for name in names]

    ranked = list(table)
    found = [ranked[place] for place in best_matches(typed, map(keys, ranked))]
    if len(found) == 1:
        return found[0]
    if not found:
        raise texts.ladder_player_unknown(value=quoted(typed)).at("player")
    choices = tuple(quoted(table[player].name) for player in found[:MOST_LISTED])
    raise texts.ladder_player_unclear(value=quoted(typed), names=choices).at("player")
