"""A club that the page keeps, as the engine changes it. The ratings are worked out by the tests."""

import base64
import json
import random

import pytest

import elocuente
from elocuente.questions.ladder.saved_club import apply_change
from tests.ladder_support import by_pairs, ratings, sheet, toml, undated
from tests.support import FIXTURES, workbook
from tests.web.forms import ask

WEEK_1 = ("2026-03-03,Ana,Bo,1-0", "2026-03-03,Cy,Di,1/2-1/2", "2026-03-03,Bo,Cy,1-0")
WEEK_2 = ("2026-03-10,Ana,Cy,0-1", "2026-03-10,Di,Bo,1-0")
FIRST = [{"Ana": 1, "Bo": 2}, {"Cy": 1, "Di": 1}, {"Bo": 1, "Cy": 2}]
SECOND = [{"Ana": 2, "Cy": 1}, {"Di": 1, "Bo": 2}]


class Organiser:
    def __init__(self, names="", lang="en", **fields):
        self.club = {"id": "c", "fields": fields, "members": [], "results": []}
        self.lang = lang
        self.do("join", names=names)

    def ask(self, question, files=(), **args):
        return ask(f"club_{question}", files, club=self.club, args=args, lang=self.lang)

    def do(self, question, files=(), **args):
        reply = self.ask(question, files, **args)
        assert "error" not in reply, reply["error"]
        self.club = apply_change(self.club, reply["change"])
        return reply

    def add(self, content, name="results.csv", **args):
        return self.do("import", [(name, content)], **args)

    def record(self, *sides, places="1 2", **args):
        typed = "\t".join(side.replace("/", "\n") for side in sides)
        return self.do("record", sides=typed, places=places, **args)

    def refusal(self, question, files=(), **args):
        error = self.ask(question, files, **args)["error"]
        return error["code"], error["field"]

    def ratings(self):
        reply = self.ask("standings")
        assert "error" not in reply, reply["error"]
        return {e["name"]: e["rating"] for e in reply["answer"]["players"] if e["game_count"]}

    def results(self):
        return [each["text"] for each in self.ask("results", count="99")["results"]][::-1]

    def members(self):
        return {each["name"]: each for each in self.ask("members")["members"]}

    def sheet(self):
        reply = ask("club_sheet", club=self.club, download="csv", lang=self.lang)
        return base64.b64decode(reply["file"])


def shown(reply):
    return {each["label"]: (each["value"], each["detail"]) for each in reply["figures"]}


def test_a_result_shows_its_points():
    organiser = Organiser("Ana=1700\nBo")
    assert shown(organiser.record("Ana", "Bo", places="2 1")) == {
        "Ana": ("-15.2", "(1684.8)"),
        "Bo": ("+15.2", "(1515.2)"),
    }
    assert [*organiser.members()] == ["Ana", "Bo"]


