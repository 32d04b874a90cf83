"""The function `ladder`, its result, and the steps that the other ladder questions share."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import sub
from typing import Any, NamedTuple

from elocuente.core.numbers import Progress
from elocuente.core.people import PlayerKey, best_matches
from elocuente.core.reasons import Note
from elocuente.core.text import folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions, Sources
from elocuente.formats.ladder_settings.reader import Anchors, setting_readers
from elocuente.formats.sheets.cells import Rows
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.values import Number
from elocuente.inputs.gather import source_list
from elocuente.inputs.rules import Day
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.ladders import comparison
from elocuente.ladders.comparison import Prediction
from elocuente.ladders.engines.base import Engine
from elocuente.ladders.games import no_progress, sub_progress
from elocuente.ladders.history import History, LadderGame, every_game, histories
from elocuente.ladders.loading import Results, load
from elocuente.ladders.people import LikelyAlias, join_spellings, likely_aliases, resemblances
from elocuente.ladders.predictions import Fixture, fixtures_of
from elocuente.ladders.record import MOST_LISTED, LadderRecord
from elocuente.ladders.replay import Replay
from elocuente.ladders.scans import Scans, scans_of
from elocuente.ladders.slips import find_slips, team_notes
from elocuente.ladders.standings import Standing, standings, standings_dates
from elocuente.questions.answers import Answer, SavableAnswer, SheetAnswer
from elocuente.questions.from_python import FilePath, question_of, save_result
from elocuente.questions.ladder import checks, texts
from elocuente.questions.ladder import settings as setup
from elocuente.systems.settings import Member

SettingsInput = Sources | Rows | Mapping[Any, Any]


@dataclass(frozen=True, slots=True)
class LadderResult(Answer, SheetAnswer, SavableAnswer):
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
    teams: bool = field(repr=False)  # whether some side had several players
    placings: bool = field(repr=False)  # whether some match had three or more sides
    fixtures: tuple[Fixture, ...] = field(repr=False)  # the rows that are still to be played
    min_games: int | None = field(repr=False)
    active_since: datetime.date | None = field(repr=False)
    starting: datetime.date | None = field(repr=False)
    likely_aliases: tuple[LikelyAlias, ...] = field(repr=False)
    # Only the fit sets these. `difference` is the rating gap in a ladder of just two players.
    prior: float | None = field(repr=False)
    white_advantage: float | None = field(repr=False)
    difference: float | None = field(repr=False)
    difference_margin: float | None = field(repr=False)
    _replay: Replay = field(repr=False, compare=False)
    _engine: Engine = field(repr=False, compare=False)  # after the last game

    _main_table = "players"

    @cached_property
    def games(self) -> tuple[LadderGame, ...]:
        """Every game in the order it was rated. This costs a second replay, and is not in JSON."""
        return tuple(every_game(self._replay, self._engine))

    def save_players_sheet(
        self, path: FilePath, *, lang: str | None = None, force: bool = False
    ) -> None:
        """Save the players and their likely aliases, as `--players-sheet` does."""
        sheet = dict(question_of(self).other_exports)["players_sheet"]
        save_result(self, path, lang, force=force, exports=sheet)

    def save_club_sheet(
        self, path: FilePath, *, lang: str | None = None, force: bool = False
    ) -> None:
        """Save the settings, players and results as one club's sheet, as `--club-sheet` does."""
        sheet = dict(question_of(self).other_exports)["club_sheet"]
        save_result(self, path, lang, force=force, exports=sheet)


def ranked(result: LadderResult) -> list[Standing]:
    return [each for each in result.players if each.rank is not None]


def histories_of(result: LadderResult, count: int | None = None) -> list[History]:
    """Return the histories of the first `count` players in the standings, or of everyone."""
    numbers = {each.name: player for player, each in enumerate(result._replay.members)}
    wanted = [numbers[each.name] for each in result.players[:count]]
    by_player = histories(result._replay, set(wanted), result._engine)
    return [by_player[player] for player in wanted]


