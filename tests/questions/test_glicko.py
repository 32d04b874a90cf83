import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elocuente.core.reasons import InputError
from elocuente.library import explain
from elocuente.questions.glicko import glicko
from elocuente.systems.glicko import steps as rules
from tests.support import codes, elo, elo_json

PAPER = "1400/30:1 1550/100:0 1700/300:0"


def working(result):
    return {key: value for step in result.steps for key, value in step.values.items()}


def test_the_example_of_the_glicko_paper():
    result = glicko("1500/200", PAPER, system="glicko")
    assert (result.new_rating, result.deviation) == pytest.approx((1464.106, 151.399), abs=5e-4)
    assert working(result)["d_squared"] == pytest.approx(53685.74, abs=0.005)
    assert [round(game.expected, 3) for game in result.games] == [0.639, 0.432, 0.303]
    assert result.volatility is None
    assert "glicko_chess_com" in codes(result)


def test_the_example_of_the_glicko2_paper():
    result = glicko("1500/200/0.06", PAPER)
    assert (result.new_rating, result.deviation) == pytest.approx((1464.051, 151.517), abs=5e-4)
    assert result.volatility == pytest.approx(0.059996, abs=5e-7)
    assert working(result)["v"] == pytest.approx(1.77898, abs=5e-6)
    assert working(result)["delta"] == pytest.approx(-0.48393, abs=5e-6)
    assert sum(game.change for game in result.games) == pytest.approx(result.change)


def test_the_range_is_two_deviations_either_side():
    said = " ".join(explain(glicko("1500/200/0.06", PAPER)).split())
    assert "from 1161 to 1767" in said  # 1464.05 ± 2 × 151.52


def test_the_papers_prediction():
    chance = rules.forecast(rules.Strength(1400, 80), rules.Strength(1500, 150))
    assert round(chance, 3) == 0.376


@pytest.mark.parametrize(
    ("both", "colour", "expected"),
    [
        ("1500/350/0.06", None, (1662.21, 290.2305)),  # from scalachess's tests
        ("1500/350/0.06", "white", (1658.56, 290.2538)),
        ("1500/500", None, (1741.48, 396.69)),
        ("1500/500", "blancas", (1737.14, 396.71)),
    ],
)
def test_lichess_between_equals(both, colour, expected):
    result = glicko(both, f"{both}:1", system="lichess", colour=colour)
    assert (result.new_rating, result.deviation) == pytest.approx(expected, abs=0.005)
    assert result.rounded_rating == int(expected[0])
    assert result.provisional


def test_lichess_asks_for_the_colour_and_the_speed_and_never_for_the_days():
    assert codes(glicko("1500/60", "1500/60:1", system="lichess"))[0] == "lichess_game_unknown"
    told = "1800/110/0.06", "1800/50:1", "--system", "lichess", "--colour", "white"
    text = elo("glicko", *told, "--speed", "blitz").out
    assert text.startswith("Change      +30.44")  # The deviation has the idle days already.
    assert "days" not in text
    assert "days since you read that deviation" in " ".join(elo("glicko", "--help").out.split())


def test_the_words_for_several_games_add_up_to_the_change():
    result = glicko("1500/200", "1400/50:0 1400/50:0 1450/50:1 1500/50:1", system="lichess")
    words = re.search(r"bring ([-+]\d+), and the others ([-+]\d+)", explain(result))
    assert result.change < 0
    assert int(words[1]) + int(words[2]) == pytest.approx(result.change, abs=1)


def test_lichess_raises_gains_only_and_halves_against_bots():
    def change(result, **options):
        return glicko("1500/60", f"1500/60:{result}", system="lichess", **options).change

    assert change(1, speed="rapid") == pytest.approx(1.015 * change(1))
    assert change(0, speed="rapid") == change(0)
    assert change(0, bot=True) == pytest.approx(change(0) / 2)


def test_lichess_halves_the_deviations_and_volatilitys_changes_against_bots():
    def won(**options):
        return glicko("1500/350/0.06", "1500/350:1", system="lichess", **options)

    # Against a person, scalachess's tests give 1662.21/290.2305.
    halved = won(bot=True)
    assert halved.new_rating == pytest.approx((1500 + 1662.21) / 2, abs=0.01)
    assert halved.deviation == pytest.approx((350 + 290.2305) / 2, abs=0.001)
    assert (halved.volatility - 0.06) / (won().volatility - 0.06) == pytest.approx(0.5)


def test_lichess_rates_game_by_game():
    first = glicko("1500/90", "1600/70:1", system="lichess", colour="white")
    after = (first.new_rating, first.deviation, first.volatility)
    second = glicko(after, "1450/50:0", system="lichess", colour="black")
    both = glicko("1500/90", "1600/70:1 1450/50:0", system="lichess", colour="white,black")
    assert both.new_rating == pytest.approx(second.new_rating)


