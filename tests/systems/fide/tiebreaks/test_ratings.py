from elocuente.core.games import Game, RoundKind, Score
from elocuente.core.tournaments import Player
from elocuente.questions.shared.places.standings import rating_columns
from tests.support import published


def tie_breaks(players, stand_in=None):
    columns = rating_columns(players, stand_in)
    return [{key: each.value(at) for key, each in columns.items()} for at in range(len(players))]


def event(ratings, *games):
    """Each game is the two players' indexes, the first one's score and, maybe, its kind."""
    rounds = [[] for _ in ratings]
    for one, other, score, *kind in games:
        rounds[one].append(Game(ratings[other], Score(score), *kind, opponent_index=other))
        rounds[other].append(Game(ratings[one], Score(100 - score), *kind, opponent_index=one))
    return [Player("", rating, tuple(own)) for rating, own in zip(ratings, rounds, strict=True)]


def test_published_values():
    compared = 0
    for case in published("tiebreaks"):
        rows = case["players"]
        place = {row["number"]: index for index, row in enumerate(rows)}
        players = [
            Player("", row["rating"], tuple(_game(each, rows, place) for each in row["rounds"]))
            for row in rows
        ]
        for row, ours in zip(rows, tie_breaks(players), strict=True):
            for name, value in row["published"].items():
                assert ours[name.upper().replace("-", "/")] == value, (row["number"], name)
                compared += 1
    assert compared == 511


def _game(entry, rows, place):
    index = place.get(entry["opponent"])
    kind = RoundKind.PLAYED if entry["played"] else RoundKind.FORFEIT
    rating = None if index is None else rows[index]["rating"]
    return Game(rating, Score(int(100 * entry["score"])), kind, opponent_index=index)


def test_halves_go_up_in_every_average():
    first, *_ = tie_breaks(event([1900, 2000, 2001], (0, 1, 100), (0, 2, 0)))
    assert (first["ARO"], first["ARO/C1"], first["TPR"]) == (2001, 2001, 2001)
    assert first["APRO"] == (1100 + 2700) // 2
    assert first["APPO"] == (1100 + 2636) // 2


def test_an_opponent_met_twice_counts_twice_and_a_forfeit_not_at_all():
    games = [(0, 1, 50), (0, 1, 50), (0, 2, 50), (0, 3, 100, RoundKind.FORFEIT)]
    first, _, _, absent = tie_breaks(event([1900, 2000, 1700, 2600], *games))
    assert first["ARO"] == first["TPR"] == (2000 + 2000 + 1700) // 3
    assert set(absent.values()) == {None}


def test_a_game_marked_as_not_rated_was_still_played():
    assert tie_breaks(event([1900, 2000], (0, 1, 50, RoundKind.NOT_RATED)))[0]["ARO"] == 2000


def test_the_unrated_are_left_out_unless_they_have_a_stand_in():
    players = event([1900, 2000, None], (0, 1, 50), (0, 2, 50))
    assert tie_breaks(players)[0]["ARO"] == 2000
    assert tie_breaks(players, stand_in=1400)[0]["ARO"] == 1700
