import os
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from elocuente.players import building
from elocuente.players.index import index_path
from elocuente.questions.find_players import find_players
from elocuente.questions.import_players import import_players
from tests.fide_lists import ENTRIES, Entry, list_text, zipped
from tests.support import FIXTURES, codes, elo, elo_error, elo_json

OTHER_LIST = list_text([Entry(n, f"Player {n}", (1500, 20)) for n in range(1000, 3000)]).encode()


@pytest.fixture
def index():
    import_players(zipped({"players_list.txt": list_text()}))
    return index_path()


@pytest.fixture
def other_list(tmp_path):
    (tmp_path / "other.txt").write_bytes(OTHER_LIST)
    return tmp_path / "other.txt"


def ids(text, **options):
    return [player.id for player in find_players(text, **options).players]


def files(index):
    return {each.name: each.read_bytes() for each in index.parent.iterdir()}


def test_find_gives_the_keys_of_the_contract(index):
    (ines,) = elo_json("players", "find", "inés", "MUÑOZ")["players"]
    keys = ("id", "name", "federation", "standard", "rapid", "blitz", "k")
    assert [ines[key] for key in keys] == [101, "Munoz Vidal, Ines", "ESP", 2105, 2050, 1990, 20]
    assert elo_json("players", "find", "105")["players"][0]["standard"] is None
    assert "sin actividad" in elo("players", "--lang", "es", "find", "ruiz").out


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("id:102", [102]),
        (102, [102]),
        ("ruiz", [103, 104, 108, 105]),
        ("Pablo Ruiz", [103, 104]),
        ("oka dan", [102]),
        ("O’Brien", [106]),
        ("Bjørn Müller", [107]),
        ("999", []),
        ("9" * 30, []),
    ],
)
def test_searches(index, text, found):
    assert ids(text) == found


@pytest.mark.parametrize(
    "text",
    ['"', "*", "ruiz OR okafor", "NOT ruiz", "name:ruiz", "NEAR(a b)", "'; --", "\0", "\udcff"],
)
def test_search_text_stays_text(index, text):
    assert ids(text) == []


def test_a_long_answer_says_that_it_is_cut(index):
    assert ids("ruiz", limit=2) == [103, 104]
    assert codes(find_players("ruiz", limit=2)) == ["more_listed"]


def test_without_an_index():
    assert elo_error("players", "find", "ruiz")["code"] == "index_missing"
    assert not index_path().parent.exists()


def test_a_folder_with_any_name(tmp_path, monkeypatch):
    monkeypatch.setenv("ELOCUENTE_DATA", str(tmp_path / "José #1 100%"))
    import_players(list_text().encode())
    assert ids("okafor") == [102]


def test_an_index_of_version_1_always_opens():
    index_path().parent.mkdir()
    shutil.copy(FIXTURES / "stored" / "players-version-1.sqlite", index_path())
    assert ids("ruiz") == [103, 104, 108, 105]
    assert find_players("102").players[0].k == 10


def test_a_new_list_replaces_the_old(index):
    import_players(OTHER_LIST)
    assert (ids("okafor"), ids("player 1500")) == ([], [1500])


def test_a_one_rate_list_replaces_that_rate_alone(index):
    april = [ENTRIES[1]._replace(rapid=(2300, 20)), Entry(9, "New, Player", rapid=(1450, 40))]
    result = import_players(list_text(april, rate="rapid", month="APR26").encode(), rate="rapid")
    assert (result.player_count, result.standard_rated, result.rapid_rated) == (2, None, 2)
    found = [find_players(name).players[0] for name in ("okafor", "munoz", "new")]
    assert [(p.standard, p.rapid) for p in found] == [(2380, 2300), (2105, None), (None, 1450)]
    assert list(find_players("new").months.values()) == ["2026-03", "2026-04", "2026-03"]


@pytest.mark.parametrize(
    "month", ["9/26", "09-26", "09 26", "9.26", "2026. 9.", " 2026-09.", "sep26", "2026-09-01"]
)
def test_the_month_is_taken_as_typed(month):
    assert import_players(list_text().encode(), month=month).month == "2026-09"


def test_what_is_no_month_is_refused(other_list):
    assert elo_error("players", "import", other_list, "--month", "13/26")["code"] == "not_a_month"


def test_a_repeated_id_is_told():
    result = import_players(list_text([*ENTRIES, ENTRIES[0]]).encode(), month="2026-03")
    assert (result.player_count, codes(result)) == (len(ENTRIES), ["list_ids_repeated"])


def test_a_bad_import_leaves_the_old_index(index, other_list):
    before = files(index)
    other_list.write_bytes(OTHER_LIST[:-60])
    assert elo_error("players", "import", other_list)["code"] == "list_cut"
    assert files(index) == before


@pytest.mark.parametrize("moment", [0.1, 0.6, 1])
def test_an_interrupted_import_leaves_the_old_index(index, moment):
    def interrupt(share):
        if share >= moment:
            raise KeyboardInterrupt

    before = files(index)
    with pytest.raises(KeyboardInterrupt):
        import_players(OTHER_LIST, progress=interrupt)
    assert files(index) == before


def test_a_full_disk_leaves_the_old_index(index, other_list, monkeypatch):
    before = files(index)
    monkeypatch.setattr(building, "FAST_WRITING", "PRAGMA max_page_count = 12;")
    error = elo_error("players", "import", other_list)
    assert (error["code"], "disk is full" in error["text"]) == ("cannot_write", True)
    assert files(index) == before


def test_the_draft_of_a_killed_import_is_cleared(index):
    index.with_name("players.draft").write_bytes(b"half an index")
    import_players(OTHER_LIST)
    left = set(os.listdir(index.parent)) - {"players.lock"}  # noqa: PTH208 (Windows removes it)
    assert left == {"players.sqlite"}


def test_two_imports_at_once_take_turns():
    together = threading.Barrier(2)

    def run(rate):
        together.wait()
        return import_players(list_text(rate=rate).encode(), rate=rate)

    with ThreadPoolExecutor() as pool:
        list(pool.map(run, ["standard", "rapid"]))
    (ines,) = find_players("munoz").players
    assert (ines.standard, ines.rapid) == (2105, 2050)


def test_a_newer_index_is_refused_and_kept(index, other_list):
    with closing(sqlite3.connect(index)) as connection:
        connection.execute("PRAGMA user_version = 2")
    before = files(index)
    for line in (
        ["players", "find", "a"],
        ["players", "import", other_list],
        ["game", "id:1", 1500],
    ):
        assert elo_error(*line)["code"] == "index_newer"
    assert files(index) == before


@pytest.mark.parametrize("size", [0, 50, 5000])
def test_a_damaged_index_is_told_and_can_be_replaced(index, size):
    index.write_bytes(index.read_bytes()[:size])
    assert elo_error("players", "find", "ruiz")["code"] == "index_damaged"
    assert "index_rebuilt" in codes(import_players(OTHER_LIST))
