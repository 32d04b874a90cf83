"""A record among FIDE's lists, and beside them the ratings of the online sites."""

from decimal import Decimal

import pytest

import elocuente
from tests.season_support import by_month, csv, event
from tests.support import ROOT, codes, elo_error, elo_json

OPEN = ROOT / "examples" / "open.trf"
JULY, DECEMBER = (
    event("2026-07-05", "1", 1800, own_rating=1800),
    event("2026-12-12", "1", 1810, own_rating=1810),
)


def online(site, day, rating, result, change=None, control="1800+30"):
    tags = {"Event": "Rated game", "Site": site, "Date": day, "White": "pepe64", "Black": f"x{day}"}
    tags |= {"Result": result, "WhiteElo": rating, "BlackElo": 2200, "TimeControl": control}
    tags |= {"WhiteRatingDiff": change} if change else {}
    return (
        "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n1. e4 {result}\n\n"
    )


LICHESS = (
    online("https://lichess.org/a", "2026.06.01", 2150, "1-0", "+7")
    + online("https://lichess.org/b", "2026.06.02", 2157, "0-1", "-5")
).encode()


def test_an_earlier_event_counts_once_in_period_tournament_and_need():
    assert elocuente.period(source=csv(JULY, DECEMBER), k=20).rounded_rating == 1820
    assert elocuente.tournament(source=csv(JULY, DECEMBER), k=20).rounded_rating == 1820
    rows = csv(JULY, [DECEMBER[0] | {"result": "open"}])
    needs = [elocuente.need(source=rows, target=target, k=20) for target in (1820, 1825)]
    assert [(each.rating, each.points_needed) for each in needs] == [(1810, 1), (1810, None)]


def test_online_games_are_their_own_series_and_leave_fides_rating_alone():
    result = elocuente.season(1800, source=[csv(JULY), LICHESS, LICHESS], k=20, as_of="2026-12-01")
    (series,) = result.series
    assert series.name == "lichess classical"
    assert (result.name, result.rating, result.game_count) == (None, 1810, 1)
    assert (series.rating, series.peak, series.change, series.game_count) == (2152, 2157, 2, 2)


def test_an_online_game_of_the_day_looked_at_is_counted():
    days = "2026-06-01", "2026-06-02"
    counts = [elocuente.season(source=LICHESS, as_of=day).series[0].game_count for day in days]
    assert counts == [1, 2]


def test_fides_rise_of_march_2024_is_not_applied_to_a_sites_rating():
    games = [("2024.02.01", 450, "1-0"), ("2024.04.01", 442, "0-1")]
    pgn = "".join(online("Chess.com", *each, control="300") for each in games)
    result = elocuente.season(source=pgn.encode())
    (series,) = result.series
    assert (result.rating, series.name, series.rating) == (None, "chess.com blitz", 442)


def test_a_joined_event_ends_with_its_last_game():
    days = "2026-03-27", "2026-03-28", "2026-03-30", "2026-04-02"
    rows = [
        {"event": "Open", "round": n, "date": day, "opponent_rating": 1850, "result": 1}
        for n, day in enumerate(days, start=1)
    ]
    result = elocuente.season(1850, source=[csv(rows[:2]), csv(rows[2:])], k=20, as_of="2026-04-15")
    assert (result.rating, [each.list for each in result.tournaments]) == (1850, ["2026-05"])


@pytest.mark.parametrize("name", ["Activo de Reyes", "Torneo 10+5"])
def test_an_events_name_may_give_its_rate_of_play(name):
    rows = event("2026-01-04", "1", event=name)
    assert elocuente.season(1850, rows, rate="rapid", k=20).rates["rapid"].game_count == 1


def test_a_rapid_rating_far_below_the_standard_one_rose_in_october_2022():
    rows = [
        *event("2022-08-05", "=", 2000, own_rating=2000, rate="standard"),
        *event("2022-08-13", "=", 1600, own_rating=1600, rate="rapid"),
    ]
    result = elocuente.season(source=csv(rows), rate="rapid", as_of="2022-10-15", born=1990)
    # 100 below the standard rating
    assert [by_month(result)[each] for each in ("2022-09", "2022-10")] == [1600, 1900]


