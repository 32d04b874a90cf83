"""The engine's answers about the players whom the page keeps."""

import base64
import random
import re

import pytest

import elocuente
from tests.support import ROOT
from tests.web.forms import as_kept, ask, headline, player, row, tournament


def about(who, question="my_tournament", place=-1, **args):
    return ask(question, players=[who], tournament=who["tournaments"][place]["id"], args=args)


def restored(sheet, *players):
    here = players or [player()]
    reply = ask("import", [("record.csv", sheet)], players=here, args={"into": "season"})
    return [as_kept(each) for each in reply["players"]]


def backup(*players, **request):
    return base64.b64decode(ask("my_record", players=players, download="csv", **request)["file"])


def standing(who, **args):
    known = ask("my_standing", players=[who], args=args)["known"]
    return {name: known[name] for name in ("rating", "k")}


def test_a_rating_typed_for_a_tournament_is_that_of_its_list():
    first = tournament("1600:1", date="2026-01-10", rating=1500)
    # The season gives 1513, and the user knows better, though 1500 is one of their old ratings.
    who = player(first, tournament("1500:1", date="2026-03-07", rating=1500))
    assert headline(about(who))["Change"] == "+10.00"
    assert standing(who) == {"rating": "1510", "k": "20"}


def test_a_rating_given_today_does_not_start_an_earlier_tournament():
    earlier = tournament("1600:1", name="Spring", date="2026-03-07")
    who = player(earlier, standard={"month": "2026-12", "rating": 1700})
    warning = ask("my_season", players=[who])["blocks"][0]["items"][0]["text"]
    assert "Spring" in warning
    assert (about(who)["error"]["field"], standing(who)["rating"]) == ("rating", "1700")
    earlier["fields"]["rating"] = "1500"
    assert (headline(about(who))["Change"], standing(who)["rating"]) == ("+12.80", "1700")


def test_games_counted_today_are_counted_back_to_the_first_tournament():
    earlier = tournament("1500:0.5 " * 9, date="2026-03-07", rating=1500)
    who = player(earlier, standard={"month": "2026-12", "games_played": 35}, born=1980)
    assert (about(who)["known"]["k"], standing(who)["k"]) == ("40", "20")


def test_a_k_given_after_the_last_tournament_holds():
    earlier = tournament("1500:0.5", date="2026-03-07", rating=1500, k=40)
    who = player(earlier, standard={"month": "2026-10", "k": 20})
    assert (about(who)["known"]["k"], standing(who)["k"]) == ("40", "20")
    who["tournaments"].append(tournament("1500:1", date="2026-11-07"))
    assert headline(about(who))["Change"] == "+10.00"


def test_a_league_is_rated_month_by_month():
    league = tournament("1500:1 1510:1 1520:open", date="2026-01-10", rating=1500, rounds=4)
    for game, day in zip(league["games"], ("01-10", "02-14", "03-14"), strict=True):
        game["fields"]["date"] = f"2026-{day}"
    assert headline(about(player(league))) == {
        "Change": "+20.00",
        "New rating": "1520",
        "Performance": "2305",
    }
    assert about(player(league), "my_need", target="1540", rounds="4")["answer"]["games_open"] == 2


def test_a_target_counts_the_other_events_of_its_list():
    first = tournament("1500:1", date="2026-03-01", rating=1500)
    who = player(first, tournament("1500:open", date="2026-03-14"))
    assert headline(about(who, "my_need", target="1510", rounds="1"))["You need"] == "a draw"


def test_a_target_is_added_to_the_list_before_its_own():
    first = tournament("1500:1", date="2026-02-01", rating=1500)
    late = tournament("1500:open", date="2026-02-27", end="2026-03-03")  # It starts from 1500.
    reply = about(player(first, late), "my_need", target="1520", rounds="1")
    assert [each["rounded_rating"] for each in reply["answer"]["scenarios"]] == [1500, 1510, 1520]


def test_an_unrated_player_needs_what_the_earlier_events_left():
    first = tournament("1600:0.5 " * 4, date="2026-01-10", rating=0)
    who = player(first, tournament("1600:open", date="2026-03-07"))
    # A draw makes (8000 + 3600) / 7 = 1657.
    assert headline(about(who, "my_need", target="1657", rounds="1"))["You need"] == "a draw"


