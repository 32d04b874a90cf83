"""US Chess: its formulas, its crosstable and its estimates."""

import json
import math
import random
import re

import pytest

import elocuente
from elocuente import InputError
from elocuente.systems.uschess import formulas, section
from elocuente.systems.uschess.formulas import EarlierResults, Result, Rules, Start
from tests.support import SHARED, codes, elo, needs_shared
from tests.trf_events import Entrant, trf

RULE = "-" * 60
LETTERS = {1: "W", 0.5: "D", 0: "L"}
DAY = "2026-03-01"


def table(*players):
    """Each player is their rounds, such as "W2 D3", and then their lines of ratings."""
    count = len(players[0][0].split())
    lines = [RULE, " Pair | Player Name  |Total|" + "Round|" * count]
    lines += [" Num  | USCF ID / Rtg (Pre->Post) | Pts |" + "  1  |" * count, RULE]
    for number, (rounds, first, *others) in enumerate(players, start=1):
        cells = rounds.split()
        points = sum({"W": 1, "X": 1, "B": 1, "D": 0.5, "H": 0.5}.get(e[0], 0) for e in cells)
        results = "".join(f"{each[0]}{each[1:]:>4}|" for each in cells)
        lines.append(f"{number:5} | PLAYER {chr(64 + number) * 3} |{points:.1f}  |{results}")
        lines.append(f"   MI | {10_000_000 + number} / {first} |     |" + "     |" * count)
        lines += [f"      |            {each} |     |" + "     |" * count for each in others]
        lines.append(RULE)
    return "\n".join(lines).encode()


def by_number(result):
    return sorted(result.players, key=lambda each: each.number)


def weight(rating):
    return 50 / math.sqrt(0.662 + 0.00000739 * (2569 - rating) ** 2)


def standard(rating, games, threshold=10, factor=1):
    """The regulation's standard formula, for an established player and different opponents."""
    k = 800 / (weight(rating) + len(games)) * factor
    change = k * sum(score - 1 / (1 + 10 ** ((other - rating) / 400)) for other, score in games)
    bonus = max(0, change - threshold * math.sqrt(max(len(games), 4))) if games[2:] else 0
    return rating + change + bonus


QUAD = {1500: "W2 W3 W4", 1600: "L1 D4 W3", 1700: "W4 L1 L2", 1650: "L3 D2 L1"}


def quad_ratings(threshold=10):
    old = list(QUAD)
    games = [
        [(int(e[1]) - 1, {"W": 1, "D": 0.5, "L": 0}[e[0]]) for e in own.split()]
        for own in QUAD.values()
    ]

    def one_pass(against):
        met = ([(against[at], score) for at, score in own] for own in games)
        return [standard(r, own, threshold) for r, own in zip(old, met, strict=True)]

    return one_pass(one_pass(old))


def quad(threshold=10):
    new = quad_ratings(threshold)
    return table(*((QUAD[r], f"R: {r} ->{round(n)}") for r, n in zip(QUAD, new, strict=True)))


def published_sections():
    path = SHARED / "cases" / "uschess_sections.jsonl"
    return list(map(json.loads, path.read_text().splitlines())) if path.exists() else []


def as_table(case, *, printed):
    """The cases have no rounds, so each game takes the first that both players have free."""
    rounds = {each["number"]: {} for each in case["players"]}
    for each in case["players"]:
        for game in (g for g in each["games"] if g["opponent"] > each["number"]):
            mine, theirs = rounds[each["number"]], rounds[game["opponent"]]
            at = min(set(range(20)) - {*mine, *theirs})
            mine[at] = f"{LETTERS[game['score']]}{game['opponent']}"
            theirs[at] = f"{LETTERS[1 - game['score']]}{each['number']}"
    count, rows = max(max(own) for own in rounds.values()) + 1, []
    for each in case["players"]:
        games = f"P{each['prior_games']}" * bool(each["prior_games"])
        before = f"{each['rating']}{games}" if each["rating"] else "Unrated"
        after = each.get("new_exact", each["new_rating"]) if printed else ""
        cells = " ".join(rounds[each["number"]].get(at, "U") for at in range(count))
        rows.append((cells, f"{case['system'][0].upper()}: {before}->{after}"))
    return table(*rows)


