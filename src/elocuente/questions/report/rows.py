"""One player's row in a report.

It applies the rules that `tournament` does, without the working, which for thousands of players
would take most of the time.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial

from elocuente.core.games import KFactor, points_of
from elocuente.core.numbers import as_points
from elocuente.core.reasons import Note
from elocuente.core.tournaments import Player
from elocuente.inputs.k_choice import KFacts, choose_k
from elocuente.inputs.rules import Rules
from elocuente.questions.answers import RatedAmount, RatedNumber
from elocuente.questions.report.places.placement import PlaceFigures
from elocuente.systems.fide.change import Ruling
from elocuente.systems.fide.first_rating import FirstRatingProgress, first_rating
from elocuente.systems.fide.performance import table_performance
from elocuente.systems.fide.period import Stage, rate_period
from elocuente.systems.fide.tiebreaks.ratings import counted_games


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportedPlayer:
    """For an unrated player the rating, K and change are None, and `first` is set."""

    number: int = field(repr=False)  # their place in the file's list of players, from 1
    name: str
    id: int | None = field(repr=False)
    title: str | None = field(repr=False)
    federation: str | None = field(repr=False)
    rating: RatedNumber
    k: int | None = field(default=None, repr=False)  # after the 700 rule
    k_source: str | None = field(default=None, repr=False)
    k_assumed: bool = field(default=False, repr=False)  # a fact that is not known could change it
    points: Decimal  # with forfeits and byes
    game_count: int = field(default=0, repr=False)  # the games that count for the rating
    change: RatedAmount = None
    new_rating: RatedAmount = field(default=None, repr=False)
    rounded_rating: RatedNumber = field(default=None, repr=False)
    performance: int | None
    first: FirstRatingProgress | None = field(default=None, repr=False)  # from this event alone
    place: int = field(repr=False)
    file_place: int | None = field(repr=False)
    event_points: Decimal = field(repr=False)  # by the event's scoring, over the rounds completed
    tiebreaks: Mapping[str, Decimal | None] = field(repr=False, hash=False)  # by code
    file_tiebreaks: Mapping[str, Decimal | None] = field(repr=False, hash=False)
    sex: str | None = field(repr=False)
    born: int | None = field(repr=False)


def player_row(
    number: int,
    player: Player,
    placed: PlaceFigures,
    facts: KFacts,
    rules: Rules,
) -> tuple[ReportedPlayer, Mapping[Ruling, Note]]:
    """The row, and the rules that changed one of its figures."""
    played = counted_games(player.games)
    scored = points_of(game for _, game in played)
    row = partial(
        ReportedPlayer,
        number=number,
        name=player.name,
        id=player.fide_id,
        title=player.title,
        federation=player.federation,
        rating=player.rating,
        points=as_points(points_of(player.games)),
        performance=table_performance([each for each, _ in played], scored) if played else None,
        sex=player.sex,
        born=player.born,
        **placed._asdict(),
    )
    if player.rating is None:
        first = first_rating([Stage(player.games, rules.date, rules.edition)])
        return row(game_count=first.progress.game_count, first=first.progress), first.rulings
    facts = facts.with_birth(player.born, rules)
    chosen = choose_k(player.rating, facts, rules, shown=player.k, listed=player.listed_k)
    stage = Stage(player.games, rules.date, rules.edition, player.rating)
    period = rate_period(player.rating, KFactor(int(chosen.k)), [stage])
    rated = row(
        k=period.k,
        k_source=chosen.source,
        k_assumed=chosen.assumed,
        game_count=period.counted,
        **period.total._asdict(),
    )
    return rated, dict([*period.gap_rulings, *period.floor_rulings, *period.k_rulings])
