"""A doubt that could change a figure is settled from the input, or there is no figure."""

import datetime
import random
import re
from decimal import Decimal
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import elocuente
from elocuente import InputError, explain, first_rating, game, need, norm, report, tournament
from tests import norm_events
from tests.norm_events import FOREIGN, circle, first_wins
from tests.support import FIXTURES, codes
from tests.trf_events import Entrant, field, random_field, trf

RATINGS = st.floats(1, 3500)


def refusal(question, *args, **options):
    with pytest.raises(InputError) as caught:
        question(*args, **options)
    return caught.value


def days(*written):
    return f"{'132':91}" + "  ".join(written)


def by_name(result):
    return {row.name: row for row in result.players}


class TestTextbookFormula:
    @given(RATINGS, RATINGS, st.sampled_from([0, 0.5, 1]), st.none() | st.integers(1, 100))
    def test_with_one_k_the_changes_add_up_to_zero(self, own, other, score, k):
        result = game(own, other, score, method="logistic", k=k)
        assert result.change + result.opponent.change == pytest.approx(0, abs=1e-9)

    def test_fides_k_does_not_apply(self):
        # 100 points ahead expects 0.64, and 20 × 0.64 is 12.80. FIDE's K 10 would give half.
        result = game(2450, 2350, 0, method="logistic")
        assert (result.k, result.change) == (20, pytest.approx(-12.80, abs=0.005))
        assert game(1500, 1500, 1, method="logistic", born=2015).k == 20

    def test_the_opponents_k_may_be_given(self):
        result = game(1500, 1500, 1, method="logistic", k=32, opponent_k=16)
        assert (result.change, result.opponent.change) == (16, -8)

    @pytest.mark.parametrize("question", ["game", "tournament", "period"])
    @pytest.mark.parametrize("rating", [900, 2700])
    def test_nothing_of_fides_is_cited(self, question, rating):
        games = (1100, 1) if question == "game" else ("1100:1 2100:0",)
        result = getattr(elocuente, question)(rating, *games, method="logistic")
        assert not re.search(r"FIDE|B\.02", explain(result))


class TestPlaces:
    @pytest.mark.parametrize("seed", range(40))
    @pytest.mark.parametrize("record", ["", "202 BH,SB", "202 WIN,XX", "202 ARO", "212 PTS,DE"])
    def test_nobody_is_above_a_player_with_more_points(self, seed, record):
        players, rng = random_field(seed, unplayed=True), random.Random(seed)
        stale = rng.sample(range(1, len(players) + 1), len(players))
        players = [each._replace(place=n) for each, n in zip(players, stale, strict=True)]
        rows = report(trf(players, record)).players
        for upper, lower in combinations(rows, 2):
            assert upper.points >= lower.points
            assert upper.place < lower.place or upper.points == lower.points

    def test_prizes_follow_the_points_and_not_stale_places(self):
        players = [
            each._replace(place=n) for each, n in zip(field("2w0", "1b1"), (1, 2), strict=True)
        ]
        [prize] = report(trf(players), prizes="top1").prizes
        assert [each.name for each in prize.winners] == ["P2"]

    def test_rating_tie_breaks_are_dropped_while_anyone_is_unrated(self):
        # C.07 10. P1 met 2250, and P2 an unrated player.
        players = field("3w1", "4w1", "1b0", "2b0")
        players[3] = players[3]._replace(rating=None)
        result = report(event := trf(players, "202 ARO"))
        assert [row.place for row in result.players[:2]] == [1, 1]
        assert "tie_breaks_dropped" in codes(result)
        assert [row.place for row in report(event, unrated_rating=1400).players[:2]] == [1, 2]

    def test_a_bye_that_only_the_total_shows_counts(self):
        players = field("2w0", "1b1", "")
        players[2] = players[2]._replace(points=1)
        assert by_name(report(trf(players)))["P3"].points == 1

    def test_the_arbiters_adjustment_counts(self):
        players = field("2w1", "1b0")
        players[0] = players[0]._replace(points=-1)
        event = trf(players, "202 WIN", "299           -2.0    1    1")
        rows = [(row.name, row.event_points) for row in report(event).players]
        assert rows == [("P2", 0), ("P1", -1)]

    def test_a_prize_is_withheld_while_someone_ahead_might_win_it(self):
        players = [Entrant("Ana", 1900, rounds="2w1"), Entrant("Bo", 1800, 2, 2015, "1b0")]
        [prize] = report(trf(players), prizes="u14").prizes
        assert prize.winners == ()