@needs_shared
@pytest.mark.parametrize("case", published_sections(), ids=lambda case: case["id"])
def test_published_sections_with_no_printed_rating_to_lean_on(case):
    given = [
        {"name": f"#{each['number']}", "floor": each.get("floor", "")}
        | {"rating": each.get("initial", ""), "games": 0 if "initial" in each else ""}
        for each in case["players"]
    ]
    result = elocuente.report(as_table(case, printed=False), date=case["date"], corrections=given)
    for row, each in zip(by_number(result), case["players"], strict=True):
        if case["precision"] == "hundredths":
            assert row.new_rating == pytest.approx(float(each["new_exact"]), abs=0.01)
        else:
            assert abs(row.rounded_rating - each["new_rating"]) <= 1


@needs_shared
@pytest.mark.parametrize("case", published_sections(), ids=lambda case: case["id"])
def test_published_sections_need_no_option(case):
    rows = by_number(elocuente.report(as_table(case, printed=True)))
    for row, each in zip(rows, case["players"], strict=True):
        assert abs(row.rounded_rating - each["new_rating"]) <= 1


def test_a_section_takes_two_passes():
    result = elocuente.report(quad(), date=DAY)
    assert [each.new_rating for each in by_number(result)] == pytest.approx(quad_ratings())
    assert result.method == "uschess"
    assert by_number(result)[0].bonus > 0
    assert "4 of 4 new ratings" in elocuente.explain(result)


@pytest.mark.parametrize(
    ("day", "threshold"),
    [
        ("2014-09-01", 10),
        ("2015-05-31", 10),
        ("2015-06-01", 12),
        ("2017-05-31", 12),
        ("2017-06-01", 14),
        ("2023-01-31", 14),
        ("2023-02-01", 12),
        ("2024-12-31", 12),
        ("2025-01-01", 10),
    ],
)
def test_the_start_picks_the_bonus(day, threshold):
    winner = by_number(elocuente.report(quad(), date=day))[0]
    assert winner.new_rating == pytest.approx(quad_ratings(threshold)[0])


def test_nothing_is_rated_before_ratings_had_decimals():
    with pytest.raises(InputError) as caught:
        elocuente.report(quad(), date="2014-08-31")
    assert caught.value.code == "uschess_too_early"


@pytest.mark.parametrize("threshold", [10, 12, 14])
def test_an_undated_table_shows_its_bonus(threshold):
    winner = by_number(elocuente.report(quad(threshold)))[0]
    assert winner.new_rating == pytest.approx(quad_ratings(threshold)[0])


@pytest.mark.parametrize("content", [quad(20), re.sub(rb"->\d+", b"->", quad())])
def test_an_undated_table_that_shows_no_bonus_asks_for_its_date(content):
    with pytest.raises(InputError) as caught:
        elocuente.report(content)
    assert (caught.value.code, caught.value.field) == ("uschess_date_needed", "date")


def test_a_rating_that_differs_from_the_printed_one_is_named_and_stays_ours():
    printed = round(quad_ratings()[1])
    result = elocuente.report(quad().replace(b"->%d" % printed, b"->%d" % (printed + 9)), date=DAY)
    second = by_number(result)[1]
    assert (second.rounded_rating, second.printed_rating) == (printed, printed + 9)
    assert re.search("3 of 4 .* further from the printed ones: PLAYER BBB", elo_text(result))


def elo_text(result):
    return " ".join(elocuente.explain(result).split())


def test_a_floor_is_given_or_shown_by_the_printed_rating():
    shown = quad().replace(b"->%d" % round(quad_ratings()[2]), b"->1700")
    given = {"corrections": [{"name": "#3", "floor": 1700}]}
    for result in (elocuente.report(shown, date=DAY), elocuente.report(quad(), date=DAY, **given)):
        assert [each.new_rating for each in by_number(result)] == pytest.approx(
            [*quad_ratings()[:2], 1700, quad_ratings()[3]]
        )


@pytest.mark.parametrize(
    ("printed", "is_floor"), [(1200, True), (1100, False), (1250, False), (150, True), (151, False)]
)
def test_a_printed_floor_is_a_hundred_from_1200_or_at_most_150(printed, is_floor):
    rating = printed + 5
    content = table(("L2", f"R: {rating} ->{printed}"), ("W1", f"R: {rating} ->"))
    unheld = standard(rating, [(standard(rating, [(rating, 1)]), 0)])
    loser = by_number(elocuente.report(content, date=DAY))[0]
    assert loser.new_rating == pytest.approx(printed if is_floor else unheld)


