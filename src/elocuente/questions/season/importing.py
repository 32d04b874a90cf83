"""The import of a paste or a file into the players' records on the page."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import IO, Any, NamedTuple

from elocuente.core.games import Event, Game, PlayerCard, Rate, RoundKind
from elocuente.core.people import Person, PlayerKey
from elocuente.core.reasons import (
    InputError,
    Note,
    error,
    note,
    warnings_apart,
    without_excess,
    without_repeats,
)
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.files.sources import ReadOptions, source_name
from elocuente.formats.kinds import Format
from elocuente.formats.roster import merged
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.values import parse_k, parse_rate
from elocuente.inputs.files import find_player, player_in_every_game
from elocuente.inputs.rules import choose_method
from elocuente.inputs.seasons import texts as season_texts
from elocuente.inputs.seasons.finding import Appearance, PlayerFinder
from elocuente.inputs.seasons.folders import SeasonFile, card_file, read_files
from elocuente.inputs.seasons.gather import records_at, with_defaults
from elocuente.inputs.selection import Columns, Only, Selection
from elocuente.records.merging import merge
from elocuente.records.record import PlayerRecord, check_rows
from elocuente.records.schema import saved_player
from elocuente.records.sheet import read_squad
from elocuente.systems.registry import system_of

_MOST_NOTES_ALIKE = 5
_HERE = "here"  # the source's name for what the page already has
# Each owner's appearances in the files, by their record's index or by a new player's key.
_Owners = dict[int | PlayerKey, list[Appearance]]


@note("All those games are here already, and count once.")
def import_known() -> None: ...
@note("""Of each online game the page keeps the day and time, the colour, both ratings and the
    result. The opponent's name and the moves stay in your export.""")
def online_games_shortened() -> None: ...
@note("These games are not FIDE's. They are in {>season}, as {series}.")
def series_added(series: str) -> None: ...
@error("""{file} does not say whose games it has. Open that player's season, and add it there.""")
def file_without_owner(file: str) -> None: ...


class ImportOutcome(NamedTuple):
    """The changed records, or else a question for the user, in which case nothing has changed."""

    records: Sequence[PlayerRecord] = ()  # only the changed records; a new player's has no id
    games_added: int = 0
    event_id: str | None = None  # of the last event given, for the first player who has one
    notes: Sequence[Note] = ()
    choices: Sequence[str] = ()  # the players to pick from
    stranger: str | None = None  # a new name, which may be that of the player on show
    conflicts: Sequence[InputError] = ()


def import_games(
    records: Sequence[PlayerRecord],
    sources: Sequence[IO[bytes]],
    today: datetime.date,
    event_id: str | None,
    offered: Sequence[Event],
    *,
    into: str,
    player: str | None = None,
    whose: str | None = None,
    prefer: str | None = None,
    k: str | None = None,
    date: str | None = None,
    rate: str | None = None,
    method: str = "fide",
    columns: Columns | None = None,
    sheet: str | None = None,
    only: Only | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    ratings: str | None = None,
) -> ImportOutcome:
    """Merge the sources into the records, or return what the user must be asked first.

    The first record is the player on show, and `event_id` is that player's open tournament.

    With no `sources`, a link's events are `offered`. The games go `into` a season, a squad or a
    calculation. `whose` ("same" or "new") and `prefer` ("mine", "theirs" or "both") answer what an
    earlier call asked.
    """
    selection = Selection(
        columns=columns,
        sheet=sheet,
        only=only,
        encoding=encoding,
        date_order=date_order,
        ratings=ratings,
    )
    selection = selection._replace(any_scale=choose_method(method).any_scale)
    options, notes = (
        selection.read_options()._replace(for_record=into != "calculation"),
        list[Note](),
    )
    files = [_read(each, options, notes, is_squad=into == "squad") for each in sources]
    check_rows(offered)
    finder = PlayerFinder(files or [card_file(None, Format.GAME_LIST, PlayerCard(tuple(offered)))])
    owners = (
        _picked_owner(finder, records, player) if player else _owners(finder, records, into, notes)
    )
    if not owners:
        return ImportOutcome(choices=sorted({key.tagged for key in finder.seats}))
    if into != "squad" and len(owners) == 1 and isinstance(key := next(iter(owners)), PlayerKey):
        is_taken = into == "season" and (
            records[0].is_named or any(event.games for event in records[0].events)
        )
        if is_taken and whose is None:
            return ImportOutcome(stranger=key.name or key.tagged)
        owners = owners if whose == "new" else {0: owners[key]}
    changed, added, event_to_show, conflicts = [], 0, None, list[InputError]()
    for owner, seats in owners.items():
        existing = replace(
            records[owner] if isinstance(owner, int) else PlayerRecord(), source=_HERE
        )
        incoming = [_with_typed_facts(each, k, date, rate) for each in records_at(finder, seats)]
        sources_of = {"mine": {_HERE}, "theirs": {each.source for each in incoming}}
        preferred = sources_of.get(prefer or "", ())
        open_event = event_id if owner == 0 and len(owners) == 1 else None
        merge_result = merge(
            existing, incoming, prefer=preferred, keep_both=prefer == "both", into=open_event
        )
        conflicts += merge_result.conflicts
        record = merge_result.record
        last = next((each for each in record.events if each.id == merge_result.event_id), None)
        if last and last.series and into != "calculation":
            if player is not None or event_id is not None:
                notes.append(series_added(series=last.series))
        else:
            event_to_show = event_to_show or merge_result.event_id
        if into != "calculation" and not merge_result.conflicts:
            record = with_defaults(
                _with_aliases_and_dates(record, incoming, today), finder, date, Rate.STANDARD
            )
        notes += record.notes
        online = (
            e for each in incoming for e in each.events if e.series and not system_of(e.series)
        )
        if into != "calculation" and any(game.name for each in online for game in each.games):
            notes.append(online_games_shortened())
        added += _game_count(record) - _game_count(existing)
        changed += [record] if saved_player(record) != saved_player(existing) else []
    if conflicts:
        return ImportOutcome(conflicts=conflicts)
    notes += (remark for file in finder.files for remark in file.notes)
    if not changed:
        notes.append(import_known())
    first, others = warnings_apart(without_excess(without_repeats(notes), _MOST_NOTES_ALIKE))
    return ImportOutcome(changed, added, event_to_show, [*first, *others])