@pytest.mark.parametrize("seed", range(12))
def test_the_points_shown_are_those_of_the_standings_and_of_the_command(seed):
    """Results come in and out of order, and are corrected and removed."""
    dice, names = random.Random(seed), ["Ana", "Bo", "Cy", "Di", "Eva", "Fe"]
    organiser, kept = Organiser("\n".join(names), k="24", lang=dice.choice(["en", "es"])), {}
    for turn in range(25):
        key = dice.choice([*kept]) if kept and dice.random() < 0.3 else ""
        if key and dice.random() < 0.4:
            organiser.club = apply_change(organiser.club, {"results_gone": [key]})
            del kept[key]
            continue
        size, count = dice.choice([(1, 2), (1, 2), (2, 2), (1, 4)])
        playing = dice.sample(names, size * count)
        sides = [tuple(playing[at * size : (at + 1) * size]) for at in range(count)]
        places = [dice.randint(1, count) for _ in sides]
        day = f"2026-03-{dice.choice([turn + 1, turn + 1, dice.randint(1, 28)]):02}"
        typed = {"places": " ".join(map(str, places)), "date": day, "id": key}
        reply = organiser.record(*map("/".join, sides), **typed)
        key = reply["change"]["results"][0].split("\t")[0]
        kept[key] = day, dict(zip(sides, places, strict=True))
        expected = by_pairs([match for _, match in sorted(kept.values(), key=lambda e: e[0])], 24)
        for name, (_, rating) in shown(reply).items():
            assert float(rating[1:-1].replace(",", ".")) == pytest.approx(
                expected[name], abs=0.0501
            )
    expected = by_pairs([match for _, match in sorted(kept.values(), key=lambda e: e[0])], 24)
    assert organiser.ratings() == pytest.approx(expected)
    in_command = ratings(elocuente.ladder(organiser.sheet()))
    assert {name: in_command[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize("system", ["logistic", "fide", "glicko2", "lichess", "fit"])
def test_every_system_records_pairs_and_tells(system):
    organiser = Organiser("Ana 1600\nBo 1550\nCy\nDi", system=system)
    assert len(organiser.ask("pairings", present="Ana\nBo\nCy\nDi", side_size="1")["pairings"]) == 2
    assert organiser.ask("news")["chat"] == "Standings"
    figures = shown(organiser.record("Ana", "Bo", places="2 1"))
    in_command = ratings(elocuente.ladder(organiser.sheet()))
    assert float(figures["Bo"][1][1:-1]) == pytest.approx(in_command["Bo"], abs=1)
    assert figures["Bo"][0].startswith("+")
    assert "Up over the week: Bo +" in organiser.ask("news")["chat"]


@pytest.mark.parametrize(
    ("places", "score", "settings", "text"),
    [
        ("1 2", "4-1", {}, "Ana 4-1 Bo"),
        ("2 1", "6-4 6-2", {}, "Bo 6-4 6-2 Ana"),
        ("2 1", "4-6 2-6", {}, "Ana 4-6 2-6 Bo"),
        ("2 1", "2-2", {}, "Ana 2-2 (0-1) Bo"),
        ("1 2", "40 31", {}, "Ana 40-31 Bo"),
        ("1 1", "2-2", {}, "Ana 2-2 Bo"),
        ("1 2", "72-75", {"numbers": "low-scores"}, "Ana 72-75 Bo"),
    ],
)
def test_a_score_is_shown_as_typed_and_the_tap_says_who_won(places, score, settings, text):
    organiser = Organiser("Ana\nBo", **settings)
    organiser.record("Ana", "Bo", places=places, score=score)
    assert organiser.results() == [text]
    expected = by_pairs([dict(zip(("Ana", "Bo"), map(int, places.split()), strict=True))])
    organiser.club["fields"] = {"numbers": "scores" if settings else "low-scores"}
    assert organiser.ratings() == ratings(elocuente.ladder(organiser.sheet())) == expected


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ({"score": "1-3"}, ("score_disagrees", "score")),
        ({"score": "3-1", "places": "1 1"}, ("score_disagrees", "score")),
        ({"score": "9 " * 200}, ("score_too_long", "score")),
        ({"date": "2026-12-02"}, ("not_a_day_played", "date")),
        ({"date": "0026-03-03"}, ("not_a_day_played", "date")),
        *(
            ({"score": e}, ("score_not_final", "score"))
            for e in ("W.O.", "+/-", "6-4 2-1 ret", "good")
        ),
    ],
)
def test_a_result_that_cannot_be_is_refused_at_its_field(typed, refusal):
    typed = {"sides": "Ana\tBo", "places": "1 2"} | typed
    assert Organiser("Ana\nBo\nCy").refusal("record", **typed) == refusal