@pytest.mark.parametrize(
    ("scores", "floor"),
    [
        ([0], 100),
        ([0.5, 0], 100 + 2),
        ([0.5, 0, 0], 100 + 2 + 1),
        ([1, 0, 0], 100 + 4 + 1),
        ([1] * 13 + [0] * 14, 150),
    ],
)
def test_the_absolute_floor_rises_with_wins_draws_and_an_event_of_three_games(scores, floor):
    games = [(100, each) for each in scores]
    assert elocuente.tournament(100, games, method="uschess").new_rating == floor


@pytest.mark.parametrize(("minutes", "factor"), [(29, 1), (30, 0.5), (65, 0.5), (66, 1)])
def test_an_event_of_30_to_65_minutes_is_dual_rated(minutes, factor):
    players = Entrant("Gil, Ana", 2400, 1, None, "2w1"), Entrant("Li, Bo", 2000, 2, None, "1b0")
    content = trf(players, f"222 {60 * minutes}")
    winner = by_number(elocuente.report(content, method="uschess", rate="standard"))[0]
    assert winner.k == round(800 / 51 * factor, 2)


def test_a_dual_table_has_regular_first_and_a_lower_k_over_2200():
    dual = table(("L2", "R: 2400 ->", "Q: 2300 ->"), ("W1", "R: 2000 ->", "Q: 1900 ->"))
    regular, quick = (by_number(elocuente.report(dual, rate=e))[0] for e in (None, "quick"))
    assert (regular.rating, regular.k) == (2400, round(800 / 51 * 0.5, 2))
    assert (quick.rating, quick.k) == (2300, round(800 / (weight(2300) + 1), 2))


def test_a_round_robin_grid_is_the_same_event():
    grid = ("* W2 W3 W4", "L1 * W3 D4", "L1 L2 * W4", "L1 D2 L3 *")
    content = table(*((own, f"R: {r} ->") for own, r in zip(grid, QUAD, strict=True)))
    rows = by_number(elocuente.report(content, date=DAY))
    assert [each.new_rating for each in rows] == pytest.approx(quad_ratings())


def test_ratings_with_decimals_take_tie_breaks_and_prizes():
    content = quad().replace(b"R: 1600 ", b"R: 1600.49 ")
    result = elocuente.report(content, date=DAY, tiebreaks="PTP,ARO", prizes="performance")
    assert [each.name for each in result.prizes[0].winners] == ["PLAYER AAA"]


def test_byes_and_forfeits_score_and_are_not_rated():
    content = table(("W2 X H", "R: 1500 ->"), ("L1 F B", "R: 1500 ->"), ("U U U", ""))
    first, second, absent = by_number(elocuente.report(content))
    assert (first.points, first.game_count, second.points, absent.new_rating) == (2.5, 1, 1, None)


def saved_page(*sections):
    top = (
        "<html><body><table><tr><td><b>Event Summary</b></td><tr><td>\nEvent\n</td><td><b>SPRING"
        "</b> &nbsp;<small>(202403011234)</small></td></tr>"
    )
    parts = (
        f"<tr><td><b>Section {n} - {name}</b></td></tr><tr><td>Section Date(s)</td><td><b>"
        f"2024-03-01 thru 2024-03-02</b></td></tr><tr><td><pre>\n{content.decode()}\n</pre>"
        for n, (name, content) in enumerate(sections, start=1)
    )
    page = top + "".join(parts).replace("->", "-&gt;") + "</table></body></html>"
    return re.sub(r"(PLAYER \w+)", r"<a href=MbrDtlMain.php?1>\1</a>", page).encode()


def test_a_saved_page_has_its_date_and_its_sections():
    other = table(("W2", "R: 900 ->930"), ("L1", "R: 900 ->870")).replace(b"PLAYER", b"JUNIOR")
    page = saved_page(("OPEN", quad(12)), ("RESERVE", other))
    with pytest.raises(InputError) as caught:
        elocuente.report(page)
    assert caught.value.choices == ("SPRING · OPEN", "SPRING · RESERVE")
    result = elocuente.report(page, event="open")
    assert str(result.date) == "2024-03-01"
    assert by_number(result)[0].new_rating == pytest.approx(quad_ratings(12)[0])