def test_a_tournament_that_has_not_begun_or_is_next_month():
    who = player(tournament(date="2027-01-09", rating=1500))
    assert about(who, "my_need", target="1510", rounds="2")["answer"]["games_open"] == 2
    who["tournaments"][0]["games"] = [row(opponent=1500, result=1)]
    assert headline(ask("my_season", players=[who]))["Live rating"] == "1510.00"


def test_a_game_in_error_is_left_out_with_a_warning_and_stops_no_backup():
    bad = tournament("1510:1 18:1", name="Spring", date="2026-03-07")
    who = player(tournament("1500:1", date="2026-01-10", rating=1500), bad)
    season, record = (
        ask("my_season", players=[who]),
        ask("my_record", players=[who], download="csv"),
    )
    assert 'A game of "Spring" is left out' in season["blocks"][0]["items"][0]["text"]
    assert headline(season)["Rating"] == "1520"
    error = about(who)["error"]
    assert (error["tournament"], error["row"]) == (bad["id"], bad["games"][1]["id"])
    (back,) = restored(base64.b64decode(record["file"]))
    assert back["tournaments"][1]["games"][1]["fields"] == bad["games"][1]["fields"]


def test_the_profiles_rating_goes_before_one_typed_for_a_tournament_of_its_month():
    moved = tournament("1850:1", date="2026-11-05", rating=1830)
    who = player(moved, standard={"month": "2026-11", "rating": 1850})
    assert headline(about(who))["New rating"] == "1860"


def test_a_standard_rating_that_stands_in_is_no_first_rating_to_wait_for():
    rapid = tournament("1900:1", date="2026-12-01", end="2026-12-31", rate="rapid")
    who = player(rapid, standard={"month": "2026-12", "rating": 1800})
    figures = headline(ask("my_season", players=[who], args={"rate": "rapid"}))
    assert (figures["Live rating"], "Games missing" in figures) == ("1825.60", False)


def test_a_rate_of_play_has_only_its_own_notes():
    long = tournament("1500:1", name="League", date="2026-01-10", end="2026-05-01", rating=1500)
    who = player(long, tournament("1500:1", date="2026-03-07", rate="rapid", rating=1500))
    texts = [
        ask("my_season", players=[who], args={"rate": r})["text"] for r in ("standard", "rapid")
    ]
    assert ["month by month" in text for text in texts] == [True, False]


def test_one_junior_in_error_is_named_and_stops_nobodys_figures_or_backup():
    ana, bo = (
        player(
            tournament("1720:1", date="2026-11-07"),
            standard={"month": "2026-11", "rating": rating},
            name=name,
        )
        for name, rating in (("Ana Gil", 1720), ("Bo Lind", 17200))
    )
    squad = ask("my_squad", players=[ana, bo])
    assert "Bo Lind" in squad["blocks"][0]["items"][0]["text"]
    assert "1730" in squad["text"]
    assert [e["statuses"][0]["fields"]["rating"] for e in restored(backup(ana, bo))] == [
        "1720",
        "17200",
    ]


def test_a_norms_facts_a_target_and_an_empty_tournament_come_back_from_a_backup():
    facts = {"exemption": "national_final", "host": "ESP", "target": "2400", "rounds": "9"}
    events = tournament("2400:1", date="2026-03-07", **facts), tournament(date="2027-01-09")
    who = player(*events, standard={"month": "2026-03", "rating": 2300}, federation="ESP")
    (back,) = restored(backup(who))
    assert back["fields"] == who["fields"]
    assert [e["fields"] for e in back["tournaments"]] == [e["fields"] for e in events]


def test_change_includes_what_waits_for_a_list():
    who = player(
        tournament("1500:1 1500:1", date="2026-12-01"),
        standard={"month": "2026-12", "rating": 1500, "k": 40},
        name="Ana Gil",
    )
    assert re.search(r"Change +\+40", ask("my_season", players=[who], today="2026-12-10")["text"])
    assert "+40" in ask("my_squad", players=[who, player(name="Bo")], today="2026-12-10")["text"]


