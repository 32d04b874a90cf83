"""The chain of lists. Against an equal, a win is worth K / 2, so the sums are done here."""

from decimal import Decimal

import pytest

import elocuente
from tests.season_support import by_month, event, season
from tests.support import codes, published

ADULT = {"born": 1980, "games_played": 100}


def kinds(result):
    return [(each.kind, each.month) for each in result.milestones]


def as_typed(game):
    return f"{game['opponent']}*" if "starred" in game and "shown" not in game else game["opponent"]


@pytest.mark.parametrize("with_shown", [False, True])
def test_every_published_run(with_shown):
    runs = published("fide_seasons")
    assert len(runs) == 45
    for run in runs:
        rows = [
            {"event": f"Event {number}", "date": each["start"], "end": each["end"]}
            | {"list": each["list"], "result": game["score"]}
            | {"opponent_rating": as_typed(game)}
            | ({"own_rating": each["rating"], "k": each["k"]} if with_shown else {})
            for number, each in enumerate(run["events"])
            for game in each["games"]
        ]
        start, lists = run["start_list"], {each["month"]: each["rating"] for each in run["lists"]}
        earlier = "".join(f"{month},{rating}\n" for month, rating in lists.items() if month < start)
        profile = [f"month,{run['rate']}\n{earlier}".encode()] if earlier else []
        asked = {"month": start, "k": run["k"], "born": run.get("born"), "rate": run["rate"]}
        ours = by_month(season(run["rating"], rows, source=profile, **asked), "calculated")
        wrong = {ours[month] - rating for month, rating in lists.items() if month > start} - {0}
        assert wrong == {run.get("differs", 0)} - {0}, run["id"]


def test_an_event_is_played_from_the_list_at_its_start_even_if_it_is_rated_two_later():
    late = event("2026-01-20", "1", list="2026-03")
    result = season(1800, event("2026-01-05", "11"), late, event("2026-02-05", "1", 1820), k=20)
    assert list(by_month(result).values())[:3] == [1800, 1820, 1840]
    assert [(each.rating, each.list, each.list_guessed) for each in result.tournaments] == [
        (1800, "2026-02", True),
        (1800, "2026-03", False),
        (1820, "2026-03", True),
    ]


@pytest.mark.parametrize(
    ("start", "end", "results", "month"),
    [
        ("2026-03-20", "2026-03-29", "1", "2026-04"),
        ("2026-03-20", "2026-03-30", "1", "2026-05"),
        ("2026-03-20", "", "1" * 9, "2026-04"),
        ("2026-03-21", "", "1" * 9, "2026-05"),
        ("2025-12-20", "2025-12-29", "1", "2026-01"),
    ],
)
def test_the_guess_is_the_first_list_after_the_end_and_two_days(start, end, results, month):
    result = season(1800, event(start, results, end=end))
    assert result.tournaments[0].list == month
    assert "lists_guessed" in codes(result)


def test_a_blitz_with_all_its_games_on_one_day_ends_that_day():
    result = season(1800, event("2026-03-25", "1" * 11, end="", rate="blitz"))
    assert (result.rate, result.tournaments[0].list) == ("blitz", "2026-04")


def test_what_leads_on_the_eve_and_the_day_of_a_list():
    events = event("2026-03-05", "1", 1810), event("2026-03-30", "1")  # 0.51 and 0.50, at K 20
    eve, day = (season(1800, *events, k=20, as_of=each) for each in ("2026-03-31", "2026-04-01"))
    assert (eve.rating, eve.live_rating, eve.next_rating) == (1800, Decimal("1820.2"), 1810)
    assert (day.rating, day.live_rating, day.next_rating) == (1810, 1820, 1820)
    assert by_month(eve, "projected") == {"2026-03": False, "2026-04": True, "2026-05": True}


def test_what_comes_after_the_day_asked_for_is_left_out_with_a_warning():
    league = [*event("2026-03-05", "1", event="L"), *event("2026-03-12", "1", event="L")]
    result = season(1800, league, event("2026-04-05", "1"), k=20, as_of="2026-03-10")
    assert (result.live_rating, codes(result)[:2]) == (1810, ["games_after", "events_after"])


