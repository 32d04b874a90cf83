"""What a paste or a file would add to the page's record. The page decides, and may ask first."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from elocuente.core.games import Card, Event, Rate, rateable
from elocuente.core.reasons import Note, warnings_apart, without_excess, without_repeats
from elocuente.inputs.seasons.finding import Finder
from elocuente.inputs.seasons.folders import read_files
from elocuente.inputs.seasons.repeats import Copy, is_same_event, label, without_repeated
from elocuente.inputs.selection import Selection
from elocuente.render.wording import word_note
from elocuente.systems.fide.change import MOST_K_TIMES_GAMES
from elocuente.systems.fide.k_factor import FIDE_KS, NEWCOMER_K, USUAL_K
from elocuente.systems.registry import METHODS
from elocuente.web import texts
from elocuente.web.bridge.owners import Owner, Owners
from elocuente.web.bridge.record import writer
from elocuente.web.bridge.record.reader import filled_rows, read_event
from elocuente.web.bridge.replies import Reply
from elocuente.web.bridge.requests import FormError, FormTournament, Request


def answer(request: Request) -> Reply:
    """`bare` says that it is just some games, and `choices` that a player has to be picked."""
    args, notes = request.args, list[Note]()
    method = METHODS.get(args.get("method", ""))
    reading = {name: args.get(name) for name in ("columns", "date_order", "ratings")}
    selection = Selection(**reading, any_scale=bool(method and method.any_scale))
    options = selection.read_options()._replace(by_list=args["into"] != "calculation")
    finder = Finder(read_files(request.files(), options, (), notes))
    owners = Owners(finder, request, notes)
    if choices := owners.choices():
        return {"choices": choices}
    found = [_found(each, finder, notes, options.any_scale) for each in owners.found]
    events = [each["fields"] for owner in found for each in owner["tournaments"]]
    bare = len(events) == 1 and not events[0] and not found[0]["fields"]
    is_dated = args["into"] == "calculation" or (bare and request.tournament is not None)
    if not is_dated and not all("date" in each for each in events):
        notes.append(texts.import_undated(date=request.today))
    notes += (each for file in finder.files for each in file.notes)
    said = chain(*warnings_apart(without_excess(without_repeats(notes), 5)))
    return {"found": found, "bare": bare, "notes": [word_note(e, request.say) for e in said]}


def _found(owner: Owner, finder: Finder, notes: list[Note], any_scale: bool) -> dict[str, Any]:
    cards = [card for _, card in owner.cards]
    copies = [
        Copy(_with_own_k(event, card), number, finder.files[number].kind)
        for number, card in owner.cards
        for event in card.events
        if event.games
    ]
    events = without_repeated(copies, notes) if cards[1:] else [each.event for each in copies]
    have = _readable(owner.player["tournaments"] if owner.player else (), any_scale)
    openings = {
        o.rate or Rate.STANDARD: writer.opening_fields(o) for c in cards for o in c.openings
    }
    return {
        "player": owner.player and owner.player["id"],
        "unsure": owner.unsure,
        "fields": {k: v for card in reversed(cards) for k, v in writer.person_fields(card).items()},
        "ratings": {rate: fields for rate, fields in openings.items() if fields},
        "lists": [{"fields": writer.listing_fields(e)} for card in cards for e in card.listings],
        "tournaments": [_proposed(event, have, notes) for event in sorted(events, key=_day)],
    }


def _day(event: Event) -> str:
    return str(event.start or "")


def _with_own_k(event: Event, card: Card) -> Event:
    """8.3.3: a page prints K as the month's games lowered it, which other games would not."""
    count = sum(len(rateable(each.games)) for each in card.events if each.listed == event.listed)
    if event.k in (None, *FIDE_KS) or not count or event.k != MOST_K_TIMES_GAMES // count:
        return replace(event, unrated=event.rating is None and (event.unrated or card.unrated))
    return replace(event, k=NEWCOMER_K if (event.k or 0) > USUAL_K else None)


def _readable(
    tournaments: Sequence[FormTournament], any_scale: bool
) -> list[tuple[FormTournament, Event]]:
    found = []
    for each in filter(filled_rows, tournaments):
        with suppress(FormError):
            found.append((each, read_event(each, any_scale=any_scale)))
    return found


def _proposed(
    event: Event, have: Sequence[tuple[FormTournament, Event]], notes: list[Note]
) -> dict[str, Any]:
    """`twin` is the tournament that it seems to be, and `known` says that it adds nothing."""
    proposed = writer.tournament_of(event)
    # One that is typed after the event has the day on which it was typed.
    for undate in (False, True):
        for tournament, own in have:
            if is_same_event(event, replace(own, start=None, end=None) if undate else own):
                known = _has_all(writer.tournament_of(own), proposed)
                notes += [texts.import_known(event=label(own))] if known else []
                return proposed | {"twin": tournament["id"], "known": known}
    return proposed


def _has_all(own: dict[str, Any], other: dict[str, Any]) -> bool:
    rows = [each["fields"].items() for each in own["games"]]
    games = all(any(each["fields"].items() <= row for row in rows) for each in other["games"])
    facts = {k: v for k, v in other["fields"].items() if k in ("list", "printed_total")}
    return games and len(other["games"]) <= len(rows) and facts.items() <= own["fields"].items()