def test_a_weekly_league_puts_each_game_on_the_list_after_its_month():
    league = tournament("1800:1 1800:1 1800:0", date="2026-09-19", rating=1800, monthly="yes")
    for game, day in zip(league["games"], ("09-19", "09-26", "10-03"), strict=True):
        game["fields"]["date"] = f"2026-{day}"
    who = player(league)
    figures = headline(ask("my_season", players=[who], today="2026-10-04"))
    # The third game is lost from 1820, where 0.53 was expected.
    assert (figures["Rating"], figures["Live rating"]) == ("1820", "1809.40")
    need = about(who, "my_need", target="1815", rounds="4")
    assert (need["answer"]["games_open"], headline(need)["You need"]) == (1, "a win")
    assert re.search(r"\n 3 +1800 +0 ", about(who)["text"])


def test_a_tournament_that_the_list_has_not_rated_stays_in_the_live_rating():
    october = tournament("1800:1", date="2026-10-24", rating=1800)
    who = player(october, lists=[row(month="2026-11", rating=1800)])
    figures = headline(ask("my_season", players=[who], today="2026-11-10"))
    assert (figures["Rating"], figures["Live rating"]) == ("1800", "1810.00")


def test_a_tournaments_new_rating_counts_the_others_of_its_list():
    first = tournament("1500:1", date="2026-03-01", rating=1500)
    who = player(first, tournament("1500:1", date="2026-03-14"))
    assert [headline(about(who, place=n))["New rating"] for n in (0, 1)] == ["1520", "1520"]


def test_an_unrated_junior_is_told_what_is_missing_and_no_more():
    def season(*events):
        return ask(
            "my_season",
            players=[player(*events, standard={"month": "2026-01", "rating": 0})],
            today="2026-03-20",
        )

    waiting = season(tournament("1750:0.5 " * 5, date="2026-03-07"))
    assert "1764" in waiting["text"]  # (5 × 1750 + 3600) / 7
    assert "floor" not in waiting["text"]
    lost = season(
        tournament("1750:0 " * 9, date="2026-01-10"), tournament("1750:0.5 " * 2, date="2026-02-07")
    )
    assert headline(lost)["Games missing"] == "3"


@pytest.mark.parametrize(
    "sent",
    [
        {"player": []},
        {"args": {"ratng": "1500"}},
        {"players": [player(brn=2012)]},
        {"players": [player(tournament("1500:1", dat="2026-03-07"))]},
        {"players": [player(standard={"ratng": 1500})]},
    ],
)
def test_a_misspelt_key_is_refused(sent):
    reply = ask("my_season", **{"players": [player(standard={"rating": 1500})]} | sent)
    assert reply["error"]["code"] == "unknown_key"


def random_player(dice, name):
    results = ["1", "0.5", "0"] * 3 + ["+", "-", "0.5bye", "pab", "1nr", "open"]
    published = {month: dice.randint(1700, 1900) for month in range(2, 12)}
    tournaments = [
        tournament(
            " ".join(
                f"{dice.randint(1500, 2100)}:{dice.choice(results)}"
                for _ in range(dice.randint(1, 9))
            ),
            date=f"2026-{(month := dice.randint(2, 11)):02}-{dice.randint(1, 28):02}",
            name=dice.choice(["", "=Open", f"Liga; {number}"]),
            rate=dice.choice(["", "", "rapid"]),
            rating=dice.choice(["", "", published[month]]),
            k=dice.choice(["", "", 40]),
            rounds=dice.choice(["", 9]),
        )
        for number in range(dice.randint(1, 8))
    ]
    league = tournament("1800:1 1810:0 1820:0.5 1830:1", name="League", date="2026-02-07", rounds=9)
    for game, month in zip(league["games"][1:], sorted(dice.sample(range(3, 8), 3)), strict=True):
        game["fields"]["date"] = f"2026-{month:02}-14"
    tournaments.append(league)
    profile = {"month": "2026-01", "rating": 1800, "games_played": dice.choice(["", 20])}
    return player(
        *tournaments,
        standard=profile,
        name=name,
        born=dice.choice([1980, 2012]),
        sex="f",
        target=2000,
    )


