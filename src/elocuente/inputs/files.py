"""Reading one file for a question: the player's card, and the whole field if the file has it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from elocuente.core.games import Event, PlayerCard, Rate
from elocuente.core.people import Likeness, Person, PlayerKey, best_matches, spellings
from elocuente.core.reasons import Note, located, without_repeats
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions, Source, source_name
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Ledger
from elocuente.formats.registry import read_file
from elocuente.formats.roster import merged
from elocuente.formats.sheets.cells import GivenRows
from elocuente.formats.sheets.record import RecordSheet
from elocuente.inputs import texts
from elocuente.inputs.corrections import with_corrections
from elocuente.inputs.gathered import GameInput, Scope
from elocuente.inputs.selection import Selection, mixed_rates, rates_of
from elocuente.records.merging import merge
from elocuente.records.record import PlayerRecord, record_of
from elocuente.records.sheet import read_records
from elocuente.systems.fide.editions import floor_notes
from elocuente.systems.fide.scheveningen import without_approval
from elocuente.systems.fide.season.step import with_opponents_risen
from elocuente.systems.registry import system_of

ABOVE_ANY_FIDE_RATING = 3000
_MOST_OFFERED = 12


def gather_file(
    source: Source | GivenRows,
    selection: Selection,
    options: ReadOptions,
    scope: Scope,
    *,
    use_list: bool = False,
    corrections: Sequence[Source | GivenRows] = (),
) -> GameInput:
    ledger, notes, name = Ledger(), list[Note](), selection.player
    kind, content = read_file(source, options, ledger)
    with located(file=source_name(source)):
        # In a sheet, a short last row may be only how it was typed.
        if ledger.cut_at and kind not in (Format.RESULTS_SHEET, Format.GAME_SHEET):
            raise format_texts.file_cut().at("file", line=ledger.cut_at)
        if isinstance(content, PlayerCard | RecordSheet):
            if scope is Scope.EVERYONE:
                raise format_texts.one_player_file().at("file")
            if isinstance(content, PlayerCard):
                return GameInput(_checked_owner(content, name), formats=(kind,))
            records = read_records(content, options.date_order, notes)
            everyone = Tournament(tuple(as_player(each.person) for each in records))
            record = records[player_meant(everyone, name) if records[1:] else 0]
            gathered = from_record(merge(PlayerRecord(), [record]).agreed(), [kind.value, *notes])
            return replace(gathered, card=_checked_owner(gathered.card, name))
        events = as_rounds(selection.tournaments(content, notes))
        may_be_apart = scope is Scope.IN_PROGRESS and selection.event is None
        if events[1:] and (scope is Scope.BY_EVENT or may_be_apart):
            player_events = _events_of_player(events, name, scope)
            if player_events[1:]:
                return GameInput(_card_by_event(player_events, selection, notes), formats=(kind,))
            if player_events:
                events, name = [player_events[0][0]], f"#{player_events[0][1] + 1}"
        field = _single_event(events, notes, picked=selection.event is not None)
    months: tuple[str | None, ...] = ()
    if use_list:
        from elocuente.inputs.listed_field import with_listed_ratings

        field, months = with_listed_ratings(field, *selection.rules([field]))
    for_fide = not (options.any_scale or system_of(field.series))
    field, corrected = with_corrections(field, corrections, for_fide=for_fide)
    field = as_rated(field, selection)
    with located(file=source_name(source)):
        place = _place_in_scope(field, name, scope)
    if place is None:
        return GameInput(PlayerCard(()), field, formats=(kind,), months=months, corrected=corrected)
    listed_k = field.players[place].listed_k
    card = card_of(field, place)
    if scope is not Scope.EVERYONE and not any(each.rating for each in field.players):
        card = replace(card, notes=(*card.notes, texts.file_without_ratings()))
    return GameInput(
        card, field, place, (kind,), listed_k=listed_k, months=months, corrected=corrected
    )


def merged_card(cards: Sequence[PlayerCard], sources: Sequence[Source | GivenRows]) -> PlayerCard:
    """Join several files' cards, with each game once and the events in the files' order."""
    for one, other in combinations({PlayerKey(c.name, c.fide_id): 0 for c in cards if c.name}, 2):
        if not one.may_be(other):
            names = quoted(one.tagged), quoted(other.tagged)
            raise texts.different_players(names=names).at("file")
    paths = [source_name(each) or f"#{number}" for number, each in enumerate(sources, start=1)]
    record = merge(PlayerRecord(), list(map(record_of, cards, paths))).agreed()
    played = (each for each in record.events if each.games)
    events = sorted(played, key=lambda each: max(paths.index(game.source) for game in each.games))
    notes = (*(each for card in cards for each in card.notes), *record.notes)
    unrated = any(card.unrated for card in cards)
    return replace(_card(record.person, events, notes), unrated=unrated)


def _card(person: Person, events: Sequence[Event], notes: Sequence[Note]) -> PlayerCard:
    name, fide_id, born, federation, sex, *_ = person
    return PlayerCard(tuple(events), name, fide_id, born, federation, notes=tuple(notes), sex=sex)


def _checked_owner(card: PlayerCard, name: str | None) -> PlayerCard:
    """Return one player's card, or refuse it if `name` is another player's."""
    if not (name and card.name) or re.search(r"\d", name):  # A number may be a place or an id.
        return card
    if PlayerKey(card.name).may_be(PlayerKey(name), Likeness.INSIDE):
        return card
    raise texts.card_of_another(owner=quoted(card.name), name=quoted(name)).at("player")


def from_record(record: PlayerRecord, notes: Sequence[Note] = ()) -> GameInput:
    events = tuple(
        replace(each, rate=each.rate or Rate.STANDARD, rating=each.given_rating or each.rating)
        for each in record.events
        if not each.series
    )
    card = _card(record.person, events, notes)
    return GameInput(card, formats=(Format.SEASON_RECORD,), record=record)


def as_player(person: Person) -> Player:
    """Wrap a person as a player with no games, to be picked by name, id or place."""
    return Player(person.name or "?", None, (), fide_id=person.fide_id)


def _place_in_scope(field: Tournament, name: str | None, scope: Scope) -> int | None:
    if name is not None or scope is Scope.BY_EVENT:
        return player_meant(field, name)
    return player_in_every_game(field) if scope is Scope.IN_PROGRESS else None


def as_rounds(events: Sequence[Tournament]) -> Sequence[Tournament]:
    """Join events that are the rounds of one, as in a workbook with a sheet for each round."""
    if (
        not events[1:]
        or events[0].series
        or rates_of(events)[1:]
        or any(len(e.players) < 4 for e in events)
    ):
        return events
    rounds = (n or 0 for each in events for n in {game.round for *_, game in each.pairings()})
    is_one_event = all(at == number for at, number in enumerate(sorted(rounds), start=1))
    return [merged(events)[0]] if is_one_event else events


def _single_event(events: Sequence[Tournament], notes: list[Note], *, picked: bool) -> Tournament:
    """Return the only event, or join those that the user `picked` by a shared name."""
    names = list(dict.fromkeys(event.name or "?" for event in events))
    if events[1:] and system_of(events[0].series):
        raise (
            texts.section_needed(names=name_list(names)).at("event").offering(names[:_MOST_OFFERED])
        )
    if names[1:] and not picked:
        refusal = texts.event_needed(count=len(names), names=name_list(names)).at("event")
        raise refusal.offering(names[:_MOST_OFFERED])
    if (rates := rates_of(events))[1:]:
        raise mixed_rates(rates)
    whole = merged(events)[0] if events[1:] else events[0]
    if names[1:]:
        notes.append(texts.events_merged(count=len(names), names=name_list(names)))
    return replace(whole, notes=(*notes, *whole.notes))


def _events_of_player(
    events: Sequence[Tournament], name: str | None, scope: Scope
) -> list[tuple[Tournament, int]]:
    """Return each event of the player who is meant, with their place in it."""
    whole, places = merged(events)
    player = _place_in_scope(whole, name, scope)
    pairs = zip(events, places, strict=True)
    return [
        (event, seats.index(player))
        for event, seats in pairs
        if player is not None and player in seats
    ]


def _card_by_event(
    player_events: Sequence[tuple[Tournament, int]], selection: Selection, notes: list[Note]
) -> PlayerCard:
    cards = [card_of(as_rated(event, selection), place) for event, place in player_events]
    events = tuple(card.events[0] for card in cards)
    notes += (each for card in cards for each in card.notes)
    card = next((each for each in cards if not each.unrated), cards[0])
    return replace(card, events=events, notes=without_repeats(notes))


def card_of(tournament: Tournament, place: int) -> PlayerCard:
    player = tournament.players[place]
    who = player.name, player.fide_id, player.born, player.federation
    events = (event_of(tournament, player),)
    return PlayerCard(
        events, *who, player.rating is None, tournament.notes, sex=player.sex, title=player.title
    )


def player_meant(tournament: Tournament, name: str | None) -> int:
    place = player_in_every_game(tournament) if name is None else find_player(tournament, name)
    if place is None:
        count = len(tournament.players)
        names = _numbered_names(tournament.players, range(count))
        raise texts.player_needed(count=count, names=names).at("player")
    return place


def player_in_every_game(tournament: Tournament) -> int | None:
    """Return the place of the only player who is in every game, as in their own download."""
    counts = [len(player.games) for player in tournament.players]
    most = max(counts)
    return counts.index(most) if 2 * most == sum(counts) and counts.count(most) == 1 else None


def find_player(tournament: Tournament, name: str) -> int:
    """Return a player's place, given a name, an id or a number: `12` is the 12th player."""
    players = tournament.players
    if re.fullmatch(r"\d{1,12}", name) and all(name != player.name for player in players):
        is_id = int(name) > len(players) and any(int(name) == each.fide_id for each in players)
        name = f"id:{int(name)}" if is_id else f"#{name}"
    if place := re.fullmatch(r"#\s*(\d{1,12})", name.strip()):
        if not 1 <= int(place[1]) <= len(players):
            raise texts.no_such_place(value=name, count=len(players)).at("player")
        return int(place[1]) - 1
    places = best_matches(name, ([player.key] for player in players))
    if len(places) == 1:
        return places[0]
    if places:
        names = _numbered_names(players, places)
        raise texts.player_in_doubt(value=quoted(name), names=names).at("player")
    names = _numbered_names(players, _similar_players(players, name))
    raise texts.player_not_in_file(value=quoted(name), names=names).at("player")