@pytest.mark.parametrize(("before", "k"), [(27, 40), (28, 20)])
def test_k_moves_on_the_list_that_brings_the_30th_game(before, k):
    events = event("2026-03-05", "=="), event("2026-03-31", "1"), event("2026-04-01", "1")
    result = season(1800, *events, born=1980, games_played=before)
    assert [each.k for each in result.tournaments] == [40, 40, k]
    assert by_month(result)["2026-05"] == 1800 + 20 + k // 2


def test_a_juniors_k_ends_with_the_year_in_which_they_turn_18():
    events = event("2025-12-31", "1"), event("2026-01-01", "1")
    result = season(1800, *events, born=2007, games_played=100)
    assert [each.k for each in result.tournaments] == [40, 20]
    assert by_month(result)["2026-02"] == 1830
    assert kinds(result) == [("new_k", "2026-01")]


@pytest.mark.parametrize(
    ("rating", "facts", "ks"),
    [
        (2279, {"born": 2012, "games_played": 100}, (40, 40)),
        (2280, {"born": 2012, "games_played": 100}, (40, 20)),
        (2280, {"born": 2012, "games_played": 10}, (40, 40)),
        (2280, {"k": 40}, (40, 20)),
        (2389, ADULT, (20, 20)),
        (2390, ADULT, (20, 10)),
        (2390, {"k": 20}, (20, 10)),
        (2200, {"k": 10}, (10, 10)),
        (2200, {"peak": 2400}, (10, 10)),
    ],
)
def test_k_moves_with_a_published_2300_or_2400_and_never_comes_back(rating, facts, ks):
    events = event("2026-03-05", "1", rating), event("2026-03-31", "0", rating)
    result = season(rating, *events, event("2026-04-01", "00", rating), as_of="2026-08-01", **facts)
    assert [each.k for each in result.tournaments] == [ks[0], *ks]
    assert result.k == ks[1]


def test_2400_in_mid_event_is_a_milestone_but_not_a_new_k():
    result = season(2390, event("2026-03-05", "=1100", 2390), **ADULT)
    [reached] = result.milestones
    assert (reached.rating, reached.titles, reached.round) == (2400, ("IM",), 2)
    assert (result.k, result.peak) == (20, 2390)
    assert season(2390, event("2026-03-05", "10", 2390), peak=2400).milestones == ()


@pytest.mark.parametrize(("born", "k", "noted"), [(1980, 20, False), (None, 40, True)])
def test_a_k_of_40_that_was_given_lasts_30_games_unless_it_may_be_a_juniors(born, k, noted):
    events = event("2026-03-05", "=" * 15), event("2026-04-05", "=" * 15)
    result = season(1800, *events, k=40, born=born)
    assert (by_month(result, "k")["2026-04"], result.k) == (40, k)
    assert ("k_40_kept" in codes(result)) is noted


def test_the_700_rule_lowers_one_lists_k_and_not_the_next():
    result = season(1800, event("2026-03-05", "1" + "=" * 19), born=2015, as_of="2026-04-01")
    assert (result.tournaments[0].k, result.rating, result.k) == (35, 1818, 40)


def test_a_first_rating_comes_on_the_way_and_a_waiting_event_changes_it():
    games = zip((1850, 1920, 2010, 1780, 1900), "11=01", strict=True)  # 1968, as in 8.2's example
    days = ("2026-01-05", "2026-01-05", "2026-03-05", "2026-03-05", "2026-03-05")
    pooled = [event(day, score, rating) for day, (rating, score) in zip(days, games, strict=True)]
    early = season("unrated", *pooled, as_of="2026-02-10")
    assert (early.rating, early.live_rating, early.first.games_missing) == (None, None, 3)
    result = season("unrated", *pooled, event("2026-03-31", "1", 1968), as_of="2026-05-01")
    assert list(by_month(result).values()) == [None, None, None, 1968, 1988]
    assert (result.k, result.change, result.first) == (40, 20, None)
    assert kinds(result) == [("first_rating", "2026-04")]
    assert "season_rated_meanwhile" in codes(result)


@pytest.mark.parametrize(("rating", "after"), [(1410, 1400), (1409, None)])
def test_a_rating_under_the_floor_is_lost(rating, after):
    result = season(rating, event("2026-03-05", "0", rating), **ADULT)
    assert result.rating == after
    assert kinds(result) == ([] if after else [("rating_lost", "2026-04")])


