"""The function `season`, for one player or a squad."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypedDict, Unpack, overload

from elocuente.core import fields
from elocuente.core.games import Rate, Status
from elocuente.core.months import Month
from elocuente.core.people import Person
from elocuente.core.reasons import InputError, Note, Phrase, without_excess, without_repeats
from elocuente.core.text import as_written, name_list, quoted
from elocuente.formats.files.sources import Sources
from elocuente.formats.sheets.cells import Rows
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.titles import parse_title
from elocuente.formats.typed.values import (
    Number,
    parse_born,
    parse_federation,
    parse_rating,
    parse_sex,
)
from elocuente.inputs import texts as input_texts
from elocuente.inputs.gather import RecordSources
from elocuente.inputs.rules import Day
from elocuente.inputs.seasons.gather import gather_season
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.inputs.typed_games import TypedGames
from elocuente.questions.season import texts
from elocuente.questions.season.figures import GameChoice, season_at_rate, target_of
from elocuente.questions.season.result import SeasonResult, SquadResult
from elocuente.questions.season.series import other_ratings
from elocuente.questions.season.titles import titles_of
from elocuente.records.following import follow
from elocuente.records.record import EnteredNorm, PlayerRecord
from elocuente.records.schema import NORM, read_norm, read_status
from elocuente.render.wording import RATES
from elocuente.systems import texts as system_texts

_NORM_PARTS = ("title", "worth", "date", "name")


class _Options(TypedDict, total=False):
    """The keywords that do not decide whether `season` is about one player."""

    source: RecordSources | Rows | None
    month: str | None
    as_of: Day | None
    since: Day | None
    event: str | None
    prefer: str | Sequence[str] | None
    target: Number | None
    k: Number | None
    born: Number | None
    games_played: Number | None
    peak: Number | None
    federation: str | None
    sex: str | None
    title: str | None
    norm: str | Sequence[str] | None
    rate: str | None
    date: Day | None
    columns: Columns | None
    sheet: str | None
    only: Only | None
    encoding: str | None
    date_order: str | None
    ratings: str | None


@overload
def season(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    player: str | None = None,
    **options: Unpack[_Options],
) -> SeasonResult: ...
@overload
def season(*, squad: Sources | Rows, **options: Unpack[_Options]) -> SquadResult: ...
@overload
def season(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    player: str | Sequence[str] | None = None,
    squad: Sources | Rows | None = None,
    **options: Unpack[_Options],
) -> SeasonResult | SquadResult: ...
def season(
    rating: Number | None = None,
    games: TypedGames | None = None,
    *,
    source: RecordSources | Rows | None = None,
    player: str | Sequence[str] | None = None,
    squad: Sources | Rows | None = None,
    month: str | None = None,
    as_of: Day | None = None,
    since: Day | None = None,
    event: str | None = None,
    prefer: str | Sequence[str] | None = None,
    target: Number | None = None,
    k: Number | None = None,
    born: Number | None = None,
    games_played: Number | None = None,
    peak: Number | None = None,
    federation: str | None = None,
    sex: str | None = None,
    title: str | None = None,
    norm: str | Sequence[str] | None = None,
    rate: str | None = None,
    date: Day | None = None,
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> SeasonResult | SquadResult:
    """Follow a rating from list to list, up to the day `as_of`. A `source` may be a folder.

    `rating`, `k`, `games_played` and `peak` are those of the list of `month`, by default the one
    in force at the first game. With `squad` or several players, the result has `players`.
    `since` and `event` add the figures of just those games. `prefer` names the files that are
    right, where two disagree. `title` is the one that the player holds, and each `norm` one from
    before these games, such as "IM:10:2024-08-15".
    """
    typed = {"month": month, "rating": rating, "k": k, "games_played": games_played, "peak": peak}
    status = read_status({key: as_written(each) for key, each in typed.items() if each is not None})
    names, paths, norms = ([e] if isinstance(e, str) else e or [] for e in (player, prefer, norm))
    person = Person(
        born=None if born is None else parse_born(born),
        federation=parse_federation(federation, "federation"),
        sex=parse_sex(sex),
        title=parse_title(title or ""),
    )
    typed_record = PlayerRecord(
        person,
        (status,) if status != Status() else (),
        target=None if target is None else parse_rating(target, fields.TARGET),
        norms=tuple(map(_entered_norm, norms)),
    )
    typed_record.check_read()
    if status.peak and status.rating and status.peak < status.rating:
        raise input_texts.peak_below_rating(peak=status.peak, rating=status.rating).at("peak")
    day = datetime.date.today() if as_of is None else parse_date(as_of, field="as_of")
    selection = Selection(
        None, event, date, rate, columns, sheet, only, encoding, date_order, ratings
    )
    gathered = gather_season(
        games, source, selection, typed_record, names=names, squad=squad, prefer=paths
    )
    events = [each for record in gathered.records for each in record.events if not each.series]
    if event is not None and not events:
        raise texts.season_without_events().at("event")
    events = selection.named(events)
    ids = None if event is None else {each.id for each in events}
    chosen = GameChoice(
        "; ".join(name_list(each.label for each in events)) if ids else None,
        ids,
        None if since is None else parse_date(since, field="since"),
    )
    follow_one = partial(
        _player_season,
        main=gathered.rate,
        as_of=day,
        target_rating=typed_record.target,
        chosen=chosen,
    )
    if not gathered.is_squad:
        return follow_one(gathered.records[0], read=gathered.notes, settled=gathered.settled)
    players, notes, troubles = [], list(gathered.notes), []
    for record in gathered.records:
        try:
            players.append(follow_one(record))
        except InputError as trouble:
            troubles.append(trouble)
            notes.append(texts.player_left_out(quoted(record.label), trouble))
    if not players:
        raise troubles[0]
    return SquadResult(
        players=tuple(players),
        rate=gathered.rate,
        as_of=day,
        _records=gathered.records,
        _settled=gathered.settled,
        steps=_method_steps(),
        notes=_squad_notes(players, notes),
    )


def _entered_norm(text: str) -> EnteredNorm:
    """Read `IM:10:2024-08-15:exempt=no`, whose name and facts may be left out."""
    parts = [each.partition("=") for each in text.split(":")]
    bare = [value for value, equals, _ in parts if not equals]
    named = {key.strip().lower().replace("-", "_"): value for key, equals, value in parts if equals}
    if len(bare) < len(_NORM_PARTS) - 1 or bare[len(_NORM_PARTS) :] or named.keys() - NORM.keys():
        raise texts.norm_unreadable(value=quoted(text)).at("norm")
    entered = read_norm(dict(zip(_NORM_PARTS, bare, strict=False)) | named)
    if entered.unread:
        raise entered.unread.error.at("norm")
    return entered


def _player_season(
    record: PlayerRecord,
    *,
    main: Rate,
    as_of: datetime.date,
    target_rating: int | None,
    chosen: GameChoice,
    read: Sequence[Note] = (),
    settled: Sequence[InputError] = (),
) -> SeasonResult:
    followed = follow(record, as_of, main)
    # A target saved in the record applies only to the record's first rate of play.
    target_rating = target_rating or (
        record.target if main is next(iter(record.rates), main) else None
    )
    rates, steps, notes = {}, list(_method_steps()), [*read, *record.notes]
    for rate, timeline in followed.items():
        rates[rate], rate_steps, rate_notes = season_at_rate(
            timeline, Month.of(as_of), record, chosen
        )
        rate_name = Phrase(RATES[rate])
        steps += [each if rate is main else each.under(rate_name) for each in rate_steps]
        notes += [e if rate is main else e.under(rate_name) for e in (*timeline.notes, *rate_notes)]
    if (standard_season := rates.get(Rate.STANDARD)) and standard_season.rating:
        # R&B 7.2.1: the next event is played from the standard rating, so nothing is left to earn.
        for rate, season in rates.items():
            if season.first and season.first.new_rating is None:
                rates[rate] = replace(season, first=None)
    if any(part.played.scheduled.guessed for each in followed.values() for part in each.parts):
        notes.append(texts.lists_guessed())
    target = None
    if target_rating is not None:
        target = target_of(followed[main].lists, rates[main], target_rating)
    if target and any(plan.chance is not None for plan in target.plans):
        notes.append(system_texts.chance_is_estimate())
    series = tuple(other_ratings(record, as_of, chosen.since, notes))
    standard = followed.get(Rate.STANDARD)
    titles = tuple(titles_of(record, standard.lists if standard else (), as_of, notes))
    leading: dict[str, Any] = dict(vars(rates[main]))
    leading["tournaments"] = partial(getattr, rates[main], "tournaments")  # worked out just once
    return SeasonResult(
        **leading,
        name=record.person.name,
        id=record.person.fide_id,
        as_of=as_of,
        target=target,
        rates={rate.value: each for rate, each in rates.items()},
        series=series,
        titles=titles,
        _records=(record,),
        _settled=settled,
        _timeline=followed[main],
        steps=tuple(steps if rates[main].rating or record.rates or not series else ()),
        notes=without_excess(without_repeats(notes)),
    )


def _method_steps() -> tuple[Note, ...]:
    return texts.season_method().citing("B.02 8.3"), texts.season_live_rating()


_GENERAL_NOTES = texts.lists_guessed(), system_texts.chance_is_estimate()


def _squad_notes(
    players: Sequence[SeasonResult], reading_notes: Sequence[Note]
) -> tuple[Note, ...]:
    """Return each note once, under the names of its players unless it applies to them all."""
    holders: dict[Note, list[str]] = {}
    for player in players:
        for note in player.notes:
            holders.setdefault(note, []).append(player._records[0].label)
    shared, individual = list(reading_notes), []
    for note, names in holders.items():
        if len(names) == len(players) or note in _GENERAL_NOTES:
            shared.append(note)
        else:
            individual.append(note.under("; ".join(name_list(names))))
    return without_excess([*shared, *individual])
