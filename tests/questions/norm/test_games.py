import io
from decimal import Decimal

import pytest

from elocuente.core.reasons import InputError
from elocuente.library import explain
from elocuente.questions import load_question
from elocuente.questions.norm.answer import norm
from elocuente.systems.fide.norms.requirements import TITLES, EventKind, Exemption
from tests.norm_support import changed, sheet
from tests.support import ROOT, codes, elo, elo_error, elo_json

# A GM norm with nothing to spare: 5 titled, 3 GMs, 5 compatriots and 2 other federations. The floor
# raises 2050 to 2200, so the average is (8 × 2402 + 2200) / 9 = 2379.6, and 7 of 9 adds 220.
BARE = sheet(
    "2402 GM FRA 1, 2402 GM FRA 1, 2402 GM GER 1, 2402 IM FRA 1, 2402 FM ESP 1,"
    "2402 - ESP 1, 2402 CM ESP 0, 2402 - ESP 0, 2050 - ESP 1"
)
# Far above every limit.
STRONG = sheet(
    ", ".join(f"2600 GM {each} 1" for each in "FRA GER ITA CUB PER IND NOR POL USA".split())
)
LOSS = sheet("2000 - ESP 0")


def ask(games, **facts):
    return norm(games=games, **{"federation": "ESP", "sex": "m", "event_kind": "swiss", **facts})


def gm(games, **facts):
    return ask(games, **facts).norms["GM"]


def failed(made):
    return [check.code for check in made.checks if check.met is False]


def with_all(rows, **cells):
    return [{**row, **cells} for row in rows]


def test_the_barest_norm():
    made = gm(BARE)
    assert (made.achieved, made.average, made.performance, made.games_worth) == (
        True,
        2380,
        2600,
        9,
    )
    assert {check.code: (check.needed, check.reached) for check in made.checks} == {
        "games": (9, 9),
        "title_holders": (5, 5),
        "required_titles": (3, 3),
        "federations": (2, 2),
        "own_federation": (5, 5),
        "one_federation": (6, 5),
        "average": (2380, 2380),
        "score": (35, 78),
        "performance": (2600, 2600),
    }


SIX_FRENCH = [*with_all(STRONG[:6], federation="FRA"), *STRONG[6:]]
EIGHT_POINTS = changed(BARE, 7, result="1")
# 3.5 of 9 is 39 %; 3 of 9 is 33 %, whose -125 would still leave 2625.
AGAINST_THE_BEST = [
    {**row, "opponent_rating": "2750", "result": result}
    for row, result in zip(STRONG, "111=00000", strict=True)
]


@pytest.mark.parametrize(
    ("code", "passing", "failing"),
    [
        ("games", STRONG, STRONG[:8]),
        ("title_holders", BARE, changed(BARE, 5, title="CM")),
        ("required_titles", BARE, changed(BARE, 1, title="IM")),
        ("federations", BARE, changed(BARE, 3, federation="FRA")),
        ("own_federation", BARE, changed(BARE, 1, federation="ESP")),
        ("one_federation", SIX_FRENCH, changed(SIX_FRENCH, 7, federation="FRA")),
        ("average", EIGHT_POINTS, changed(EIGHT_POINTS, 1, opponent_rating="2401")),
        ("score", AGAINST_THE_BEST, changed(AGAINST_THE_BEST, 4, result="0")),
        ("performance", BARE, changed(BARE, 1, result="=")),
    ],
)
def test_a_pair_that_differs_in_one_requirement(code, passing, failing):
    assert gm(passing).achieved is True
    assert (gm(failing).achieved, failed(gm(failing))) == (False, [code])


@pytest.mark.parametrize(
    ("sex", "achieved"), [("f", True), ("Mujer", True), ("m", False), ("", None)]
)
def test_womens_titles(sex, achieved):
    result = ask(STRONG, sex=sex)
    assert [result.norms[title].achieved for title in TITLES] == [True, True, achieved, achieved]
    assert ("norm_missing_sex" in codes(result)) == (achieved is None)


def test_only_standard_chess():
    assert failed(gm(STRONG, rate="rapid")) == ["standard"]


@pytest.mark.parametrize(
    ("held", "titles"),
    [("IM", ["IM", "WGM", "WIM"]), ("WGM", ["WGM", "WIM"]), ("WIM", ["WIM"]), ("FM", [])],
)
def test_which_titles_each_norm_requires(held, titles):
    norms = ask(with_all(STRONG, title=held), sex="f").norms
    assert [title for title, made in norms.items() if made.achieved] == titles


def test_the_floor_is_each_titles_own_and_raises_one_opponent():
    games = changed(changed(STRONG, 1, opponent_rating="unrated"), 2, opponent_rating="1700")
    rest = 7 * 2600 + 1700
    averages = [made.average for made in ask(games).norms.values()]
    assert averages == [round((rest + floor) / 9) for floor in (2200, 2050, 2000, 1850)]
    assert gm(changed(games, 2, opponent_rating="unrated")).average == 2422  # (18200 + 3600) / 9


