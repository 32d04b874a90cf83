import re

import pytest

from elocuente import InputError, explain, report
from tests.support import codes, elo_json
from tests.trf_events import Entrant, trf

# A round robin of March 2026, in which each beats all those below.
PLAYERS = [
    Entrant("Abel", 2210, 1, 1976, "6w1 2w1 3b1 4w1 5b1", "m"),
    Entrant("Berta", 1999, 2, 2013, "5w1 1b0 6b1 3w1 4b1", "w"),
    Entrant("Ciro", 2000, 3, 1977, "4w1 5b1 1w0 2b0 6w1", "m"),
    Entrant("Dora", 1500, 4, 2014, "3b0 6b1 5w1 1b0 2w0", "w"),
    Entrant("Elio", None, 5, 1961, "2b0 3w0 4b0 6w1 1w0", "m"),
    Entrant("Fina", 1799, 6, 2018, "1b0 4w0 2w0 5b0 3b0", "w"),
]


def winners(prizes, players=PLAYERS, **options):
    result = report(trf(players, "202 DE,SB"), prizes=prizes, **options)
    return [" ".join(each.name for each in prize.winners) for prize in result.prizes]


@pytest.mark.parametrize(
    ("category", "names"),
    [
        ("top3", "Abel Berta Ciro"),
        ("u2000", "Berta"),
        ("Sub-2000:2", "Berta Dora"),
        ("u1999", "Dora"),
        ("2000-2199", "Ciro"),
        ("1600-1799", "Fina"),
        ("u1500", ""),
        ("0-1499", "Elio"),
        ("sin Elo", "Elio"),
        ("u13", "Berta"),
        ("u12", "Dora"),
        ("S12:2", "Dora Fina"),
        ("50+:2", "Abel Elio"),
        ("s65", "Elio"),
        ("supra50", "Abel"),
        ("mejor femenina", "Berta"),
        ("women", "Berta"),
        ("sub-12 femenino", "Dora"),
        ("u2100 men", "Ciro"),
        # 1 of 4 against 2002 is 1809, which is 309 over; Berta's 3 of 4 against 1877 are 71 over.
        ("performance:2", "Abel Dora"),
    ],
)
def test_one_category(category, names):
    assert winners(category) == [names]


def test_nobody_wins_twice_on_request():
    asked = "top1,women,u2000,u14"
    assert winners(asked) == ["Abel", "Berta", "Berta", "Berta"]
    assert winners(asked, one_prize_each=True) == ["Abel", "Berta", "Dora", "Fina"]


def test_those_who_are_level_are_all_named():
    players = [Entrant("Ana", 1900, rounds="2w="), Entrant("Bo", 1800, rounds="1b=")]
    result = report(trf(players, "202 DE"), prizes="top1")
    assert [(each.rank, each.name) for each in result.prizes[0].winners] == [(1, "Ana"), (1, "Bo")]
    assert "prizes_shared" in codes(result)


def test_a_missing_year_of_birth_is_told_only_where_it_could_win():
    def doubts(lacking):
        players = [each._replace(born=None) if each.name == lacking else each for each in PLAYERS]
        notes = report(trf(players, "202 DE"), prizes="u12").notes
        return [each.values["names"] for each in notes if each.code == "prizes_in_doubt"]

    assert (doubts("Ciro"), doubts("Fina")) == ([("Ciro",)], [])


def test_a_prize_that_the_file_cannot_settle_is_not_called_vacant():
    text = explain(report(trf([each._replace(sex="") for each in PLAYERS]), prizes="women,u1000"))
    assert re.search(r"Women +the file does not say\n.*1000 +nobody", text)


def test_somebody_who_never_played_wins_nothing():
    absent = Entrant("Gala", 1300, 7, 2020, "0-H 0-Z 0-Z 0-Z 0-Z", "w")
    assert winners("u6", [*PLAYERS, absent]) == [""]


@pytest.mark.parametrize("typed", ["best", "u", "2000", "1800-1600", "u12 u14", "u12:0", "women:x"])
def test_what_is_no_category_is_refused(typed):
    with pytest.raises(InputError) as caught:
        winners(f"top3,{typed}")
    assert (caught.value.code, caught.value.values["value"]) == ("not_a_prize", typed)


@pytest.mark.parametrize("order", ["{} --prizes", "--prizes --one-prize-each {}", "--prizes {}"])
def test_with_no_list_the_usual_categories_that_have_someone(order, tmp_path):
    (tmp_path / "open.trf").write_bytes(trf(PLAYERS))
    arguments = [each.format(tmp_path / "open.trf") for each in order.split()]
    prizes = elo_json("report", *arguments)["prizes"]
    assert [each["category"] for each in prizes][:2] == ["top3", "women"]
    assert all(each["winners"] for each in prizes)


@pytest.mark.parametrize(("born", "winner"), [(2023, "Abel"), (2025, "")])
def test_an_impossible_year_of_birth_wins_no_prize(born, winner):
    players = [Entrant("Abel", 2210, 1, born, "6w1 2w1 3b1 4w1 5b1", "m"), *PLAYERS[1:]]
    assert winners("u8", players) == [winner]
