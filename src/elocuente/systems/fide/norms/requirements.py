"""What each title asks of a norm. Points are in hundredths."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from elocuente.core.games import Rating, Score
from elocuente.systems.fide.performance import whole_percent
from elocuente.systems.fide.tables import rating_difference

EDITION = date(2024, 1, 1)
MOST_ROUNDS_A_DAY = 2  # 1.1.3
USUAL_GAMES = 9  # 1.4.1a
LEAST_FOREIGN_FEDERATIONS = 2  # 1.4.3
LEAST_REQUIRED_TITLES = 3  # 1.4.5b to e
LEAST_PLAYERS_IN_DOUBLE = 6  # 1.4.5f
UNRATED = Rating(1400)  # 1.4.6d
LEAST_PERCENT = 35  # 1.4.8b
MOST_WORTH = 13  # 1.7
TITLE_HOLDERS = ("GM", "IM", "WGM", "WIM", "FM", "WFM")  # 1.4.5a, the most useful first
UNTITLED, TITLE_HOLDER, REQUIRED_TITLE = range(3)  # what an opponent counts as under 1.4.5


class Title(NamedTuple):
    name: str
    performance: int  # 1.4.8
    average: int  # 1.4.8a
    floor: int  # 1.4.6b
    required: tuple[str, ...]  # the opponents' titles that `article` asks for
    article: str
    women_only: bool = False  # 0.3.1


GM = Title("GM", 2600, 2380, 2200, ("GM",), "1.4.5b")
IM = Title("IM", 2450, 2230, 2050, ("GM", "IM"), "1.4.5c")
WGM = Title("WGM", 2400, 2180, 2000, ("GM", "IM", "WGM"), "1.4.5d", women_only=True)
WIM = Title("WIM", 2250, 2030, 1850, ("GM", "IM", "WGM", "WIM"), "1.4.5e", women_only=True)
TITLES = {title.name: title for title in (GM, IM, WGM, WIM)}


class EventKind(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    DOUBLE_ROUND_ROBIN = "double-round-robin"
    KNOCKOUT = "knockout"
    TEAM_CHAMPIONSHIP = "team-championship"  # World or Continental, of teams or clubs
    WORLD_CUP = "world-cup"

    @property
    def fixes_pairings(self) -> bool | None:
        if self is EventKind.TEAM_CHAMPIONSHIP:
            return None  # some are Swisses and some round robins
        return self in (EventKind.ROUND_ROBIN, EventKind.DOUBLE_ROUND_ROBIN)


class Exemption(StrEnum):
    """The kinds of event that are exempt from the rules on federations (1.4.3 and 1.4.4)."""

    NATIONAL = "national"
    NATIONAL_TEAMS = "national-teams"
    ZONAL = "zonal"
    BIG_SWISS = "big-swiss"

    @property
    def article(self) -> str:
        return "1.4.3" + "abcd"[list(Exemption).index(self)]

    @property
    def only_for_hosts(self) -> bool:
        return self in (Exemption.NATIONAL, Exemption.NATIONAL_TEAMS)


class Limits(NamedTuple):
    title_holders: int  # 1.4.5a, at least
    required_titles: int  # 1.4.5b to e, at least
    own_federation: int  # 1.4.4, at most
    one_federation: int  # 1.4.4, at most


def cite(article: str) -> str:
    return f"B.01 {article}"


def limits(games: int) -> Limits:
    # 1.4.4: minimums round up, and maximums down.
    third = max(LEAST_REQUIRED_TITLES, (games + 2) // 3)
    return Limits((games + 1) // 2, third, 3 * games // 5, 2 * games // 3)


def least_games(kind: EventKind | None, rounds: int) -> int:
    # 1.4.1a and b.
    if kind is EventKind.TEAM_CHAMPIONSHIP and rounds <= USUAL_GAMES:
        return 7
    return 8 if kind is EventKind.WORLD_CUP else USUAL_GAMES


def least_average(title: Title, games: int, points: int) -> int | None:
    """Return the lowest average with which this score makes the norm, or None under 35 %."""
    percent = whole_percent(points, games)
    if percent < LEAST_PERCENT:
        return None
    return max(title.average, title.performance - rating_difference(percent))


def least_points(title: Title, games: int, average: int) -> int | None:
    """Return the lowest score that makes the norm against this average, or None if none does."""
    for points in range(0, Score.WIN * games + 1, Score.DRAW):
        needed = least_average(title, games, points)
        if needed is not None and needed <= average:
            return points
    return None
