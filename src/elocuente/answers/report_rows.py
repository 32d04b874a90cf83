"""One player's row in a report.

It applies the rules that `tournament` does, without the working, which for thousands of players
would take most of the time.
"""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from elocuente.answers.changes import Figure, fide_total, floor_notes
from elocuente.core.games import rateable
from elocuente.core.notes import Note
from elocuente.core.numbers import as_points
from elocuente.core.tournaments import Player
from elocuente.fide.change import period_k, period_k_notes, rate_event
from elocuente.fide.first_rating import PooledEvent, first_rating
from elocuente.fide.performance import table_performance
from elocuente.fide.tiebreaks import TieBreaks, counted_games
from elocuente.inputs.k_choice import KFacts, choose_k
from elocuente.inputs.rules import Rules


@dataclass(frozen=True, slots=True)
class FirstRatingProgress:
    """From this event alone, with the keys of `first_rating`."""

    new_rating: int | None
    game_count: int
    games_missing: int
    points: Decimal
    provisional: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportedPlayer:
    """For an unrated player the rating, K and change are None, and `first` is set."""

    number: int = field(repr=False)  # their place in the file's list of players, from 1
    name: str
    id: int | None = field(repr=False)
    title: str | None = field(repr=False)
    federation: str | None = field(repr=False)
    rating: int | None
    k: int | None = field(default=None, repr=False)  # after the 700 rule
    k_source: str | None = field(default=None, repr=False)
    k_assumed: bool = field(default=False, repr=False)  # a fact that is not known could change it
    points: Decimal  # with forfeits and byes
    game_count: int = field(default=0, repr=False)  # the games that count for the rating
    change: Figure | None = None
    new_rating: Figure | None = field(default=None, repr=False)
    rounded_rating: int | None = field(default=None, repr=False)
    performance: int | None
    aro: int | None = field(repr=False)
    aro_c1: int | None = field(repr=False)
    tpr: int | None = field(repr=False)
    ptp: int | None = field(repr=False)
    apro: int | None = field(repr=False)
    appo: int | None = field(repr=False)
    first: FirstRatingProgress | None = field(default=None, repr=False)


def player_row(
    number: int, player: Player, breaks: TieBreaks, facts: KFacts, rules: Rules
) -> tuple[ReportedPlayer, list[Note]]:
    """The row, and the rules that changed one of its figures."""
    played = counted_games(player.games)
    scored = sum(game.score or 0 for _, game in played)
    row = ReportedPlayer(
        number=number,
        name=player.name,
        id=player.fide_id,
        title=player.title,
        federation=player.federation,
        rating=player.rating,
        points=as_points(sum(game.score or 0 for game in player.games)),
        performance=table_performance([each for each, _ in played], scored) if played else None,
        **breaks._asdict(),
    )
    if player.rating is None:
        return _unrated(row, player, rules)
    chosen = choose_k(
        player.rating,
        facts.with_birth(player.born, rules),
        rules,
        published=player.k,
        published_in="list" if player.listed else "file",
    )
    event = rate_event(player.rating, player.games, rules.edition)
    count = event.counted
    k = period_k(int(chosen.k), count)
    total = fide_total(player.rating, k * event.surplus)
    notes = [*event.notes, *floor_notes(player.rating, total.rounded_rating, rules.edition)]
    notes += period_k_notes(int(chosen.k), count, rules.edition)
    return replace(
        row,
        k=k,
        k_source=chosen.source,
        k_assumed=chosen.assumed,
        game_count=count,
        **total._asdict(),
    ), notes


def _unrated(
    row: ReportedPlayer, player: Player, rules: Rules
) -> tuple[ReportedPlayer, list[Note]]:
    first = first_rating([PooledEvent(rules.date, rateable(player.games))], rules.edition)
    progress = FirstRatingProgress(
        first.rating,
        first.game_count,
        first.games_missing,
        as_points(first.points),
        first.calculated,
    )
    return replace(row, game_count=first.game_count, first=progress), list(first.notes)
