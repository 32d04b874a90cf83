import random
from dataclasses import replace
from itertools import product

import pytest

from elocuente.core.games import Score
from elocuente.systems.fide.norms import choices
from elocuente.systems.fide.norms.attempt import Attempt, NormGame
from elocuente.systems.fide.norms.choices import find_choice
from elocuente.systems.fide.norms.requirements import IM, TITLES
from elocuente.systems.fide.norms.verdict import judge
from tests.norm_support import most_games, passes, random_attempt


@pytest.mark.parametrize(("fixed", "twice"), list(product([False, True], repeat=2)))
def test_the_search_finds_what_trying_every_choice_finds(fixed, twice):
    left_out = 0
    for seed in range(400):
        attempt = random_attempt(seed, 9 + seed % 6, fixed=fixed, twice=twice)
        choice = find_choice(attempt, IM, hopeful=False)
        kept = choice.games if choice else ()
        assert len(kept) == most_games(attempt.games, "IM", "ESP", fixed=fixed), seed
        assert not kept or passes(kept, "IM", "ESP", fixed)
        left_out += 0 < len(kept) < attempt.rounds
    assert left_out >= 3


def test_a_yes_or_a_no_holds_whatever_the_missing_facts_are():
    answers = set()
    for seed in range(250):
        whole = random_attempt(seed, 9 + seed % 3)
        hidden = seed % 9
        blank = whole.games[hidden]._replace(federation=None)
        before, after = whole.games[:hidden], whole.games[hidden + 1 :]
        partial = replace(
            whole, games=(*before, blank, *after), fixed_pairings=None, federation=None
        )
        answer = judge(partial, IM).achieved
        answers.add(answer)
        if answer is not None:
            for own, other, fixed in product(["ESP", "FRA", "PER"], ["ESP", "FRA", "CUB"], [0, 1]):
                games = (*before, blank._replace(federation=other), *after)
                assert bool(most_games(games, "IM", own, fixed=fixed)) == answer, seed
    assert answers == {True, False, None}


@pytest.mark.parametrize("seed", range(8))
def test_thirty_wins_do_not_blow_up(seed, monkeypatch):
    """The best wins are all against compatriots, so the first choice always fails."""
    rng = random.Random(seed)
    games = []
    for n in range(1, 31):
        home = rng.random() < 0.75
        rating = rng.randint(2250, 2450) if home else rng.randint(1400, 2200)
        title = rng.choice(["GM", "IM", "FM", None])
        games.append(NormGame(n, n, Score.WIN, rating, title, "ESP" if home else f"F{n}"))
    attempt = Attempt(tuple(games), 30, "ESP", woman=True, fixed_pairings=False)
    tries, fill = [], choices._Search._fill
    monkeypatch.setattr(choices._Search, "_fill", lambda *args: tries.append(1) or fill(*args))
    for title in TITLES.values():
        if choice := find_choice(attempt, title, hopeful=False):
            assert passes(choice.games, title.name, "ESP")
    assert 0 < len(tries) < 30_000  # of a thousand million sets of wins
