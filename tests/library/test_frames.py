"""Data frames of pandas and polars, in and out."""

import datetime
import io
import random

import pandas
import polars
import pyarrow
import pytest

import elocuente
from tests.support import ROOT

EXAMPLES = ROOT / "examples"
DAYS = [datetime.date(2026, 3, 6), datetime.date(2026, 1, 9)]
RESULTS = {"date": DAYS, "white": ["Ana", "Bo"], "black": ["Bo", "Cy"], "result": [1.0, 0.5]}
PLAYERS = {"name": ["Ana", "Bo"], "rating": [1700, None]}
MAKERS = {
    "pandas": pandas.DataFrame,
    "polars": polars.DataFrame,
    "lazy": polars.LazyFrame,
    "arrow": pyarrow.table,
}
any_frame = pytest.mark.parametrize("frame", MAKERS.values(), ids=MAKERS)


def ratings(result):
    return {each.name: round(each.rating, 1) for each in result.players}


@any_frame
def test_results_and_players_go_in(frame):
    result = elocuente.ladder(frame(RESULTS), settings=frame(PLAYERS))
    # The earlier draw changes nothing. At +200 Ana expects 0.7597, and gains 20 × 0.2403.
    assert ratings(result) == {"Ana": 1704.8, "Bo": 1495.2, "Cy": 1500}
    assert result.date == DAYS[0]


@any_frame
def test_ones_own_games_and_a_squad_go_in(frame):
    games = frame({"opponent_rating": [1850, None], "result": [1, 0]})
    assert float(elocuente.tournament(1900, games, k=20).change) == 8.6  # 20 × (1 - 0.57)
    squad = frame({"name": ["Torreblanca, Álvaro"], "k": [10]})
    [player] = elocuente.season(source=EXAMPLES / "open.trf", squad=squad).players
    assert player.tournaments[0].k == 10


@pytest.mark.parametrize(
    "indexed",
    [
        lambda frame: frame.set_index("date"),
        lambda frame: frame.set_index("date", drop=False),
        lambda frame: frame.set_index(["date", "white"]),
        lambda frame: frame.set_index(pandas.to_datetime(frame.pop("date")).rename(None)),
        lambda frame: frame.set_index(pandas.Index([7, 3])),
    ],
)
def test_an_index_is_a_column_unless_it_only_numbers_the_rows(indexed):
    result = elocuente.ladder(indexed(pandas.DataFrame(RESULTS)))
    assert [(each.date, each.white) for each in result.games] == [(DAYS[1], "Bo"), (DAYS[0], "Ana")]


def test_a_frame_without_headers_has_no_game_made_of_its_column_numbers():
    frame = pandas.DataFrame([("Ana", "Bo", 1), ("Bo", "Cy", 0.5)])
    assert ratings(elocuente.ladder(frame)).keys() == {"Ana", "Bo", "Cy"}


@pytest.mark.parametrize(
    "settings",
    [
        {"Ana": 1700, "Bo": None},
        {"Ana": {"rating": 1700, "aliases": ("Anita",)}},
        {"k": 20, "title": None, "players": {"Ana": 1700}},
        {"version": 1, "k_schedule": ({"k": 20},), "players": {"Ana": {"rating": 1700}}},
        [{"name": "Ana", "rating": 1700}],
        pandas.DataFrame({"rating": [1700]}, index=["Ana"]),
        pandas.DataFrame(PLAYERS).set_index("name"),
        pandas.Series({"Ana": 1700}),
    ],
)
def test_settings_as_python_holds_them(settings):
    assert ratings(elocuente.ladder([("Ana", "Bo", 1)], settings=settings))["Ana"] == 1704.8


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"k": 20, "Ana": 1700}, "settings_unknown_key"),
        ({"K": 32}, "settings_unknown_key"),
        ({"Ana": "strong"}, "not_a_rating"),
        ([{"rating": 1700}], "not_a_players_sheet"),
    ],
)
def test_wrong_settings_are_refused(settings, code):
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.ladder([("Ana", "Bo", 1)], settings=settings)
    assert (caught.value.code, caught.value.field) == (code, "settings")


