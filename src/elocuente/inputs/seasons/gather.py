"""The players whose seasons are asked for, each with everything that was given of them."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from elocuente.core.games import Card, Opening, Rate
from elocuente.core.people import PlayerKey
from elocuente.core.reasons import Note, located, without_excess, without_repeats
from elocuente.core.text import clean_name, name_list, quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats.files.sources import Sources
from elocuente.formats.kinds import Format
from elocuente.formats.roster import merged
from elocuente.formats.seasons.squad_sheet import read_squad
from elocuente.formats.sheets.given_rows import Rows
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.values import known_id, parse_rate
from elocuente.inputs.files import as_player, only_regular, player_meant
from elocuente.inputs.gather import source_list
from elocuente.inputs.seasons import texts
from elocuente.inputs.seasons.careers import Defaults, Find, career
from elocuente.inputs.seasons.finding import Finder, Whereabouts, key_of
from elocuente.inputs.seasons.folders import SeasonFile, read_files
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames, typed_card

_MOST_ALIKE = 5


class Asked(NamedTuple):
    """Whose season it is, and what the user says of it."""

    players: Sequence[str]
    squad: Sources | Rows | None
    opening: Opening
    born: int | None
    as_of: datetime.date


class Careers(NamedTuple):
    cards: Sequence[Card]
    is_squad: bool
    rate: Rate  # the one that is followed
    notes: Sequence[Note]  # on the files, where a card's are on its player


def gather_season(
    games: TypedGames | None, source: Sources | Rows | None, selection: Selection, asked: Asked
) -> Careers:
    options = selection.read_options()._replace(by_list=True)
    notes: list[Note] = []
    sheets = source_list(asked.squad)
    members = [card for sheet in sheets for card in read_squad(sheet, notes)]
    files = read_files(source_list(source), options, sheets, notes)
    typed, _ = typed_card(games, options, selection.rate)
    if typed.games:
        files.append(SeasonFile(None, Format.GAME_LIST, [typed], typed.notes))
    if not files:
        raise texts.season_without_files().at("file").followed_by(*notes[:_MOST_ALIKE])
    finder = Finder(files)
    names = list(dict.fromkeys(asked.players))
    members = _members(finder, members, names)
    is_squad = len(members) > 1 or (bool(sheets) and not names)
    if is_squad and (asked.born or asked.opening._replace(month=None, k=None) != Opening(None)):
        raise texts.facts_of_one_player().at("squad")
    finds = _finds(finder, members, notes, is_squad=is_squad)
    if not is_squad and not finds[0] and names and not sheets:
        _refuse(finder, members[0].name or f"id:{members[0].fide_id}")
    defaults = _defaults([find for some in finds for find in some], selection, asked, notes)
    cards = []
    for member, own in zip(members, finds, strict=True):
        # A name that was typed to find someone gives way to the one that the files have.
        name = member.name if member.openings or not any(f.card.name for f in own) else None
        told = replace(member, name=name, born=asked.born or member.born)
        cards.append(career(replace(told, openings=(asked.opening, *told.openings)), own, defaults))
    used = {find.number for some in finds for find in some}
    notes += _file_notes(files, used, is_squad=is_squad)
    return Careers(cards, is_squad, defaults.followed, without_excess(without_repeats(notes)))


def _members(finder: Finder, listed: Sequence[Card], names: Sequence[str]) -> list[Card]:
    """Those of a squad's sheet have an opening. Names pick among them, if there are both."""
    if listed and names:
        everyone = Tournament(tuple(map(as_player, listed)))
        return [listed[place] for place in dict.fromkeys(player_meant(everyone, n) for n in names)]
    if listed or names:
        return [*listed, *(_named(finder, each) for each in names)]
    cards = [each for file in finder.files for each in file.parts if isinstance(each, Card)]
    cards = sorted(
        (each for each in cards if each.name or each.fide_id), key=lambda c: not c.openings
    )
    if any(len(file.parts) > 1 for file in finder.files if file.kind is Format.SEASON_RECORD):
        saved = (file for file in finder.files if file.kind is Format.SEASON_RECORD)
        recorded = {key_of(c): c for file in saved for c in file.parts if isinstance(c, Card)}
        return [_person([card]) for card in recorded.values()]
    for file in finder.files if not cards else ():
        if (field := _field([file])) and (place := only_regular(field)) is not None:
            cards.append(Card((), *field.players[place].key))
    for one, other in combinations(dict.fromkeys(map(key_of, cards)), 2):
        if not one.may_be(other):
            names = quoted(one.tagged), quoted(other.tagged)
            raise texts.season_of_whom(names=names).at("player")
    if not cards and _field(finder.files):
        _refuse(finder, None)
    return [_person(cards)]


