"""The players whose seasons are asked for, each with everything that was given of them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import PurePath
from typing import NamedTuple

from elocuente.core.games import Rate, Status
from elocuente.core.people import Person, PlayerKey
from elocuente.core.reasons import InputError, Note, located, without_excess, without_repeats
from elocuente.core.text import clean_name, name_list, quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.files.sources import Sources
from elocuente.formats.kinds import Format
from elocuente.formats.roster import merged
from elocuente.formats.sheets.cells import Rows
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.values import known_id, parse_rate
from elocuente.inputs.files import as_player, only_regular, player_meant
from elocuente.inputs.gather import RecordSources, given_records, source_list
from elocuente.inputs.rules import Day
from elocuente.inputs.seasons import texts
from elocuente.inputs.seasons.finding import Appearance, PlayerFinder
from elocuente.inputs.seasons.folders import SeasonFile, card_file, read_files
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames, typed_card
from elocuente.records.joining import filled
from elocuente.records.merging import merge
from elocuente.records.record import PlayerRecord, date_trouble
from elocuente.records.sheet import read_squad

_MOST_ALIKE = 5
_OPTIONS = "RATING"  # as the source of what the user says in the question itself


class SeasonInput(NamedTuple):
    records: Sequence[PlayerRecord]
    is_squad: bool
    rate: Rate  # the one that is followed
    notes: Sequence[Note] = ()  # on the files, where a record's are on its player
    settled: Sequence[InputError] = ()  # the conflicts between files that `prefer` decided


def gather_season(
    games: TypedGames | None,
    source: RecordSources | Rows | None,
    selection: Selection,
    told: PlayerRecord,
    *,
    names: Sequence[str] = (),
    squad: Sources | Rows | None = None,
    prefer: Sequence[str] = (),
) -> SeasonInput:
    """`told` has what the user says of the player, and a status of its has no rate of play yet."""
    if records := given_records(source):  # They are whole already, as the page keeps them.
        return SeasonInput(records, records is source, _rates(records, selection, [])[0])
    options = selection.read_options()._replace(by_list=True)
    notes: list[Note] = []
    sheets = source_list(squad)
    listed = [record for sheet in sheets for record in read_squad(sheet, notes)]
    files = read_files(source_list(source), options, sheets, notes)
    typed, _ = typed_card(games, options, selection.rate)
    files += [card_file(None, Format.GAME_LIST, typed)] if typed.games else []
    if not (files or told.norms):
        raise texts.season_without_files().at("file").followed_by(*notes[:_MOST_ALIKE])
    finder, names = PlayerFinder(files), list(dict.fromkeys(names))
    members = _members(finder, listed, names)
    is_squad = len(members) > 1 or (bool(sheets) and not names)
    is_own = any(each._replace(month=None, k=None) != Status() for each in told.statuses)
    if is_squad and (any(told.person) or told.norms or is_own):
        raise texts.facts_of_one_player().at("squad")
    seats = _seats(finder, members, notes, is_squad=is_squad, loosely=not (is_squad or listed))
    if not is_squad and names and not sheets and all(map(finder.is_account, seats[0])):
        _refuse([e for e in files if not (seats[0] and _is_account(e))], members[0].label)
    finds = [found_at(finder, own) for own in seats]
    followed, unnamed = _rates([each for some in finds for each in some], selection, notes)
    preferred = {
        _OPTIONS,
        *(e.source for some in finds for e in some if _is_among(e.source, prefer)),
    }
    records, settled = [], list[InputError]()
    for member, found in zip(members, finds, strict=True):
        # A name that was typed to find someone gives way to the one that the files have.
        name = member.person.name if listed or not any(f.person.name for f in found) else None
        person = filled(told.person, member.person._replace(name=name), "aliases")
        said = replace(told, source=_OPTIONS), replace(member, person=person)
        first = merge(
            PlayerRecord(person), [_at_rate(e, followed) for e in said], prefer={_OPTIONS}
        ).record
        found = [_at_rate(each, followed) for each in found]
        whole = merge(replace(first, source=_OPTIONS), found, prefer=preferred)
        settled += (each for each in whole.settled if _OPTIONS not in each.values.values())
        records.append(completed(whole.agreed(), finder, selection.date, unnamed))
    notes += _file_notes(files, {seat.file for own in seats for seat in own}, is_squad=is_squad)
    return SeasonInput(records, is_squad, followed, without_excess(without_repeats(notes)), settled)


def found_at(finder: PlayerFinder, seats: Sequence[Appearance]) -> list[PlayerRecord]:
    """An account's name is the player's only where there are no other files."""
    found = {seat: finder.record(seat) for seat in seats}
    has_others = not all(map(finder.is_account, seats))
    return [
        replace(each, person=each.person._replace(name=None))
        if has_others and finder.is_account(seat)
        else each
        for seat, each in found.items()
    ]


def completed(
    record: PlayerRecord, finder: PlayerFinder, date: Day | None, rate: Rate
) -> PlayerRecord:
    """Give the new events what their files lack: the file's own name, `date` and `rate`."""
    files = {file.path or f"#{number}": file for number, file in enumerate(finder.files, start=1)}
    parts = (part for file in finder.files for part in file.parts if isinstance(part, PlayerRecord))
    saved, events = {event.id for part in parts for event in part.events}, []
    for event in record.events:
        file = files.get(event.games[0].source) if event.games and not event.series else None
        if file and not (event.unread or event.id in saved):
            is_alone = not any(isinstance(e, PlayerRecord) and e.events[1:] for e in file.parts)
            event = replace(
                event,
                name=event.name
                or clean_name(file.stem * (is_alone and file.kind is not Format.SEASON_RECORD))
                or None,
                start=event.start or (None if date is None else parse_date(date)),
                rate=event.rate or (None if rate is Rate.STANDARD else rate),
            )
            if trouble := date_trouble(event):
                raise trouble
        events.append(event)
    return replace(record, events=tuple(events))


