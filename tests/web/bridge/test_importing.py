"""What the engine proposes to add from a paste or a file."""

import json

import pytest

from tests.support import ROOT, SHARED, needs_shared
from tests.web.forms import as_kept, ask, player, tournament

OPEN_TRF = (ROOT / "examples" / "open.trf").read_bytes()
PASTES = SHARED / "cases" / "pastes"
EXPECTED = json.loads((PASTES / "expected.json").read_text()) if SHARED.is_dir() else {}


def read(content, *players, into="season", **args):
    players = players or [player()]
    return ask("import", [("", content)], players=players, args={"into": into, **args})


@needs_shared
@pytest.mark.parametrize("name", EXPECTED)
def test_every_pasted_page_gives_its_rounds_and_its_own_figures(name):
    expected = EXPECTED[name]
    who = as_kept(read((PASTES / name).read_bytes())["found"][0])
    rounds = len(expected["games"]) + expected.get("unplayed", 0)
    assert sum(len(each["games"]) for each in who["tournaments"]) == rounds
    replies = [ask("my_tournament", players=[who], tournament=t["id"]) for t in who["tournaments"]]
    if expected["change"]:
        assert all("agree" in check for each in replies for check in each["checks"])
        season = ask(
            "my_season",
            players=[who],
            args={"rate": who["tournaments"][0]["fields"].get("rate", "standard")},
        )
        changes = [float(each["change"]) for each in season["tournaments"].values()]
        assert sum(changes) == pytest.approx(float(expected["change"]))
    else:
        assert str(expected.get("first_rating", "not yet")) in replies[-1]["text"]


def test_a_tournament_typed_weeks_later_is_known_in_its_file():
    (found,) = read(OPEN_TRF, player(name="Jürgen Keßler"))["found"]
    rows = (each["fields"] for each in found["tournaments"][0]["games"])
    typed = " ".join(f"{each.get('opponent', '')}:{each['result']}" for each in rows)
    own = tournament(typed, date="2026-11-30")
    (proposal,) = read(OPEN_TRF, player(own, name="Jürgen Keßler"))["found"][0]["tournaments"]
    assert (proposal["twin"], proposal["known"]) == (own["id"], False)


def test_a_season_takes_its_own_players_games_and_a_squad_everyones():
    players = player(name="Jürgen Keßler"), player(name="Inés Muñoz Alfil"), player(name="Nadie")
    ids = [each["id"] for each in players]
    assert [each["player"] for each in read(OPEN_TRF, *players)["found"]] == ids[:1]
    assert [each["player"] for each in read(OPEN_TRF, *players, into="squad")["found"]] == ids[:2]
    assert len(read(OPEN_TRF, *players[::-1])["choices"]) > 3


def test_a_pick_goes_to_the_player_who_has_that_name_and_else_is_asked_about():
    me, other = player(name="Ana Gil"), player(name="Jürgen Keßler")
    picks = [read(OPEN_TRF, me, other, player=number)["found"][0] for number in ("#3", "#1")]
    assert [(each["player"], each["unsure"]) for each in picks] == [
        (other["id"], False),
        (me["id"], True),
    ]


def test_games_that_name_nobody_are_not_given_to_one_of_a_squad():
    reply = read(b"1600:1", player(name="Ana Gil"), player(name="Bo Lind"), into="squad")
    assert reply["error"]["code"] == "file_without_owner"


def test_a_missing_date_is_said():
    assert "no date, so 2026-12-01 is taken" in read(b"1600:1")["notes"][0]


def test_a_squad_takes_the_commands_sheet_of_players():
    sheet = b"name,rating,born\nAna Gil,1700,2012\nBo Lind,,\n"
    ana, bo = read(sheet, into="squad")["found"]
    assert (ana["fields"]["born"], ana["ratings"]) == ("2012", {"standard": {"rating": "1700"}})
    assert (bo["fields"], bo["player"]) == ({"name": "Bo Lind"}, None)
    assert read(sheet.replace(b"2012", b"20x2"), into="squad")["error"]["line"] == 2