def as_rated(event: Tournament, selection: Selection) -> Tournament:
    """Return the event as FIDE would rate it, with a note if its ratings seem not FIDE's."""
    system = system_of(event.series)
    if not selection.read_options().for_fide or (system and selection.own_system):
        return event
    if system:
        raise texts.ratings_of_another(system=system.title).at("file")
    [rules], ratings = selection.rules([event]), [each.rating or 0 for each in event.players]
    if not any(ratings):
        return event
    notes = [*event.notes, *floor_notes(ratings, rules.edition)]
    if max(ratings) >= ABOVE_ANY_FIDE_RATING:
        notes.append(texts.ratings_too_high(rating=max(ratings)))
    event = replace(event, notes=tuple(notes))
    return event if selection.system_approved else without_approval(event, rules.date)


def event_of(tournament: Tournament, player: Player) -> Event:
    control, host = tournament.control, tournament.host or ""
    facts = {
        "host": host * (len(host) == 3),
        "time_control": control and control.seconds and control.text,
    }
    event = Event(
        player.games,
        tournament.name,
        tournament.start,
        tournament.rate,
        player.rating,
        player.k,
        end=tournament.end,
        unrated=player.rating is None,
        rounds=tournament.planned_rounds,
        control=control,
        series=tournament.series,
        goals={key: str(text) for key, text in facts.items() if text},
    )
    return event if event.series else with_opponents_risen(event)


def _similar_players(players: Sequence[Player], name: str) -> Sequence[int]:
    from difflib import get_close_matches

    holders: dict[str, list[int]] = {}
    for place, player in enumerate(players):
        for word in spellings(player.name):
            holders.setdefault(min(word), []).append(place)
    close = [each for word in spellings(name)[:5] for each in get_close_matches(min(word), holders)]
    return [place for word in close for place in holders[word]] or range(len(players))


def _numbered_names(players: Sequence[Player], places: Sequence[int]) -> tuple[str, ...]:
    return name_list(f"#{place + 1} {players[place].name}" for place in places)