def test_a_result_from_before_the_season_is_kept_and_says_so():
    organiser = Organiser("Ana\nBo", starting="2026-09-01")
    assert not organiser.record("Ana", "Bo", date="2026-05-05")["counts"]
    assert organiser.ratings() == {}
    assert b"2026-05-05,1,Ana,Bo" in organiser.sheet()


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ana, Bo; Cy", ["Ana", "Bo", "Cy"]),
        ("Ruiz, Ana\nGil, Bo\n\n", ["Gil, Bo", "Ruiz, Ana"]),
        ("1. Ana\n2. Bo\t1650\n- Team 2", ["Ana", "Bo", "Team 2"]),
        ("2- Ana 950\n---\n3.Bo\n4\tCy\t5ºB", ["Ana", "Bo", "Cy"]),
        ("Nombre\tElo\nAna\t1990\nBo\t", ["Ana", "Bo"]),
    ],
)
def test_members_as_people_list_them(typed, names):
    assert [*Organiser(typed).members()] == names


def test_a_figure_that_may_be_a_year_is_asked_about():
    assert Organiser().refusal("join", names="Ana 1650\nJuan 2012") == ("rating_or_year", "names")


def test_a_new_name_that_is_close_to_a_members_is_asked_about():
    organiser = Organiser("Luis\nAna Ruiz")
    assert organiser.ask("join", name="Lius")["alike"] == ["Luis"]
    again = organiser.ask("join", name="ana  RUIZ")
    assert (again["names"], again["change"]["members"]) == (["Ana Ruiz"], [])


def test_files_add_without_the_games_that_are_there():
    organiser = Organiser()
    organiser.add(sheet(*WEEK_1), "Tuesdays.csv")
    organiser.record("Cy", "Ana", date="2026-03-10")
    reply = organiser.add(sheet(*WEEK_1, *WEEK_2))
    assert (reply["added"], reply["copies"], reply["is_another_club"]) == (1, 4, False)
    assert organiser.ratings() == pytest.approx(by_pairs(FIRST + SECOND))
    assert organiser.add(organiser.sheet())["added"] == 0
    assert organiser.club["fields"]["title"] == "Tuesdays"
    assert organiser.add(sheet(WEEK_2[1]), copies="apart")["added"] == 1


def test_a_file_past_the_limit_is_refused():
    games = undated(*["Ana Ruiz Gil,Bo Lind,1-0"] * 50_001)
    assert Organiser().refusal("import", [("all.csv", games)]) == ("too_many_results", "file")


def test_a_rematch_in_a_file_is_no_copy():
    organiser = Organiser()
    organiser.add(sheet(WEEK_1[0]))
    assert organiser.add(sheet(WEEK_1[0], WEEK_1[2], WEEK_1[0]))["added"] == 2


@pytest.mark.parametrize(
    ("choice", "results"),
    [
        ("keep", ["Ana 1-0 Bo"]),
        ("replace", ["Ana 0-1 Bo"]),
        ("apart", ["Ana 1-0 Bo", "Ana 0-1 Bo"]),
    ],
)
def test_a_game_that_the_file_has_otherwise_is_asked_about(choice, results):
    organiser = Organiser()
    organiser.add(sheet(WEEK_1[0]))
    assert organiser.add(sheet("2026-03-03,Ana,Bo,0-1"), conflicts=choice)["conflicts"] == 1
    assert organiser.results() == results


@pytest.mark.parametrize(
    "row", ["2026-03-11,Di,Bo,1-0", "2026-03-10,Di,Eva,1-0", "2026-03-10,Dii,Bo,1-0"]
)
def test_a_date_or_a_name_that_was_corrected_in_the_file_is_asked_about(row):
    organiser = Organiser()
    organiser.add(sheet(*WEEK_1, *WEEK_2))
    reply = organiser.add(sheet(*WEEK_1, WEEK_2[0], row), conflicts="replace")
    assert (reply["added"], reply["conflicts"], len(organiser.results())) == (0, 1, 5)


