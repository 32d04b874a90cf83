import pytest

from elocuente.core.games import Game, RoundKind, Score, last_round
from elocuente.core.tournaments import Player
from elocuente.systems.fide.norms import field
from elocuente.systems.fide.norms.attempt import UNKNOWN_TITLE, Opponent
from elocuente.systems.fide.norms.field import is_big_swiss
from elocuente.systems.fide.norms.requirements import GM, EventKind
from tests.norm_events import circle, first_wins, trf
from tests.support import field_of

WIN, DRAW, LOSS = Score.WIN, Score.DRAW, Score.LOSS
DRAWN, ABSENT = Game(2000, DRAW), Game(None, LOSS, RoundKind.BYE)


def event(size, *rounds):
    """A round is a list of games: the two players' indexes and the first one's score."""
    games = [[] for _ in range(size)]
    for number, pairs in enumerate(rounds, start=1):
        for one, other, score in pairs:
            games[one].append(Game(2000, score, round=number, opponent_index=other))
            games[other].append(Game(2000, score.reverse, round=number, opponent_index=one))
    return [Player("", 2000, tuple(own)) for own in games]


def visitors(federations, masters=10):
    return [
        Player("", 2300, (DRAWN,) * 3, "WIM" if n < masters else "FM", federation=federation)
        for n, federation in enumerate(federations)
    ]


@pytest.mark.parametrize(
    ("rounds", "numbers", "last"),
    [([3, 1], [1, 3], 3), ([None, 5], [1, 2], 5), ([2, 2], [1, 2], 2), ([None], [1], 1)],
)
def test_games_keep_their_rounds_only_if_those_tell_them_apart(rounds, numbers, last):
    games = [Game(2000, DRAW, round=each) for each in rounds]
    assert [number for number, _ in field.numbered(games)] == numbers
    assert last_round(games) == last


def test_a_round_robin_is_where_most_have_met_everyone():
    two_rounds = [(0, 1, DRAW), (2, 3, DRAW)], [(0, 2, DRAW), (1, 3, DRAW)]
    assert field.has_fixed_pairings(event(4, *two_rounds, [(0, 3, DRAW)]), 3) is None
    assert field.has_fixed_pairings(event(3, [(0, 1, WIN)], [(0, 2, WIN)], [(1, 2, WIN)]), 3)


@pytest.mark.parametrize(
    ("uneven", "rounds", "fixed"), [(1, 3, False), (2, 3, None), (0, 4, False), (0, 5, None)]
)
def test_a_swiss_has_four_level_pairs_in_five_and_is_over_twice_its_rounds(uneven, rounds, fixed):
    # A first-round winner and their victim are a point apart when they meet in the third round.
    first = [(n, n + 5, WIN if n < uneven else DRAW) for n in range(5)]
    second = [(n, (n + 1) % 5 + 5, DRAW) for n in range(5)]
    third = [(n, n + 5, DRAW) for n in range(5)]
    assert field.has_fixed_pairings(event(10, first, second, third), rounds) is fixed


@pytest.mark.parametrize(("games", "enough"), [(6, False), (7, True)])
def test_the_quick_test_lets_a_norm_of_seven_games_through(games, enough):
    assert field.is_strong_enough([Game(2380, WIN)] * games, GM) is enough


def test_a_knockout_is_kept_as_one():
    content = trf([("GM", 2500, "ESP")] * 4, circle(4, first_wins)[:1], "092 Knockout")
    assert field.shown_facts(field_of(content)) == {"event_kind": EventKind.KNOCKOUT}


def test_meeting_again():
    assert not field.meets_again(event(3, [(0, 1, WIN)], [(0, 2, WIN)]))
    assert field.meets_again(event(3, [(0, 1, WIN)], [(0, 1, WIN)]))