def test_half_a_point_of_average_goes_up():
    games = with_all([*STRONG, *STRONG[:1]], opponent_rating="2380", result="1")
    assert gm(changed(games, 1, opponent_rating="2375")).game_count == 10
    assert gm(changed(games, 1, opponent_rating="2374")).left_out == (1,)


def test_four_and_a_half_of_thirteen_rounds_up_to_35_percent():
    games = [*STRONG[:4], *with_all(STRONG, result="0")]
    result = ask(changed(with_all(games, opponent_rating="2750"), 5, result="="), title="GM")
    assert result.norms["GM"].game_count == 13
    assert "norm_percent_rounded" in codes(result)


@pytest.mark.parametrize(
    ("opponent", "result", "achieved"),
    [
        ("2400", "+", True),
        ("pab", "1", True),
        ("bye", "=", False),
        ("2400", "-", False),
        ("bye", "1", None),
    ],
)
def test_eight_games_of_nine(opponent, result, achieved):
    made = gm(changed(STRONG, 1, opponent_rating=opponent, result=result))
    assert (made.achieved, made.missing) == (achieved, ("bye",) if achieved is None else ())


def test_eight_games_do_only_in_nine_rounds_and_with_none_left_out():
    forfeit = changed(STRONG, 1, result="+")
    assert gm([*changed(forfeit, 2, result="+"), *STRONG[:1]]).achieved is False
    assert gm([*forfeit, *sheet("1400 - ESP 1")]).game_count == 9


def test_a_last_round_forfeit_counts_as_a_loss():
    games = [*sheet("bye - - ="), *changed(STRONG, 9, result="+")]
    made = gm(games)
    assert (made.achieved, made.game_count, made.points) == (True, 9, 8)
    assert gm([*games[1:], games[0]]).achieved is False
    assert gm([games[0], *changed(BARE, 9, result="+")]).achieved is False


@pytest.mark.parametrize(
    ("count", "kind", "achieved"),
    [
        (7, "team-championship", True),
        (6, "team-championship", False),
        (8, "world-cup", True),
        (7, "world-cup", False),
        (8, "knockout", False),
    ],
)
def test_events_that_take_fewer_games(count, kind, achieved):
    assert gm(STRONG[:count], event_kind=kind).achieved is achieved


def test_what_a_norm_is_worth():
    assert gm(EIGHT_POINTS).games_worth == 10
    assert gm(changed(BARE, 7, result="=")).games_worth == 9
    assert gm(with_all(STRONG * 2, result="=")).games_worth == 13
    assert gm(with_all(STRONG[:8], result="="), event_kind="world-cup").games_worth == 9


@pytest.mark.parametrize(
    ("kind", "achieved"), [("swiss", True), ("Round Robin", False), (None, None)]
)
def test_later_games_go_only_where_pairings_are_not_fixed(kind, achieved):
    result = ask([*BARE, *LOSS * 2], event_kind=kind)
    assert result.norms["GM"].achieved is achieved
    assert result.norms["GM"].left_out == (() if achieved is False else (10, 11))
    assert ("norm_missing_event_kind" in codes(result)) == (achieved is None)


def test_a_win_can_go_but_not_an_early_draw():
    assert gm([*sheet("1500 - ESP 1"), *BARE]).left_out == (1,)
    assert gm([*sheet("1500 - ESP ="), *BARE]).achieved is False


def test_in_a_round_robin_the_whole_field_must_allow_a_norm():
    assert gm([*sheet("1500 GM ITA 1"), *BARE], event_kind="round-robin").left_out == (1,)
    assert gm([*sheet("1500 IM ITA 1"), *BARE], event_kind="round-robin").achieved is False


@pytest.mark.parametrize(
    ("kind", "result", "missing"),
    [("swiss", "1", ()), ("round-robin", "=", ()), ("round-robin", "1", ("unrated_score",))],
)
def test_a_sheet_cannot_show_whether_an_unrated_player_scored(kind, result, missing):
    made = gm(changed(STRONG, 1, opponent_rating="unrated", result=result), event_kind=kind)
    assert (made.achieved, made.missing) == (None if missing else True, missing)


def test_a_double_round_robin_needs_six_players_and_raises_both_games():
    five = changed(STRONG[:5], 1, opponent_rating="2000")
    made = gm(with_all(five * 2, result="="), event_kind="double-round-robin")
    assert made.average == (8 * 2600 + 2 * 2200) // 10
    four = [{**row, "name": row["federation"]} for row in STRONG[:4]]
    assert failed(gm(four * 3, event_kind="double-round-robin")) == ["players"]


@pytest.mark.parametrize(
    ("facts", "achieved"),
    [
        ({}, False),
        ({"exemption": "zonal"}, True),
        ({"exemption": "big-swiss"}, True),
        ({"exemption": "national"}, True),
        ({"exemption": "national-teams", "federation": "AND"}, False),
        ({"exemption": "national", "host": "FRA"}, False),
        ({"exemption": "national", "federation": None}, None),
    ],
)
def test_exemptions(facts, achieved):
    assert gm(with_all(STRONG, federation="ESP"), **facts).achieved is achieved