def test_a_fixture_that_was_tapped_in_does_not_come_back_with_its_file():
    organiser = Organiser()
    organiser.add(sheet(*WEEK_1, "2026-03-10,Ana,Cy,"))
    organiser.record("Cy", "Ana", date="2026-03-12")
    assert organiser.add(sheet(*WEEK_1, "2026-03-10,Ana,Cy,"))["change"]["results"] == []
    assert organiser.add(sheet(*WEEK_1, WEEK_2[0]))["conflicts"] == 1


def test_a_merge_names_the_results_that_it_would_double():
    organiser = Organiser()
    organiser.add(sheet(*WEEK_1))
    organiser.add(sheet("2026-03-03,Bo,Ana Ruiz,0-1", "2026-03-04,Ana Ruiz,Bo,1-0"))
    doubled = organiser.ask("member", id="Ana", name="Ana", merged="Ana Ruiz")["doubled"]
    assert [each["fields"]["date"] for each in doubled] == ["2026-03-03"]


def test_a_day_to_come_in_a_file_is_refused_at_its_line():
    error = Organiser().ask("import", [("", sheet(*WEEK_1, "2026-12-20,Ana,Bo,1-0"))])["error"]
    assert (error["code"], error["line"]) == ("not_a_day_played", 5)


@pytest.mark.parametrize("seed", range(8))
def test_a_sheet_with_no_dates_that_grew_in_any_order_adds_only_its_new_games(seed):
    dice = random.Random(seed)
    rows = [",".join([*dice.sample(["Ana", "Bo", "Cy", "Di", "Eva"], 2), "1-0"]) for _ in range(40)]
    organiser = Organiser()
    organiser.add(undated(*rows[:30]))
    reply = organiser.ask("import", [("", undated(*dice.sample(rows, 40)))])
    assert (reply["added"], reply["copies"], reply["are_sure"]) == (10, 30, False)
    # One game is a rematch, unless it is the very last that was added.
    old = next(each for each in rows[:29] if each != rows[29])
    assert [organiser.ask("import", [("", undated(e))])["added"] for e in (old, rows[29])] == [1, 0]


def test_a_sheet_with_no_dates_may_grow_or_bring_only_the_week():
    first, second = ([row[11:] for row in week] for week in (WEEK_1, WEEK_2))
    for later in ([*first, *second], second):
        organiser = Organiser()
        organiser.add(undated(*first))
        assert organiser.add(undated(*later))["added"] == 2
        assert organiser.ratings() == pytest.approx(by_pairs(FIRST + SECOND))


def test_games_with_no_date_follow_those_of_a_dated_club():
    organiser = Organiser()
    organiser.add(sheet(*WEEK_1))
    assert organiser.add(undated(*(row[11:] for row in WEEK_2)), name="")["is_undated"]
    assert organiser.ratings() == pytest.approx(by_pairs(FIRST + SECOND))


def test_a_paste_with_no_dates_may_have_a_game_that_was_tapped_in_that_day():
    organiser = Organiser()
    organiser.add(sheet(*WEEK_1))
    organiser.record("Di", "Ana")
    reply = organiser.ask("import", [("", undated("Cy,Ana,1-0", "Ana,Di,0-1"))])
    assert (reply["added"], reply["copies"], reply["are_sure"]) == (1, 1, False)


def test_other_names_or_another_title_are_another_club():
    organiser = Organiser(title="Chess")
    organiser.add(sheet(*WEEK_1))
    others = undated("Ana,Uma,1-0", "Vic,Wen,1-0", "Xan,Yol,1-0")
    assert organiser.ask("import", [("", others)])["is_another_club"]
    padel = organiser.sheet().replace(b"Chess", b"Padel")
    assert organiser.ask("import", [("club.csv", padel)])["is_another_club"]


def test_a_clubs_sheet_opens_whole_and_downloads_the_same():
    stored = (FIXTURES / "stored" / "club-version-1.csv").read_bytes()
    organiser = Organiser()
    organiser.add(stored)
    expected, again = elocuente.ladder(stored), elocuente.ladder(organiser.sheet())
    assert (again.players, again.title) == (expected.players, "Thursdays")
    assert (len(again.fixtures), organiser.results()[-1]) == (1, "Ana Ruiz – Eva")
    organiser.record("Eva", "Ana Ruiz")
    assert elocuente.ladder(organiser.sheet()).fixtures == ()