def test_one_players_tournament_from_the_crosstable_is_no_estimate():
    result = elocuente.tournament(source=quad(), player="AAA")
    assert result.new_rating == pytest.approx(quad_ratings()[0])
    assert "uschess_estimate" not in codes(result)


def test_a_season_keeps_the_printed_rating_beside_fides():
    result = elocuente.season(source=saved_page(("OPEN", quad(12))), player="PLAYER AAA")
    [series] = result.series
    assert (series.name, series.rating) == ("uschess regular", round(quad_ratings(12)[0]))
    assert (result.rating, series.game_count) == (None, 3)


@pytest.mark.parametrize("question", [elocuente.norm, elocuente.need])
def test_fides_questions_refuse_it(question):
    with pytest.raises(InputError, match="US Chess ratings"):
        question(
            source=quad(), player="AAA", **({"target": 1600} if question.__name__ == "need" else {})
        )


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (quad().replace(b"W   2|", b"W   9|"), "opponent_without_row"),
        (quad().replace(b"W   2|", b"Q   2|"), "page_row_unreadable"),
        (quad().replace(b"W   2|", b"L   3|"), "lines_disagree"),
        (quad().rpartition(b"   MI")[0], "us_chess_line_missing"),
        (table(("W2048 D2175", "R: 2300 ->2310")), "us_chess_not_a_section"),
    ],
)
def test_a_damaged_table_is_refused(content, code):
    with pytest.raises(InputError) as caught:
        elocuente.report(content)
    assert caught.value.code == code


def test_typed_games_are_one_pass_and_an_estimate():
    games = [(1600, 1), (1700, 1), (1650, 0.5), (1800, 1)]
    result = elocuente.tournament(1500, games, method="uschess", date=DAY)
    assert result.new_rating == pytest.approx(standard(1500, games))
    assert result.bonus == pytest.approx((result.change - 20) / 2)
    assert sum(each.change for each in result.games) == pytest.approx(result.change - result.bonus)
    assert result.notes[0].code == "uschess_estimate"
    assert all(each.article.startswith("US Chess ") for each in result.steps)


def test_the_regulations_example_of_k():
    result = elocuente.tournament(1700, [(1700, 0.5)] * 6, method="uschess", games_played=30)
    assert result.k == pytest.approx(30.77, abs=0.02)


@pytest.mark.parametrize(("rating", "games"), [(2355, weight(2355)), (2356, 50)])
def test_a_rating_above_2355_weighs_50_games(rating, games):
    result = elocuente.game(rating, rating, 1, method="uschess")
    assert result.change == pytest.approx(800 / (games + 1) / 2)


def test_the_special_formula_stops_at_2700():
    # It would give (2600 + 2600 + 400) / 2.
    assert elocuente.game(2600, 2600, 1, method="uschess", games_played=1).new_rating == 2700


@pytest.mark.parametrize(("games", "is_special"), [(8, True), (9, False)])
def test_eight_games_or_fewer_take_the_special_formula(games, is_special):
    result = elocuente.game(1200, 1300, 1, method="uschess", games_played=games)
    by_standard = 1200 + 800 / (games + 1) * (1 - 1 / (1 + 10**0.25))
    by_special = (games * 1200 + 1300 + 400) / (games + 1)
    assert result.new_rating == pytest.approx(by_special if is_special else by_standard)
    assert result.opponent.k == round(800 / (weight(1300) + 1), 2)


@pytest.mark.parametrize(
    ("opponents", "has_bonus"),
    [("AB", False), ("ABC", True), ("AAB", False), ("AABB", True), ("AAAB", False)],
)
def test_who_may_earn_a_bonus(opponents, has_bonus):
    sheet = "opponent,opponent_rating,result\n" + "".join(f"{e} Ruiz,1900,1\n" for e in opponents)
    result = elocuente.tournament(1400, source=sheet.encode(), method="uschess")
    assert bool(result.bonus) is has_bonus


def test_a_typed_floor_and_dual_event():
    assert elocuente.game(1710, 1200, 0, method="uschess", floor=1700).new_rating == 1700
    dual = elocuente.game(2500, 2500, 1, method="uschess", dual=True)
    assert dual.change == pytest.approx(800 / 51 * 0.25 * 0.5)


