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
    reply = read(content := (PASTES / name).read_bytes())
    if "error" in reply:
        assert reply["error"]["code"] == "event_without_date"
        reply = read(content, date="2025-11-03")
    who = as_kept(reply["players"][0])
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
    (found,) = read(OPEN_TRF, player(name="Jürgen Keßler"))["players"]
    rows = [each["fields"] for each in found["tournaments"][0]["games"]]
    own = tournament(
        " ".join(f"{each.get('opponent', '')}:{each['result']}" for each in rows), date="2026-11-30"
    )
    who = player(own, name="Jürgen Keßler")
    assert "2026-11-30" in read(OPEN_TRF, who)["conflicts"][0]
    (joined,) = read(OPEN_TRF, who, prefer="theirs")["players"][0]["tournaments"]
    assert (joined["id"], len(joined["games"])) == (own["id"], len(rows))
    assert joined["fields"]["date"] == found["tournaments"][0]["fields"]["date"]


def test_a_season_takes_its_own_players_games_and_a_squad_everyones():
    players = player(name="Jürgen Keßler"), player(name="Inés Muñoz Alfil"), player(name="Nadie")
    ids = [each["id"] for each in players]
    assert [each["id"] for each in read(OPEN_TRF, *players)["players"]] == ids[:1]
    assert {each["id"] for each in read(OPEN_TRF, *players, into="squad")["players"]} == {*ids[:2]}
    assert len(read(OPEN_TRF, *players[::-1])["choices"]) > 3


def test_a_pick_goes_to_the_player_who_has_that_name_and_else_is_asked_about():
    me, other = player(name="Ana Gil"), player(name="Jürgen Keßler")
    assert read(OPEN_TRF, me, other, player="#3")["players"][0]["id"] == other["id"]
    asked = read(OPEN_TRF, me, other, player="#1")
    assert (bool(asked["stranger"]), asked["players"]) == (True, [])
    answers = [read(OPEN_TRF, me, other, player="#1", whose=each) for each in ("same", "new")]
    assert [each["players"][0]["id"] for each in answers] == [me["id"], ""]


def test_games_that_name_nobody_are_not_given_to_one_of_a_squad():
    reply = read(b"1600:1", player(name="Ana Gil"), player(name="Bo Lind"), into="squad")
    assert reply["error"]["code"] == "file_without_owner"


def test_a_missing_date_is_asked_for():
    assert read(b"1600:1")["error"]["field"] == "date"
    (event,) = read(b"1600:1", date="2026-10-03")["players"][0]["tournaments"]
    assert event["fields"]["date"] == "2026-10-03"


def month_of_league(*games):
    rows = "".join(
        f"League,2026-{day},{name},{rating},{score}\n" for day, name, rating, score in games
    )
    return f"event,date,opponent,opponent_rating,result\n{rows}".encode()


def typed_league():
    league = tournament(
        "1800:1 1810:0 1820:0.5 1830:1", name="League", date="2026-09-12", monthly="yes"
    )
    for game, day in zip(league["games"], ("09-12", "10-03", "10-17", "11-07"), strict=True):
        game["fields"]["date"] = f"2026-{day}"
    return player(league, standard={"month": "2026-09", "rating": 1800})


def test_one_month_of_a_league_joins_the_months_that_are_there():
    october = month_of_league(("10-03", "Bo Li", 1810, 0), ("10-17", "Cy Do", 1820, 0.5))
    reply = read(october, typed_league())
    (league,) = reply["players"][0]["tournaments"]
    assert [game["fields"].get("name") for game in league["games"]] == [
        None,
        "Bo Li",
        "Cy Do",
        None,
    ]
    assert reply["added"] == 0


@pytest.mark.parametrize(
    ("prefer", "results"),
    [("mine", "1 0 0.5 1"), ("theirs", "1 1 0.5 1"), ("both", "1 0 1 0.5 1")],
)
def test_a_paste_that_disagrees_changes_nothing_until_the_user_settles_it(prefer, results):
    who = typed_league()
    october = month_of_league(("10-03", "Bo Li", 1810, 1), ("10-17", "Cy Do", 1820, 0.5))
    asked = read(october, who)
    assert (len(asked["conflicts"]), asked["players"]) == (1, [])
    (league,) = read(october, who, prefer=prefer)["players"][0]["tournaments"]
    assert " ".join(game["fields"]["result"] for game in league["games"]) == results


def test_two_typed_rounds_and_then_the_events_file_count_once():
    (found,) = read(OPEN_TRF, player(name="Jürgen Keßler"))["players"][0]["tournaments"]
    rows = [each["fields"] for each in found["games"]]
    begun = " ".join(f"{each['opponent']}:{each['result']}" for each in rows[:2])
    who = player(tournament(begun, date=found["fields"]["date"]), name="Jürgen Keßler")
    reply = read(OPEN_TRF, who)
    (whole,) = reply["players"][0]["tournaments"]
    assert (len(whole["games"]), reply["added"]) == (len(rows), len(rows) - 2)


def test_a_squad_takes_the_commands_sheet_of_players():
    sheet = b"name,rating,born\nAna Gil,1700,2012\nBo Lind,,\n"
    ana, bo = read(sheet, into="squad")["players"]
    assert (ana["fields"]["born"], ana["statuses"][0]["fields"]["rating"]) == ("2012", "1700")
    assert (bo["fields"], bo["id"]) == ({"name": "Bo Lind"}, "")
    assert read(sheet.replace(b"2012", b"20x2"), into="squad")["error"]["line"] == 2


def test_fides_page_of_one_month_joins_a_typed_league_and_adds_what_it_lacked():
    lines = ["Standard Ratings November 2026", "County League", "Toro ESP 2026-09-12 2026-12-19"]
    lines += ["Rc\tRo\tw\tn\tchg\tK\tK*chg", "1810\t1810\t1.50\t3\t0.01\t20\t0.20"]
    for name, game in (
        ("Li, Bo", "1810\tESP\t0.00\t1\t-0.50\t20\t-10.00"),
        ("Do, Cy", "1820\tESP\t0.50\t1\t0.01\t20\t0.20"),
        ("Paz, Eva", "1810\tESP\t1.00\t1\t0.50\t20\t10.00"),
    ):
        lines += [name, game]
    reply = read("\n".join(lines).encode(), typed_league())
    (league,) = reply["players"][0]["tournaments"]
    months = [game["fields"]["date"][5:7] for game in league["games"]]
    assert (reply["added"], months) == (1, ["09", "10", "10", "10", "11"])


def test_a_log_of_several_months_leaves_an_event_its_own_games():
    own = tournament("1810:0 1820:0.5", name="Open", date="2026-10-03")
    own["games"][0]["fields"]["date"], own["games"][1]["fields"]["date"] = (
        "2026-10-03",
        "2026-10-04",
    )
    log = b"date,opponent,opponent_rating,result\n2026-08-01,Ana Gil,1800,1\n"
    log += b"2026-10-03,Bo Li,1810,0\n2026-10-04,Cy Do,1820,0.5\n"
    reply = read(log, player(own, standard={"month": "2026-08", "rating": 1800}))
    names = [[g["fields"]["name"] for g in e["games"]] for e in reply["players"][0]["tournaments"]]
    assert names == [["Ana Gil"], ["Bo Li", "Cy Do"]]