def test_a_stored_club_opens_whole():
    organiser, stored = Organiser(), FIXTURES / "stored" / "page-version-3.json"
    [organiser.club] = json.loads(stored.read_text(encoding="utf-8"))["clubs"]
    played = [
        {"Ana Ruiz": 2, "Luis": 1},
        {("Ana Ruiz", "Luis"): 1, ("Eva", "Paco"): 2},
        {"Eva": 1, "Luis": None, "Paco": None},
    ]
    assert organiser.ratings() == pytest.approx(by_pairs(played, 32, {"Paco": 1400}))
    assert len(organiser.results()) == 4


def test_settings_and_a_players_sheet_join_a_club_and_a_bad_one_changes_nothing():
    organiser = Organiser()
    organiser.add(undated("Ana,Bo,1-0", "Ana Ruiz,Cy,1-0"))
    assert organiser.refusal("import", [("bad.toml", b"version = 1\nk = = 3")])[1] == "file"
    rows = [["Nombre", "Elo", "K", "Alias"], ["Ana Ruiz", 1900, 11, "Ana"], ["Eva", 1300, "", ""]]
    files = [("club.toml", toml("k = 32")), ("players.xlsx", workbook(Players=rows))]
    organiser.do("import", files)
    assert [*organiser.members()] == ["Ana Ruiz", "Cy", "Bo", "Eva"]
    assert organiser.ratings()["Bo"] == pytest.approx(1500 - 32 / 11)


def test_a_merge_keeps_the_chosen_name_and_both_members_facts():
    organiser = Organiser()
    organiser.add(undated("Ana Ruiz,Bo,1-0", "Cy,Ana Ruiz,1-0", "Ana Riuz,Cy,1-0"))
    assert organiser.members()["Ana Riuz"]["alike"] == ["Ana Ruiz"]
    organiser.do("member", id="Ana Riuz", name="Ana Riuz", rating="1600", aliases="Anita")
    organiser.do("member", id="Ana Ruiz", name="Ana Ruiz", aliases="ana riuz")
    games = [{"Ana Ruiz": 1, "Bo": 2}, {"Cy": 1, "Ana Ruiz": 2}, {"Ana Ruiz": 1, "Cy": 2}]
    assert organiser.ratings() == pytest.approx(by_pairs(games, start={"Ana Ruiz": 1600}))
    assert "member Ana Ruiz." in organiser.ask("join", name="Anita")["error"]["text"]
    # Weeks later, taking the other name away parts them again.
    organiser.do("member", id="Ana Ruiz", name="Ana Ruiz")
    assert organiser.members()["Ana Riuz"]["count"] == 1


def test_two_who_have_met_are_not_merged_and_a_new_name_keeps_the_results():
    organiser = Organiser("Ana\nBo")
    organiser.record("Ana", "Bo")
    assert organiser.refusal("member", id="Ana", name="Ana", merged="Bo")[0] == "members_have_met"
    assert organiser.refusal("member", id="Ana", name="bo") == ("member_name_taken", "name")
    assert organiser.refusal("member", id="Ana", name="Ana", rating="strong")[1] == "rating"
    organiser.do("member", id="Ana", name="Ana Gil")
    assert "member Ana Gil." in organiser.ask("join", name="Ana")["error"]["text"]
    organiser.do("member", id="Ana Gil", name="Ana Gil", aliases="")
    assert organiser.ratings() == {"Ana Gil": 1510, "Bo": 1490}