@pytest.mark.parametrize(("rating", "factor"), [(2200, 1), (2201, 0.9975), (2600, 0.25)])
def test_the_dual_k_falls_above_2200_and_stops_at_a_quarter(rating, factor):
    plain, dual = (
        elocuente.game(rating, rating, 1, method="uschess", dual=each) for each in (False, True)
    )
    assert dual.change == pytest.approx(factor * plain.change)


def test_a_newcomer_starts_from_their_age():
    result = elocuente.tournament(
        "unrated", [(1500, 0)], method="uschess", born=2016, date="2026-07-01"
    )
    assert result.rounded_rating == 500
    unknown = elocuente.tournament("unrated", [(1000, 1), (1200, 0)], method="uschess")
    assert (unknown.rounded_rating, unknown.rating) == (1100, None)
    # Only a score that a whole range of ratings expects turns on the age.
    with pytest.raises(InputError) as caught:
        elocuente.tournament("unrated", [(1500, 0)], method="uschess")
    assert (caught.value.code, caught.value.field) == ("uschess_age_needed", "born")


@pytest.mark.parametrize(("others", "start"), [(500, 750), (1500, 1300)])
def test_a_newcomer_of_no_known_age_starts_as_a_child_or_as_an_adult(others, start):
    # A loss to someone over 400 points above is expected, and so leaves the start as it is.
    ratings = "Unrated", 1800, others, others
    rows = zip(("L2", "W1", "D4", "D3"), ratings, strict=True)
    content = table(*((own, f"R: {rating} ->") for own, rating in rows))
    assert by_number(elocuente.report(content, date=DAY))[0].new_rating == start


def test_a_newcomer_is_first_estimated_as_if_they_had_one_game():
    # From 500, a win over 900 is estimated at (500 + 900 + 400) / 2.
    rival = standard(900, [(900, 0)])
    content = table(("W2", "R: Unrated->"), ("L1", "R: 900 ->"))
    start = [{"name": "#1", "rating": 500, "games": 0}]
    newcomer = by_number(elocuente.report(content, date=DAY, corrections=start))[0]
    assert newcomer.new_rating == pytest.approx(rival + 400)


def test_too_many_newcomers_to_work_back_are_asked_about(monkeypatch):
    monkeypatch.setattr(section, "_MOST_FITTING_WORK", 11)
    content = quad().replace(b"R: 1600 ", b"R: Unrated")
    with pytest.raises(InputError) as caught:
        elocuente.report(content, date=DAY)
    assert caught.value.code == "uschess_many_newcomers"
    assert elocuente.report(content, date=DAY, corrections=[{"name": "#2", "born": 1990}]).players


def test_a_newcomer_with_other_ratings_is_worked_back_from_the_printed_one():
    # From 1400 on five games, a win over a player of 1500.
    rival = standard(1500, [(1400, 0)])
    new, met = (5 * 1400 + rival + 400) / 6, (5 * 1400 + 1500 + 400) / 6
    content = table(("W2", f"R: Unrated->{new:.2f}P6"), ("L1", "R: 1500 ->"))
    assert by_number(elocuente.report(content))[1].new_rating == pytest.approx(
        standard(1500, [(met, 0)]), abs=0.01
    )


def test_childrens_ages_are_worked_back_from_the_printed_ratings():
    rounds = (
        "W2 W3 W4 W5",
        "L1 W6 W3 W4",
        "W6 L1 L2 D6",
        "D5 W5 L1 L2",
        "D4 L4 W6 L1",
        "L3 L2 L5 D3",
    )
    ratings = 820, "Unrated", 540, "Unrated", "Unrated", 610
    ages = [{"name": f"#{n}", "born": born} for n, born in ((2, 2016), (4, 2019), (5, 2020))]

    def content(printed):
        lines = zip(rounds, ratings, printed, strict=True)
        return table(*((own, f"R: {before} ->{after}") for own, before, after in lines))

    known = by_number(elocuente.report(content([""] * 6), date=DAY, corrections=ages))
    found = by_number(elocuente.report(content(f"{e.new_rating:.2f}" for e in known), date=DAY))
    assert [e.new_rating for e in found] == pytest.approx([e.new_rating for e in known], abs=0.5)
    assert [each.change is None for each in found] == [each == "Unrated" for each in ratings]


