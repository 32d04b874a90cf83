import csv
import json
from decimal import Decimal

import pytest

from elocuente.core.reasons import InputError
from elocuente.inputs import files
from elocuente.inputs.selection import Selection
from elocuente.questions.import_players import import_players
from elocuente.questions.report.answer import report
from elocuente.questions.tournament import tournament
from tests.fide_lists import list_text
from tests.support import SHARED, codes, field_of, needs_shared
from tests.trf_events import SPRING_OPEN, field, trf

OPEN = trf(SPRING_OPEN)
COUNTS = json.loads((SHARED / "samples/expected.json").read_text()) if SHARED.is_dir() else {}
SAMPLES = [
    name
    for name, counts in COUNTS.items()
    if "games_played" in counts and "may_refuse" not in counts and counts.get("events", 1) == 1
]


def rows(result):
    return {row.name.partition(",")[0]: row for row in result.players}


def assert_agrees_with_tournament(source, **options):
    for row in report(source, all_figures=True, **options).players:
        own = tournament(source=source, player=f"#{row.number}", **options)
        for key in ("rating", "k", "k_source", "change", "new_rating", "rounded_rating"):
            assert getattr(row, key) == getattr(own, key), (row.name, key)
        figures = own.performance
        assert (row.performance, row.tiebreaks["ARO"], row.tiebreaks["PTP"]) == (
            figures.fide,
            figures.average,
            figures.exact,
        )
        for key in row.first.__match_args__ if own.first else ():
            assert getattr(row.first, key) == getattr(own.first, key), (row.name, key)


def test_a_row_worked_by_hand():
    result = report(OPEN, all_figures=True)
    assert (result.rounds, result.games_played, result.games_rated) == (5, 14, 9)
    pablo = rows(result)["Ruiz"]
    # 1850 against 1946, 2105, 2370 and 1710 expects 0.37 + 0.19 + 0.08 + 0.69, and scores 1.5.
    assert (pablo.k, pablo.change, pablo.rounded_rating) == (40, Decimal("6.80"), 1857)
    # They average 2032.75, and 38 % is worth −87. The win over the unrated is only a point.
    assert (pablo.points, pablo.tiebreaks["ARO"], pablo.performance, pablo.tiebreaks["TPR"]) == (
        2.5,
        2033,
        1946,
        1946,
    )


def test_a_forfeit_is_a_point_and_no_game():
    sean = rows(report(OPEN))["O'Brien"]
    assert (sean.points, sean.game_count) == (2.5, 3)


def test_the_unrated_get_their_way_to_a_first_rating():
    marta = rows(report(OPEN))["Ruiz Soler"]
    # (2370 + 1946 + 1710 + 2105 + 1850 + 3600) / 7 is 1940, and 2.5 of 7 is worth −102.
    assert (marta.change, marta.first.games_missing, marta.first.new_rating) == (None, 0, 1838)


def test_every_output_goes_by_place(tmp_path):
    places = 2, 1, 4, 3, 5, 6  # Within each score, the lower rated player is ahead.
    players = field("5w1", "6w1", "4w=", "3b=", "1b0", "2b0")
    event = trf([each._replace(place=n) for each, n in zip(players, places, strict=True)])
    result, names = report(event), ["P2", "P1", "P4", "P3", "P5", "P6"]
    assert [(row.place, row.name) for row in result.players] == list(enumerate(names, start=1))
    result.save(tmp_path / "places.csv")
    rows = csv.DictReader((tmp_path / "places.csv").read_text("utf-8-sig").splitlines())
    assert [row["Name"] for row in rows] == names


@pytest.mark.parametrize("options", [{}, {"k": 200}, {"date": "2023-06-01"}, {"rate": "blitz"}])
def test_it_agrees_with_tournament(options):
    assert_agrees_with_tournament(OPEN, **options)