class TestLongEvent:
    PLAYERS = (Entrant("Ana", 2000, rounds="2w1 2b1"), Entrant("Bo", 2000, rounds="1b0 1w0"))

    def league(self, *records):
        return trf(self.PLAYERS, *records, start="2026/01/10", end="2026/07/10")

    def test_it_is_rated_month_by_month(self):
        # January gives 20 × 0.5. July starts from 2010, which expects 0.51: 20 × 0.49.
        event = self.league(days("26/01/10", "26/07/10"))
        assert by_name(report(event, k=20))["Ana"].change == Decimal("19.80")
        assert tournament(source=event, player="Ana", k=20).change == Decimal("19.80")

    def test_k_falls_once_the_thirtieth_game_is_rated(self):
        # January gives 40 × 0.5. July starts from 2020, which expects 0.53: 20 × 0.47.
        event = self.league(days("26/01/10", "26/07/10"))
        result = tournament(source=event, player="Ana", born=1990, games_played=29)
        assert result.change == Decimal("29.40")

    def test_the_rounds_dates_show_that_it_is_long(self):
        event = trf(self.PLAYERS, days("26/01/10", "26/07/10"), start="2026/01/10", end="")
        assert by_name(report(event, k=20))["Ana"].change == Decimal("19.80")

    def test_each_games_own_ratings_are_used(self):
        # Gaps of 0, 250 and 400 expect 0.50, 0.81 and 0.92.
        header = "date,white,white_rating,black,black_rating,result"
        rows = ["2026-01-10,Ana,1900,Bo,1900,1-0", "2026-03-14,Bo,1800,Ana,2050,0-1"]
        sheet = "\n".join([header, *rows, "2026-05-16,Ana,2100,Bo,1700,1-0"]).encode()
        for result in (
            by_name(report(sheet, k=20))["Ana"],
            tournament(source=sheet, player="Ana", k=20),
        ):
            assert (result.change, result.rounded_rating) == (Decimal("15.40"), 2102)

    @pytest.mark.parametrize("month", ["03", "04"])
    def test_both_sides_rise_in_march_2024(self, month):
        # A draw leaves 1500 each, which become 1700, and a win between equals is worth 10.
        players = Entrant("Ana", 1500, rounds="2w= 2b1"), Entrant("Bo", 1500, rounds="1b= 1w0")
        last = f"24/{month}/13"
        event = trf(players, days("24/01/13", last), start="2024/01/13", end=f"20{last}")
        result = tournament(source=event, player="Ana", k=20)
        assert (result.change, result.rounded_rating) == (10, 1710)
        assert "season_rise" in codes(result)

    def test_a_month_with_no_rated_game(self):
        players = self.PLAYERS[0], self.PLAYERS[1]._replace(rating=None)
        event = trf(players, days("26/01/10", "26/07/10"), start="2026/01/10", end="2026/07/10")
        assert tournament(source=event, player="Ana", k=20).change == 0

    def test_an_undated_first_rating_is_said_to_be_an_estimate(self):
        players = self.PLAYERS[0]._replace(rating=None), self.PLAYERS[1]
        event = trf(players, start="2026/01/10", end="2026/07/10")
        assert codes(first_rating(source=event, player="Ana"))[0] == "long_event_undated"

    def test_without_dates_no_change_is_given(self):
        result = report(self.league(), k=20)
        assert [(row.points, row.change) for row in result.players] == [(2, None), (0, None)]
        assert codes(result)[0] == "report_long_event"


class TestNorms:
    FIELD = (("FM", 2380, "ESP"), *(("GM", 2500, FOREIGN[n % 3]) for n in range(9)))

    def status(self, *records, players=FIELD, rounds=None, **options):
        event = norm_events.trf(players, rounds or circle(10, first_wins), *records)
        return norm(event, player="#1", **options).norms["GM"].status

    @pytest.mark.parametrize(("a_day", "status"), [(2, "achieved"), (3, "missed")])
    def test_three_rounds_a_day_are_too_many(self, a_day, status):
        assert self.status(days(*(f"26/03/0{1 + n // a_day}" for n in range(9)))) == status

    @pytest.mark.parametrize(("minutes", "status"), [(180, "achieved"), (181, "missed")])
    def test_two_rounds_may_take_twelve_hours(self, minutes, status):
        two_a_day = days(*(f"26/03/0{1 + n // 2}" for n in range(9)))
        assert self.status(two_a_day, f"222 {60 * minutes}") == status

    @pytest.mark.parametrize(
        ("day", "status"), [("2025/12/31", "missed"), ("2026/01/01", "achieved")]
    )
    def test_a_shorter_control_may_be_approved_from_2026(self, day, status):
        event = norm_events.trf(self.FIELD, circle(10, first_wins), "222 2700+30")
        event = event.replace(b"2026/03/01", day.encode())
        assert norm(event, player="#1", time_control="approved").norms["GM"].status == status

    def test_the_events_days_may_show_it_too(self):
        assert self.status("052 2026/03/05") == "achieved"
        assert self.status("052 2026/03/04") == "missed"

    def test_an_unreadable_time_control_leaves_it_unknown(self):
        assert self.status("122 the usual") == "unknown"
        assert self.status("122 the usual", time_control="90+30") == "achieved"

    def test_a_league_needs_each_months_ratings(self):
        assert self.status("052 2026/08/01") == "unknown"

    @staticmethod
    def scheveningen(rating):
        players = [("", rating, "ESP")] * 9 + [("GM", 2500, FOREIGN[n % 3]) for n in range(9)]
        rounds = [{(n, 9 + (n + r) % 9): "=" if n else "1" for n in range(9)} for r in range(9)]
        return {"players": players, "rounds": rounds}

    def test_a_scheveningen_needs_fides_approval(self):
        assert self.status(**self.scheveningen(2380)) == "unknown"
        assert self.status(**self.scheveningen(2380), system_approved=True) == "achieved"

    def test_nor_does_it_give_a_first_rating_without_it(self):
        event = norm_events.trf(**self.scheveningen(""))
        assert first_rating(source=event, player="#2").new_rating is None
        assert first_rating(source=event, player="#2", system_approved=True).new_rating == 2200

    @pytest.mark.parametrize(
        ("teams", "day", "is_rated"),
        [
            ((5, 5), "2024/02/29", True),
            ((5, 5), "2024/03/01", False),
            ((3, 3, 3), "2024/03/01", False),
            # A small Swiss may look like these by chance.
            ((4, 5), "2024/03/01", True),
            ((2, 3, 3), "2024/03/01", True),
        ],
    )
    def test_it_takes_teams_of_three_and_five_opponents_from_march_2024(self, teams, day, is_rated):
        team = [number for number, size in enumerate(teams) for _ in range(size)]
        rounds = [{} for _ in team]
        for one, other in combinations(range(len(team)), 2):
            if team[one] != team[other]:
                rounds[(one + other) % len(team)][one, other] = "="
        players = [("", 1800 if each else "", "ESP") for each in team]
        event = norm_events.trf(players, rounds).replace(b"2026/03/01", day.encode())
        assert first_rating(source=event, player="#1").new_rating == (1800 if is_rated else None)


