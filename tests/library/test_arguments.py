"""The Python API, given what a notebook has at hand."""

import contextlib
import inspect
import itertools
import pickle
import re
import tempfile
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

import elocuente
from tests.support import ROOT, elo

RESULTS = ROOT / "examples" / "club-results.csv"
EVENT = ROOT / "examples" / "open.trf"
GAMES = "1850:1 1900:0 1800:0.5"
CALLS = {
    "game": {"rating": 1500, "opponent": 1600, "result": 1},
    "k_factor": {"rating": 1500},
    "tournament": {"rating": 1900, "games": GAMES},
    "period": {"rating": 1900, "games": GAMES},
    "performance": {"games": GAMES},
    "first_rating": {"games": GAMES},
    "need": {"rating": 1900, "games": f"{GAMES} 1900:open", "target": 1900},
    "norm": {"source": ROOT / "examples" / "norm-games.csv", "federation": "ESP"},
    "report": {"source": EVENT},
    "ladder": {"source": RESULTS},
    "glicko": {"player": (1500, 200), "games": [((1400, 30), 1)]},
    "import_players": {"source": ROOT / "examples" / "players_mar26.txt"},
}
# At +50 the table expects 0.57, a draw at 0 changes nothing, and the last game is not rated.
ROWS = {"opponent_rating": [1850, 1900, None], "result": [1, 0.5, 0]}
CHANGE = 20 * (1 - Decimal("0.57"))


@pytest.mark.parametrize("name", CALLS)
def test_any_value_gives_an_answer_or_a_readable_error(name):
    function, unreadable = getattr(elocuente, name), []
    for parameter in inspect.signature(function).parameters:
        for value in (None, True, float("nan"), 7, b"x", {"a": 1}, object(), Path("x")):
            try:
                with contextlib.suppress(elocuente.InputError):
                    function(**{**CALLS[name], parameter: value})
            except TypeError as error:
                if not re.search(f"({parameter}|source) must be ", str(error)):
                    unreadable.append((parameter, value))
    assert unreadable == []


def test_a_wrong_type_is_named():
    with pytest.raises(TypeError, match=r"game\(\): rating must be int .* str, not bool"):
        elocuente.game(True, 1600)
    with pytest.raises(TypeError, match="source must be"):
        elocuente.ladder([1])


@pytest.mark.parametrize("games", [b"xy", {1850: 1, 1900: 0}])
def test_bytes_and_keys_are_not_taken_for_ratings(games):
    with pytest.raises(TypeError, match="games must be"):
        elocuente.performance(games, points=1)


def test_an_endless_generator_is_refused():
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.tournament(1900, itertools.repeat((1850, 1)))
    assert caught.value.code == "too_many_games"


def test_numpy_values():
    np = pytest.importorskip("numpy")
    games = np.array([[1850, 1], [1900, 0.5], [np.nan, 0]])
    for each in (games, list(games)):
        assert elocuente.tournament(np.int64(1900), each, k=np.float32(20)).change == CHANGE
    assert elocuente.glicko(np.array([1500, 200]), np.array([[1400, 30, 1]]), bot=np.False_) == (
        elocuente.glicko("1500/200", "1400/30:1")
    )


def test_numbers_of_other_kinds_are_numbers_and_not_text():
    np = pytest.importorskip("numpy")
    for k in (np.float32(1.125), Fraction(9, 8)):
        assert elocuente.game(1500, 1500, 1, k=k, method="logistic").change == 1.125 / 2
    with pytest.raises(TypeError):
        elocuente.game(1500, 1500, 1, rate=Fraction(1, 2))


def test_a_data_frame_in_its_usual_forms():
    frame = pytest.importorskip("pandas").DataFrame(ROWS)
    rows = (row for _, row in frame.iterrows())
    for games in (frame, frame.convert_dtypes(), frame.itertuples(index=False), rows):
        assert elocuente.tournament(1900, games, k=20).change == CHANGE


def test_an_empty_date_of_pandas():
    with pytest.raises(elocuente.InputError):
        elocuente.game(1500, 1600, date=pytest.importorskip("pandas").NaT)


def test_a_file_open_as_text_whatever_its_class():
    with tempfile.NamedTemporaryFile("w+", encoding="utf-8") as file:
        file.write(RESULTS.read_text(encoding="utf-8"))
        file.seek(0)
        assert elocuente.ladder(file).players == elocuente.ladder(RESULTS).players


def test_a_file_that_cannot_be_read(tmp_path):
    with EVENT.open("rb") as closed:
        pass
    with (tmp_path / "new.trf").open("wb") as for_writing:
        for source in (closed, for_writing):
            with pytest.raises(elocuente.InputError, match="not open"):
                elocuente.report(source)
    with pytest.raises(elocuente.InputError, match="no such file"):
        elocuente.report("open\0.trf")


@pytest.mark.parametrize("name", CALLS)
def test_a_result_can_go_to_another_process(name):
    result = getattr(elocuente, name)(**CALLS[name])
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, elocuente.explain(copy)) == (result, elocuente.explain(result))


def test_an_error_can_go_to_another_process():
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.report("missing.trf")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (vars(copy), str(copy)) == (vars(caught.value), str(caught.value))


@pytest.mark.parametrize("name", CALLS)
def test_a_number_too_long_to_write_or_an_empty_list(name):
    function, raised = getattr(elocuente, name), set()
    for parameter in inspect.signature(function).parameters:
        for value in (10**5000, [10**5000], [(10**5000,) * 2], [(10**5000,) * 3], []):
            try:
                function(**{**CALLS[name], parameter: value})
            except Exception as error:
                raised.add(type(error))
    assert raised - {elocuente.InputError} == {TypeError}


@pytest.mark.parametrize("options", [(), ("--lang", "es", "--player", "ana")])
@pytest.mark.parametrize(
    ("command", "output"), [("report", "a.html"), ("report", "a.csv"), ("ladder", "site")]
)
def test_a_name_cannot_steer_the_screen(command, output, options, tmp_path):
    signs = "\u202e\u200e\x1b\x07"
    (tmp_path / "games").write_text(
        f"white,black,result,event\nAna{signs},B{signs}o,1,{signs}E", "utf-8"
    )
    run = elo(command, tmp_path / "games", "-o", tmp_path / output, *options)
    saved = [each.read_text("utf-8") for each in tmp_path.rglob("*.[hc]*")]
    assert (run.status, bool(saved)) == (0, True)
    assert not set(signs) & set("".join([run.out, *saved]))