def _person(cards: Sequence[Card]) -> Card:
    """Under every name that these cards have for them."""
    names = [name for card in cards for name in (card.name, *card.aliases) if name]
    fide_id = next((card.fide_id for card in cards if card.fide_id), None)
    return Card((), next(iter(names), None), fide_id, aliases=tuple(dict.fromkeys(names[1:])))


def _named(finder: Finder, text: str) -> Card:
    """A number is a place in the only tournament, or else an id."""
    name, fide_id = clean_name(text), known_id(text)
    if (
        fide_id is None
        and re.fullmatch(r"#? ?\d{1,12}", name)
        and PlayerKey(name) not in finder.seats
    ):
        if len(finder.files) == 1 and (field := _field(finder.files)):
            return Card((), *field.players[player_meant(field, name)].key)
        fide_id = int(name.strip("# "))
    return Card((), None if fide_id else name, fide_id)


def _field(files: Sequence[SeasonFile]) -> Tournament | None:
    events = [each for file in files for each in file.parts if isinstance(each, Tournament)]
    return merged(events)[0] if events[1:] else next(iter(events), None)


def _refuse(finder: Finder, name: str | None) -> None:
    """As any question does for a file in which the player cannot be told."""
    for file in finder.files:
        players = tuple(as_player(each) for each in file.parts if isinstance(each, Card))
        with located(file=file.path):
            player_meant(_field([file]) or Tournament(players), name)


def _finds(
    finder: Finder, members: list[Card], notes: list[Note], *, is_squad: bool
) -> list[list[Find]]:
    """What each of the members has in the files. Their notes grow with any doubt about it."""
    owners: dict[Whereabouts, int] = {}
    for place, member in enumerate(members):
        own: list[Note] = []
        for seat in finder.find(member, own, loosely=not (is_squad or member.openings)):
            if owners.setdefault(seat, place) != place:
                names = tuple(
                    quoted(key_of(members[each]).tagged) for each in (owners[seat], place)
                )
                who = quoted(key_of(finder.card(seat)).tagged)
                raise texts.one_player_twice(names=names, player=who).at("player")
        members[place] = replace(member, notes=tuple(own))
    for seat in finder.nameless:
        owner, file = finder.owner(seat, members) if is_squad else 0, finder.files[seat.file]
        if owner is None:
            notes.append(texts.file_of_nobody(file=quoted(file.name or "?")))
            continue
        owners[seat] = owner
        if file.name and members[owner].name and file.kind is not Format.SEASON_RECORD:
            notes.append(texts.file_taken_for(quoted(file.name), quoted(members[owner].name)))
    finds: list[list[Find]] = [[] for _ in members]
    for seat, place in owners.items():
        finds[place].append(Find(seat.file, finder.files[seat.file], finder.card(seat)))
    if absent := [key_of(m).tagged for m, own in zip(members, finds, strict=True) if not own]:
        notes.append(texts.players_in_no_file(count=len(absent), names=name_list(absent)))
    return finds


def _defaults(
    finds: Sequence[Find], selection: Selection, asked: Asked, notes: list[Note]
) -> Defaults:
    """An event that names no rate is standard, unless another was asked for and none names that."""
    rates = {event.rate for find in finds for event in find.card.events}
    given = None if selection.rate is None else parse_rate(selection.rate)
    unnamed = given if given and given not in rates else Rate.STANDARD
    played = [rate for rate in Rate if rate in {each or unnamed for each in rates}]
    followed = given or next(iter(played), Rate.STANDARD)
    if None in rates and unnamed is not followed:
        notes.append(texts.rate_taken_as_standard())
    date = None if selection.date is None else parse_date(selection.date)
    month = asked.opening.month
    return Defaults(followed, unnamed, date, month.first_day if month else asked.as_of)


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
        if number not in used and any(isinstance(p, Tournament) or p.name for p in file.parts)
    ]
    if unused:
        absent = texts.files_without_squad if is_squad else texts.files_without_player
        notes.append(absent(count=len(unused), names=name_list(sorted(unused))))
    return list(without_excess(without_repeats(notes), _MOST_ALIKE))
