"""Gathering a question's games from typed text, rows and files."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from elocuente.core import fields
from elocuente.core.games import Event, Game, PlayerCard, RoundKind, has_open, last_round
from elocuente.core.reasons import located, without_repeats
from elocuente.formats.files.sources import Source, Sources
from elocuente.formats.sheets.cells import GivenRows, Rows
from elocuente.formats.typed.games import check_game_count
from elocuente.formats.typed.values import Number, parse_rate, whole_number
from elocuente.inputs import texts
from elocuente.inputs.gathered import GameInput, Scope
from elocuente.inputs.look_up import ListEntry, look_up, month_notes
from elocuente.inputs.selection import Selection
from elocuente.inputs.typed_games import TypedGames, typed_card
from elocuente.records.record import PlayerRecord, check_rows, date_error
from elocuente.systems.fide.editions import floor_notes

MOST_ROUNDS = 50

RecordSources = Sources | PlayerRecord | list[PlayerRecord]


def gather(
    games: TypedGames | None,
    source: RecordSources | Rows | None,
    selection: Selection,
    scope: Scope,
    *,
    rating: Number | None = None,
    rounds: Number | None = None,
    use_list: bool = False,
    corrections: Sources | Rows | None = None,
) -> GameInput:
    """Read a question's games: the files' events first, and then the typed games.

    `rating` may also be a FIDE id or a name, which is looked up in the player index.
    """
    options = selection.read_options()
    options = options._replace(everyone=scope is Scope.EVERYONE, dated=bool(selection.date))
    files, cards = [], []
    if source is not None and source != []:
        from elocuente.inputs import files as file_input  # Typed games never pay for the readers.

        if records := given_records(source):
            files = [file_input.from_record(records[0])]
        sources = [] if records else source_list(source)
        options = options._replace(several=len(sources) > 1)
        for number, file in enumerate(sources, start=1):
            # Only the last file can hold the event in progress.
            is_earlier = scope is Scope.IN_PROGRESS and number < len(sources)
            files.append(
                file_input.gather_file(
                    file,
                    selection,
                    options,
                    Scope.BY_EVENT if is_earlier else scope,
                    use_list=use_list,
                    corrections=source_list(corrections),
                )
            )
        cards = [each.card for each in files]
        if files[1:]:
            files[-1] = replace(files[-1], record=None)
            cards = [file_input.merged_card(cards, sources)]
        elif files[0].record:
            cards = [_selected_events(cards[0], selection, scope)]
            selection = selection._replace(event=None, date=None)
            rounds = cards[0].events[-1].rounds if rounds is None else rounds
    last = files[-1] if files else GameInput(PlayerCard(()))
    rates = (event.rate for card in cards for event in card.events if event.rate)
    typed, looked_up = typed_card(games, options, selection.rate or next(rates, None))
    gathered = replace(last, formats=tuple(kind for each in files for kind in each.formats))
    if last.field is not None and last.place is None:
        if typed.games:
            raise texts.whose_games().at("player")
    elif scope is Scope.IN_PROGRESS and rounds is not None and not (cards or typed.games):
        gathered = replace(gathered, card=PlayerCard((Event(()),)))  # The event has not begun.
    elif scope is Scope.IN_PROGRESS and cards:
        # The field has been narrowed to its event already, and earlier files are other events.
        narrowing = selection._replace(event=None) if last.field else selection
        gathered = replace(gathered, card=_joined_cards(cards, narrowing))
    else:
        gathered = replace(gathered, card=_joined_cards([*cards, typed], selection))
        typed = PlayerCard(())
    if scope is Scope.IN_PROGRESS:
        gathered = _in_progress(gathered, typed, rounds)
    gathered = _with_list_entry(_with_rules(gathered, selection), rating, looked_up)
    if selection.any_scale:
        gathered.check_real_ratings()
    if not options.for_fide or gathered.own_system:
        return gathered
    below_floor = (
        floor_notes((game.opponent for game in event.games if not game.starred), rules.edition)
        for event, rules in zip(gathered.card.events, gathered.rules, strict=False)
    )
    return replace(gathered, notes=without_repeats(chain(gathered.notes, *below_floor)))


def given_records(source: object) -> list[PlayerRecord]:
    if isinstance(source, list) and source and isinstance(source[0], PlayerRecord):
        return source
    return [source] if isinstance(source, PlayerRecord) else []


def source_list(source: RecordSources | Rows | None) -> list[Source | GivenRows]:
    sources: Any = source if isinstance(source, list | tuple) else [source] * (source is not None)
    if sources and isinstance(sources[0], Mapping | tuple):
        return [GivenRows(sources)]
    if not all(isinstance(e, str | os.PathLike | bytes) or hasattr(e, "read") for e in sources):
        raise TypeError("each source must be a path, bytes or an open file")
    return list(sources)


def unpaired_games(count: int, after: int) -> tuple[Game, ...]:
    rounds = range(after + 1, after + count + 1)
    return tuple(Game(None, None, RoundKind.OPEN, round=each, paired=False) for each in rounds)


def _selected_events(card: PlayerCard, selection: Selection, scope: Scope) -> PlayerCard:
    """Narrow a record's card to the events that the user means.

    The event in progress is the latest with a game to play, among those that `selection` names.
    """
    rate = selection.rate and parse_rate(selection.rate)
    events = [each for each in selection.named(card.events) if rate in (None, each.rate)]
    if not events:
        raise texts.no_games().at("games")
    if scope is Scope.IN_PROGRESS:
        events = [next((each for each in reversed(events) if has_open(each.games)), events[-1])]
    check_rows(events)
    for event in events:
        if error := date_error(event):
            with located(tournament=event.id):
                raise error
    return replace(card, events=tuple(events))


def _joined_cards(cards: Sequence[PlayerCard], selection: Selection) -> PlayerCard:
    events = [event for card in cards for event in card.events if event.games or event.id]
    if not events:
        raise texts.no_games().at("games")
    notes = [each for card in cards for each in card.notes]
    events = selection.events(events, notes)
    unrated = cards[0].unrated and all(each.rating is None for each in events)
    card = replace(cards[0], events=tuple(events), unrated=unrated, notes=tuple(notes))
    check_game_count(len(card.games))
    return card


def _in_progress(gathered: GameInput, typed: PlayerCard, given_rounds: Number | None) -> GameInput:
    """Add the typed games to the last event, then an open game for each unpaired round."""
    card, field = gathered.card, gathered.field
    shown = [each.games for each in card.events[-1:]]
    shown += [player.games for player in field.players] if field else []
    before = max(map(last_round, shown))
    in_file, typed_games = _with_results(card.events[-1].games if card.events else (), typed.games)
    paired = before + len(typed_games)
    rounds = max(paired, (field and field.planned_rounds) or 0)
    if given_rounds is not None:
        rounds = whole_number(given_rounds, fields.ROUNDS, 1, MOST_ROUNDS)
    if rounds < paired:
        raise texts.fewer_rounds_than_played(rounds=rounds, count=paired).at("rounds")
    if card.events:
        *earlier, last = card.events
        added = [replace(game, round=n) for n, game in enumerate(typed_games, start=before + 1)]
        last = replace(last, games=(*in_file, *added, *unpaired_games(rounds - paired, paired)))
        notes = [*card.notes, *typed.notes]
        if rounds > paired:
            notes.append(texts.rounds_not_paired(count=rounds - paired, rounds=rounds))
        card = replace(card, events=(*earlier, last), notes=tuple(notes))
    return replace(gathered, card=card, paired=paired, rounds=rounds)


def _with_results(games: Sequence[Game], typed: Sequence[Game]) -> tuple[list[Game], list[Game]]:
    """Give each open game the result that was typed for its opponent's rating.

    Return the games, and the typed games that are of later rounds.
    """
    games, later = list(games), []
    for result in typed:
        waiting = (
            index
            for index, game in enumerate(games)
            if game.kind is RoundKind.OPEN and game.opponent and game.opponent == result.opponent
        )
        if result.score is not None and (index := next(waiting, None)) is not None:
            games[index] = replace(games[index], score=result.score, kind=result.kind)
        else:
            later.append(result)
    return games, later


def _with_rules(gathered: GameInput, selection: Selection) -> GameInput:
    events = gathered.card.events or [each for each in [gathered.field] if each]
    undated = [event.start is None for event in events]
    notes = []
    if selection.date is None and gathered.formats and any(undated):
        notes.append(texts.date_assumed())
    elif selection.date is not None and len(undated) > 1 and not all(undated):
        notes.append(texts.dates_kept())
    return replace(gathered, rules=selection.rules(events), date_notes=tuple(notes))


def _with_list_entry(
    gathered: GameInput, rating: Number | None, opponents: list[ListEntry]
) -> GameInput:
    """Add what FIDE's list says of the player, and warn if the list is of another month."""
    card, entry = gathered.card, look_up(rating, gathered.rules[0].rate, "rating")
    notes = card.notes if card.events or not gathered.field else gathered.field.notes
    if entry is not None:
        card = replace(
            card, name=card.name or entry.player.name, born=card.born or entry.player.born
        )
        gathered = replace(gathered, card=card, listed_k=entry.k)
        rating, notes = entry.rating or "unrated", (*entry.notes, *notes)
    months = tuple(each.month for each in (entry, *opponents) if each)
    notes += tuple(month_notes(months, gathered.rules))
    return replace(gathered, rating=rating, months=(*gathered.months, *months), notes=notes)
