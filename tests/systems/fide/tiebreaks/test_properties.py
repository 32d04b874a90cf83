import random
import re

import pytest

from elocuente import report
from elocuente.systems.fide.tiebreaks.formulas import TIE_BREAKS
from tests.trf_events import random_field, trf

EDITIONS = ("old", "2023", "2026")
CODES = [*(TIE_BREAKS.keys() - {"PTS", "TPN"}), "BH/C1", "BH/M1", "SB/C2", "AOB/F", "DE/P", "DE"]


def standings(players, tiebreaks, rules):
    result = report(trf(players), tiebreaks=tiebreaks, tiebreak_rules=rules)
    return {row.name: (row.place, row.tiebreaks) for row in result.players}


def renumbered(players, rng):
    order = rng.sample(range(len(players)), len(players))
    numbers = {"0": "0"} | {str(old + 1): str(new + 1) for new, old in enumerate(order)}

    def moved(player):
        rounds = re.sub(r"\d+(?=[wb-])", lambda found: numbers[found[0]], player.rounds)
        return player._replace(rounds=rounds)

    return [moved(players[old]) for old in order]


@pytest.mark.parametrize("seed", range(45))
def test_renumbering_moves_nobody(seed):
    rng, players = random.Random(seed), random_field(seed, unplayed=True)
    tiebreaks, rules = rng.sample(sorted(CODES), len(CODES)), EDITIONS[seed % 3]
    assert standings(renumbered(players, rng), tiebreaks, rules) == standings(
        players, tiebreaks, rules
    )


@pytest.mark.parametrize("seed", range(20))
def test_with_every_round_played_the_editions_agree_on_the_plain_sums(seed):
    players = random_field(seed, unplayed=False)
    scores = {"1": 1, "=": 0.5, "0": 0}
    games = [[(int(c[:-2]) - 1, scores[c[-1]]) for c in each.rounds.split()] for each in players]
    points = [sum(score for _, score in own) for own in games]
    found = [standings(players, "BH,SB,BH/C1,SB/C1,BH/M1", rules) for rules in EDITIONS]
    assert found[0] == found[1] == found[2]
    for player, own in zip(players, games, strict=True):
        _, values = found[0][player.name]
        assert values["BH"] == sum(points[other] for other, _ in own)
        assert values["SB"] == sum(points[other] * score for other, score in own)


@pytest.mark.parametrize("seed", range(20))
def test_a_players_rounds_add_up_to_each_sum(seed):
    players, sums = random_field(seed, unplayed=True), ["BH/M1", "SB/C1", "PS/C1", "KS", "WIN"]
    result = report(trf(players), tiebreaks=sums, tiebreak_rules=EDITIONS[seed % 3], player="#1")
    for code in sums:
        kept = [each.terms[code] or 0 for each in result.why.rounds if code not in each.cut]
        assert sum(kept) == result.players[0].tiebreaks[code]
