"""Building tournaments from games between named players, and merging several into one."""

import datetime
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import chain, islice, starmap
from typing import Any, NamedTuple

from elocuente.core.games import Game, Rate, Rating, RoundKind, TimeControl
from elocuente.core.people import PlayerKey, identify
from elocuente.core.reasons import Note, without_excess
from elocuente.core.text import quoted
from elocuente.core.tournaments import Pairing, Player, PlayerDetails, Tournament
from elocuente.formats import texts
from elocuente.formats.typed.values import decimal_number
from elocuente.systems.fide.lists import is_long

MOST_GAMES_IN_FILE = 200_000
_CASUAL = re.compile(r"casual|(play )?vs\.? (bot|computer|coach)", re.IGNORECASE)


class EventGame(NamedTuple):
    """A game with all that a tournament needs. In a bye, `pairing.black` is empty."""

    pairing: Pairing
    edition: str = ""  # tells apart the events that share a name
    start: datetime.date | None = None
    notes: tuple[Note, ...] = ()  # about the game's whole event
    rate_notes: tuple[Note, ...] = ()
    control: TimeControl | None = None
    series: str | None = None
    changes: tuple[Decimal | None, ...] = ()  # White's and Black's, where a site is followed


def as_online(game: Pairing, series: str | None, event: str, *changes: str) -> EventGame:
    """Return the game as its site rated it. Nothing that is said of FIDE's ratings applies."""
    is_casual = game.kind is RoundKind.PLAYED and _CASUAL.match(event)
    kind = RoundKind.NOT_RATED if is_casual else game.kind
    game = game._replace(event=None, round=None, rate=None, kind=kind)
    return EventGame(game, series=series, changes=tuple(map(decimal_number, changes)))


class _Appearance(NamedTuple):
    key: PlayerKey
    rating: Rating | None
    person: PlayerDetails


class _Roster:
    """The people behind the names, each with the first rating and facts that were seen."""

    def __init__(
        self, seen: Iterable[_Appearance], games: Iterable[tuple[_Appearance, _Appearance]]
    ) -> None:
        """Identify the players. `seen` must be in order of date."""
        self.players: list[Player] = []
        self.places: dict[_Appearance, int] = {}
        self._varied: set[int] = set()
        self._spellings: dict[str, str] = {}
        appearances = dict.fromkeys(seen)
        numbers = {
            key: n
            for n, key in enumerate(dict.fromkeys(appearance.key for appearance in appearances))
        }
        pairs = ((numbers[one.key], numbers[other.key]) for one, other in games)
        people = identify(list(numbers), lambda some: [p for p in pairs if some >= set(p)])
        places: dict[int, int] = {}
        for appearance in appearances:
            self.places[appearance] = places.setdefault(
                people[numbers[appearance.key]], len(places)
            )
            self._learn(self.places[appearance], appearance)

    def _learn(self, place: int, new: _Appearance) -> None:
        facts: dict[str, Any] = {"rating": new.rating, **new.person._asdict()}
        if place == len(self.players):
            self.players.append(Player(new.key.name, games=(), **facts))
            return
        known = self.players[place]
        if new.key.name != known.name:
            self._spellings[new.key.name] = known.name
        if known.rating and new.rating and known.rating != new.rating:
            self._varied.add(place)
        learnt = {fact: value for fact, value in facts.items() if getattr(known, fact) is None}
        self.players[place] = replace(known, **learnt)

    def notes(self, *, long: bool = False) -> list[Note]:
        notes = [
            texts.names_joined(spelling=quoted(spelling), name=quoted(name))
            for spelling, name in self._spellings.items()
        ]
        if self._varied and not long:
            name = quoted(self.players[min(self._varied)].name)
            notes.append(texts.ratings_vary(count=len(self._varied), name=name))
        return notes

    def with_games(self, games: dict[int, list[Game]]) -> tuple[Player, ...]:
        return tuple(replace(p, games=tuple(games.get(n, ()))) for n, p in enumerate(self.players))