def test_a_missing_fact_matters_only_if_it_could_change_the_answer():
    assert gm(STRONG, federation=None, event_kind=None).achieved is True
    assert gm(changed(STRONG, 1, federation="")).achieved is True
    assert gm(changed(BARE, 1, federation="")).missing == ("opponent_federations",)
    assert gm(with_all(STRONG, title="")).missing == ("opponent_titles",)
    assert gm(SIX_FRENCH, federation=None).missing == ("federation",)
    assert gm(with_all(BARE, result="0", title="", federation="")).achieved is False


@pytest.mark.parametrize(
    ("written", "achieved"),
    [("fra", False), ("FRA.", False), ("\uff26RA", False), ("France", None), ("?", None)],
)
def test_another_spelling_is_not_another_federation(written, achieved):
    result = ask(changed(BARE, 3, federation=written))
    assert result.norms["GM"].achieved is achieved
    assert ("norm_federations_unread" in codes(result)) == (achieved is None)


def test_fide_is_no_federation_but_may_hide_one():
    assert gm(changed(BARE, 1, federation="FID")).achieved is True
    assert gm(changed(BARE, 3, federation="FID")).missing == ("fide_flag",)
    assert gm(changed(BARE, 3, federation="RUS")).achieved is True
    assert failed(gm(changed(STRONG, 1, federation="NON"))) == ["games"]


@pytest.mark.parametrize(
    ("games", "status", "needed"),
    [
        (changed(BARE, 9, result="open"), "possible", 1),
        (changed(EIGHT_POINTS, 9, result="open"), "safe", 0),
        (changed(changed(BARE, 1, result="="), 9, result="open"), "missed", None),
        ([*BARE, *sheet("? - - open")], "achieved", None),
    ],
)
def test_with_a_game_open(games, status, needed):
    made = gm(games)
    assert (made.status, made.points_needed) == (status, needed)
    assert made.achieved is {"missed": False, "achieved": True}.get(status)


def test_the_checklist_of_an_unfinished_event():
    made = gm(BARE[:8], rounds=9)
    assert made.points == Decimal(6)
    unsettled = [check.code for check in made.checks if check.met is None]
    assert unsettled == ["games", "performance"]


def test_a_sheet_is_taken_in_the_order_of_its_rounds():
    games = [{**row, "round": n} for n, row in enumerate([*BARE, *LOSS], start=1)]
    assert gm(games[::-1]).left_out == (10,)


def test_the_command():
    example = ROOT / "examples" / "norm-games.csv"
    answer = elo_json("norm", example, "--federation", "esp", "--sex", "m")
    assert [made["achieved"] for made in answer["norms"].values()] == [False, True, False, False]
    assert (
        answer["norms"]["IM"]["checks"][0].items()
        >= {
            "code": "games",
            "article": "B.01 1.4.1a",
            "needed": 9,
            "reached": 9,
            "met": True,
        }.items()
    )
    assert codes(answer).count("norm_for_the_arbiter") == 1
    assert "Norma de MI · 6,5/9" in elo("norm", example, "--title", "MI", "--lang", "es").out
    assert norm(io.BytesIO(example.read_bytes())).norms["IM"].achieved


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_checklist_fits_a_sheet_of_paper(lang):
    games = [*sheet("unrated - ESP 1, bye - - ="), *BARE, *LOSS]
    text = explain(norm(games=games), lang)
    assert len(text.splitlines()) <= 60  # A4, at six lines an inch
    assert "norm_" not in text


@pytest.mark.parametrize(
    ("args", "code", "field"),
    [
        ([], "norm_file_missing", "file"),
        (["a.trf", "b.trf"], "norm_of_several_files", "file"),
        (["2400:1", "--federation", "Spain"], "not_a_federation", "federation"),
        (["2400:1", "--sex", "x"], "not_a_choice", "sex"),
        (["2400:1", "--event-kind", "arena"], "not_a_choice", "event_kind"),
        (["2400:1", "--title", "FM"], "not_a_choice", "title"),
        (["2400:1", "2400:1", "--rounds", "1"], "fewer_rounds_than_played", "rounds"),
        (["2400:1", "/", "2300:1"], "norm_of_several_events", "event"),
        (["2400:1"] * 51, "norm_too_many_rounds", "games"),
        (["2400"], "result_missing", "result"),
    ],
)
def test_bad_input(args, code, field):
    error = elo_error("norm", *args)
    assert (error["code"], error["field"]) == (code, field)


def test_no_games():
    with pytest.raises(InputError, match="no_games"):
        norm()


def test_every_choice_has_a_label():
    options = load_question("norm").by_keyword
    offered = {"title": TITLES, "sex": ("f", "m"), "event_kind": EventKind, "exemption": Exemption}
    for keyword, values in offered.items():
        assert list(options[keyword].choices) == list(values)