@pytest.mark.parametrize(
    ("others", "pointless"),
    [
        ([Game(2000, LOSS), Game(None, WIN), Game(2000, WIN, RoundKind.FORFEIT)], True),
        ([Game(2000, LOSS), DRAWN], False),
        ([Game(2000, LOSS), Game(2000, None, RoundKind.OPEN)], None),
        ([], None),
    ],
)
def test_only_points_at_the_board_against_other_rated_players_count(others, pointless):
    unrated = Player("", None, (Game(2400, DRAW, opponent_index=7), *others))
    assert field.is_pointless(unrated, 7) is pointless


@pytest.mark.parametrize(
    ("players", "host", "big"),
    [
        (visitors(["FRA"] * 18 + ["GER", "ITA"]), "ESP", True),
        (visitors(["FRA"] * 17 + ["GER", "ITA", "ESP"]), "ESP", False),
        (visitors(["FRA"] * 19 + ["GER", "ESP"]), "ESP", False),
        (visitors(["ESP"] + ["FRA"] * 18 + ["GER", "ITA"]), "ESP", False),  # 9 foreign masters
        (visitors(["FRA"] * 18 + ["GER", "FID"]), "ESP", None),  # if Russian or Belarusian
        (visitors(["FRA"] * 19 + [None]), "ESP", False),
        (visitors(["FRA"] * 19 + ["GER", None]), "ESP", None),
        (visitors(["FRA"] * 18 + [None, None]), "ESP", None),
        (visitors(["FRA"] * 18 + ["GER", "ITA"]), None, None),
        (visitors(["FRA", "GER", "ITA", "POR"] * 7, masters=28), None, True),
    ],
)
def test_a_large_swiss_takes_20_foreigners_3_federations_and_10_masters(players, host, big):
    assert is_big_swiss(players, host, 3) is big


@pytest.mark.parametrize(
    ("absences", "big"),
    [
        (([0], []), True),
        (([0], [0]), False),
        (([2], [2]), False),
        (([0], [2]), True),
        (([0], [1, 2]), False),
    ],
)
def test_they_must_be_there_in_each_round_and_miss_one_at_most(absences, big):
    players = visitors(["FRA"] * 17 + ["GER", "ITA"])
    for missed in absences:
        games = tuple(ABSENT if place in missed else DRAWN for place in range(3))
        players.append(Player("", 2000, games, federation="FRA"))
    assert is_big_swiss(players, "ESP", 3) is big


@pytest.mark.parametrize(
    ("game", "big"),
    [
        (Game(2000, WIN, RoundKind.FORFEIT), True),
        (Game(None, WIN, RoundKind.PAIRING_BYE), True),
        (Game(2000, LOSS, RoundKind.FORFEIT), False),
    ],
)
def test_a_forfeit_win_or_a_pairing_bye_is_no_absence(game, big):
    last = Player("", 2000, (DRAWN, game, DRAWN), federation="ITA")
    assert is_big_swiss([*visitors(["FRA"] * 18 + ["GER"]), last], "ESP", 3) is big


def test_the_best_that_is_left_of_a_field():
    met = Game(2600, DRAW, federation="FRA", opponent_index=1)
    players = [
        Player("", 2700, (met,), "GM", federation="ESP"),
        Player("", 2600, (), "GM", federation="FRA"),
        Player("", None, (), federation="FID"),
        Player("", 2450, (), federation="GER"),
        Player("", 2300, (), "IM", federation="ESP"),
    ]
    once = field.BestOpponents(players, meet_again=False)
    assert once.of(0, 3) == ((2450, "IM", "GER"), (2450, None, "FID"), (2450, None, "FRA"))
    assert once.of(0, 4) == field.anyone(4)
    again = field.BestOpponents(players, meet_again=True).of(0, 5)
    assert (len(again), again[0]) == (5, Opponent(2600, "GM", "GER"))


def test_a_field_that_shows_no_titles_may_have_any():
    players = [Player("", None, (), federation="ESP")] * 2
    assert field.BestOpponents(players, meet_again=False).of(0, 1) == (
        (1400, UNKNOWN_TITLE, "ESP"),
    )