@pytest.mark.parametrize("seed", range(25))
def test_the_record_gives_the_same_seasons_on_another_device_and_in_python(seed):
    dice = random.Random(seed)
    players = [random_player(dice, name) for name in ("Ana Gil", "Bo Lind")]
    sheet = backup(*players, lang=dice.choice(["en", "es"]))
    for before, after in zip(players, restored(sheet), strict=True):
        assert after["fields"] == before["fields"]
        assert len(after["tournaments"]) == len(before["tournaments"])
        for rate in ("standard", "rapid"):
            ours, loaded = (
                ask("my_season", players=[p], args={"rate": rate}) for p in (before, after)
            )
            assert headline(loaded) == headline(ours)
        season = elocuente.season(
            source=sheet, player=before["fields"]["name"], as_of="2026-12-01", rate="standard"
        )
        assert standing(before) == {"rating": str(season.rating), "k": str(season.k)}
    assert restored(sheet, *restored(sheet)) == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_text_names_what_the_page_lacks(language):
    who = player(tournament("1600:1", date="2026-03-07", rating=1500))
    games = [tournament("1600:1")]
    spellings = b"winner;loser;winner_rating\nAna Ruiz;Bo;1500\nAna Ruis;Cy;1500\n"
    rating_list = (ROOT / "examples" / "players_mar26.txt").read_bytes()
    replies = [
        ask("need", lang=language, args={"rating": "1500", "target": "1520"}, tournaments=games),
        ask("glicko", lang=language, args={"rating": "1500"}, tournaments=games),
        ask("period", lang=language, args={"rating": "0"}, tournaments=games * 2),
        ask("tournament", lang=language, tournaments=games),
        ask("ladder", [("club.csv", spellings)], lang=language),
        ask("report", [("list.txt", rating_list)], lang=language),
        ask("my_season", lang=language, players=[who]),
    ]
    for reply in replies:
        text = reply.get("text") or reply["error"]["text"]
        assert not re.search(r":open|\d{3}/\d{3}|`|--[a-z]|Import|Impórt|settings|ajustes", text), (
            text
        )


def test_two_ratings_typed_in_one_month_are_asked_about_at_the_second():
    first = tournament("1800:0.5", date="2026-03-02", rating=1800)
    second = tournament("1800:0.5", date="2026-03-20", rating=1850)
    error = ask("my_season", players=[player(first, second)])["error"]
    assert (error["code"], error["field"]) == ("one_rating_a_month", "rating")
    assert error["tournament"] == second["id"]
    assert len(restored(backup(player(first, second)))[0]["tournaments"]) == 2
    second["fields"]["rating"] = "1800"
    assert standing(player(first, second))["rating"] == "1800"


def test_a_rapid_rating_typed_later_leaves_the_earlier_events_to_the_standard_one():
    first = tournament("1800:1", date="2026-02-15", rate="rapid")
    second = tournament("1700:1", date="2026-10-16", rate="rapid", rating=1700)
    who = player(first, second, standard={"month": "2026-01", "rating": 1800, "k": 20})
    assert len(ask("my_season", players=[who], args={"rate": "rapid"})["tournaments"]) == 2
    assert [about(who, place=n)["known"]["rating"] for n in (0, 1)] == ["1800", "1700"]


def test_a_typed_k_is_not_called_a_files():
    text = about(player(tournament("1500:1", date="2026-03-07", rating=1500, k=40)))["text"]
    assert ("K 40 is the one that was typed" in text, "file" in text) == (True, False)


@pytest.mark.parametrize("opponent", ["1800", "3200"])
def test_past_a_gap_of_400_the_charts_dot_is_on_its_curve(opponent):
    reply = ask("game", args={"rating": "2500", "opponent": opponent, "k": "10", "result": "1"})
    (svg,) = (each["svg"] for each in reply["blocks"] if each["kind"] == "Chart")
    x, y = map(float, re.search(r'class="mark" cx="([\d.]+)" cy="([\d.]+)"', svg).groups())
    points = [tuple(map(float, each)) for each in re.findall(r"([\d.]+),([\d.]+)", svg)]
    assert min(points, key=lambda each: abs(each[0] - x))[1] == y
