"""What the opponents who are not yet known must be, for a score to make a norm."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from elocuente.systems.fide.norms.attempt import Attempt, Opponent
from elocuente.systems.fide.norms.federations import FIDE_FLAG, new_federation
from elocuente.systems.fide.norms.outlook import a_win_may_hurt, by_total_alone, whichever_way
from elocuente.systems.fide.norms.requirements import UNRATED, Title

# With more open games than this, the demands are those that do with all of them counted.
MOST_LEFT_TO_CHANCE = 3


class Demand(NamedTuple):
    """Enough, however the points come. Those with a title or a federation are the first met."""

    rating: int  # each one's, at least
    required_titles: int  # how many hold a title that the norm requires
    title_holders: int  # how many hold any that counts, those included
    outsiders: int  # how many come from a federation that is not in `not_from`, each from another
    not_from: tuple[str, ...]


def demands(attempt: Attempt, title: Title, points: int, *, hopeful: bool) -> list[Demand]:
    """The one with the lowest rating first. A higher one may spare a title or a federation."""
    count = len(attempt.best_opponents)
    highest = max(opponent.rating for opponent in attempt.best_opponents)
    listed = {attempt.federation, *(game.federation for game in attempt.games if game.known)}
    met = tuple(sorted(each for each in listed if each and each != FIDE_FLAG))
    exact = len(attempt.open_games) <= MOST_LEFT_TO_CHANCE or a_win_may_hurt(attempt)
    makes = whichever_way if exact else by_total_alone

    @cache
    def does_with(demand: Demand, rest_from: str) -> bool:
        opponents = [_opponent(place, demand, rest_from) for place in range(count)]
        return makes(attempt.against(opponents), title, points, hopeful=hopeful)

    def does(demand: Demand) -> bool:
        anywhere = (new_federation(count), *(met if demand.outsiders < count else ()))
        return all(does_with(demand, federation) for federation in anywhere)

    def lower_rating(demand: Demand) -> Demand:
        rating = _lowest(UNRATED, demand.rating, lambda n: does(demand._replace(rating=n)))
        return demand._replace(rating=rating)

    def fewer_titles(demand: Demand) -> Demand:
        required = _lowest(0, count, lambda n: does(demand._replace(required_titles=n)))
        fewer = demand._replace(required_titles=required)
        holders = _lowest(required, count, lambda n: does(fewer._replace(title_holders=n)))
        return fewer._replace(title_holders=holders)

    def fewer_outsiders(demand: Demand) -> Demand:
        outsiders = _lowest(0, count, lambda n: does(demand._replace(outsiders=n)))
        return demand._replace(outsiders=outsiders)

    def with_exclusions(demand: Demand) -> Demand:
        barred = (each for each in met if not does_with(demand._replace(outsiders=0), each))
        return demand._replace(not_from=tuple(barred) if demand.outsiders else ())

    utmost = Demand(max(highest, UNRATED), count, count, count, ())
    if not does(utmost):
        return []
    found = [fewer_outsiders(fewer_titles(lower_rating(utmost)))]
    if count == 1:
        found.append(fewer_outsiders(lower_rating(fewer_titles(utmost))))
        found.append(fewer_titles(lower_rating(fewer_outsiders(utmost))))
    return sorted({with_exclusions(demand) for demand in found})


def _opponent(place: int, demand: Demand, rest_from: str) -> Opponent:
    title = "GM" if place < demand.required_titles else "FM"
    federation = new_federation(place) if place < demand.outsiders else rest_from
    return Opponent(demand.rating, title if place < demand.title_holders else None, federation)


def _lowest(least: int, enough: int, does: Callable[[int], bool]) -> int:
    return least + bisect_left(range(least, enough), True, key=does)
