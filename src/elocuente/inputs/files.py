"""What one file gives to a question: a player's card, and the field if the file has it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from elocuente.core.games import Card, Event, Squad
from elocuente.core.people import Likeness, PlayerKey, best_matches, spellings
from elocuente.core.reasons import Note, located
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions, Source, source_name
from elocuente.formats.registry import read_file
from elocuente.formats.roster import merged
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.inputs import texts
from elocuente.inputs.gathered import Gathered, Scope
from elocuente.inputs.rules import Day, choose_rules
from elocuente.inputs.selection import Selection, rates_of

ABOVE_ANY_FIDE_RATING = 3000


def gather_file(
    source: Source | GivenRows,
    selection: Selection,
    options: ReadOptions,
    scope: Scope,
    *,
    use_list: bool = False,
    mend: Callable[[Tournament], Tournament] | None = None,
) -> Gathered:
    kind, content = read_file(source, options)
    with located(file=source_name(source)):
        if isinstance(content, Card | Squad):
            if scope is Scope.EVERYONE:
                raise format_texts.one_player_file().at("file")
            if isinstance(content, Squad):
                return Gathered(_member(content, selection.player), formats=(kind,))
            return Gathered(_checked_owner(content, selection.player), formats=(kind,))
        if scope is Scope.BY_EVENT and len(content) > 1:
            return Gathered(card_by_event(content, selection), formats=(kind,))
        field = as_tournament(content, selection)
    field = mend(field) if mend else field
    doubts = [] if options.national else rating_doubts(field, selection.date or field.start)
    months: tuple[str | None, ...] = ()
    if use_list:
        from elocuente.inputs.listed_field import with_listed_ratings  # A browser has no index.

        field, months = with_listed_ratings(field, doubts, *selection.rules([field]))
    else:
        field = replace(field, notes=(*field.notes, *doubts))
    with located(file=source_name(source)):
        place = _place(field, selection.player, scope)
    if place is None:
        return Gathered(Card(()), field, formats=(kind,), months=months)
    listed_k = field.players[place].listed_k
    return Gathered(card_of(field, place), field, place, (kind,), listed_k=listed_k, months=months)


def _checked_owner(card: Card, name: str | None) -> Card:
    """One player's file has no other games to pick."""
    if not (name and card.name) or re.search(r"\d", name):  # A number may be a place or an id.
        return card
    if PlayerKey(card.name).may_be(PlayerKey(name), Likeness.INSIDE):
        return card
    doubt = texts.card_of_another(owner=quoted(card.name), name=quoted(name))
    return replace(card, notes=(doubt, *card.notes))


def _member(squad: Squad, name: str | None) -> Card:
    place = player_meant(Tournament(tuple(map(as_player, squad.cards))), name)
    return replace(squad.cards[place], notes=squad.notes)


def as_player(card: Card) -> Player:
    """So that they can be picked among others, by name, id or place."""
    return Player(card.name or "?", None, (), fide_id=card.fide_id)


def _place(field: Tournament, name: str | None, scope: Scope) -> int | None:
    if name is not None or scope in (Scope.TOGETHER, Scope.BY_EVENT):
        return player_meant(field, name)
    return only_regular(field) if scope is Scope.IN_PROGRESS else None


def as_tournament(events: Sequence[Tournament], selection: Selection) -> Tournament:
    """The events that `selection` leaves, as one."""
    notes: list[Note] = []
    kept = selection.tournaments(events, notes)
    whole = kept[0] if len(kept) == 1 else merged(kept)[0]
    if len(names := name_list(event.name or "?" for event in kept)) > 1:
        notes.append(texts.events_merged(count=len({event.name for event in kept}), names=names))
    if len(rates := rates_of(kept)) > 1:
        notes.append(texts.rates_merged(rates=rates))
    return replace(whole, notes=(*notes, *whole.notes), merged=names if names[1:] else ())