@needs_shared
@pytest.mark.parametrize("name", SAMPLES)
def test_real_files(name, monkeypatch):
    path, options = SHARED / "samples" / name, {"date": "2026-03-07"} if "club" in name else {}
    result = report(path, **options)
    ours = {key: getattr(result, key) for key in ("rounds", "games_played", "games_rated")}
    ours["players"] = len(result.players)
    assert ours == {key: COUNTS[name].get(key, value) for key, value in ours.items()}

    read = field_of(path)
    printed = ((read.players[row.number - 1].printed_points, row) for row in result.players)
    differing = sum(points not in (None, row.points, row.event_points) for points, row in printed)
    assert differing == sum(e.values["count"] for e in read.notes if e.code == "points_differ")

    # Reading the file again for each of its players would take minutes.
    content = files.read_file(path, Selection().read_options())
    monkeypatch.setattr(files, "read_file", lambda *_: content)
    assert_agrees_with_tournament(path, **options)


def test_assumed_ks_are_marked():
    result = report(trf([("A", 2450, None, None, "2w1"), ("B", 2100, None, 1066, "1b0")]))
    assert [(row.k, row.k_assumed) for row in result.players] == [(10, False), (20, True)]
    assert "report_k_assumed" in codes(result)
    assert "report_k_assumed" not in codes(report(OPEN, k=20))


def test_the_stand_in_rating_touches_the_tie_breaks_alone():
    plain, stood_in = report(OPEN), report(OPEN, unrated_rating="1400", all_figures=True)
    before, after = rows(plain)["Ruiz"], rows(stood_in)["Ruiz"]
    assert (
        after.tiebreaks["ARO"]
        == after.tiebreaks["TPR"]
        == round((1946 + 2105 + 2370 + 1710 + 1400) / 5)
    )
    assert (after.change, after.performance) == (before.change, before.performance)


@pytest.mark.parametrize(("end", "noted"), [("2026/03/30", False), ("2026/03/31", True)])
def test_an_event_of_over_30_days(end, noted):
    notes = codes(report(trf(SPRING_OPEN, start="2026/03/01", end=end)))
    assert ("report_long_event" in notes) is noted


@pytest.mark.parametrize("name", ["ines munoz", "MUÑOZ", "#2"])
def test_one_player_with_their_games(name):
    result = report(OPEN, player=name)
    assert result.players == (report(OPEN).players[1],)
    assert (len(result.player.games), result.player.change) == (5, result.players[0].change)


def test_a_name_in_doubt_lists_the_candidates():
    with pytest.raises(InputError) as caught:
        report(OPEN, player="ruiz")
    assert len(caught.value.values["names"]) == 2


class TestWithTheList:
    @pytest.fixture(autouse=True)
    def _index(self):
        import_players(list_text().encode(), month="2026-03")

    def test_ratings_and_k_are_the_lists_for_both_sides(self):
        result = report(OPEN, use_list=True, all_figures=True)
        daniel, ines = result.players[:2]
        assert (daniel.rating, daniel.k, daniel.k_source) == (2380, 10, "list")
        assert ines.change == tournament(2105, "1710:1 1850:= 1946:1 2380:=", k=20).change
        assert ines.tiebreaks["ARO"] == round((1710 + 1850 + 1946 + 2380) / 4)
        assert "list_of_other_month" not in codes(result)

    def test_it_says_who_was_found_by_name_and_who_not_at_all(self):
        result = report(OPEN, use_list=True)
        names = {each.code: each.values.get("names") for each in result.notes}
        assert names["report_by_name"] == ("O'Brien, Sean",)
        assert names["report_not_listed"] == ("Lindqvist, Maja",)
        assert rows(result)["Lindqvist"].rating == 1710

    def test_one_player(self):
        own = report(OPEN, use_list=True, player="okafor").player
        assert (own.rating, own.k, own.k_source) == (2380, 10, "list")

    def test_a_national_id_does_not_take_a_strangers_rating(self):
        event = trf([("Silva, Rui", 1500, 102, None, "2w1"), ("Pablo Ruiz", 1600, 0, 1961, "1b0")])
        assert [row.rating for row in report(event, use_list=True).players] == [1500, 1620]

    def test_in_rapid_the_standard_rating_stands_in(self):
        daniel, ines = report(OPEN, use_list=True, rate="rapid").players[:2]
        assert (daniel.rating, daniel.k, ines.rating) == (2380, 40, 2050)

    def test_a_list_of_another_month_is_told(self):
        assert "list_of_other_month" in codes(report(OPEN, use_list=True, date="2025-12-01"))
