"""A ladder's settings and members, and the club that joins them to its matches."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from elocuente.core.games import MOST_CAREER_GAMES, Rate, Status
from elocuente.core.matches import Match
from elocuente.core.people import Person
from elocuente.core.reasons import N_, Phrase
from elocuente.systems.glicko import steps as glicko

DAY, WEEK, MONTH, QUARTER, YEAR = PERIODS = ("day", "week", "month", "quarter", "year")
DEFAULT_SYSTEM, DEFAULT_K, DEFAULT_START = "logistic", 20, 1500
DEFAULT_PRIOR = 1  # virtual draw
FITTED = "fit"  # in place of a figure for White's advantage

EACH_PERIOD = {
    DAY: Phrase(N_("Each day")),
    WEEK: Phrase(N_("Each week")),
    MONTH: Phrase(N_("Each month")),
    QUARTER: Phrase(N_("Each quarter")),
    YEAR: Phrase(N_("Each year")),
}


class TimeAgo(NamedTuple):
    """A day counted back from the date of the standings, so that settings do not go stale."""

    days: int = 0
    months: int = 0


class KRule(NamedTuple):
    """A line of a K schedule. It applies when each condition that it states is met."""

    k: float
    games_under: int | None = None
    rating_from: float | None = None
    rating_under: float | None = None

    def applies(self, rating: float, games: int) -> bool:
        return (
            (self.games_under is None or games < self.games_under)
            and (self.rating_from is None or rating >= self.rating_from)
            and (self.rating_under is None or rating < self.rating_under)
        )


class Member(NamedTuple):
    """A player of a ladder, with their status before their first game in it."""

    person: Person
    status: Status = Status()
    file_ks: tuple[tuple[int, int], ...] = ()  # (day, K) for each day on which the results show a K

    @classmethod
    def of(
        cls, name: str, aliases: tuple[str, ...] = (), born: int | None = None, **facts: Any
    ) -> "Member":
        person = Person(name, born=born, aliases=aliases)
        return cls(person, Status(**facts)) if facts else cls(person)

    @property
    def name(self) -> str:
        return self.person.name or ""

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.name, *self.person.aliases

    @property
    def facts(self) -> dict[str, Any]:
        """Return the numeric facts that are known, under the names that `Member.of` takes."""
        facts = {"born": self.person.born, **self.status._asdict()}
        return {name: value for name, value in facts.items() if type(value) in (int, float)}

    @property
    def experience(self) -> int:
        """Return the earlier games. A player who brings a rating but no count is no newcomer."""
        if self.status.games is not None:
            return self.status.games
        return 0 if self.status.rating is None else MOST_CAREER_GAMES


@dataclass(frozen=True, slots=True)
class Settings:
    title: str | None = None
    system: str = DEFAULT_SYSTEM
    start: float = DEFAULT_START
    k: float | None = None  # None leaves it to the system
    k_schedule: tuple[KRule, ...] = ()
    period: str = MONTH
    rate: Rate | None = None  # None: the results' own, else standard
    tau: float = glicko.TAU
    speed: str | None = None
    white_edge: bool | None = None  # None: only if the results say who had White
    players: tuple[Member, ...] = ()
    teams: bool = False  # A name such as `Ana / Luis` is a side of two.
    split_at: str | None = None  # another separator between partners' names
    numbers: str | None = None  # whether the results' figures are places, scores or low-scores
    prior: float = DEFAULT_PRIOR
    anchor: tuple[tuple[str, float], ...] = ()  # players, and the ratings that they are held at
    white_advantage: float | str | None = None  # in points, or FITTED
    min_games: int | None = None
    active_since: datetime.date | TimeAgo | None = None
    since: datetime.date | TimeAgo | None = None
    starting: datetime.date | None = None

    def start_of(self, member: Member) -> float:
        return self.start if member.status.rating is None else member.status.rating

    @property
    def each_period(self) -> Phrase:
        return EACH_PERIOD[self.period]


class Club(NamedTuple):
    settings: Settings  # Its `players` are the members.
    matches: Iterable[Match]  # with each player under one name
    # The next two are set for a club that was read from a sheet, so that rows can be added.
    last_lines: Mapping[str, int] = {}  # by part
    is_spanish: bool = False