class RunOptions(NamedTuple):
    """The options that apply to one run only, unlike the ladder's settings."""

    as_of: Day | None = None
    player: str | None = None
    compare: bool = False
    file_ratings: bool = False
    columns: Columns | None = None
    sheet: str | None = None
    only: Only | None = None
    encoding: str | None = None
    date_order: str | None = None
    ratings: str | None = None

    @classmethod
    def among(cls, arguments: Mapping[str, Any]) -> "RunOptions":
        return cls(**{name: arguments[name] for name in cls._fields if name in arguments})

    def read_options(self) -> ReadOptions:
        selected = {
            name: value for name, value in self._asdict().items() if name in Selection._fields
        }
        return Selection(**selected, any_scale=True).read_options()


def ladder(
    source: Sources | Rows,
    *,
    system: str | None = None,
    k: Number | None = None,
    start: Number | None = None,
    settings: SettingsInput | None = None,
    period: str | None = None,
    title: str | None = None,
    teams: bool = False,
    split_at: str | None = None,
    numbers: str | None = None,
    min_games: Number | None = None,
    active_since: Day | None = None,
    since: Day | None = None,
    starting: Day | None = None,
    prior: Number | None = None,
    anchor: Anchors | None = None,
    white_advantage: Number | None = None,
    as_of: Day | None = None,
    player: str | None = None,
    compare: bool = False,
    file_ratings: bool = False,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> LadderResult:
    """Return everyone's rating after the games in files or rows.

    `system` is "logistic" (the default), "fide", "glicko2" or "lichess", which replay the games in
    date order, or "fit", which rates them all at once and takes `prior`, `anchor` and
    `white_advantage` (points, or "fit"). `settings` is a TOML file or a players sheet, a list of
    them, or what either holds as a mapping or as rows; the other options override it.
    With `teams`, "Ana / Luis" is a side of two. `numbers` says whether a sheet's figures are
    "places", "scores" or "low-scores".

    `min_games` and `active_since` say who has a rank, `since` is the day that changes are measured
    from, and `starting` leaves out earlier games. With `file_ratings`, players start from the first
    rating that the results show for them. `player` adds a `history`, and `compare` a `comparison`
    of the systems. `progress` is told the share done, from 0 to 1.
    """
    results, given = ladder_inputs(arguments := dict(locals()))
    result = ladder_under(given, results, RunOptions.among(arguments), progress or no_progress)
    if isinstance(settings, Mapping) and not {"version", "players"} & settings.keys():
        keys = {folded(each) for each in settings} & setting_readers().keys()
        for each in result.players if keys else ():
            if folded(each.name) in keys:
                raise texts.ladder_setting_or_player(quoted(each.name)).at("settings")
    return result


def ladder_inputs(arguments: Mapping[str, Any]) -> tuple[list[Results], setup.GivenSettings]:
    """Pick the results and the settings out of a ladder question's arguments."""
    settings = arguments["settings"]
    given = [settings] if isinstance(settings, Mapping) else source_list(settings)
    results, files = setup.split_sources(source_list(arguments["source"]), given)
    return results, setup.GivenSettings(files, arguments)


def read_results(
    given: setup.GivenSettings,
    results: Sequence[Results],
    run_options: RunOptions,
    notes: list[Note],
    progress: Progress = no_progress,
) -> tuple[LadderRecord, Scans, list[Member]]:
    """Return the games in date order with spellings joined, their scans, and the members."""
    reading = run_options.read_options()
    record = load(results, given.over, reading, notes, progress)
    notes[:0] = given.notes(record.settings)
    notes += record.notes()
    if reading.national and run_options.file_ratings:
        notes.append(format_texts.national_estimate())
    scans = scans_of(record.games, len(record.names), record.lineups)
    scans.sort_by_day()
    notes += join_spellings(record, scans)
    return record, scans, setup.members_of(record, notes, file_ratings=run_options.file_ratings)


def ladder_under(
    given: setup.GivenSettings,
    results: Sequence[Results],
    run_options: RunOptions,
    progress: Progress = no_progress,
    *,
    may_be_empty: bool = False,
) -> LadderResult:
    """Read, check and rate the results under the given settings."""
    date_order = run_options.read_options().date_order
    until = (
        None if run_options.as_of is None else parse_date(run_options.as_of, date_order, "as_of")
    )
    replaying = sub_progress(progress, 0, 0.2 if run_options.compare else 1)

    notes: list[Note] = []
    record, scans, members = read_results(
        given, results, run_options, notes, sub_progress(replaying, 0, 0.6)
    )
    if not (record.games.size or record.is_club or record.fixtures or may_be_empty):
        raise texts.ladder_no_games().at("file")
    checks.require_suitable(record, until)
    notes += checks.drop_games_out_of_range(record, until)

    checks.require_plausible_dates(record)

    tally = scans.tally()
    playing = sorted(tally.playing(), key=lambda player: scans.arrival(player, tally))
    anchors = _anchor_ratings(record.settings.anchor, record, playing)
    settings = setup.complete_settings(record, anchors)
    replay = Replay(
        record.games, members, settings, record.any_dated, record.lineups, record.scores
    )
    alike, groups = resemblances(record, scans, playing), scans.linked(playing, anchors)
    aliases = likely_aliases(record, alike, tally)
    notes += [
        *find_slips(record, scans, tally, alike, groups),
        *checks.alias_notes(record, aliases),
    ]
    notes += team_notes(record) if record.lineups.has_teams else ()

    days = standings_dates(replay, until or replay.date(-1))
    earlier_games = replay.games_until(days.since) if days.since else 0
    engine, earlier_ratings = replay.run(earlier_games, sub_progress(replaying, 0.6, 1))
    yet_to_play = [player for player in record.listed if record.is_club and not tally.games(player)]
    table = standings(replay, engine, earlier_ratings, tally, groups, days, yet_to_play)
    notes += checks.standings_notes(record, replay, table, days)
    notes += [*engine.remarks(record.names), *checks.method_notes(record, replay)]
    history = predictions = None
    if run_options.player is not None:
        number = _find_player(run_options.player, record, list(table), "player")
        history = histories(replay, {number}, engine)[number]
    if run_options.compare and replay.games.size:
        predictions = comparison.compare(replay, sub_progress(progress, 0.2, 1))
        notes += checks.comparison_notes(replay)
    leaders = list(table)[:2]
    margin = engine.margin_between(*leaders) if len(playing) == 2 else None
    uses = replay.system.uses
    return LadderResult(
        system=settings.system,
        game_count=replay.games.size,
        date=days.date,
        title=settings.title,
        k=replay.system.one_k(settings),
        start=settings.start,
        period=settings.period if "period" in uses else None,
        since=days.since if earlier_ratings else None,
        players=tuple(table.values()),
        history=history,
        comparison=predictions,
        teams=record.lineups.has_teams,
        placings=record.lineups.has_placings,
        fixtures=tuple(fixtures_of(record, replay, engine, table)),
        min_games=settings.min_games,
        active_since=days.active_since,
        starting=settings.starting,
        likely_aliases=aliases,
        prior=settings.prior if "prior" in uses else None,
        white_advantage=engine.advantage,
        difference=None if margin is None else sub(*(table[each].rating for each in leaders)),
        difference_margin=margin,
        steps=(*setup.method_steps(replay), *(history._steps if history else ())),
        notes=tuple(notes),
        _replay=replay,
        _engine=engine,
    )


def _find_player(typed: str, record: LadderRecord, among: Sequence[int], field: str) -> int:
    """Return the one player in `among` who has the typed name, part of a name, or FIDE id."""

    def keys(player: int) -> list[PlayerKey]:
        names = record.listed.get(player, Member.of(record.names[player])).spellings
        return [PlayerKey(name, record.fide_ids.get(player)) for name in names]

    matching = [among[place] for place in best_matches(typed, map(keys, among))]
    if not matching and typed.isdecimal():
        matching = [among[place] for place in best_matches(f"id:{typed}", map(keys, among))]
    if len(matching) == 1:
        return matching[0]
    if not matching:
        raise texts.ladder_player_unknown(value=quoted(typed)).at(field)
    choices = tuple(quoted(record.names[player]) for player in matching[:MOST_LISTED])
    raise texts.ladder_player_unclear(value=quoted(typed), names=choices).at(field)


def _anchor_ratings(
    anchors: Sequence[tuple[str, float]], record: LadderRecord, playing: Sequence[int]
) -> dict[int, float]:
    """Return each anchor's rating, keyed by its player's number."""
    exact = {record.names[player]: player for player in playing} if anchors else {}
    ratings: dict[int, float] = {}
    for name, rating in anchors:
        player = exact[name] if name in exact else _find_player(name, record, playing, "anchor")
        if ratings.setdefault(player, rating) != rating:
            raise texts.ladder_anchored_twice(name=quoted(record.names[player])).at("anchor")
    return ratings
