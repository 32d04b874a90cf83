"""`Pool` and `new_ratings`, as a program uses them."""

import copy
import datetime
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import elocuente
from elocuente import InputError, Pool
from tests.ladder_support import by_pairs, ratings

NAMES = ["Ana", "Bo", "Cy", "Di", "Eva", "Flo", "Gil"]
FOUR = {"A": 1600, "B": 1500, "C": 1450, "D": 1400}
SCHEDULE = [{"k": 40, "games_under": 3}, {"k": 10, "rating_from": 1550}]


@st.composite
def matches(draw, most=6):
    """Sides of one or two, each with a place that may be shared or unknown."""
    names = draw(st.permutations(NAMES))
    sizes = draw(st.lists(st.sampled_from([1, 1, 2]), min_size=2, max_size=most))
    sides = []
    for size in sizes:
        if len(names) >= size:
            sides.append(names[0] if size == 1 else tuple(names[:size]))
            names = names[size:]
    places = [1, *(draw(st.sampled_from([1, 2, 3, 4, None])) for _ in sides[1:])]
    return dict(zip(sides, draw(st.permutations(places)), strict=True))


seasons = st.lists(matches(2) | matches(), min_size=1, max_size=12)
starts = st.dictionaries(st.sampled_from(NAMES), st.floats(-500, 3000), max_size=4)
pools = st.builds(
    Pool, k=st.floats(1, 100), ratings=starts, k_schedule=st.sampled_from([(), SCHEDULE])
)


def play(pool, match):
    """Two sides go by `record`, so that both ways in are tried."""
    if len(match) > 2:
        return pool.record_places(match)
    own, other = (each or 1000 for each in match.values())
    return pool.record(*match, 1 if own < other else 0.5 if own == other else 0)


def test_new_ratings():
    # 1 / (1 + 10^(100/400)) = 0.359935, and 32 × 0.640065 = 20.4821.
    found = elocuente.new_ratings(1500, 1600, 1, k=32)
    assert found == pytest.approx((1520.4821, 1579.5179), abs=1e-4)
    assert [*map(type, found)] == [float, float]
    assert elocuente.new_ratings(0, 1_000_000, 0) == (0, 1_000_000)


@pytest.mark.parametrize(
    "arguments", [(1500, 1500, 2), (1500, 1500, 1, 0), (float("nan"), 1500, 1), (0, 1e999, 1)]
)
def test_new_ratings_refuses_what_is_no_game(arguments):
    with pytest.raises(InputError, match="Give a number"):
        elocuente.new_ratings(*arguments)


def test_the_worked_example_of_four():
    pool = Pool(ratings=FOUR)
    assert pool.chances(*FOUR) == pytest.approx([0.4347, 0.2445, 0.1833, 0.1375], abs=5e-5)
    changes = pool.record_places({"A": 2, "B": 1, "C": 4, "D": 2})
    assert changes == pytest.approx({"A": -4.02, "B": 9.52, "C": -8.64, "D": 3.14}, abs=5e-3)
    pool.undo()
    changes = pool.record_places({"A": None, "B": 1, "C": None, "D": None})
    assert changes == pytest.approx({"A": -4.27, "B": 9.52, "C": -2.86, "D": -2.40}, abs=5e-3)


def test_teams_are_rated_at_their_means():
    pool = Pool(k=32, ratings={"A": 1600, "B": 1400, "C": 1550, "D": 1650})
    changes = pool.record(["A", "B"], ["C", "D"], 1)
    assert changes == pytest.approx({"A": 20.48, "B": 20.48, "C": -20.48, "D": -20.48}, abs=5e-3)


def test_a_schedule_gives_newcomers_their_k():
    pool = Pool(k=20, k_schedule=[{"k": 40, "games_under": 1}], ratings={"Old": 1500})
    assert pool.record("New", "Old", 1) == {"New": 20, "Old": -10}
    assert pool.record("New", "Old", 0.5)["New"] == pytest.approx(20 * (0.5 - 0.543066), abs=1e-4)


@given(seasons, starts)
def test_it_follows_the_rule_as_written(season, start):
    pool = Pool(k=32, ratings=start)
    for match in season:
        play(pool, match)
    assert dict(pool) == pytest.approx(by_pairs(season, 32, start))