def test_one_who_lost_their_rating_starts_again_as_a_newcomer():
    result = season(1400, event("2026-03-05", "0", 1400), event("2026-05-05", "====="), **ADULT)
    assert (by_month(result)["2026-06"], result.k) == (1800, 40)


@pytest.mark.parametrize(
    ("rating", "risen"), [(1000, 1400), (1501, 1701), (1999, 1999), (2100, 2100)]
)
def test_the_rise_of_march_2024(rating, risen):
    ratings = by_month(season(rating, event("2024-01-05", "=", rating), k=20))
    assert (ratings["2024-02"], ratings["2024-03"], ratings["2024-04"]) == (rating, risen, risen)


def test_a_league_counts_month_by_month():
    days = {"2026-01-10": 1800, "2026-01-24": 1800, "2026-02-07": 1820, "2026-03-07": 1830}
    league = [
        event(day, "1", rating, event="League", end="2026-05-30") for day, rating in days.items()
    ]
    result = season(1800, *league, k=20)
    assert [(each.list, each.change) for each in result.tournaments] == [
        ("2026-02", 20),
        ("2026-03", 10),
        ("2026-04", 10),
    ]


@pytest.mark.parametrize(
    ("first", "last", "parts"),
    [
        ("2026-03-10", "2026-04-08", 1),  # 30 days, with both ends
        ("2026-03-10", "2026-04-09", 2),
        ("2022-01-01", "2022-02-01", 2),
        ("2021-12-31", "2022-03-30", 1),  # 90 days
        ("2021-12-31", "2022-03-31", 2),
    ],
)
def test_an_event_is_long_over_30_days_and_before_2022_over_90(first, last, parts):
    league = [event(day, "=", event="League", end="") for day in (first, last)]
    assert len(season(1800, *league, k=20).tournaments) == parts


@pytest.mark.parametrize(("second", "february"), [(1800, 1850), (1810, 1820)])
def test_a_leagues_own_ratings_are_the_lists_unless_they_move_within_a_month(second, february):
    days = {"2026-01-10": 1800, "2026-01-24": second, "2026-02-21": 1850}
    league = [event(day, "1", event="League", end="", own_rating=own) for day, own in days.items()]
    assert [each.rating for each in season(1800, *league, k=20).tournaments] == [1800, february]


@pytest.mark.parametrize("count", [1, 2])
def test_a_league_that_has_just_begun_is_already_rated_by_month(count):
    league = [
        event(day, "=", event="League", end="2026-05-30") for day in ("2026-01-20", "2026-02-05")
    ]
    lists = [each.list for each in season(1800, *league[:count], k=20).tournaments]
    assert lists == ["2026-02", "2026-03"][:count]


def test_a_league_without_its_games_dates_gets_a_warning():
    result = season(1800, event("2026-01-10", "11", end="2026-05-30"))
    assert codes(result)[0] == "long_event_undated"


def test_a_name_that_returns_next_year_is_another_event():
    days = ("2025-03-30", "2025-04-02", "2026-03-30", "2026-04-02")
    result = season(1800, *(event(day, "=", event="Easter") for day in days))
    assert [(e.list, len(e.games)) for e in result.tournaments] == [("2025-05", 2), ("2026-05", 2)]


def test_the_three_rates_are_kept_apart():
    rapid = event("2026-04-05", "1", 1810, rate="rapid")
    blitz = event("2026-04-06", "0", 1700, rate="blitz", own_rating=1700)
    result = season(1800, event("2026-03-05", "1"), rapid, blitz, **ADULT)
    # With no rapid rating the standard one stands in, at K 40.
    assert {rate: each.rating for rate, each in result.rates.items()} == {
        "standard": 1810,
        "rapid": 1830,
        "blitz": 1690,
    }
    assert (result.rating, season(1810, rapid, blitz, rate="rapid", k=20).rating) == (1810, 1820)


