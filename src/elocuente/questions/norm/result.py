"""What a norm comes to, for one player or for a whole tournament."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from elocuente.questions.answers import Answer, Savable
from elocuente.questions.norm.form import NormForm, NormRound


@dataclass(frozen=True, slots=True)
class Requirement:
    code: str
    article: str
    needed: int | bool  # a minimum, except for the schedule and the shares of one federation
    reached: int | bool | None
    met: bool | None
    exempt: bool = field(repr=False)  # it is met only by an exemption, or by FIDE's approval
    missing: tuple[str, ...] = field(repr=False)  # empty if it is settled, or waits for results


@dataclass(frozen=True, slots=True)
class TitleNorm:
    """The figures are those of the finished games that count for this title."""

    achieved: bool | None  # None while a fact is missing or a game is open
    status: str  # achieved, safe, possible, unknown or missed
    average: int | None
    performance: int | None
    game_count: int = field(repr=False)
    points: Decimal = field(repr=False)
    points_needed: Decimal | None = field(repr=False)  # if just one game, already paired, is open
    games_worth: int | None = field(repr=False)  # toward the 27 that a title takes
    left_out: tuple[int, ...] = field(repr=False)  # the rounds
    missing: tuple[str, ...] = field(repr=False)
    checks: tuple[Requirement, ...] = field(repr=False)  # empty in the list of a whole tournament
    # Every round. In the list of a whole tournament, only for a norm that is achieved.
    opponents: tuple[NormRound, ...] = field(repr=False)
    _form: NormForm | None = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Candidate:
    name: str
    rating: int | None
    title: str | None
    federation: str | None
    norms: Mapping[str, TitleNorm] = field(hash=False)  # only those that are made, or still can be
    number: int = field(repr=False)  # their place in the file's list of players, from 1


@dataclass(frozen=True, slots=True)
class NormResult(Answer, Savable):
    """For one player `norms` has every title. For a whole tournament it is empty: see `players`."""

    name: str | None = field(repr=False)
    player: str | None
    title: str | None = field(repr=False)  # the norm that the steps and the notes explain
    norms: Mapping[str, TitleNorm] = field(hash=False)
    players: tuple[Candidate, ...] | None = field(repr=False)
    rounds: int = field(repr=False)
    date: datetime.date = field(repr=False)
    edition: datetime.date = field(repr=False)
    _may_go_on: bool = field(default=False, repr=False)  # too short so far, and of no stated length
    _barred_by: Requirement | None = field(default=None, repr=False)  # what the whole event fails

    @property
    def _main_table(self) -> str:  # type: ignore[override]
        return "norms" if self.players is None else "players.norms"
