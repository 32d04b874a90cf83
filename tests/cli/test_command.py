import os
import subprocess
import sys
from pathlib import Path

import pytest

import elocuente
from elocuente.cli.main import elo as group
from tests.support import ROOT, elo, elo_error, elo_json

GAME = ("game", "1500", "1600", "win")


def process(*args, env=None, **options):
    command = [sys.executable, "-m", "elocuente", *args]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run(command, env={**os.environ, **(env or {})}, check=False, **options)


def test_json_has_numbers_and_english_keys_in_any_language():
    answer = elo_json(*GAME, "--k", "20", "--lang", "es")
    figures = [answer[key] for key in ("expected", "k", "change", "new_rating", "rounded_rating")]
    assert figures == [0.36, 20, 12.8, 1512.8, 1513]
    assert answer["opponent"]["change"] == -12.8
    assert answer["steps"][0] == {
        "code": "table_expected",
        "article": "B.02 8.1.2",
        "text": "Con una diferencia de -100, la puntuación esperada es 0,36, "
        "según la tabla de la FIDE.",
    }


@pytest.mark.parametrize(
    "line",
    [
        "--k 40 game 1500 1600 1",
        "game --k=40 1500 1600 1",
        "--lang es game 1500 --k 40 1600 1",
        "tournament 1500 --k 40 1600:1",
        "period --k 40 1500 1600:1 / bye",
    ],
)
def test_options_work_anywhere(line):
    assert elo_json(*line.split())["change"] == 25.6


def test_a_half_point_that_the_shell_split():
    assert elo_json("performance", *["1900"] * 5, "--points", "3", "1/2")["points"] == 3.5


def test_a_negative_rating_is_not_an_option():
    answer = elo_json("game", "-200", "200", "--method", "logistic")
    assert answer["expected"] == pytest.approx(1 / 11)


def test_files_stand_among_the_arguments(tmp_path):
    files = [tmp_path / "a.txt", tmp_path / "b"]
    files[0].write_text("1600:1 1600:1 1600:0")
    files[1].write_text("1600:0 1600:1 1600:1")
    assert elo_json("period", "1500", *files, "--k", "20")["change"] == 36.8
    assert elo_json("first", "--from", *files)["game_count"] == 6


def test_an_error_names_the_file_and_the_line(tmp_path):
    (tmp_path / "games.txt").write_text("1600:1\n1700:maybe\n")
    error = elo_error("tournament", "1500", "--from", tmp_path / "games.txt")
    assert (error["code"], error["field"], error["line"]) == ("not_a_result", "result", 2)
    assert 'games.txt, line 2: "maybe"' in error["text"]


@pytest.mark.parametrize(
    ("line", "code", "spanish"),
    [
        ("jugada 1500", "unknown_command", "No existe el comando «jugada»"),
        ("game 1500", "argument_missing", "Falta RIVAL"),
        ("game 1500 1600 1 1", "extra_arguments", "«1» sobra"),
        ("game 1500 1600 --metod fide", "misspelt_option", "¿Querías decir --method"),
        ("game 1500 1600 -z", "unknown_option", "No existe la opción -z"),
        ("game 1500 1600 --json=1", "option_takes_no_value", "--json no lleva valor"),
        ("game 1500 1600 --rate bullet", "not_a_choice", "el ritmo de juego"),
        ("period 1500 missing.txt", "file_not_found", "missing.txt: No existe"),
    ],
)
def test_the_parsers_complaints_are_translated(line, code, spanish):
    error = elo_error("--lang", "es", *line.split())
    assert error["code"] == code
    assert spanish in error["text"]


def test_an_option_without_its_value():
    run = elo(*GAME, "--k")
    assert (run.status, run.out) == (2, "")
    assert "--k needs a value" in run.err


@pytest.mark.parametrize("name", group.list_commands(None))
def test_help_is_translated(name):
    run = elo(name, "--help", "--lang", "es")
    assert run.out.startswith(f"Uso: elo {name}")
    assert not {"Usage:", "Options:", "the", "The", "Show"} & set(run.out.split())
    assert f"\n  {name} " in elo().out


def test_version():
    assert elocuente.__version__ in elo("--version").out


def test_completion():
    assert b"_ELO_COMPLETE" in process("completion", "bash").stdout
    for typed, offered in (("elo to", "tournament"), ("elo game --rate b", "blitz")):
        place = str(typed.count(" "))
        run = process(
            env={"_ELO_COMPLETE": "bash_complete", "COMP_WORDS": typed, "COMP_CWORD": place}
        )
        assert run.stdout.decode().split() == [f"plain,{offered}"]