def test_a_published_rating_replaces_ours_from_its_list_on():
    profile = b"Period\tSTD. RATING\n2026-Apr\t1850\n2026-Mar\t1800\n"
    events = event("2026-03-05", "1"), event("2026-04-05", "1", 1850)
    result = season(None, *events, source=profile, k=20, as_of="2026-05-01")
    assert [(each.rating, each.calculated, each.published) for each in result.lists] == [
        (1800, 1800, 1800),
        (1850, 1810, 1850),
        (1860, 1860, None),
    ]
    assert "published_differs" in codes(result)


@pytest.mark.parametrize(
    ("april", "may", "lists"),
    [
        (5, 0, [("2026-04", False), ("2026-04", False)]),
        (2, 3, [("2026-04", False), ("2026-05", False)]),
        (0, 5, [("2026-05", False), ("2026-05", False)]),
        (9, 9, [("2026-04", True), ("2026-04", True)]),
    ],
)
def test_a_profiles_game_counts_settle_the_guesses(april, may, lists):
    profile = f"Period,STD. RATING,STD GMS\n2026-May,1800,{may}\n2026-Apr,1800,{april}\n".encode()
    result = season(1800, event("2026-03-05", "=="), event("2026-03-20", "==="), source=profile)
    assert [(each.list, each.list_guessed) for each in result.tournaments] == lists


@pytest.mark.parametrize(
    ("counted", "rated"),
    [("Apr", "2026-04"), ("Jun", "2026-06"), ("Jul", "2026-07"), ("Aug", None)],
)
def test_a_game_count_moves_a_guess_one_list_back_or_up_to_the_third(counted, rated):
    months = "Aug Jul Jun May Apr Mar".split()
    rows = "".join(f"2026-{each},1800,{2 * (each == counted)}\n" for each in months)
    profile = f"Period,STD. RATING,STD GMS\n{rows}".encode()
    [played] = season(1800, event("2026-03-30", "=="), source=profile).tournaments  # a guess of May
    assert (None if played.list_guessed else played.list) == rated


def test_an_event_waits_for_a_rating_that_has_not_moved_at_most_twice():
    def rated_on(unmoved):
        profile = "month,rating\n" + "".join(f"2026-0{n},1800\n" for n in range(3, 4 + unmoved))
        result = season(None, event("2026-03-05", "1"), source=profile.encode(), k=20)
        return result.tournaments[0].list

    assert [rated_on(n) for n in range(4)] == ["2026-04", "2026-05", "2026-06", "2026-06"]


def test_a_rating_on_the_floor_is_not_replaced_by_a_national_one():
    second = event("2026-04-05", "=", 1400, own_rating=1300)
    assert season(1400, event("2026-03-05", "=", 1400), second, k=20).rating == 1400


@pytest.mark.parametrize(("rating", "k"), [(2299, 20), (2300, 40)])
def test_a_k_of_40_that_was_given_ends_only_as_2300_is_crossed(rating, k):
    assert season(rating, event("2026-03-05", "1", rating), k=40).k == k


@pytest.mark.parametrize(
    ("shown", "played_from", "code"),
    [
        (1850, 1850, "season_rating_from_file"),
        (1910, 1910, "season_rating_jumps"),
        (1800, 1810, "season_shown_unused"),  # the list before
        (1400, 1400, "season_rating_jumps"),
        (1399, 1810, "season_shown_unused"),  # under FIDE's floor
    ],
)
def test_a_files_rating_is_followed_unless_it_is_old_or_national(shown, played_from, code):
    second = event("2026-04-05", "=", played_from, own_rating=shown)
    result = season(1800, event("2026-03-05", "1"), second, k=20)
    assert (result.tournaments[1].rating, result.rating) == (played_from, played_from)
    assert code in codes(result)


def test_an_event_that_the_first_list_already_has_is_not_counted_again():
    result = season(1800, event("2026-01-05", "1"), event("2026-02-27", "1"), month="2026-03", k=20)
    assert (result.rating, codes(result)[0]) == (1810, "events_before")


def test_the_season_as_a_whole():
    events = event("2026-01-05", "11"), event("2026-03-05", "0=", 1820)
    result = season(1800, *events, k=20)
    assert (result.peak, result.peak_month, result.change) == (1820, "2026-02", 10)
    assert (result.points, result.game_count, result.performance) == (2.5, 4, 1810 + 95)


