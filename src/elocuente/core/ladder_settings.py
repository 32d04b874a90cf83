"""What an organiser decides about a ladder."""

from dataclasses import dataclass
from typing import NamedTuple

from elocuente.core import glicko
from elocuente.core.games import MOST_CAREER_GAMES, Rate

LOGISTIC, FIDE, GLICKO2, LICHESS = SYSTEMS = ("logistic", "fide", "glicko2", "lichess")
DAY, WEEK, MONTH, QUARTER, YEAR = PERIODS = ("day", "week", "month", "quarter", "year")
PERIOD_SYSTEMS = (FIDE, GLICKO2)
DEFAULT_K, DEFAULT_START = 20, 1500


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


class Entrant(NamedTuple):
    """What is known of a player before their first game in the ladder."""

    name: str
    rating: float | None = None
    games: int | None = None
    k: float | None = None
    born: int | None = None
    peak: float | None = None
    deviation: float | None = None
    volatility: float | None = None
    aliases: tuple[str, ...] = ()
    file_ks: tuple[tuple[int, int], ...] = ()  # each day on which the results show a K, with it

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.name, *self.aliases

    @property
    def experience(self) -> int:
        """Someone who brings a rating is no newcomer, unless their games say so."""
        if self.games is not None:
            return self.games
        return 0 if self.rating is None else MOST_CAREER_GAMES


@dataclass(frozen=True, slots=True)
class Settings:
    title: str | None = None
    system: str = LOGISTIC
    start: float = DEFAULT_START
    k: float | None = None  # None leaves it to the system
    k_schedule: tuple[KRule, ...] = ()
    period: str = MONTH
    rate: Rate | None = None  # None: the results' own, else standard
    tau: float = glicko.TAU
    speed: str | None = None
    white_edge: bool | None = None  # None: only if the results say who had White
    players: tuple[Entrant, ...] = ()

    @property
    def one_k(self) -> float | None:
        """The K of every player who has none of their own, if there is just one."""
        if self.system == LOGISTIC and not self.k_schedule:
            return self.k or DEFAULT_K
        return self.k if self.system == FIDE else None
