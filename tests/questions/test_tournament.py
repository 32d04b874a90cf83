import decimal
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import elocuente
from elocuente import InputError
from tests.support import codes

TODAY = "2026-06-01"


def tournament(rating, games=None, **options):
    return elocuente.tournament(rating, games, **{"k": 20, "date": TODAY, **options})


@pytest.mark.parametrize(
    ("rating", "games", "date", "change"),
    [
        (2200, "1700:1 1600:1", TODAY, "3.2"),
        (2200, "1700:1 1600:1", "2024-03-01", "3.2"),
        (2200, "1700:1 1600:1", "2024-02-29", "2.4"),
        (1700, "2200:0", TODAY, "-1.6"),
        (1700, "2200:0", "2023-06-01", "-0.8"),
        (1381, "1878:=", "2022-05-01", "9.2"),
    ],
)
def test_the_cap_served_one_game_of_the_favourite_until_march_2024(rating, games, date, change):
    assert tournament(rating, games, date=date).change == Decimal(change)


def test_the_old_cap_goes_to_the_first_of_two_equal_gaps():
    rows = tournament(2200, "1700:1 1700:1", date="2023-06-01").games
    assert [str(row.expected) for row in rows] == ["0.92", "0.96"]


def test_a_starred_game_has_spent_the_old_cap():
    rows = tournament(2200, "1800*:1 1700:1", date="2023-06-01").games
    assert [str(row.expected) for row in rows] == ["0.92", "0.96"]


def test_games_are_not_rounded_one_by_one():
    assert tournament(2000, "1500:1 " * 5).rounded_rating == 2008


def test_each_game_counts_and_not_the_average():
    assert tournament(2000, "2100:1 2100:1 1400:1").change == Decimal("27.2")


def test_rounds_that_do_not_count_are_shown_with_their_reason():
    result = tournament(1500, "1600:1 unrated:1 1900:+ 1900:- bye 1700:open", rate="rapid")
    assert result.change == Decimal("12.8")
    assert [row.reason for row in result.games] == [
        None,
        "unrated_opponent",
        "forfeit",
        "forfeit",
        "bye",
        "open",
    ]
    assert [row.counted for row in result.games] == [True] + [False] * 5
    assert "standard_rating_stands_in" in codes(result)


def test_a_rule_is_named_only_where_it_changes_the_figure():
    # The table gives 0.92 up to a gap of 411.
    assert "gap_capped" not in codes(tournament(2000, "1589:1"))
    (capped,) = (n for n in tournament(2000, "1588:1").notes if n.code == "gap_capped")
    assert capped.article == "B.02 8.3.1"


def test_the_textbook_total_stands_beside_fides():
    # 5 × 20 × (1 - 1 / (1 + 10^-1.25)) = 5.32, against FIDE's 8.
    result = tournament(2000, "1500:1 " * 5)
    assert result.logistic.change == pytest.approx(5.324, abs=0.001)
    (differs,) = (n for n in result.notes if n.code == "textbook_differs")
    assert "2005" in differs.text
    assert "400-point rule" in differs.text
    assert "textbook_differs" not in codes(tournament(1500, "1600:1"))


@pytest.mark.parametrize(("count", "k"), [(17, 40), (18, 38), (19, 36)])
def test_k_times_games_stays_within_700(count, k):
    result = elocuente.period(2000, "2200:= " * 10 + "/ " + "2200:= " * (count - 10), k=40)
    assert (result.k, result.change) == (k, k * count * Decimal("0.26"))
    assert ("k_lowered" in codes(result)) is (k < 40)


def test_exactly_700_is_allowed_and_games_that_do_not_count_are_not_in_it():
    assert tournament(2000, "2000:1 " * 35 + "unrated:1 2000:+").k == 20


def test_the_textbook_formula_has_no_700_rule():
    assert tournament(2000, "2000:1 " * 20, k=40, method="logistic").change == 400