def test_lichess_limits():
    assert glicko("900/500", "2900/45:1", system="lichess").change == 700
    assert glicko("410/300", "410/45:0", system="lichess").new_rating == 400
    assert glicko("1500/45", "1500/45:=", system="lichess").deviation == 45


@pytest.mark.parametrize(
    ("options", "grown"),
    [
        ({"system": "glicko", "idle_periods": 4}, math.sqrt(50**2 + 4 * 63.2**2)),
        ({"system": "glicko", "idle_periods": 40}, 350),
        ({"idle_periods": 9}, math.hypot(50, 3 * 0.06 * 173.7178)),
        ({"system": "lichess", "days": 100}, math.hypot(50, 21.436**0.5 * 0.06 * 173.7178)),
    ],
)
def test_rest_makes_the_deviation_grow(options, grown):
    rest = glicko("1500/50/0.06", "1500/50:1", **options).steps[0]
    assert rest.values["new"] == pytest.approx(grown)


def test_an_unsure_player_loses_more_than_a_sure_one_wins():
    assert -glicko("1800/200", "1800/50:0").change > 5 * glicko("1800/50", "1800/200:1").change


@pytest.mark.parametrize(
    ("player", "games"),
    [
        ("1500 / 200 / 0,06", "1400/30:win,1550/100:0,5;\n1700 / 300 : derrota"),
        ("1500?±200", ["1400/30:1", "1550/100:½", "1700/300:0"]),
        ((1500, 200), [(1400, 30, 1), ((1550, 100), 0.5), ("1700/300", "loss")]),
    ],
)
def test_ways_to_type(player, games):
    clean = glicko("1500/200", "1400/30:1 1550/100:0.5 1700/300:0")
    assert glicko(player, games).new_rating == clean.new_rating


@pytest.mark.parametrize(
    ("player", "games", "code", "field"),
    [
        ("1500/1/1/1", "1400/30:1", "not_a_strength", "player"),
        ("1500/0", "1400/30:1", "glicko_number", "player"),
        ("1500/200/6", "1400/30:1", "glicko_number", "player"),
        ("nan/200", "1400/30:1", "glicko_rating", "player"),
        ("15000/200", "1400/30:1", "glicko_rating", "player"),
        ("1500/200", "", "glicko_no_games", "games"),
        ("1500/200", None, "glicko_no_games", "games"),
        ("1500/200", "/30:1", "not_a_strength", "games"),
        ("1500/200", "1400/30", "not_a_glicko_game", "games"),
        ("1500/200", [1400], "not_a_glicko_game", "games"),
        ("1500/200", "1400/30:2", "not_a_result", "games"),
        ("1500/200", "1400/30:+", "game_not_played", "games"),
    ],
)
def test_bad_input(player, games, code, field):
    with pytest.raises(InputError) as caught:
        glicko(player, games)
    assert (caught.value.code, caught.value.field) == (code, field)


def test_b_is_no_colour_since_it_differs_by_language():
    with pytest.raises(InputError, match="not_colours"):
        glicko("1500/60", "1500/60:1", system="lichess", colour="b")


def test_an_option_of_another_system_is_pointed_out():
    assert "options_unused" in codes(glicko("1500/60", "1500/60:1", speed="blitz"))


@given(
    st.tuples(st.integers(0, 5000), st.integers(1, 1000), st.sampled_from([0.001, 0.06, 1])),
    st.lists(
        st.tuples(st.integers(0, 5000), st.integers(1, 1000), st.sampled_from([0, 0.5, 1])),
        min_size=1,
    ),
    st.sampled_from(["glicko", "glicko2", "lichess"]),
    st.sampled_from([0.1, 2]),
)
def test_any_accepted_input_has_an_answer(player, games, system, tau):
    result = glicko(player, games, system=system, tau=tau)
    assert math.isfinite(result.new_rating)
    assert result.deviation > 0


def test_the_command():
    answer = elo_json("glicko", "1500/200", *PAPER.split())
    assert {"new_rating", "deviation", "volatility", "steps", "notes"} <= answer.keys()
    assert "1464,05" in elo("glicko", "1500/200", PAPER, "--lang", "es").out


def test_the_answer_is_put_in_a_players_words():
    # g = 0.988 and E = 0.638, so 1 / (1/200² + q² g² E (1 - E)) = 30,800, and q × g × that is 175.
    shown = " ".join(elo("glicko", "1500/200", "1400/50:0", "--system", "glicko").out.split())
    assert "expected to score 0.64, and scored 0. At your deviation, a point is worth 175" in shown
    assert "A settled player would lose 9." in shown
    assert "settled" not in elo("glicko", "1500/60", "1400/50:0").out


def test_a_deviation_that_is_not_given_is_that_of_a_regular():
    result = glicko("1500", "1400:1")
    assert result.new_rating == glicko("1500/50", "1400/50:1").new_rating
    assert result.notes[0].code == "own_deviation_assumed"