def test_standard_input():
    run = process("tournament", "1500", "--from", "-", input="1600:½".encode("utf-16"))
    assert b"+2.80" in run.stdout


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_narrow_console(encoding):
    run = process("game", "1500", "1600", "--lang", "es", env={"PYTHONIOENCODING": encoding})
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"+12,80" in run.stdout


@pytest.mark.parametrize(("encoding", "is_drawn"), [("utf-8", True), ("cp1252", False)])
def test_a_chart_is_drawn_only_where_it_can_be_read(encoding, is_drawn):
    sheet = b"date,opponent_rating,result\n2026-03-05,1500,1\n"
    line = "season 1500 - --k 20 --as-of 2026-04-02".split()
    run = process(*line, input=sheet, env={"PYTHONIOENCODING": encoding})
    text = run.stdout.decode(encoding)
    assert ("1510" in text, "▁" in text, "??" in text) == (True, is_drawn, False)


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    run = process(*GAME, stdout=writing)
    os.close(writing)
    assert (run.returncode, run.stderr) == (141, b"")


def test_an_answer_may_be_thrown_away():
    run = process(*GAME, stdout=subprocess.DEVNULL)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_only_on_a_terminal_that_wants_it(no_color, coloured):
    screen, terminal = os.openpty()
    # A short answer, since a terminal that nobody reads holds only 1 kB on macOS.
    process("k", "1500", stdout=terminal, env={"NO_COLOR": no_color, "TERM": "xterm"})
    shown = os.read(screen, 4096)
    os.close(terminal)
    os.close(screen)
    assert (b"\x1b[" in shown) is coloured
    assert "\x1b[" not in elo(*GAME).out


def test_a_game_imports_nothing_heavy():
    script = "import sys, elocuente.cli.main as m; m.main(sys.argv[1:]); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script, *GAME], capture_output=True, check=True)
    loaded = set(run.stdout.splitlines()[-1].decode().split())
    heavy = {"numpy", "pyarrow", "openpyxl", "xlrd", "jinja2", "sqlite3", "platformdirs", "csv"}
    assert "elocuente.questions.game" in loaded
    assert loaded & heavy == set()


@pytest.mark.parametrize(
    ("line", "cure"), [("game 1500 1600 -k 20", "--k?"), ("first --born 2016", "--help")]
)
def test_only_a_likely_option_is_suggested(line, cure):
    assert cure in elo_error(*line.split())["text"]


def test_a_player_by_plain_number():
    path = ROOT / "examples" / "open.trf"
    assert elo_json("report", path, "--player", "3")["players"][0]["number"] == 3


def test_too_few_games_is_not_out_of_reach():
    assert elo("need", "--first", "1500:1", "1450:0").out.split()[:7] == (
        "First rating not yet Games missing 3".split()
    )


def test_a_ladders_slips_stand_above_its_table(tmp_path):
    (tmp_path / "club.csv").write_text(
        "date,white,black,result\n2005-03-01,Ana,Bo,1-0\n2025-03-01,A na,Bo,1-0\n"
    )
    above = elo("ladder", tmp_path / "club.csv").out.partition("#  Player")[0]
    assert "A na" in above.partition("Warning")[2]
    assert "2005-03-01" in above


@pytest.mark.parametrize("make", [Path.mkdir, Path.touch])
def test_a_result_is_not_taken_for_a_file_of_its_name(make, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("open", "win"):
        make(tmp_path / name)
    answer = elo_json("need", 1985, 1850, "win", 2010, "open", "--target", 2000)
    assert (answer["points"], answer["games_open"]) == (1, 1)


@pytest.mark.parametrize(
    "twice", ["--player 1 --player 2", "-o a.csv -o b.csv", "--event a --event b"]
)
def test_two_things_to_serve_are_refused(twice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    error = elo_error("report", ROOT / "examples" / "open.trf", *twice.split())
    assert (error["code"], list(tmp_path.iterdir())) == ("option_repeated", [])


def test_a_setting_given_again_is_overridden_aloud():
    run = elo(*GAME, "--k", 20, "--k", 40)
    assert ("+25.60" in run.out, "The last, 40, is used" in run.err) == (True, True)
    assert elo(*GAME, "--k", 40, "--k", 40).err == ""
