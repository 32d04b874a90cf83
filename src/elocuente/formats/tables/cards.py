"""Pages with a card for each player, on which a game is written twice."""

import datetime
from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from elocuente.core.games import RoundKind, Score
from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note, without_excess
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.ledger import BadRows
from elocuente.formats.tables import numbered
from elocuente.formats.tables.numbered import ABSENT, RoundCell, TableRow
from elocuente.formats.tables.table import (
    card_repeated,
    cards_missing,
    game_on_one_card,
    round_repeated,
)

_FACTS = ("rating", "title", "federation", "fide_id", "printed_points")


class CardOwner(NamedTuple):
    """The player whose card starts at this line."""

    line: int
    key: Hashable  # how the other cards refer to this player
    player: Player


class CardRound(NamedTuple):
    line: int
    round: int
    score: Score | None
    kind: RoundKind
    opponent: CardOwner | None = None  # as this row shows the opponent
    white: bool | None = None
    date: datetime.date | None = None


class _Cards:
    def __init__(self) -> None:
        self.owners: dict[Hashable, CardOwner] = {}
        self.rounds: dict[Hashable, dict[int, CardRound]] = {}

    def read(self, entries: Iterable[CardOwner | CardRound]) -> None:
        card: dict[int, CardRound] = {}
        with BadRows() as bad:
            for entry in entries:
                if isinstance(entry, CardOwner):
                    if (first := self.owners.setdefault(entry.key, entry)) is not entry:
                        bad.add(card_repeated(first.line, quoted(entry.player.name)), entry.line)
                    card = self.rounds[entry.key] = {}
                    numbered.check_table_size(len(self.owners), 0, entry.line)
                else:
                    if (earlier := card.setdefault(entry.round, entry)) is not entry:
                        bad.add(round_repeated(earlier.line, entry.round), entry.line)
                    numbered.check_table_size(0, entry.round, entry.line)

    def meetings(self) -> list[tuple[Hashable, CardRound, CardOwner]]:
        rounds = ((key, game) for key, card in self.rounds.items() for game in card.values())
        return [(key, game, game.opponent) for key, game in rounds if game.opponent]

    def learn_of(self, opponent: CardOwner) -> None:
        """Fill in a player's missing facts, such as a rating, from an opponent's card."""
        known = self.owners.setdefault(opponent.key, opponent)
        lacking = (fact for fact in _FACTS if getattr(known.player, fact) is None)
        learnt = {fact: getattr(opponent.player, fact) for fact in lacking}
        self.owners[opponent.key] = known._replace(player=replace(known.player, **learnt))
        numbered.check_table_size(len(self.owners), 0, opponent.line)


def tournament_of_cards(
    entries: Iterable[CardOwner | CardRound],
    event: Tournament,
    *,
    only_rated: bool = False,
    only_played: bool = False,
) -> Tournament:
    """Return the event with its players and games, read from their cards.

    With `only_rated`, a card leaves out the games against unrated players. With `only_played`, a
    card's total leaves out the forfeits.
    """
    cards, notes = _Cards(), list(event.notes)
    cards.read(entries)
    meetings, with_card = cards.meetings(), set(cards.owners)
    if not meetings:
        raise format_texts.no_games_in_file().at("file")
    for *_, opponent in meetings:
        cards.learn_of(opponent)
    for key, game, opponent in meetings:
        opponent_rounds, owner = cards.rounds.setdefault(opponent.key, {}), cards.owners[key]
        if game.round not in opponent_rounds:
            opponent_rounds[game.round] = _other_side(game, owner)
            if opponent.key in with_card and not (only_rated and owner.player.rating is None):
                notes.append(game_on_one_card(game.line, quoted(opponent.player.name)))
    notes += _missing_notes(each for key, each in cards.owners.items() if key not in with_card)
    dates = {game.round: game.date for _, game, _ in meetings if game.date}
    players = numbered.linked_players(
        _table_rows(cards, only_played), notes, dates, shows_absences=False
    )
    end = event.end or max(dates.values(), default=None)
    return replace(event, players=players, end=end, notes=without_excess(notes))


def _other_side(game: CardRound, owner: CardOwner) -> CardRound:
    score = None if game.score is None else game.score.reverse
    return game._replace(
        score=score, opponent=owner, white=game.white if game.white is None else not game.white
    )


def _missing_notes(owners: Iterable[CardOwner]) -> list[Note]:
    names = [each.player.name for each in owners]
    return [cards_missing(len(names), name_list(names))] if names else []


def _table_rows(cards: _Cards, only_played: bool) -> list[TableRow]:
    numbers = {key: number for number, key in enumerate(cards.owners, start=1)}
    rows = []
    for key, (line, _, player) in cards.owners.items():
        cells = [ABSENT] * max(cards.rounds[key], default=0)
        for game in cards.rounds[key].values():
            opponent = numbers[game.opponent.key] if game.opponent else None
            cells[game.round - 1] = RoundCell(opponent, game.score, game.kind, game.white)
        if only_played and player.printed_points is not None:
            unplayed = sum(cell.score or 0 for cell in cells if cell.kind is not RoundKind.PLAYED)
            player = replace(player, printed_points=player.printed_points + as_points(unplayed))
        rows.append(TableRow(line, numbers[key], player, cells))
    return rows