def test_a_wrong_setting_or_fact_is_told_where_it_is_and_hides_no_result():
    organiser = Organiser("Ana\nBo")
    organiser.record("Ana", "Bo")
    organiser.club["fields"] = {"k": "lots"}
    assert (organiser.refusal("standings")[1], organiser.results()) == ("k", ["Ana 1-0 Bo"])
    wrong = {"fields": {"k": ""}, "members": [{"id": "Bo", "fields": {"rating": "strong"}}]}
    organiser.club = apply_change(organiser.club, wrong)
    assert organiser.ask("standings")["error"]["row"] == "Bo"
    assert [*organiser.members()] == ["Ana", "Bo"]


def test_tonight_has_the_favourite_and_the_stakes():
    organiser = Organiser("Ana 1700\nBo 1600\nCy 1500\nDi 1400\nEva")
    [teams] = organiser.ask("pairings", present="Ana\nBo\nCy\nDi", side_size="2")["pairings"]
    assert [each["players"] for each in teams["sides"]] == [["Ana", "Di"], ["Bo", "Cy"]]
    assert teams["favourite"] is None
    [duel] = organiser.ask("pairings", present="Bo\nAna", side_size="1")["pairings"]
    assert duel["sides"][duel["favourite"]] == {
        "players": ["Ana"],
        "chance": "64 %",
        "stakes": "+7.2 / -12.8",
    }


@pytest.mark.parametrize("size", [1, 2])
def test_a_night_repeats_no_pairing_while_there_is_another(size):
    organiser, met = Organiser("Ana 1900\nBo 1800\nCy 1300\nDi 1200"), set()
    for _ in range(3):
        reply = organiser.ask("pairings", present="Ana\nBo\nCy\nDi", side_size=str(size))
        for pairing in reply["pairings"]:
            sides = ["/".join(sorted(each["players"])) for each in pairing["sides"]]
            organiser.record(*sides)
            met.add(frozenset(sides))
    assert len(met) == 6 / size


def test_the_chat_has_the_top_places_the_weeks_movers_and_its_largest_upset():
    organiser = Organiser("Ana 1700\nBo\nCy 1900\nDi", title="Tuesdays")
    organiser.record("Di", "Cy", date="2026-03-03")  # A larger upset, but of the week before.
    organiser.record("Ana", "Bo", places="2 1", date="2026-03-10")
    assert organiser.ask("news")["chat"].split("\n") == [
        *("Tuesdays · 2026-03-10", ""),
        *("1. Cy 1882", "2. Ana 1685", "3. Di 1518", "4. Bo 1515", ""),
        *("Up over the week: Bo +15", "Down over the week: Ana -15"),
        "Largest upset: Bo (1500) against Ana (1700)",
    ]


@pytest.mark.parametrize("names", ["Oliver\nAna\noliver", "Zoe, Zoë"])
def test_a_name_that_is_listed_twice_may_be_two_children(names):
    assert Organiser().refusal("join", names=names) == ("member_listed_twice", "names")


def test_a_newcomer_does_not_take_over_the_old_name_of_a_renamed_member():
    organiser = Organiser("Oliver, Ana")
    organiser.do("member", id="Oliver", name="Oliver P")
    assert organiser.refusal("join", name="Oliver") == ("name_is_alias", "name")
    assert organiser.do("join", name="oliver p")["names"] == ["Oliver P"]


def test_a_later_copy_of_the_club_brings_a_members_new_name():
    old_phone, new_phone = Organiser("Isla=1600, Bo"), Organiser()
    old_phone.record("Isla", "Bo", date="2026-03-03")
    new_phone.add(old_phone.sheet())
    old_phone.do("member", id="Isla", name="Isla M", rating="1600")
    old_phone.record("Bo", "Isla M", date="2026-03-10")
    new_phone.add(old_phone.sheet())
    assert sorted(new_phone.members()) == ["Bo", "Isla M"]
    games = [{"Isla M": 1, "Bo": 2}, {"Isla M": 2, "Bo": 1}]
    assert new_phone.ratings() == pytest.approx(by_pairs(games, 20, {"Isla M": 1600}))
