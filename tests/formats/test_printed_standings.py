"""The places, tie-breaks and legends of saved crosstables."""

import pytest

from elocuente import report
from tests.layouts import PLAYERS, ROUNDS, SIGNS, VEGA_TOP, own_games, page, points, row, vega_name
from tests.support import SHARED, codes, needs_shared

# The scores are 1.5, 2.5, 2.5, 0.5, 0.5 and 1.5, from which each player's Buchholz follows.
BUCHHOLZ = {1: 5.5, 2: 3.5, 3: 3.5, 4: 4.5, 5: 4.5, 6: 5.5}
SONNEBORN = {1: 1.75, 2: 2.75, 3: 2.75, 4: 0.25, 5: 0.25, 6: 1.75}
BY_PLACE = [2, 3, 1, 6, 4, 5]
VARIABLE = "Buchholz Tie-Break Variable (2023) "


def rounds_by_place(number):
    return [
        (BY_PLACE.index(other) + 1, white, SIGNS[s]) for _, other, white, s in own_games(number)
    ]


def chess_results(*legend, values=(BUCHHOLZ,), words=("TB{}", "Tie Break{}: ")):
    columns = [words[0].format(n + 1) for n in range(len(values))]
    header = row("Rk.", "Name", "Rtg", "FED", *(f"{n}.Rd" for n in ROUNDS), "Pts.", *columns)
    lines = []
    for place, number in enumerate(BY_PLACE, start=1):
        rounds = (f"{other}{'bw'[white]}{sign}" for other, white, sign in rounds_by_place(number))
        figures = (points(number), *(each[number] for each in values))
        cells = (f"{each:g}".replace(".", ",") for each in figures)
        lines.append(row(place, *PLAYERS[number][:2], "ESP", *rounds, *cells))
    named = "<br>".join(words[1].format(n) + name for n, name in enumerate(legend, start=1))
    written = page([], [header], lines)
    return written._replace(foot=[f"</table><p>{named}</p></body></html>"]).file()


def vega(*columns):
    lines = []
    for place, number in enumerate(BY_PLACE, start=1):
        rounds = (
            f'<div class="res">{sign}</div><div class="c{"bw"[white]}">{other} </div>'
            for other, white, sign in rounds_by_place(number)
        )
        facts = place, vega_name(number), PLAYERS[number][1], points(number)
        lines.append(row(*facts, *rounds, BUCHHOLZ[number], f"{SONNEBORN[number] + 0.01:.1f}"))
    return page(VEGA_TOP, [row("Pos", "Player", "Rtg", "Pts", *ROUNDS, *columns)], lines).file()


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (VARIABLE + "(Gamepoints)", "BH"),
        (VARIABLE + "(Gamepoints, Cut1)", "BH/C1"),
        (VARIABLE + "(Gamepoints, Forfeited games count, Median1)", "BH/M1/P"),
        ("Sonneborn Berger Tie-Break Variable (2026) (Gamepoints, Cut2)", "SB/C2"),
        ("Direct Encounter (The results of the players in the same point group)", "DE"),
        ("Number of wins including byes (WIN) (Forfeited games count)", "WIN"),
        ("Most black (BPG)", "BPG"),
    ],
)
def test_a_legend_names_its_tie_break(name, code):
    assert report(chess_results(name)).tiebreaks == (code,)


def test_the_legend_in_spanish():
    event = chess_results(VARIABLE + "(Gamepoints)", words=("Des {}", "Desempate {}: "))
    result = report(event)
    assert result.players[0].file_tiebreaks == result.players[0].tiebreaks == {"BH": 3.5}
    assert not {"places_differ", "tie_breaks_differ"} & set(codes(result))


def test_the_legends_year_goes_before_the_date():
    assert report(chess_results(VARIABLE), date="2026-06-01").tiebreak_rules == "2023"


@pytest.mark.parametrize(
    "legend",
    [
        ["Buchholz Tie-Breaks (variabel with parameter)"],
        ["The greater number of victories (variable)"],
        [],
    ],
)
def test_a_tie_break_that_is_not_told_is_not_guessed(legend):
    result = report(chess_results(*legend))
    assert (result.places_by, result.tiebreaks) == ("file", ())
    assert result.players[0].file_tiebreaks == {"TB1": 3.5}


def test_the_users_codes_name_the_files_columns():
    event = chess_results(values=(BUCHHOLZ, SONNEBORN))
    same, other = (report(event, tiebreaks=each).players[0] for each in ("BH,SB", "SB,BH"))
    assert same.file_tiebreaks == same.tiebreaks
    assert other.file_tiebreaks == {"SB": same.tiebreaks["BH"], "BH": same.tiebreaks["SB"]}


@pytest.mark.parametrize(
    "columns", [("BH", "SB"), ("BucT", "S-B"), ("Buchholz", "Sonneborn-Berger")]
)
def test_vegas_headers_are_the_codes_and_one_decimal_is_no_difference(columns):
    result = report(vega(*columns))
    assert result.tiebreaks == ("BH", "SB")
    assert not {"places_differ", "tie_breaks_differ"} & set(codes(result))


def test_the_edition_that_gives_the_files_values_is_used():
    header = "Rk.,Name,Rtg,1.Rd,2.Rd,Pts.,BH"
    # Ana met Bo, on 1, and had a bye: her own 2 points in 2023, but only 1 from March 2026.
    rows = ["1,Ana,1900,2w1,-1,2,3", "2,Bo,1800,1b0,3w1,1,3", "3,Cy,1700,-1,2b0,1,2"]
    event = "\n".join([header, *rows]).encode()
    result = report(event, date="2026-03-01", event_kind="swiss")
    assert result.players[0].tiebreaks == {"BH": 3}
    assert "tiebreak_rules_fitted" in codes(result)
    first = report(event, date="2026-03-01", event_kind="swiss", tiebreak_rules=2026).players[0]
    assert (first.tiebreaks, first.file_tiebreaks) == ({"BH": 2}, {"BH": 3})


@needs_shared
def test_a_real_swiss_agrees_with_its_own_legend():
    result = report(SHARED / "samples/crosstables/swiss.html")
    assert result.places_by == "tiebreaks"
    assert not {"places_differ", "tie_breaks_differ"} & set(codes(result))