@given(st.floats(0, 3000), st.floats(0, 3000), st.sampled_from([(1, 2), (1, 1), (2, 1)]))
def test_a_placing_of_two_is_plain_elo(one, other, places):
    pool = Pool(k=32, ratings={"Ana": one, "Bo": other})
    before = pool["Ana"], pool["Bo"]
    pool.record_places(dict(zip(pool, places, strict=True)))
    score = 0.5 + (places[1] - places[0]) / 2
    assert (pool["Ana"], pool["Bo"]) == elocuente.new_ratings(*before, score, k=32)


@given(starts, st.dictionaries(st.sampled_from(NAMES), st.integers(1, 5), min_size=2))
def test_changes_at_one_k_add_up_to_zero(start, places):
    changes = Pool(k=32, ratings=start).record_places(places).values()
    assert sum(changes) == pytest.approx(0, abs=1e-9)
    assert max(map(abs, changes)) <= 32


@given(pools, matches(), st.randoms())
def test_the_order_of_seats_does_not_matter(pool, match, chance):
    seats = chance.sample(list(match), len(match))
    shuffled = {e if isinstance(e, str) else e[::-1]: match[e] for e in seats}
    assert copy.deepcopy(pool).record_places(shuffled) == pool.record_places(match)


@given(pools, seasons, st.sampled_from(["en", "es"]))
def test_the_saved_sheet_replays_and_loads_exactly(tmp_path_factory, pool, season, lang):
    path = tmp_path_factory.mktemp("pool") / "club.csv"
    for match in season:
        play(pool, match)
    pool.save(path, lang=lang)
    assert ratings(elocuente.ladder(path)) == dict(pool) == ratings(pool.standings())
    saved, loaded = path.read_bytes(), Pool.load(path)
    assert dict(loaded) == dict(pool)
    loaded.save(path)
    assert path.read_bytes() == saved
    assert play(loaded, season[0]) == play(pool, season[0])


@given(pools, seasons)
def test_undo_is_exact(pool, season):
    states = []
    for match in season:
        states.append((dict(pool), play(pool, match)))
    for match, (before, changes) in reversed([*zip(season, states, strict=True)]):
        pool.undo()
        assert dict(pool) == before
        assert play(pool, match) == changes
        pool.undo()
    with pytest.raises(InputError, match="no match to undo"):
        pool.undo()


@given(pools, seasons)
def test_a_prediction_changes_nothing(pool, season):
    twin = copy.copy(pool)
    for match in season:
        assert sum(pool.chances(*match)) == pytest.approx(1)
        assert dict(pool) == dict(twin)
        assert play(pool, match) == play(twin, match)


def test_a_prediction_says_when_a_name_is_unknown():
    pool = Pool(ratings={"Ana": 1700})
    with pytest.warns(elocuente.InputWarning, match="Zoe"):
        assert pool.chances("Ana", "Zoe")[0] == pytest.approx(0.7597, abs=1e-4)
    assert list(pool) == ["Ana"]


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        (lambda pool: pool.record("Ana", "Ana", 1), InputError),
        (lambda pool: pool.record("New", "ÁNA", 2), InputError),
        (lambda pool: pool.record("New", "new", 1), InputError),
        (lambda pool: pool.record(["New", "Bo"], ["Cy", "bo"], 1), InputError),
        (lambda pool: pool.record("New", [], 1), InputError),
        (lambda pool: pool.record("New", " ", 1), InputError),
        (lambda pool: pool.record("New", "Cy / Di", 1), InputError),
        (lambda pool: pool.record("New", "Bo", "6-4 3-2"), InputError),
        (lambda pool: pool.record("Ana", "Bo", float("nan")), InputError),
        (lambda pool: pool.record("New", "Bo", 1, date=datetime.date(2001, 1, 1)), InputError),
        (lambda pool: pool.record("New", "Bo", 1, date="2001-01-01"), InputError),
        (lambda pool: pool.record("New", "Bo", 1, date="soon"), InputError),
        (lambda pool: pool.record("New", 7, 1), TypeError),
        (lambda pool: pool.record_places({"New": 1}), InputError),
        (lambda pool: pool.record_places({"New": None, "Bo": None}), InputError),
        (lambda pool: pool.record_places({"New": 1, "Bo": float("nan")}), InputError),
        (lambda pool: pool.record_places({"New": "1", "Bo": "2"}), TypeError),
        (lambda pool: pool.record_places(["Ana", "Bo"]), TypeError),
        (lambda pool: pool.record("Ana", "Bo", (1, 2)), InputError),
        (lambda pool: pool.join("New", aliases=["ana"]), InputError),
    ],
)
def test_a_refused_call_changes_nothing(call, kind):
    pool = Pool()
    pool.record("Ana", "Bo", 1)
    with pytest.raises(kind) as caught:
        call(pool)
    assert " " in str(caught.value)
    assert dict(pool) == {"Ana": 1510, "Bo": 1490}
    pool.undo()
    assert dict(pool) == {}