def test_ids_are_the_same_players_in_any_column():
    sheet = "player 1,player 2,player 3,player 4,result\n11,12,13,14,1\n12,,11,,1\n"
    result = elocuente.ladder(pandas.read_csv(io.StringIO(sheet)), settings={11: 1700})
    assert sorted(ratings(result)) == ["11", "12", "13", "14"]
    assert result.games[0].white_rating == (1700 + 1500) / 2


def test_a_list_in_a_cell_is_a_side():
    frame = polars.DataFrame({"team 1": [["A", "B"]], "team 2": [["C", "D"]], "result": [1]})
    assert sorted(ratings(elocuente.ladder(frame, teams=True))) == [*"ABCD"]


def test_a_frame_that_is_too_long_is_refused_before_it_is_read():
    frame = polars.select(opponent_rating=polars.repeat(1800, 500_001), result=1)
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.season(1850, source=frame)
    assert (caught.value.code, caught.value.field) == ("too_many_lines", "source")


def test_a_table_comes_out_with_numbers():
    result = elocuente.tournament(1900, [(1850, 1), (1900, 0.5), (None, 1)], k=20)
    for frame in (result.to_pandas(), result.to_polars()):
        assert frame["change"].sum() == pytest.approx(8.6)
        assert list(frame["round"]) == [1, 2, 3]
    assert result.to_pandas()["expected"].dtype == "float64"
    assert result.to_polars().schema["opponent"].is_numeric()


def test_what_a_row_holds_gets_columns_of_its_own():
    report = elocuente.report(EXAMPLES / "open.trf", tiebreaks="BH/C1")
    frame = report.to_polars()
    assert frame["tiebreaks.BH/C1"].to_list() == [p.tiebreaks["BH/C1"] for p in report.players]
    assert frame["first.game_count"].null_count() == 6


def test_the_tables_of_several_owners_come_as_one():
    season = elocuente.season(1850, source=EXAMPLES / "season.csv", as_of="2026-07-15")
    games = season.to_pandas("tournaments.games")
    assert games.groupby("tournament")["change"].sum()["Winter Open"] == pytest.approx(9.4)
    assert season.to_pandas("tournaments")["date"].dt.month.tolist() == [1, 2, 3, 3, 7]
    assert set(season.to_polars("rates.lists")["rate"]) == {"standard", "rapid"}


def test_a_wrong_table_is_answered_with_the_right_ones():
    with pytest.raises(ValueError, match=r"no table 'standings', only .*'games', .*'players'"):
        elocuente.ladder([("Ana", "Bo", 1)]).to_pandas("standings")


@pytest.mark.parametrize("system", ["logistic", "fide", "glicko2", "lichess"])
def test_a_game_has_the_ratings_that_the_earlier_games_gave(system):
    chance, rows = random.Random(4), []
    for month in range(1, 9):
        white, black = chance.sample("ABCD", 2)
        rows.append((f"2026-{month:02}-10", white, black, chance.choice((0, 0.5, 1))))
    options = {"system": system, "columns": "date,white,black,result"}
    games = elocuente.ladder(rows, **options).games
    assert [(str(g.date), g.white, g.black, g.score) for g in games] == rows
    for count, game in enumerate(games[1:], start=1):
        before = {p.name: p.rating for p in elocuente.ladder(rows[:count], **options).players}
        wanted = [before.get(each, 1500) for each in (game.white, game.black)]
        assert [game.white_rating, game.black_rating] == pytest.approx(wanted)


def test_the_games_of_sides_and_of_a_fit():
    rows = [("Ana / Bo", "Cy / Di", 1), ("Cy / Ana", "Eva / Bo", 0)]
    second = elocuente.ladder(rows, teams=True).games[1]
    assert (second.white, second.white_rating, second.black_rating) == ("Ana / Cy", 1500, 1505)
    assert second.expected == pytest.approx(1 / (1 + 10 ** (5 / 400)))
    fit = elocuente.ladder([("Ana", "Bo", 1)], system="fit")
    assert fit.games[0].white_rating == fit.players[0].rating


def test_a_ladders_games_can_go_in_again():
    result = elocuente.ladder(io.BytesIO((EXAMPLES / "club-results.csv").read_bytes()))
    for frame in (result.to_pandas("games"), result.to_polars("games")):
        assert elocuente.ladder(frame).players == result.players