def _at_rate(record: PlayerRecord, rate: Rate) -> PlayerRecord:
    statuses = (
        e._replace(rate=e.rate or (Rate.STANDARD if e.published else rate)) for e in record.statuses
    )
    return replace(record, statuses=tuple(statuses))


def _is_among(source: str, paths: Sequence[str]) -> bool:
    """The end of a path will do, such as the file's name."""
    own = PurePath(source).parts
    return any(own[-len(parts) :] == parts for parts in (PurePath(each).parts for each in paths))


def _members(
    finder: PlayerFinder, listed: Sequence[PlayerRecord], names: Sequence[str]
) -> list[PlayerRecord]:
    """`listed` are those of a squad's sheet. Names pick among them, if there are both."""
    if listed and names:
        everyone = Tournament(tuple(as_player(each.person) for each in listed))
        return [listed[place] for place in dict.fromkeys(player_meant(everyone, n) for n in names)]
    if listed or names:
        return [*listed, *(PlayerRecord(_named(finder, each)) for each in names)]
    files = sorted(finder.files, key=lambda file: file.kind is not Format.SEASON_RECORD)
    named = [
        (file, each.person)
        for file in files
        for each in file.parts
        if isinstance(each, PlayerRecord) and each.is_named and not each.is_account
    ]
    saved = [(file, person) for file, person in named if file.kind is Format.SEASON_RECORD]
    if any(file.parts[1:] for file, _ in saved):
        return [PlayerRecord(each) for each in {person.key: person for _, person in saved}.values()]
    people = [person for _, person in named]
    for file in files if not people else ():
        if (field := _field([file])) and (place := only_regular(field)) is not None:
            people.append(Person(*field.players[place].key))
    for one, other in combinations(dict.fromkeys(each.key for each in people), 2):
        if not one.may_be(other):
            raise texts.season_of_whom((quoted(one.tagged), quoted(other.tagged))).at("player")
    if not people and _field(files):
        _refuse([each for each in files if not _is_account(each)], None)
    spellings = [name for each in people for name in (each.name, *each.aliases) if name]
    first, *aliases = dict.fromkeys(spellings or [""])
    fide_id = next((each.fide_id for each in people if each.fide_id), None)
    return [PlayerRecord(Person(first or None, fide_id, aliases=tuple(aliases)))]