def test_a_target_is_reached_by_its_plan_and_not_by_half_a_point_less():
    played = event("2026-03-05", "10", 1800)
    target = season(1800, played, k=20, target=1900, as_of="2026-04-10").target
    assert (target.distance, target.opposition, target.reached) == (100, 1800, False)
    assert [each.events for each in target.plans] == [2, 4, 8]  # Nine wins bring only 90.
    for plan in target.plans:
        for points, reaches in ((plan.points, True), (plan.points - Decimal("0.5"), False)):
            results = ("1" * int(points) + "=" * int(points % 1 * 2)).ljust(9, "0")
            coming = [event(f"2026-{4 + n:02}-15", results) for n in range(plan.events)]
            assert (season(1800, played, *coming, k=20).rating >= 1900) is reaches


def test_a_target_in_one_event_has_the_chance_that_need_gives():
    [plan, *_] = season(1800, event("2026-03-05", "10"), k=20, target=1830).target.plans
    need = elocuente.need(1800, target=1830, rounds=9, k=20)
    assert (plan.points, plan.chance) == (6, pytest.approx(need.chance))
    assert season(1800, event("2026-03-05", "1"), target=1805).target.reached


@pytest.mark.parametrize(
    ("rating", "facts", "asked", "code"),
    [
        (None, {}, {}, "start_missing"),
        (1800, {"list": "2026-03"}, {}, "list_before_start"),
        (1800, {"list": "soon"}, {}, "not_a_month"),
        (1800, {"end": "2026-03-01"}, {}, "end_before_start"),
        (1800, {"date": "1900-03-01", "end": ""}, {}, "season_too_long"),
        (1800, {"list": "9999-12"}, {}, "season_too_long"),
        (1800, {}, {"month": "2040-01"}, "month_after_as_of"),
        (1800, {}, {"peak": 1700}, "peak_below_rating"),
    ],
)
def test_what_cannot_be_a_season(rating, facts, asked, code):
    with pytest.raises(elocuente.InputError) as caught:
        season(rating, event("2026-03-05", "1", **facts), **asked)
    assert caught.value.code == code


def test_an_empty_cell_does_not_drop_a_game_in_silence():
    result = season(1800, event("2026-03-05", "1", ""), event("2026-03-06", "1", result=""))
    assert {"games_unrated", "games_open"} <= set(codes(result))


@pytest.mark.parametrize(("last", "games"), [("2027-06-05", 4), ("2027-07-05", 3)])
def test_the_pool_keeps_26_months_and_drops_only_the_very_first_zero(last, games):
    days = ("2024-04-05", "2025-05-05", "2025-06-05", "2026-01-05")
    result = season("unrated", *(event(day, "0") for day in days), event(last, "1"))
    assert result.first.game_count == games


def test_no_first_rapid_rating_is_awaited_once_there_is_a_standard_one():
    rows = [*event("2026-03-07", "1=0", 1600, rate="rapid"), *event("2026-03-14", "11=00", 1600)]
    waiting = season("unrated", rows, born=2014, as_of="2026-03-31")
    assert waiting.rates["rapid"].first.games_missing == 2
    # R&B 7.2.1: from April, a rapid event is played from the standard rating.
    rated = season("unrated", rows, born=2014, as_of="2026-05-15")
    assert rated.rating
    assert rated.rates["rapid"].first is None


def test_an_events_score_counts_the_games_that_are_not_rated():
    rows = [*event("2026-03-07", "10", 1800), *event("2026-03-07", "11=", "unrated")]
    result = season(1800, rows, k=20, since="2026-03-01", as_of="2026-05-15")
    totals = result.selected
    assert (totals.points, totals.game_count) == (1, 2)
    assert (totals.total_points, totals.round_count) == (3.5, 5)
    text = " ".join(elocuente.explain(result).split())
    assert text.count("3.5/5") == 2  # in the table since that day, and in that of the tournaments
    assert "1/2 (rated games)" in text


def test_games_after_the_day_asked_about_are_not_left_out_in_silence():
    days = ("2026-12-30", "2026-12-31", "2027-01-02")
    rows = [{"event": "Open", "date": day, "opponent_rating": 1800, "result": 1} for day in days]
    assert "games_after" in codes(season(1800, rows, k=20, as_of="2027-01-01"))
    assert "games_after" not in codes(season(1800, rows, k=20, as_of="2027-01-02"))
