import subprocess
import sys

import pytest

from elocuente.core.reasons import InputError
from elocuente.questions.import_players import import_players
from elocuente.questions.tournament import tournament
from tests.fide_lists import list_text
from tests.support import codes, elo_error, elo_json

MARCH = ("--date", "2026-03-07")


@pytest.fixture
def index():
    import_players(list_text().encode(), month="2026-03")


@pytest.mark.parametrize("own", ["id:102", "ID: 102", "okafor", "Daniel Okafor"])
def test_a_game_takes_both_ratings_and_ks_from_the_list(index, own):
    answer = elo_json("game", own, "id:103", 1, *MARCH)
    # 2380 against 1850 counts as a gap of 400: 0.92.
    assert (answer["k"], answer["k_source"], answer["change"]) == (10, "list", 0.8)
    assert (answer["opponent"]["k_source"], answer["opponent"]["change"]) == ("list", -3.2)
    assert "list_of_other_month" not in codes(answer)


def test_the_users_own_k_wins(index):
    answer = elo_json("game", "id:102", "id:103", "--k", 20, "--opponent-k", 10)
    assert (answer["k"], answer["opponent"]["k"]) == (20, 10)


@pytest.mark.parametrize("command", ["tournament", "period"])
@pytest.mark.parametrize(
    "words",
    [
        ["id:101", "id:102:0", "1900:1", "O'Brien, Sean:0,5", "bye", "Marta Ruiz:1", "id:105:1"],
        ["Muñoz Vidal, Inés", "okafor:0 1900:1 Sean O'Brien:= bye Ruiz, Marta:1 ruiz soler:1"],
        ["id:101 id:102 0 1900 1 id:106 ½ bye id:108:1 unrated:1"],
    ],
)
def test_ids_and_names_among_typed_games(index, command, words):
    typed = "2105 2380:0 1900:1 1946:= bye 1500:1 unrated:1".split()
    answer, plain = elo_json(command, *words, *MARCH), elo_json(command, *typed, *MARCH)
    assert (answer["rating"], answer["change"]) == (2105, plain["change"])
    assert (answer["player"], answer["k_source"]) == ("Munoz Vidal, Ines", "list")


def test_the_first_word_may_be_a_game_against_a_name(index):
    assert elo_error("tournament", "Okafor, Daniel:1")["code"] == "rating_missing"


def test_pairs_from_python(index):
    assert tournament(2000, [("id:102", 1), ("Ruiz, Marta", 0)]).games[1].opponent == 1500


def test_an_unrated_player_gets_a_first_rating_and_no_change(index):
    assert elo_json("tournament", "id:105", "id:101:1")["first"]["games_missing"] == 4
    assert elo_error("game", "id:105", 1500)["code"] == "game_with_unrated"


def test_rapid_takes_its_own_list_and_else_the_standard_rating(index):
    answer = elo_json("game", "id:102", "id:101", "--rate", "rapid")
    assert (answer["rating"], answer["k"], answer["opponent"]["rating"]) == (2380, 40, 2050)
    assert "listed_stands_in" in codes(answer)
    games = elo_json("tournament", 2000, "id:101:1", "id:102:1", "--rate", "blitz")["games"]
    assert [game["opponent"] for game in games] == [1990, 2380]
    assert tournament(2000, "rate: rapid\nid:101:1").games[0].opponent == 2050


def test_an_index_that_lacks_the_rate():
    import_players(list_text(rate="rapid").encode(), rate="rapid")
    assert elo_error("game", "id:101", 1500)["code"] == "index_lacks_rate"
    assert elo_json("game", "id:101", 1500, "--rate", "rapid")["rating"] == 2050
    import_players(list_text(rate="standard").encode(), rate="standard")
    # Their standard rating would stand in only if they had no blitz one, which is not known.
    assert elo_error("game", "id:101", 1500, "--rate", "blitz")["code"] == "index_lacks_rate"


@pytest.mark.parametrize(
    "line",
    [
        ["game", 1500, "id:101"],
        ["tournament", 1500, "id:101:1"],
        ["tournament", "id:101", "1500:1"],
    ],
)
def test_a_list_of_another_month_is_told(index, line):
    assert codes(elo_json(*line, "--date", "2025-12-07")).count("list_of_other_month") == 1


@pytest.mark.parametrize(
    ("who", "code"),
    [
        ("Ruiz, Pablo", "name_not_unique"),
        ("ruiz", "name_not_unique"),
        ("oka", "name_not_listed"),
        ("id:7", "id_not_listed"),
        ("15OO", "not_a_rating"),
        ("win", "not_a_rating"),
    ],
)
def test_doubts_are_never_guessed(index, who, code):
    assert elo_error("game", 1500, who)["code"] == code
    assert elo_error("tournament", 1500, f"{who}:1")["code"] == code


def test_namesakes_are_listed_with_their_ids(index):
    assert "Ruiz, Pablo (id:104 ARG 1961)" in elo_error("game", 1500, "Ruiz, Pablo")["text"]


def test_without_an_index():
    assert elo_error("game", 1500, "Okafor")["code"] == "not_a_rating"
    assert elo_error("game", 1500, "id:102")["code"] == "index_missing"


@pytest.mark.parametrize("who", ["Okafor", "id:102"])
def test_in_a_browser_a_word_is_just_not_a_rating(monkeypatch, who):
    monkeypatch.setitem(sys.modules, "platformdirs", None)
    with pytest.raises(InputError, match="not_a_rating"):
        tournament(1500, f"{who}:1")


def test_plain_numbers_load_nothing_of_the_index():
    script = (
        "import sys; from elocuente.cli.main import main; main(['game', '1500', '1600', '1']);"
        "assert not {'sqlite3', 'platformdirs', 'elocuente.players'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


@pytest.mark.parametrize(("word", "score"), [("1nr", 1), ("0,5nr", 0.5), ("=nr", 0.5), ("0NR", 0)])
def test_a_game_typed_as_not_rated(word, score):
    (game,) = elo_json("tournament", 1500, f"1600:{word}")["games"]
    assert (game["score"], game["reason"]) == (score, "not_rated")