def test_sections_in_one_paste_are_never_joined():
    assert elocuente.report(quad() + b"\n" + quad()).games_played == 6
    two = quad() + b"\n" + table(("W2", "R: 900 ->930"), ("L1", "R: 900 ->870"))
    for event in (None, "#"):
        with pytest.raises(InputError) as caught:
            elocuente.report(two, event=event)
        assert caught.value.choices == ("#1", "#2")
    assert elocuente.report(two, event="2").player_count == 2


@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: text.replace("|", "\t"),
        lambda text: text.replace("\n", "\n> ").replace("->1", "→1"),
        lambda text: text.split("\n", 4)[4],
        lambda text: text + "\nAbout | Contact | Terms",
        lambda text: "<html>" + text.replace(" ", "&nbsp;").replace("\n", "<br>"),
    ],
)
def test_a_table_as_it_is_passed_on(pasted):
    rows = by_number(elocuente.report(pasted(quad().decode()).encode()))
    assert [each.new_rating for each in rows] == pytest.approx(quad_ratings())


@pytest.mark.parametrize(
    ("opponent", "floor", "code"),
    [("unrated", None, "game_with_newcomer"), (1500, 1800, "uschess_floor_too_high")],
)
def test_a_game_that_cannot_be_rated(opponent, floor, code):
    with pytest.raises(InputError) as caught:
        elocuente.game(1500, opponent, 0, method="uschess", floor=floor)
    assert caught.value.code == code


def test_a_record_of_only_wins_is_shown_by_the_printed_rating():
    # With nothing but wins, the rating is 400 above the best opponent.
    beaten = standard(1800, [(1400, 0)])
    content = table(("W2", f"R: 1400P3 ->{round(beaten) + 400}P4"), ("L1", "R: 1800 ->"))
    result = elocuente.report(content)
    assert by_number(result)[0].new_rating == pytest.approx(beaten + 400)
    assert "uschess_records_fitted" in codes(result)


def test_the_special_formula_solves_its_equation():
    rng = random.Random(30)
    for _ in range(300):
        start = Start(rng.randint(600, 2000), rng.randint(0, 8), rng.choice(list(EarlierResults)))
        ratings = [rng.randint(600, 2200) for _ in range(rng.randint(1, 7))]
        results = [Result(at, rng.choice((0, 0.5, 1))) for at in range(len(ratings))]
        found = formulas.one_pass(start, results, ratings, Rules(10)).rating
        prior = start.rating + {"MIXED": 0, "ALL_WON": -400, "ALL_LOST": 400}[start.earlier.name]
        met = [prior] * start.games + ratings
        expected = sum(min(max(0.5 + (found - each) / 800, 0), 1) for each in met)
        scored = start.games * start.earlier.value + sum(each.score for each in results)
        assert expected == pytest.approx(scored, abs=1e-6)


@pytest.mark.parametrize(
    "call",
    [
        "game 1500 1600",
        "game 2300 2250 loss --games 5",
        "tournament 1500 1600:1 1700:1 1800:1 bye --date 2020-01-01",
        "tournament --from FILE --player AAA",
        "report FILE --all-figures --prizes",
        "report FILE --player BBB",
    ],
)
@pytest.mark.parametrize("language", ["en", "es"])
def test_nothing_of_fides_is_in_an_answer(call, language, tmp_path):
    (path := tmp_path / "table.txt").write_bytes(quad())
    words = [path if each == "FILE" else each for each in call.split()]
    words += ["--method", "uschess", "--lang", language]
    text = elo(*words, *["--explain"] * call.startswith("report"))
    data = json.loads(elo(*words, "--json").out)
    assert text.status == 0
    assert not re.search(r"FIDE|[BC]\.0\d|\bK (10|20|40)(?![.,]?\d)", text.out + json.dumps(data))
    assert data["edition"] is None


def test_its_exports_have_its_own_columns_and_are_saved_again(tmp_path):
    for _ in range(2):
        for name in ("a.csv", "a.xlsx", "a.html"):
            elocuente.report(quad()).save(tmp_path / name)
    text = (tmp_path / "a.csv").read_text("utf-8-sig")
    assert "Bonus" in text
    assert "FIDE" not in text