def tournaments_of(records: Iterable[EventGame], notes: list[Note]) -> tuple[Tournament, ...]:
    """Return a tournament for each event and rate. `notes` may grow while `records` is read."""
    kept = list(islice(records, MOST_GAMES_IN_FILE + 1))
    if len(kept) > MOST_GAMES_IN_FILE:
        raise texts.too_many_games_in_file(limit=MOST_GAMES_IN_FILE).at("file")
    by_name: dict[str | None, list[EventGame]] = {}
    for record in kept:
        by_name.setdefault(record.pairing.event, []).append(record)
    shared = without_excess(notes)
    return tuple(each for name, group in by_name.items() for each in _events(name, group, shared))


def _events(name: str | None, records: list[EventGame], notes: Sequence[Note]) -> list[Tournament]:
    """Split one name's games into tournaments, by edition, rate of play and online series.

    A game that omits its event's start or rate goes with the others, if those all agree.
    """
    editions = {record.edition for record in records} - {""}
    rates = {record.pairing.rate for record in records} - {None}
    only_rate = next(iter(rates)) if len(rates) == 1 else None
    groups: dict[tuple[str, Rate | None, object], list[EventGame]] = {}
    for record in records:
        edition = record.edition if len(editions) > 1 else ""
        series = record.changes and record.series
        groups.setdefault((edition, record.pairing.rate or only_rate, series), []).append(record)
    return [
        _tournament(f"{name or '?'} ({edition})" if edition else name, rate, group, notes)
        for (edition, rate, _), group in groups.items()
    ]


def _tournament(
    name: str | None, rate: Rate | None, records: list[EventGame], shared: Sequence[Note]
) -> Tournament:
    records, repeats = _without_copies(records)
    dates = [record.pairing.date for record in records if record.pairing.date]
    if len(dates) == len(records):
        timed = all(record.pairing.time is not None for record in records)
        records.sort(key=lambda record: (record.pairing.date, timed and record.pairing.time))
    seats = [_seats(record.pairing) for record in records]
    roster = _Roster(chain(*seats), ((each[0], each[1]) for each in seats if each[1:]))
    games: dict[int, list[Game]] = {}
    is_long_event = bool(records[0].changes) or is_long(
        min(dates, default=None), max(dates, default=None)
    )
    game_of = partial(_game, roster=roster, long=is_long_event)
    for record, seat in zip(records, seats, strict=True):
        white, black = roster.places[seat[0]], roster.places[seat[1]] if seat[1:] else None
        games.setdefault(white, []).append(game_of(record, black, white=True))
        if black is not None:
            games.setdefault(black, []).append(game_of(record, white, white=False))
    if all(record.pairing.round is not None for record in records):
        for each in games.values():
            each.sort(key=lambda game: game.round or 0)
    event_notes = {each.template: each for record in reversed(records) for each in record.notes}
    pairings = [record.pairing for record in records]
    repairs = [*roster.notes(long=is_long_event), *repeats, *_short_game_notes(pairings)]
    controls = {record.control for record in records if record.control}
    return Tournament(
        roster.with_games(games),
        name,
        start=min([record.start for record in records if record.start] or dates, default=None),
        end=max(dates, default=None),
        rate=rate,
        notes=(*shared, *event_notes.values(), *without_excess(repairs)),
        rate_notes=tuple(dict.fromkeys(each for record in records for each in record.rate_notes)),
        control=_shortest(controls),
        series=records[0].series,
    )


def _shortest(controls: Iterable[TimeControl]) -> TimeControl | None:
    """Return the shortest readable time control, since every game must be long enough."""
    return min(controls, key=lambda each: (each.seconds or math.inf, each.text), default=None)


def _seats(pairing: Pairing) -> tuple[_Appearance, ...]:
    one, other = pairing.players
    if pairing.black and one.is_surely(other):
        raise texts.plays_themselves(name=quoted(pairing.white)).at(line=pairing.line)
    white = _Appearance(one, pairing.white_rating, pairing.white_person)
    black = _Appearance(other, pairing.black_rating, pairing.black_person)
    return (white, black) if pairing.black else (white,)