class TestSettled:
    def test_a_game_in_progress_on_lichess_is_still_to_be_decided(self):
        event = trf(field("3w1 2wZ", "4w1 1bZ", "1b0 4w1", "2b0 3b0"))
        assert need(source=event, player="P1", k=20, target=2360).games_open == 1

    def test_a_pages_changes_show_its_k(self):
        card = (
            "Name\tAna\nRating\t1500\nRd.\tSNo\tName\tRtg\tRes.\trtg+/-\n1\t2\tBo\t1600\t1\t25,60"
        )
        result = tournament(source=card.encode())  # The win is worth 0.64 of K.
        assert (result.k, result.k_source) == (40, "file")

    def test_a_file_given_twice_counts_once(self):
        games = b"opponent,result\n1600,1\n"
        assert tournament(1500, source=[games, games], k=20).change == Decimal("12.80")

    def test_so_does_an_event_in_two_formats(self):
        sheet = b"date,white,white_rating,black,black_rating,result\n2026-03-07,P1,2350,P2,2300,1-0"
        files = [trf(field("2w1", "1b0")), sheet]  # 50 points ahead expects 0.57.
        assert tournament(source=files, player="P1", k=20).change == Decimal("8.60")

    @pytest.mark.parametrize("tag", ['[Variant "Chess960"]', '[TimeControl "W300-B240"]'])
    def test_what_fide_does_not_rate_changes_nothing(self, tag):
        tags = '[White "Ana"]\n[Black "Bo"]\n[Result "1-0"]\n[WhiteElo "1500"]\n[BlackElo "1500"]'
        event = f'[Event "X"]\n{tags}\n{tag}\n\n1. e4 1-0\n'.encode()
        assert tournament(source=event, player="Ana", k=20).change == 0
        assert tournament(source=event, player="Ana", k=20, method="logistic").change == 10


class TestAsked:
    def test_a_start_that_can_be_read_in_two_ways(self):
        event = trf(field("2w1", "1b0"), start="03/04/2026", end="")
        assert refusal(report, event).choices == ("2026-04-03", "2026-03-04")
        assert report(event, date="2026-04-03").date == datetime.date(2026, 4, 3)

    def test_a_file_that_stops_in_a_line(self):
        pgn = b'[White "A"]\n[Black "B"]\n[Result "1-0"]\n\n1-0\n\n[White "C"]\n[Black "D'
        assert refusal(report, pgn).code == "file_cut"

    def test_a_rated_player_has_no_first_rating(self):
        event = trf(field("2w1", "1b0"))
        assert refusal(first_rating, source=event, player="P1").code == "first_already_rated"

    def test_a_starred_rating_gives_no_performance(self):
        page = FIXTURES / "files" / "fide-page.txt"
        assert refusal(elocuente.performance, source=page).code == "rating_starred"
        assert tournament(source=page).performance.fide is None

    def test_nor_a_first_rating_or_a_textbook_figure(self):
        assert refusal(first_rating, "2300*:0 1500:1").code == "rating_starred"
        assert refusal(tournament, 2000, "1600*:1", method="logistic").code == "rating_starred"