def card_by_event(events: Sequence[Tournament], selection: Selection) -> Card:
    """With an event for each of those that the player was in."""
    notes: list[Note] = []
    kept = selection.tournaments(events, notes)
    whole, places = merged(kept)
    who = player_meant(whole, selection.player)
    played = []
    for event, own in zip(kept, places, strict=True):
        if who in own:
            played.append(_event_of(event, event.players[own.index(who)]))
            notes += [*event.notes, *rating_doubts(event, event.start or selection.date)]
    return _card(whole.players[who], played, notes)


def card_of(tournament: Tournament, place: int) -> Card:
    player = tournament.players[place]
    return _card(player, [_event_of(tournament, player)], tournament.notes)


def player_meant(tournament: Tournament, name: str | None) -> int:
    place = only_regular(tournament) if name is None else find_player(tournament, name)
    if place is None:
        count = len(tournament.players)
        names = _numbered(tournament.players, range(count))
        raise texts.player_needed(count=count, names=names).at("player")
    return place


def only_regular(tournament: Tournament) -> int | None:
    """A download of someone's own games has one player who is in all of them."""
    counts = [len(player.games) for player in tournament.players]
    most = max(counts)
    return counts.index(most) if 2 * most == sum(counts) and counts.count(most) == 1 else None


def find_player(tournament: Tournament, name: str) -> int:
    """The player's place, by name or by id. `12` is the 12th."""
    players = tournament.players
    if re.fullmatch(r"\d{1,12}", name) and all(name != player.name for player in players):
        is_id = int(name) > len(players) and any(int(name) == each.fide_id for each in players)
        name = f"id:{int(name)}" if is_id else f"#{name}"
    if place := re.fullmatch(r"#\s*(\d{1,12})", name.strip()):
        if not 1 <= int(place[1]) <= len(players):
            raise texts.no_such_place(value=name, count=len(players)).at("player")
        return int(place[1]) - 1
    found = best_matches(name, ([player.key] for player in players))
    if len(found) == 1:
        return found[0]
    if found:
        names = _numbered(players, found)
        raise texts.player_in_doubt(value=quoted(name), names=names).at("player")
    names = _numbered(players, _nearest(players, name))
    raise texts.player_not_in_file(value=quoted(name), names=names).at("player")


def rating_doubts(tournament: Tournament, start: Day | None) -> list[Note]:
    """The signs that its ratings are not FIDE's."""
    ratings = [player.rating for player in tournament.players if player.rating is not None]
    if not ratings:
        return [texts.file_without_ratings()]
    edition = choose_rules(start, tournament.rate).edition
    notes = []
    if low := sum(rating < edition.floor for rating in ratings):
        floor, article = edition.floor, edition.articles.floor
        notes.append(texts.ratings_below_floor(count=low, floor=floor).citing(article))
    if max(ratings) >= ABOVE_ANY_FIDE_RATING:
        notes.append(texts.ratings_too_high(rating=max(ratings)))
    return notes


def _card(player: Player, events: Sequence[Event], notes: Sequence[Note]) -> Card:
    who = player.name, player.fide_id, player.born, player.federation
    return Card(tuple(events), *who, unrated=player.rating is None, notes=tuple(notes))


def _event_of(tournament: Tournament, player: Player) -> Event:
    facts = tournament.name, tournament.start, tournament.rate, player.rating, player.k
    return Event(
        player.games,
        *facts,
        end=tournament.end,
        unrated=player.rating is None,
        control=tournament.control,
    )


def _nearest(players: Sequence[Player], name: str) -> Sequence[int]:
    from difflib import get_close_matches

    holders: dict[str, list[int]] = {}
    for place, player in enumerate(players):
        for word in spellings(player.name):
            holders.setdefault(min(word), []).append(place)
    close = [each for word in spellings(name)[:5] for each in get_close_matches(min(word), holders)]
    return [place for word in close for place in holders[word]] or range(len(players))


def _numbered(players: Sequence[Player], places: Sequence[int]) -> tuple[str, ...]:
    return name_list(f"#{place + 1} {players[place].name}" for place in places)