def _game(
    record: EventGame, opponent: int | None, roster: _Roster, *, white: bool, long: bool
) -> Game:
    pairing = record.pairing
    score = pairing.score if white or pairing.score is None else pairing.score.reverse
    if not white and pairing.black_score is not None:
        score = pairing.black_score
    if opponent is None:
        return Game(None, score, pairing.kind, round=pairing.round, line=pairing.line)
    facts = roster.players[opponent].as_opponent(opponent)
    facts |= {"round": pairing.round, "date": pairing.date, "line": pairing.line}
    if long:  # B.02 4.1: each month has its own ratings.
        own_rating, opponent_rating = (pairing.white_rating, pairing.black_rating)[
            :: 1 if white else -1
        ]
        facts |= {"own_rating": own_rating, "opponent": opponent_rating or facts["opponent"]}
    if record.changes:
        facts |= {"printed_change": record.changes[not white], "time": pairing.time}
    return Game(score=score, kind=pairing.kind, white=white if pairing.colours else None, **facts)


def _without_copies(records: list[EventGame]) -> tuple[list[EventGame], list[Note]]:
    """Drop the copies of a round's game. Without rounds, two identical games are nothing odd."""
    records, id_notes = _without_repeated_ids(records)
    firsts: dict[object, EventGame] = {}
    copies = []
    for at, record in enumerate(records):
        game = record.pairing
        key = game[1:] if game.round is not None and game.kind is RoundKind.PLAYED else at
        if (first := firsts.setdefault(key, record)) is not record:
            copies.append((game.line, first.pairing.line))
    if not copies:
        return records, id_notes
    games = (each.pairing for each in firsts.values() if each.pairing.black)
    seats = [(game.round, player) for game in games for player in game.players]
    if len(set(seats)) < len(seats):  # Some play twice in a round, so a copy may be a rematch.
        return records, [*id_notes, *starmap(texts.game_repeated, copies)]
    return list(firsts.values()), [*id_notes, *starmap(texts.game_given_twice, copies)]


def _without_repeated_ids(records: list[EventGame]) -> tuple[list[EventGame], list[Note]]:
    firsts: dict[object, EventGame] = {}
    notes = []
    for at, record in enumerate(records):
        game = record.pairing
        if (first := firsts.setdefault(game.identity if game.id else at, record)) is not record:
            notes.append(texts.game_given_twice(game.line, first.pairing.line))
    return list(firsts.values()), notes


def _short_game_notes(pairings: Sequence[Pairing]) -> list[Note]:
    return [
        texts.game_short_of_a_point(each.line, quoted(each.white), quoted(each.black))
        for each in pairings
        if each.black_score is not None
    ]


def merged(given: Sequence[Tournament]) -> tuple[Tournament, list[list[int]]]:
    """Merge the events into one tournament, in which each player keeps their earliest rating.

    Also return, for each given event, its players' indexes in the merged tournament.
    """
    events = sorted(given, key=lambda event: event.start or datetime.date.max)
    seen = [_appearances(event) for event in events]
    both = zip(events, seen, strict=True)
    meetings = (
        (appearances[one], appearances[other])
        for event, appearances in both
        for one, other, _ in event.pairings()
    )
    roster = _Roster(chain(*seen), meetings)
    indexes = [[roster.places[each] for each in appearances] for appearances in seen]
    games: dict[int, list[Game]] = {}
    for event, new_indexes in zip(events, indexes, strict=True):
        for player, index in zip(event.players, new_indexes, strict=True):
            games.setdefault(index, []).extend(
                _renumbered(game, new_indexes, roster) for game in player.games
            )
    events_with_note = Counter(each for event in events for each in event.notes)
    notes = dict.fromkeys(
        each.within(quoted(event.name or "?"))
        if events_with_note[each] == 1 < len(events)
        else each
        for event in events
        for each in event.notes
    )
    names, rates = list(dict.fromkeys(e.name or "?" for e in events)), {e.rate for e in events}
    whole = Tournament(
        roster.with_games(games),
        name=" + ".join(names if len(names) <= 3 else [*names[:3], "…"]),
        start=events[0].start,
        end=max((event.end for event in events if event.end), default=None),
        rate=rates.pop() if len(rates) == 1 else None,
        notes=without_excess([*notes, *roster.notes()]),
    )
    return whole, [[roster.places[each] for each in _appearances(event)] for event in given]


def _appearances(event: Tournament) -> list[_Appearance]:
    return [_Appearance(player.key, player.rating, player.person) for player in event.players]


def _renumbered(game: Game, indexes: Sequence[int], roster: _Roster) -> Game:
    if game.opponent_index is None:
        return game
    index = indexes[game.opponent_index]
    return replace(game, **roster.players[index].as_opponent(index))
