"""Gathering a record for each player whose season is asked for, from all that was given."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, combinations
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
from elocuente.inputs.files import as_player, player_in_every_game, player_meant
from elocuente.inputs.gather import RecordSources, given_records, source_list
from elocuente.inputs.rules import Day
from elocuente.inputs.seasons import texts
from elocuente.inputs.seasons.finding import Appearance, PlayerFinder
from elocuente.inputs.seasons.folders import SeasonFile, card_file, read_files
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames, typed_card
from elocuente.records.joining import filled
from elocuente.records.merging import merge
from elocuente.records.record import PlayerRecord, date_error
from elocuente.records.sheet import read_squad

_MOST_ALIKE = 5
_OPTIONS = "RATING"  # the name of the source for facts that are given in the question's options


class SeasonInput(NamedTuple):
    records: Sequence[PlayerRecord]
    is_squad: bool
    rate: Rate  # the rate of play that is followed
    notes: Sequence[Note] = ()  # on the files; notes on a player are in their record
    settled: Sequence[InputError] = ()  # the conflicts between files that `prefer` decided


def gather_season(
    games: TypedGames | None,
    source: RecordSources | Rows | None,
    selection: Selection,
    stated: PlayerRecord,
    *,
    names: Sequence[str] = (),
    squad: Sources | Rows | None = None,
    prefer: Sequence[str] = (),
) -> SeasonInput:
    """Return a merged record for each player whose season is asked for.

    `stated` holds what the options say of the player. Its statuses have no rate of play yet.
    """
    if records := given_records(source):  # The page's records need no merging.
        return SeasonInput(records, records is source, _rates(records, selection, [])[0])
    options = selection.read_options()._replace(for_record=True)
    notes: list[Note] = []
    sheets = source_list(squad)
    listed = [record for sheet in sheets for record in read_squad(sheet, notes)]
    files = read_files(source_list(source), options, sheets, notes)
    typed, _ = typed_card(games, options, selection.rate)
    files += [card_file(None, Format.GAME_LIST, typed)] if typed.games else []
    if not (files or stated.norms):
        raise texts.season_without_files().at("file").followed_by(*notes[:_MOST_ALIKE])
    finder, names = PlayerFinder(files), list(dict.fromkeys(names))
    members = _members(finder, listed, names)
    is_squad = len(members) > 1 or (bool(sheets) and not names)
    has_own_status = any(each._replace(month=None, k=None) != Status() for each in stated.statuses)
    if is_squad and (any(stated.person) or stated.norms or has_own_status):
        raise texts.facts_of_one_player().at("squad")
    loosely = not (is_squad or listed)
    seats = _seats_of_members(finder, members, notes, is_squad=is_squad, loosely=loosely)
    if not is_squad and names and not sheets and all(map(finder.is_account, seats[0])):
        searched = [file for file in files if not (seats[0] and _is_account(file))]
        _check_player_found(searched, members[0].label)
    member_records = [records_at(finder, member_seats) for member_seats in seats]
    all_records = list(chain(*member_records))
    followed, default_rate = _rates(all_records, selection, notes)
    preferred = {_OPTIONS, *(each.source for each in all_records if _is_among(each.source, prefer))}
    records, settled = [], list[InputError]()
    for member, from_files in zip(members, member_records, strict=True):
        # A name that was typed to find someone gives way to the one that the files have.
        name = member.person.name if listed or not any(f.person.name for f in from_files) else None
        person = filled(stated.person, member.person._replace(name=name), "aliases")
        user_records = replace(stated, source=_OPTIONS), replace(member, person=person)
        from_user = merge(
            PlayerRecord(person),
            [_with_status_rates(e, followed) for e in user_records],
            prefer={_OPTIONS},
        ).record
        from_files = [_with_status_rates(each, followed) for each in from_files]
        result = merge(replace(from_user, source=_OPTIONS), from_files, prefer=preferred)
        settled += (each for each in result.settled if _OPTIONS not in each.values.values())
        records.append(with_defaults(result.agreed(), finder, selection.date, default_rate))
    notes += _file_notes(files, {seat.file for seat in chain(*seats)}, is_squad=is_squad)
    return SeasonInput(records, is_squad, followed, without_excess(without_repeats(notes)), settled)


def records_at(finder: PlayerFinder, seats: Sequence[Appearance]) -> list[PlayerRecord]:
    """Return the records at these seats. An account names the player only if no file does."""
    records = {seat: finder.record(seat) for seat in seats}
    has_others = not all(map(finder.is_account, seats))
    return [
        replace(each, person=each.person._replace(name=None))
        if has_others and finder.is_account(seat)
        else each
        for seat, each in records.items()
    ]


def with_defaults(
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
            stem = file.stem if is_alone and file.kind is not Format.SEASON_RECORD else ""
            event = replace(
                event,
                name=event.name or clean_name(stem) or None,
                start=event.start or (None if date is None else parse_date(date)),
                rate=event.rate or (None if rate is Rate.STANDARD else rate),
            )
            if error := date_error(event):
                raise error
        events.append(event)
    return replace(record, events=tuple(events))


def _with_status_rates(record: PlayerRecord, rate: Rate) -> PlayerRecord:
    statuses = (
        e._replace(rate=e.rate or (Rate.STANDARD if e.published else rate)) for e in record.statuses
    )
    return replace(record, statuses=tuple(statuses))


def _is_among(source: str, paths: Sequence[str]) -> bool:
    """Tell whether `source` ends with any of `paths`, so that a file's name is enough."""
    whole = PurePath(source).parts
    return any(whole[-len(parts) :] == parts for parts in (PurePath(each).parts for each in paths))