def test_a_long_event_is_rated_whole_before_2022():
    def lists(year):
        days = f"{year}-03-05", f"{year}-04-02", f"{year}-04-30"
        rows = [{"event": "Club", "date": d, "opponent_rating": 1800, "result": 1} for d in days]
        return [each.list for each in elocuente.season(1800, rows, k=20).tournaments]

    assert (len(lists(2019)), len(lists(2023))) == (1, 2)


def test_an_undated_event_is_asked_about():
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.season(1800, source=b"opponent_rating,result\n1800,1\n")
    assert (caught.value.code, caught.value.field) == ("games_without_date", "date")


def test_a_later_rating_is_counted_back_to_an_event_that_shows_its_own():
    march = event("2026-03-07", "1", 1800, own_rating=1800)
    result = elocuente.season(1810, march, month="2026-06", k=20, as_of="2026-12-01")
    assert (result.rating, result.game_count, result.tournaments[0].change) == (1810, 1, 10)
    assert {each.published for each in result.lists} == {None}


@pytest.mark.parametrize(("games", "k"), [(31, 40), (32, 20)])
def test_the_games_behind_k_are_counted_back_past_those_of_the_list_itself(games, k):
    march = event("2026-03-07", "==", 1800, own_rating=1800)  # played with 29 or 30 games
    result = elocuente.season(1800, march, month="2026-04", born=1980, games_played=games)
    assert result.tournaments[0].k == k


def test_a_later_k_holds_for_an_earlier_event_that_shows_none():
    march = event("2026-03-07", "1", 1800, own_rating=1800)
    assert elocuente.season(1805, march, month="2026-06", k=10).tournaments[0].change == 5


@pytest.mark.parametrize(("day", "change"), [("2026-03-05", "20"), ("2026-04-05", "19.8")])
def test_events_from_one_rating_are_one_period_if_at_most_two_lists_apart(day, change):
    # Otherwise the second is played from 1810, which expects 0.51.
    events = (event(each, "1", own_rating=1800) for each in ("2026-01-05", day))
    assert elocuente.period(source=csv(*events), k=20).change == Decimal(change)


@pytest.mark.parametrize("facts", ["born\nInés Muñoz,2014", "rating\nInés Muñoz,1450"])
def test_part_of_a_name_is_no_match_where_the_facts_contradict_it(facts):
    def games(sheet):
        squad = elocuente.season(source=OPEN, squad=sheet.encode(), as_of="2026-06-01")
        return squad.players[0].game_count

    assert (games("name\nInés Muñoz\n") > 0, games(f"name,{facts}\n")) == (True, 0)


def test_an_id_that_belongs_to_another_name_is_refused(tmp_path):
    (squad := tmp_path / "squad.csv").write_text("name,id\nPepe Pérez,99000029\n", "utf-8")
    error = elo_error("season", OPEN, "--squad", squad)
    assert (error["code"], "Torreblanca" in error["text"]) == ("id_fits_another", True)


@pytest.mark.parametrize(("written", "year"), [("04/12/64", 1964), ("4/1/12", 2012)])
def test_a_squads_births_as_a_spreadsheet_writes_them(written, year):
    sheet = f"apellidos y nombre;nacimiento;elo\nGil, Ana;{written};1500\n".encode()
    (ana,) = elocuente.season(source=OPEN, squad=sheet).players
    assert ana._records[0].person.born == year


def test_a_coach_sees_one_event_or_the_time_since_a_date(tmp_path):
    (games := tmp_path / "games.csv").write_bytes(csv(JULY, event("2026-12-12", "00", 1810)))
    args = "season", games, "--k", 20, "--as-of", "2026-12-20"
    assert elo_json(*args)["change"] == -10
    assert elo_json(*args, "--since", "2026-09-01")["selected"]["change"] == -20
    assert elo_json(*args, "--event", "07-05")["selected"]["change"] == 10
    assert elo_json(*args, "--event", "open")["selected"]["event"].count("Open of") == 2


def test_glicko_with_no_deviation_assumes_one_and_says_so():
    result = elocuente.glicko("1500", ["1500/50:1"])
    assert result.new_rating == elocuente.glicko("1500/50", ["1500/50:1"]).new_rating
    assert "own_deviation_assumed" in codes(result)