def test_who_is_who_is_as_in_a_ladder():
    pool = Pool(aliases={"Ana Ruiz": ["Anita"]})
    assert pool.record("ruiz, ANA", "José", 1) == {"ruiz, ANA": 10, "José": -10}
    pool.record("Anita", " jose ", 1)
    assert list(pool) == ["Ana Ruiz", "José"]
    assert pool["anita"] == pool["Ana Ruiz"] > 1510
    assert list(Pool(ratings={"Ana": 1, "ana": 2}).values()) == [1, 2]


def test_any_name_survives_the_sheet(tmp_path):
    names = [
        "=1+1",
        "'=x",
        "@ana",
        "AC/DC",
        "bye",
        "None",
        "Date",
        "a,b;c",
        '"q"',
        "7",
        "-",
        "Total",
    ]
    pool = Pool(ratings={"Member": 0, "Date": 12.125})
    for name in names:
        pool.record([name, "Member"], "x|y", "3-1")
    pool.save(tmp_path / "club.csv")
    assert dict(Pool.load(tmp_path / "club.csv")) == dict(pool)
    assert ratings(elocuente.ladder(tmp_path / "club.csv")) == dict(pool)
    assert "\n=" not in (tmp_path / "club.csv").read_text(encoding="utf-8")


def test_saving_loses_nobody_elses_work(tmp_path):
    own, club = tmp_path / "results.csv", tmp_path / "club.csv"
    own.write_text("white,black,result\nAna,Bo,1\n")
    elocuente.add(club, "Ana", "Bo", 1)
    loaded = Pool.load(club)
    elocuente.add(club, "Cy", "Di", 1)
    for pool, path in ((Pool.load(own), own), (Pool(), club), (loaded, club)):
        before = path.read_bytes()
        with pytest.raises(InputError, match="force"):
            pool.save(path)
        assert path.read_bytes() == before
    loaded.save(club, force=True)
    assert list(Pool.load(club)) == ["Ana", "Bo"]


def test_a_loaded_sheet_keeps_the_rows_that_it_does_not_rate(tmp_path):
    rows = ["2025-05-01,1,Ana,Bo", "2026-02-01,W/O,Ana,Bo", "2026-03-01,3-1,Bo,Ana", ",,Ana,Bo"]
    head = "Elocuente club 1\nSetting,Value\nstarting,2026-01-01\nDate,Result\n"
    (path := tmp_path / "club.csv").write_text(head + "\n".join(rows))
    pool = Pool.load(path)
    assert dict(pool) == {"Bo": 1510, "Ana": 1490}
    pool.save(path)
    assert path.read_text(encoding="utf-8").splitlines()[-4:] == rows


def test_making_one_loads_no_reader_and_no_catalogue():
    script = "import sys, elocuente; elocuente.Pool().record('a', 'b', 1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = ("elocuente.formats", "elocuente.render", "gettext", "typeguard", "csv")
    assert "elocuente.pool" in loaded
    assert [each for each in loaded if each.startswith(heavy)] == []


def test_a_date_may_be_text_as_in_the_other_functions():
    pool = elocuente.Pool()
    pool.record("Ana", "Bo", 1, date="2026-03-05")
    assert pool.standings().date == datetime.date(2026, 3, 5)


def test_a_new_pool_does_not_erase_what_another_saved(tmp_path):
    pool = Pool()
    pool.record("Ana", "Bo", 1)
    pool.save(path := tmp_path / "club.csv")
    with pytest.raises(InputError, match="has not loaded or saved"):
        Pool().save(path)
    assert list(Pool.load(path)) == ["Ana", "Bo"]


def test_a_mistyped_year_does_not_date_the_next_match():
    pool = Pool()
    pool.record("Ana", "Bo", 1, date="2072-01-01")
    with pytest.raises(InputError, match="cannot follow 2072-01-01"):
        pool.record("Ana", "Bo", 1)
    pool.undo()
    assert pool.record("Ana", "Bo", 1) == {"Ana": 10, "Bo": -10}


def test_a_score_of_the_wrong_type_is_named():
    with pytest.raises(TypeError, match="must be a number, not str"):
        elocuente.new_ratings(1500, 1500, "11-3")
