"""One player's events, gathered from what was typed and from files, with their rules."""

import os
from collections.abc import Sequence
from typing import Any

from elocuente.answers.rules import Day, Rules, choose_rules
from elocuente.answers.selection import Selection, called
from elocuente.answers.typed_games import Games, typed_card
from elocuente.core.errors import InputError
from elocuente.core.games import Card, Event, Kind
from elocuente.core.notes import Note, note
from elocuente.readers.sources import Source
from elocuente.readers.typed import check_game_count
from elocuente.readers.values import parse_rate

Sources = Source | Sequence[Source]


def gather(
    games: Games | None,
    source: Sources | None,
    selection: Selection,
    *,
    any_scale: bool = False,
    by_event: bool = False,
) -> Card:
    """The files' events, then the typed ones. There is at least one game.

    A file of everyone's games gives one event, or with `by_event` each that the player was in.
    """
    options = selection.read_options(any_scale=any_scale)
    cards = []
    for each in source_list(source):
        from elocuente.answers.tournament_file import load_card  # Typed games never pay for it.

        cards.append(load_card(each, selection, options, by_event=by_event))
    if games is not None:
        rates = (event.rate for card in cards for event in card.events if event.rate)
        cards.append(typed_card(games, options, selection.rate or next(rates, None)))
    return joined(cards, selection)


def joined(cards: Sequence[Card], selection: Selection) -> Card:
    """One card with the events that `selection` leaves."""
    events = [event for card in cards for event in card.events if event.games]
    if not events:
        raise InputError("no_games", field="games")
    notes = [each for card in cards for each in card.notes]
    events = _pick(events, selection, notes)
    if len({event.games for event in events}) < len(events):
        notes.append(note("event_repeated"))
    card = Card(
        tuple(events),
        name=next((card.name for card in cards if card.name), None),
        born=next((card.born for card in cards if card.born), None),
        federation=next((card.federation for card in cards if card.federation), None),
        unrated=any(card.unrated for card in cards) and all(e.rating is None for e in events),
        notes=tuple(notes),
    )
    check_game_count(len(card.games))
    return card


def source_list(source: Sources | None) -> Sequence[Source]:
    if source is None:
        return ()
    several: Any = source if isinstance(source, list | tuple) else (source,)
    if not all(isinstance(e, str | os.PathLike | bytes) or hasattr(e, "read") for e in several):
        raise TypeError("each source must be a path, bytes or an open file")
    return list(several)


def event_rules(card: Card, date: Day | None, rate: str | None) -> list[Rules]:
    """`date` replaces a lone event's own date; among several it serves those that have none."""
    alone = len(card.events) == 1
    rate = rate or next((event.rate for event in card.events if event.rate), None)
    default = choose_rules(date, rate)
    return [
        default if event.date is None or (alone and date) else choose_rules(event.date, rate)
        for event in card.events
    ]


def date_notes(card: Card, date: Day | None, *, from_file: bool) -> list[Note]:
    undated = [event.date is None for event in card.events]
    if date is None:
        return [note("date_assumed")] if from_file and any(undated) else []
    return [note("dates_kept")] if len(undated) > 1 and not all(undated) else []


def check_results_given(card: Card) -> None:
    for game in card.games:
        if game.kind is Kind.NO_RESULT:
            raise InputError("result_missing", field="result", opponent=game.opponent or "unrated")


def _pick(events: list[Event], selection: Selection, notes: list[Note]) -> list[Event]:
    kept = called(events, selection.event)
    rates = tuple(dict.fromkeys(event.rate for event in kept if event.rate))
    if len(rates) > 1:
        # Each rate of play has its own list, so their changes cannot be added up.
        rate = None if selection.rate is None else parse_rate(selection.rate)
        if rate not in rates:
            raise InputError("mixed_rates", field="rate", rates=rates)
        kept = [event for event in kept if event.rate in (None, rate)]
    if len(kept) < len(events):
        notes.append(note("events_left_out", count=len(events) - len(kept)))
    return kept
