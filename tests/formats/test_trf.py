from datetime import date

import pytest

from elocuente.core.games import Rate, RoundKind, Score
from elocuente.core.reasons import InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger
from elocuente.formats.trf.reader import read_trf
from elocuente.formats.typed.time_controls import rate_of_control
from tests.support import ROOT, codes

OPEN = (ROOT / "examples" / "open.trf").read_text("utf-8")


def edited(*changes):
    text = OPEN
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return read_trf(text, ReadOptions(), Ledger())


def test_a_player_and_the_event():
    tournament = edited()
    ines = tournament.players[1]
    assert (ines.name, ines.sex, ines.title, ines.born) == ("Muñoz Alfil, Inés", "f", "WFM", 1998)
    assert [(game.opponent, game.score, game.kind, game.white) for game in ines.games] == [
        (1650, Score.WIN, RoundKind.PLAYED, False),
        (2305, Score.DRAW, RoundKind.PLAYED, True),
        (1872, Score.WIN, RoundKind.FORFEIT, True),
    ]
    assert ines.games[2].date == date(2026, 3, 22)
    assert (tournament.host, tournament.planned_rounds, tournament.round_robin) == ("ESP", 3, False)
    assert codes(tournament) == []


@pytest.mark.parametrize(
    ("written", "title"),
    [("wg", "WGM"), ("wm", "WIM"), ("gf", "WGM"), ("mf", "WIM"), ("ff", "WFM"), ("m", "IM")],
)
def test_titles(written, title):
    assert edited("wWFM", f"w{written:>3}").players[1].title == title


def test_national_line_is_not_fides():
    line = "FRA    1      Torreblanca                       2200 IDF\n001    1"
    assert edited("001    1", line).players[0].rating == 2305


@pytest.mark.parametrize("bye", ["0000 - F", "0000 - U", "0000 - +", "       ="])
def test_byes_are_not_games(bye):
    assert edited("0000 - H", bye).players[5].games[1].kind in (
        RoundKind.BYE,
        RoundKind.PAIRING_BYE,
    )


def test_a_last_empty_round_is_no_round():
    assert len(edited("3 w 1\n", "3 w 1  0000   -\n").players[0].games) == 3


@pytest.mark.parametrize(
    ("win", "loss", "kind"), [("W", "L", RoundKind.NOT_RATED), (" ", " ", RoundKind.OPEN)]
)
def test_games_that_are_not_rated(win, loss, kind):
    tournament = edited("   4 w 1", f"   4 w {win}", "5     1 b 0", f"5     1 b {loss}")
    assert tournament.players[0].games[0].kind is kind


@pytest.mark.parametrize(("name", "noted"), [("Inés", False), ("Inés       ", True)])
def test_shifted_columns(name, noted):
    tournament = edited("Inés  ", name)
    assert tournament.players == edited().players
    assert ("trf_line_shifted" in codes(tournament)) == noted


@pytest.mark.parametrize("wrong", ["4 w =", "4 w +"])
def test_lines_that_disagree_are_both_named(wrong):
    with pytest.raises(InputError) as caught:
        edited("5     1 b 0", "5     1 b 1", "4 w 1", wrong)
    error = caught.value
    assert (error.code, error.line, error.values["other"]) == ("lines_disagree", 12, 15)


def test_a_game_that_both_lost_is_kept_with_a_note():
    assert "game_short_of_a_point" in codes(edited("4 w 1", "4 w 0"))


@pytest.mark.parametrize("start", ["20. 03. 2026", "20/03/2026", "Mar 20, 2026", "26.03.20"])
def test_dates(start):
    assert edited("2026/03/20", start).start == date(2026, 3, 20)


@pytest.mark.parametrize(
    ("control", "rate"),
    [
        ("40/6000+30:900+30", Rate.STANDARD),
        ("90+30", Rate.STANDARD),
        ("100'x40+15'+30\"", Rate.STANDARD),
        ("15 min. + 10 s. per move", Rate.RAPID),
        ("600+1", Rate.RAPID),
        ("600", Rate.BLITZ),
        ("3 minutos + 2 segundos", Rate.BLITZ),
        *((each, Rate.STANDARD) for each in ("1:30 + 10", "1h30/40 + 30 min", "2h30min", "1h30")),
        ("50 min + 10 from move 1", Rate.STANDARD),
        *((each, Rate.STANDARD) for each in ("1 h 30 min + 30 s", "40/90, SD/30;d5", "G/90")),
        *((each, Rate.RAPID) for each in ("G/25+5", "G/25;d5", "0h15 + 5s", "0:25", "G/45 d5")),
        *((each, Rate.BLITZ) for each in ("W300-B240", "G/5", "0h03 + 2s")),
        *((each, None) for each in ("3:00+2", "5:00", "1:00")),
    ],
)
def test_rate_of_a_time_control(control, rate):
    assert rate_of_control(control) is rate


@pytest.mark.parametrize("line", ["BBU  0.5", "XXS PAB=0.5", "162  P 0.5"])
def test_a_pairing_bye_worth_half_a_point(line):
    event = edited("142 3", line)
    assert event.players[6].games[0].score is Score.DRAW


def test_a_z_beside_an_opponent_is_a_forfeit():
    assert edited("2 b -", "2 b Z").players[3].games[2].kind is RoundKind.FORFEIT
    with pytest.raises(InputError, match="trf_bye_with_opponent"):
        edited("2 b -", "2 b H")


@pytest.mark.parametrize(
    ("code", "fixed", "knockout"),
    [
        ("FIDE_TEAM_TYPEA_MP_GP", False, False),
        ("BERGER_TEAM_ROUNDROBIN", True, False),
        ("FIDE_SCHEVENINGEN", True, False),
        ("CUSTOM_SCHILLER", True, False),
        ("CUSTOM_KNOCKOUT", False, True),
    ],
)
def test_the_coded_type_of_event(code, fixed, knockout):
    event = edited("092 Individual: Swiss-System", f"192 {code}")
    assert (event.round_robin, event.knockout) == (fixed, knockout)