def _read(
    source: IO[bytes], options: ReadOptions, notes: list[Note], *, is_squad: bool
) -> SeasonFile:
    """Read one file. For a squad, it may also be the sheet that lists the players."""
    try:
        return read_files([source], options, (), notes)[0]
    except InputError as error:
        if not is_squad:
            raise
        try:
            source.seek(0)
            return SeasonFile(
                source_name(source), Format.SEASON_RECORD, read_squad(source, notes), ()
            )
        except InputError as trouble:
            # A fault in a row shows that the header was read as a squad's.
            is_listed = trouble.line and (error.field == "columns" or not error.line)
            raise (trouble if is_listed else error) from None


def _owners(
    finder: PlayerFinder, records: Sequence[PlayerRecord], into: str, notes: list[Note]
) -> _Owners:
    """Decide whose games are whose.

    From a whole tournament, a squad takes the games of all its players, and a season only those of
    the player on show.
    """
    owners: dict[Appearance, int | PlayerKey] = {}
    for number, record in enumerate(records):
        is_meant, record_notes = into == "squad" or not number, list[Note]()
        seats = finder.find(record, record_notes, loosely=False) if record.is_named else []
        owners = {seat: number for seat in seats if is_meant or seat.place is None} | owners
        notes += record_notes if is_meant else ()
    absent = [e.label for n, e in enumerate(records) if e.is_named and n not in owners.values()]
    if into == "squad" and absent and owners:
        notes.append(season_texts.players_in_no_file(count=len(absent), names=name_list(absent)))
    for seat in finder.nameless:
        if (owner := finder.owner(seat, records) if into == "squad" else 0) is None:
            raise file_without_owner(quoted(finder.files[seat.file].name or "?")).at("file")
        owners[seat] = owner
    grouped: _Owners = {}
    for key, seats in finder.seats.items():
        owners = {seat: key for seat in seats if seat.place is None} | owners
    for seat in sorted(owners, key=lambda each: each[:2]):
        grouped.setdefault(owners[seat], []).append(seat)
    tournaments = [
        part for file in finder.files for part in file.parts if isinstance(part, Tournament)
    ]
    if not grouped and tournaments and (place := player_in_every_game(tournaments[0])) is not None:
        return _picked_owner(finder, records, tournaments[0].players[place].key.tagged)
    return grouped


def _picked_owner(finder: PlayerFinder, records: Sequence[PlayerRecord], text: str) -> _Owners:
    """Find the player whom the user picked, by name or by number in a report's table."""
    if key := next((each for each in finder.seats if each.tagged == text), None):
        seats = finder.find(PlayerRecord(Person(*key)), [], loosely=False)
    else:
        whole, places = merged([e for e in finder.files[0].parts if isinstance(e, Tournament)])
        who = find_player(whole, text)
        seats = [
            Appearance(0, at, part_places.index(who))
            for at, part_places in enumerate(places)
            if who in part_places
        ]
    for number, record in enumerate(records):
        if record.is_named and set(seats) & set(finder.find(record, [], loosely=False)):
            return {number: seats}
    return {finder.record(seats[0]).person.key: seats}


def _with_typed_facts(
    record: PlayerRecord, k: str | None, date: str | None, rate: str | None
) -> PlayerRecord:
    """Apply the K, date and rate that the user set. A date replaces only that of a lone event."""
    facts: dict[str, Any] = {"k": k and parse_k(k), "rate": rate and parse_rate(rate)}
    if date and not record.events[1:] and all(each.start for each in record.events):
        facts |= {"start": parse_date(date), "end": None}
    given = {name: value for name, value in facts.items() if value or name == "end"}
    return replace(record, events=tuple(replace(each, **given) for each in record.events))


def _with_aliases_and_dates(
    record: PlayerRecord, incoming: Sequence[PlayerRecord], today: datetime.date
) -> PlayerRecord:
    """Keep each new spelling of the name, and give today's date to undated games in a league."""
    names = (*record.person.aliases, *(each.person.name for each in incoming))
    aliases = tuple(dict.fromkeys(n for n in names if n and n != record.person.name))
    undated_sources = {
        each.source for each in incoming if not any(event.days for event in each.events)
    }

    def dated(game: Game) -> Game:
        return replace(game, date=game.date or today) if game.source in undated_sources else game

    events = (
        replace(e, games=tuple(map(dated, e.games))) if e.monthly else e for e in record.events
    )
    return replace(record, person=record.person._replace(aliases=aliases), events=tuple(events))


def _game_count(record: PlayerRecord) -> int:
    return sum(game.kind is not RoundKind.OPEN for event in record.events for game in event.games)