def test_a_period_is_rounded_once():
    # Each event gives +1.60, which alone would round to 2.
    result = elocuente.period(2000, "1500:1 / 1500:1 / 1500:1", k=20, date=TODAY)
    assert (result.change, result.rounded_rating) == (Decimal("4.8"), 2005)
    assert len(result.tournaments) == 3


def test_each_event_of_a_period_keeps_its_own_rating_and_edition():
    sheet = b"""event,date,own_rating,opponent_rating,result
        A,2025-09-28,2690,2200,1
        B,2025-10-03,2700,2200,1
    """
    result = elocuente.period(source=sheet)
    assert [each.change for each in result.tournaments] == [Decimal("0.8"), Decimal("0.4")]
    assert (result.rating, result.rounded_rating) == (2700, 2701)
    assert "event_from_other_rating" in codes(result)


def test_rates_of_play_are_never_added_up():
    sheet = b"event,rate,opponent_rating,result\nA,rapid,1600,1\nB,blitz,1600,0\n"
    with pytest.raises(InputError, match="rapid and blitz"):
        elocuente.period(1500, source=sheet)
    assert elocuente.period(1500, source=sheet, rate="blitz").change == Decimal("-7.2")


def test_what_is_given_wins_over_the_file():
    typed = b"rating: 1700\nK: 40\n1600:1"
    assert tournament(None, source=typed, k=None).change == Decimal("14.4")
    result = tournament(1500, source=typed)
    assert (result.change, result.k_source) == (Decimal("12.8"), "given")
    assert "rating_replaced" in codes(result)


def test_an_unrated_player_gets_a_first_rating_and_no_change():
    result = tournament("unrated", "1850:1 1920:1 2010:0 1780:1 1900:=")
    assert (result.change, result.first.new_rating, result.performance.fide) == (None, 1968, 2041)


def test_the_callers_decimal_context_changes_nothing():
    with decimal.localcontext(prec=2):
        assert str(tournament(1500, "1600:1").new_rating) == "1512.80"


@pytest.mark.parametrize(
    ("rating", "games", "code"),
    [(None, "1600:1", "rating_missing"), (1500, "", "no_games"), (1500, "1600", "result_missing")],
)
def test_what_is_missing_is_named(rating, games, code):
    with pytest.raises(InputError) as caught:
        tournament(rating, games)
    assert caught.value.code == code


ratings = st.integers(1400, 2850) | st.sampled_from([2000, 2250, 2400, 2600, 2601, 2649, 2650])
scores = st.sampled_from([0, 0.5, 1])
game_lists = st.lists(st.tuples(ratings, scores), min_size=1, max_size=40)
rules = st.fixed_dictionaries(
    {
        "date": st.sampled_from(["2020-01-01", "2023-01-01", "2024-06-01", "2025-01-01", TODAY]),
        "rate": st.sampled_from(["standard", "rapid", "blitz"]),
        "method": st.sampled_from(["fide", "logistic"]),
        "k": st.sampled_from([10, 20, 40]),
    }
)


@given(ratings, ratings, scores, rules)
def test_equal_k_is_zero_sum_where_no_one_sided_rule_applies(rating, opponent, score, rules):
    result = elocuente.game(rating, opponent, score, opponent_k=rules["k"], **rules)
    old_cap = rules["date"] == "2023-01-01"
    lifted = (
        rules["date"] == TODAY and rules["rate"] == "standard" and max(rating, opponent) >= 2650
    )
    one_sided = rules["method"] == "fide" and abs(rating - opponent) > 400 and (old_cap or lifted)
    assert one_sided or float(result.change + result.opponent.change) == pytest.approx(0, abs=1e-9)


@given(ratings, game_lists, rules, st.randoms())
def test_the_order_of_games_never_matters(rating, games, rules, random):
    before = elocuente.tournament(rating, games, **rules)
    after = elocuente.tournament(rating, random.sample(games, len(games)), **rules)
    assert after.change == before.change
    assert after.performance.exact == before.performance.exact