def _named(finder: PlayerFinder, text: str) -> Person:
    """A number is a place in the only tournament, or else an id."""
    name, fide_id = clean_name(text), known_id(text)
    is_number = re.fullmatch(r"#? ?\d{1,12}", name) and PlayerKey(name) not in finder.seats
    if fide_id is None and is_number:
        files = [each for each in finder.files if not _is_account(each)]
        if len(files) == 1 and (field := _field(files)):
            return Person(*field.players[player_meant(field, name)].key)
        fide_id = int(name.strip("# "))
    return Person(None if fide_id else name, fide_id)


def _field(files: Sequence[SeasonFile]) -> Tournament | None:
    events = [each for file in files for each in file.parts if isinstance(each, Tournament)]
    return merged(events)[0] if events[1:] else next(iter(events), None)


def _is_account(file: SeasonFile) -> bool:
    return all(isinstance(each, PlayerRecord) and each.is_account for each in file.parts)


def _refuse(files: Sequence[SeasonFile], name: str | None) -> None:
    """As any question does for a file in which the player cannot be told."""
    for file in files:
        players = tuple(as_player(e.person) for e in file.parts if isinstance(e, PlayerRecord))
        with located(file=file.path):
            player_meant(_field([file]) or Tournament(players), name)


def _seats(
    finder: PlayerFinder,
    members: list[PlayerRecord],
    notes: list[Note],
    *,
    is_squad: bool,
    loosely: bool,
) -> list[list[Appearance]]:
    """Return where each member is in the files. Their notes grow with any doubt about it."""
    owners: dict[Appearance, int] = {}
    for place, member in enumerate(members):
        own: list[Note] = []
        for seat in finder.find(member, own, loosely=loosely) if member.is_named else ():
            if owners.setdefault(seat, place) != place:
                names = tuple(quoted(members[at].person.key.tagged) for at in (owners[seat], place))
                who = quoted(finder.record(seat).person.key.tagged)
                raise texts.one_player_twice(names=names, player=who).at("player")
        members[place] = replace(member, notes=tuple(own))
    for seat, is_shared in finder.unclaimed(owners).items():
        owner = finder.owner(seat, members) if is_squad or is_shared else 0
        file = finder.files[seat.file]
        if owner is None:
            notes.append(texts.file_of_nobody(file=quoted(file.name or "?")))
            continue
        owners[seat] = owner
        if (
            file.name
            and (name := members[owner].person.name)
            and file.kind is not Format.SEASON_RECORD
        ):
            notes.append(texts.file_taken_for(quoted(file.name), quoted(name)))
    seats: list[list[Appearance]] = [[] for _ in members]
    for seat, place in owners.items():
        seats[place].append(seat)
    named = ((m, own) for m, own in zip(members, seats, strict=True) if m.is_named)
    if absent := [m.person.key.tagged for m, own in named if not own]:
        notes.append(texts.players_in_no_file(count=len(absent), names=name_list(absent)))
    return seats


def _rates(
    records: Sequence[PlayerRecord], selection: Selection, notes: list[Note]
) -> tuple[Rate, Rate]:
    """Return the rate that is followed, and that of the events which name none.

    Those are standard, unless another rate was asked for and no event names that.
    """
    events = [event for each in records for event in each.events if not event.series]
    rates = {each.rate or (Rate.STANDARD if each.id else None) for each in events}
    given = None if selection.rate is None else parse_rate(selection.rate)
    unnamed = given if given and given not in rates else Rate.STANDARD
    played = [rate for rate in Rate if rate in {each or unnamed for each in rates}]
    followed = given or next(iter(played), Rate.STANDARD)
    if None in rates and unnamed is not followed:
        notes.append(texts.rate_taken_as_standard())
    return followed, unnamed


def _file_notes(files: Sequence[SeasonFile], used: set[int], *, is_squad: bool) -> list[Note]:
    """Among several files, a note on one starts with its name."""
    notes = [
        each.within(quoted(file.name))
        if files[1:] and file.name and each != file.kind.value
        else each
        for number, file in enumerate(files)
        if number in used
        for each in file.notes
    ]
    unused = [
        file.name or "?"
        for number, file in enumerate(files)
        if number not in used and any(isinstance(p, Tournament) or p.is_named for p in file.parts)
    ]
    if unused:
        absent = texts.files_without_squad if is_squad else texts.files_without_player
        notes.append(absent(count=len(unused), names=name_list(sorted(unused))))
    return list(without_excess(without_repeats(notes), _MOST_ALIKE))
