from dataclasses import replace
from itertools import product

import pytest

from elocuente.core.games import Score
from elocuente.systems.fide.norms.attempt import Opponent
from elocuente.systems.fide.norms.field import anyone
from elocuente.systems.fide.norms.outlook import demands, some_way, whichever_way
from elocuente.systems.fide.norms.requirements import IM
from elocuente.systems.fide.norms.verdict import NormStatus, judge
from elocuente.systems.fide.targets import totals
from tests.norm_support import most_games, random_attempt


def with_open_games(attempt, count, **changes):
    games = [game._replace(score=None, **changes) for game in attempt.games[-count:]]
    return replace(attempt, games=(*attempt.games[:-count], *games))


def makes(attempt, way):
    games = attempt.played_out(way).games
    return bool(most_games(games, "IM", "ESP", fixed=attempt.fixed_pairings))


@pytest.mark.parametrize("fixed", [False, True])
def test_each_total_against_every_way_of_scoring_it(fixed):
    order_matters = 0
    for seed in range(150):
        count = 2 + seed % 3
        attempt = with_open_games(random_attempt(seed, 10 + seed % 2, fixed=fixed), count)
        outcomes = {way: makes(attempt, way) for way in product(Score, repeat=count)}
        for points in totals(count):
            same = [made for way, made in outcomes.items() if sum(way) == points]
            way = some_way(attempt, IM, points, hopeful=False)
            assert (way is not None) == any(same), seed
            assert way is None or (outcomes[way] and sum(way) == points)
            assert whichever_way(attempt, IM, points, hopeful=False) == all(same), seed
            order_matters += any(same) and not all(same)
        status = judge(attempt, IM).status
        assert (status is NormStatus.MISSED) == (not any(outcomes.values()))
        assert (status in (NormStatus.SAFE, NormStatus.ACHIEVED)) == all(outcomes.values())
    assert order_matters


def test_what_the_last_opponent_must_be():
    asked = set()
    for seed in range(120):
        attempt = with_open_games(random_attempt(seed, 9 + seed % 2), 1, known=False)
        attempt = replace(attempt, best_opponents=anyone(1))
        for score in Score:
            found = demands(attempt, IM, score, hopeful=False)
            best = attempt.against([Opponent(2900, "GM", "NEW")])
            assert bool(found) == makes(best, [score])
            for demand in found:
                title = "IM" if demand.required_titles else "FM" if demand.title_holders else None
                for federation in ("ESP", "FRA", "GER", "ITA", "NEW"):
                    met = attempt.against([Opponent(demand.rating, title, federation)])
                    assert makes(met, [score]) == (federation not in demand.not_from), seed
                asked |= {title, bool(demand.not_from)}
            if found and found[0].rating > 1400:
                weaker = attempt.against([Opponent(found[0].rating - 1, "GM", "NEW")])
                assert not makes(weaker, [score]), seed
    assert asked == {"IM", "FM", None, True, False}
