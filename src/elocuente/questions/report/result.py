"""What a report comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from elocuente.core.reasons import Note
from elocuente.questions.answers import DatedAnswer, Savable
from elocuente.questions.report.explanation import PlaceExplanation
from elocuente.questions.report.prizes import Prize
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.questions.shared.event_result import TournamentResult


@dataclass(frozen=True, slots=True)
class ReportView:
    """What only the layout needs."""

    all_figures: bool
    after_round: int | None  # for an event that is not over
    stops_early: bool  # The list of tie-breaks could not be followed to its end.
    differing: frozenset[tuple[int, str]]  # where the file has another value: a number and a key
    unworked: tuple[str, ...]  # the keys of the tie-breaks that only the file has
    of_prizes: tuple[Note, ...]  # the notes that bear on those


@dataclass(frozen=True, slots=True)
class ReportResult(DatedAnswer, Savable):
    name: str | None
    event_key: str = field(repr=False)  # what ties a correction to this event
    player_count: int
    rounds: int | None  # the last one paired
    games_played: int  # over the board
    games_rated: int  # those between two rated players
    players: tuple[ReportedPlayer, ...] = field(repr=False)  # by place
    player: TournamentResult | None = field(repr=False)  # the games of the one who was asked for
    unrated_rating: int | None = field(repr=False)
    method: str = field(repr=False)
    places_by: str = field(repr=False)  # tiebreaks, file or points
    tiebreaks: tuple[str, ...] = field(repr=False)  # those that follow the points
    tiebreak_rules: str = field(repr=False)
    scoring: Mapping[str, Decimal] = field(repr=False, hash=False)  # win, draw and loss
    why: PlaceExplanation | None = field(repr=False)  # of the place of the one who was asked for
    prizes: tuple[Prize, ...] = field(repr=False)
    _view: ReportView = field(repr=False)

    _main_table = "players"