def _members(
    finder: PlayerFinder, listed: Sequence[PlayerRecord], names: Sequence[str]
) -> list[PlayerRecord]:
    """Return the players to follow: those `listed` or named, or else the files' own.

    `listed` holds the players of a squad's sheet. If there are `names` too, they pick among those.
    """
    if listed and names:
        everyone = Tournament(tuple(as_player(each.person) for each in listed))
        return [listed[place] for place in dict.fromkeys(player_meant(everyone, n) for n in names)]
    if listed or names:
        return [*listed, *(PlayerRecord(_person_named(finder, each)) for each in names)]
    return _members_in_files(finder)


def _members_in_files(finder: PlayerFinder) -> list[PlayerRecord]:
    """Return the players of a saved squad, or else the one player whom all the files are about."""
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
        if (field := _merged_field([file])) and (place := player_in_every_game(field)) is not None:
            people.append(Person(*field.players[place].key))
    for one, other in combinations(dict.fromkeys(each.key for each in people), 2):
        if not one.may_be(other):
            raise texts.season_of_whom((quoted(one.tagged), quoted(other.tagged))).at("player")
    if not people and _merged_field(files):
        _check_player_found([each for each in files if not _is_account(each)], None)
    spellings = [name for each in people for name in (each.name, *each.aliases) if name]
    first, *aliases = dict.fromkeys(spellings or [""])
    fide_id = next((each.fide_id for each in people if each.fide_id), None)
    return [PlayerRecord(Person(first or None, fide_id, aliases=tuple(aliases)))]


def _person_named(finder: PlayerFinder, text: str) -> Person:
    """Return the person whom `text` names. A number is a place in a lone event, or an id."""
    name, fide_id = clean_name(text), known_id(text)
    is_number = re.fullmatch(r"#? ?\d{1,12}", name) and PlayerKey(name) not in finder.seats
    if fide_id is None and is_number:
        files = [each for each in finder.files if not _is_account(each)]
        if len(files) == 1 and (field := _merged_field(files)):
            return Person(*field.players[player_meant(field, name)].key)
        fide_id = int(name.strip("# "))
    return Person(None if fide_id else name, fide_id)


def _merged_field(files: Sequence[SeasonFile]) -> Tournament | None:
    events = [each for file in files for each in file.parts if isinstance(each, Tournament)]
    return merged(events)[0] if events[1:] else next(iter(events), None)


def _is_account(file: SeasonFile) -> bool:
    return all(isinstance(each, PlayerRecord) and each.is_account for each in file.parts)


def _check_player_found(files: Sequence[SeasonFile], name: str | None) -> None:
    """Raise the usual error for the first file in which the player cannot be identified."""
    for file in files:
        players = tuple(as_player(e.person) for e in file.parts if isinstance(e, PlayerRecord))
        with located(file=file.path):
            player_meant(_merged_field([file]) or Tournament(players), name)


def _seats_of_members(
    finder: PlayerFinder,
    members: list[PlayerRecord],
    notes: list[Note],
    *,
    is_squad: bool,
    loosely: bool,
) -> list[list[Appearance]]:
    """Return where each member is in the files, and put any doubts in the member's notes."""
    owners: dict[Appearance, int] = {}
    for place, member in enumerate(members):
        doubts: list[Note] = []
        for seat in finder.find(member, doubts, loosely=loosely) if member.is_named else ():
            if owners.setdefault(seat, place) != place:
                names = tuple(quoted(members[at].person.key.tagged) for at in (owners[seat], place))
                who = quoted(finder.record(seat).person.key.tagged)
                raise texts.one_player_twice(names=names, player=who).at("player")
        members[place] = replace(member, notes=tuple(doubts))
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
    unseated = (member for member, found in zip(members, seats, strict=True) if not found)
    if absent := [member.person.key.tagged for member in unseated if member.is_named]:
        notes.append(texts.players_in_no_file(count=len(absent), names=name_list(absent)))
    return seats


def _rates(
    records: Sequence[PlayerRecord], selection: Selection, notes: list[Note]
) -> tuple[Rate, Rate]:
    """Return the rate of play that is followed, and the rate of the events that name none.

    Such events are standard, unless another rate was asked for and no event names that rate.
    """
    events = [event for each in records for event in each.events if not event.series]
    rates = {each.rate or (Rate.STANDARD if each.id else None) for each in events}
    given = None if selection.rate is None else parse_rate(selection.rate)
    default_rate = given if given and given not in rates else Rate.STANDARD
    played = [rate for rate in Rate if rate in {each or default_rate for each in rates}]
    followed = given or next(iter(played), Rate.STANDARD)
    if None in rates and default_rate is not followed:
        notes.append(texts.rate_taken_as_standard())
    return followed, default_rate


def _file_notes(files: Sequence[SeasonFile], used: set[int], *, is_squad: bool) -> list[Note]:
    """Return the notes on the files. Among several files, each starts with its file's name."""
    notes = [
        note.within(quoted(file.name))
        if files[1:] and file.name and note != file.kind.value
        else note
        for number, file in enumerate(files)
        if number in used
        for note in file.notes
    ]
    unused = [
        file.name or "?"
        for number, file in enumerate(files)
        if number not in used and any(isinstance(p, Tournament) or p.is_named for p in file.parts)
    ]
    if unused:
        unused_note = texts.files_without_squad if is_squad else texts.files_without_player
        notes.append(unused_note(count=len(unused), names=name_list(sorted(unused))))
    return list(without_excess(without_repeats(notes), _MOST_ALIKE))