@given(ratings, game_lists, rules)
def test_a_better_result_never_lowers_a_rating(rating, games, rules):
    opponent = games[0][0]
    results = [elocuente.tournament(rating, [*games, (opponent, s)], **rules) for s in (0, 0.5, 1)]
    assert results[0].new_rating <= results[1].new_rating <= results[2].new_rating
    assert results[0].rounded_rating <= results[1].rounded_rating <= results[2].rounded_rating


@pytest.mark.parametrize(
    ("second", "is_later"),
    [
        ({"event": "B", "date": "2026-03-20", "end": "2026-03-29"}, False),
        ({"event": "B", "date": "2026-04-20"}, True),
        ({"event": "B", "date": "2026-01-20", "list": "2026-04"}, False),
        ({"event": "B", "list": "my own remark", "end": "checkmate"}, False),
        ({"event": "A", "date": "2026-03-30"}, False),
        ({"event": "A", "date": "2026-04-15"}, True),  # a league, rated month by month
    ],
)
def test_games_of_several_lists_are_followed_from_one_to_the_next(second, is_later):
    rows = [{"event": "A", "date": "2026-03-01"}, second]
    rows = [each | {"opponent": 1600, "result": 1} for each in rows]
    # A win gives 12.80 from 1500, and 12.40 from the 1513 of the next list.
    rating = 1513 + 12 if is_later else 1500 + 26
    for question in (elocuente.period, elocuente.tournament):
        assert question(1500, rows, k=20).rounded_rating == rating
    assert elocuente.need(1500, rows, target=1600, k=20).scenarios[0].rounded_rating == rating


def with_two_ks(games, **asked):
    rows = [{"event": "A", "date": "2026-03-01", "end": "2026-03-08", "k": 40}] * games
    rows += [{"event": "B", "date": "2026-03-09", "k": 20}]
    return elocuente.period(1500, [row | {"opponent": 1500, "result": 1} for row in rows], **asked)


@pytest.mark.parametrize(
    ("games", "asked", "ks"),
    [(2, {}, [40, 20]), (19, {}, [35, 20]), (39, {}, [17, 17]), (2, {"k": 10}, [10, 10])],
)
def test_each_event_of_a_period_keeps_its_k_within_the_700_rule(games, asked, ks):
    result = with_two_ks(games, **asked)
    assert ([each.k for each in result.tournaments], result.k) == (ks, ks[1])
    assert result.change == (ks[0] * games + ks[1]) / 2
    assert result.logistic.change == (asked.get("k", 40) * games + asked.get("k", 20)) / 2


def test_a_junior_has_two_ks_in_a_period_that_crosses_the_new_year():
    rows = [{"event": "A", "date": "2025-12-30"}, {"event": "B", "date": "2026-01-02"}]
    rows = [each | {"opponent": 1500, "result": 1} for each in rows]
    result = elocuente.period(1500, rows, born=2007, games_played=99)
    assert ([each.k for each in result.tournaments], result.change) == ([40, 20], 30)


def test_the_open_games_take_their_own_events_k():
    rows = [
        {"event": "A", "date": "2026-03-01", "k": 40, "opponent": 1500, "result": 1},
        {"event": "B", "date": "2026-03-09", "k": 20, "opponent": 1500, "result": "open"},
    ]
    result = elocuente.need(1500, rows, target=1530)
    assert [each.new_rating for each in result.scenarios] == [1510, 1520, 1530]


@pytest.mark.parametrize(("other", "change"), [("N", "5.6"), ("W", "5.6"), ("blancas", "25.6")])
def test_the_colour_b_is_settled_by_the_rest_of_its_column(other, change):
    sheet = f"Elo;Color;Resultado\n1600;B;1-0\n1600;{other};1-0"
    assert tournament(1500, source=sheet.encode()).change == Decimal(change)
