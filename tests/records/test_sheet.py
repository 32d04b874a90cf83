"""The record as a sheet and as the page's JSON: each reads back whole, and saving loses nothing."""

import csv
import io
import json
import random

import pytest

import elocuente
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.registry import read_file
from elocuente.questions.season.exports import backup
from elocuente.records.schema import read_player, saved_player
from elocuente.records.sheet import read_records
from elocuente.render.language import Words
from tests.season_support import csv as sheet_of
from tests.season_support import event
from tests.support import FIXTURES, elo, elo_error, elo_json
from tests.web.forms import ask, player, row, tournament

ASKED = "--k", 20, "--as-of", "2026-12-01"
MARCH, JUNE = event("2026-03-07", "11", 1850), event("2026-06-06", "1", 1870)


def any_of(dice, **choices):
    return {name: dice.choice(own) for name, own in choices.items() if dice.random() < 0.5}


def any_player(dice, name):
    def any_event():
        own = tournament(
            date=f"2026-{dice.randint(1, 9):02}-07",
            **any_of(
                dice,
                name=["Open", "=Liga; 2", "2026"],
                end=["2026-10-01", "soon"],
                rate=["rapid", "blitz"],
                rating=[0, 1800, 18000],
                k=[10, 40],
                rounds=[9],
                monthly=["yes"],
                target=[2000],
                exemption=["national_final"],
                time_control=["90+30"],
            ),
        )
        for _ in range(dice.randrange(5)):
            facts = any_of(
                dice,
                name=["Núñez, Eva", "-Bo"],
                colour=["white", "black"],
                title=["GM"],
                federation=["FRA"],
                date=["2026-09-30"],
                printed=["-7.20"],
            )
            result = dice.choice(["1", "0.5", "0", "+", "-", "open", "1nr"])
            own["games"].append(
                row(opponent=dice.choice([1850, 0, 18, "1850*"]), result=result, **facts)
            )
        return own

    return player(
        *(any_event() for _ in range(dice.randrange(4))),
        standard={"month": "2026-01", "rating": dice.choice([0, 1800, 17200])},
        rapid=any_of(dice, k=[40], games_played=[12], peak=[2410]),
        lists=[row(rate="standard", month="2026-05", rating=1820, games=9)] * dice.randrange(2),
        name=name,
        **any_of(
            dice, born=[2012], sex=["f"], federation=["ESP"], target=[2000], aliases=["A. G."]
        ),
    )


def content(record):
    """Everything but the ids of rows, which only the page has."""
    saved = json.dumps(saved_player(record))
    return json.loads(saved, object_hook=lambda each: {k: each[k] for k in each if k != "id"})


@pytest.mark.parametrize("seed", range(60))
def test_the_sheet_and_the_pages_json_each_read_back_to_the_same_record(seed):
    dice = random.Random(seed)
    records = [read_player(any_player(dice, name)) for name in ("Ana Gil", "Bo Lind")]
    assert [read_player(saved_player(each)) for each in records] == records
    _, sheet = read_file(
        backup(records, Words(dice.choice(["en", "es"]))), ReadOptions(for_record=True)
    )
    notes = []
    assert list(map(content, read_records(sheet, None, notes))) == list(map(content, records))
    assert notes == []


@pytest.fixture
def games(tmp_path):
    (folder := tmp_path / "games").mkdir()
    (folder / "march.csv").write_bytes(sheet_of(MARCH))
    return folder


def edit(path, kind, **cells):
    rows = list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))
    next(each for each in rows if next(iter(each.values())) == kind).update(cells)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def test_a_record_takes_in_each_weeks_file_in_place(games, tmp_path):
    record = tmp_path / "record.csv"
    elo("season", 1850, games, *ASKED, "-o", record)
    (june := tmp_path / "june.csv").write_bytes(sheet_of(JUNE))
    for _ in range(2):
        assert elo("season", record, june, "-o", record).status == 0
    assert elo_json("season", record, "--as-of", "2026-12-01")["rating"] == 1880


def test_a_corrected_source_is_not_overruled_by_the_record_beside_it(games):
    args = "season", 1850, games, *ASKED, "-o", games / "record.csv"
    assert elo_json(*args)["rating"] == 1870
    (games / "march.csv").write_bytes(sheet_of([MARCH[0], MARCH[1] | {"opponent_rating": 1950}]))
    assert elo_error(*args)["code"] == "games_differ"
    assert elo_json(*args, "--prefer", "march.csv")["rating"] == 1873
    assert elo_json(*args)["rating"] == 1873


def test_not_even_force_writes_over_a_results_sheet_in_the_folder_that_is_read(games):
    error = elo_error("season", 1850, games, *ASKED, "-o", games / "march.csv", "--force")
    assert (error["code"], (games / "march.csv").read_bytes()) == (
        "output_is_input",
        sheet_of(MARCH),
    )


def test_a_results_sheet_is_not_taken_for_a_record_for_having_its_headings(games, tmp_path):
    (june := tmp_path / "june.csv").write_bytes(sheet_of(JUNE))
    assert elo_error("season", 1850, games, *ASKED, "-o", june)["code"] == "output_taken"


@pytest.mark.parametrize(
    ("kind", "cells"),
    [
        ("start", {"target": "1900"}),
        ("start", {"born": "1990"}),
        ("start", {"own_federation": "ESP"}),
        ("start", {"games": "45"}),
        ("start", {"k": "40"}),
        ("event", {"end": "2026-03-31"}),
        ("event", {"k": "40"}),
        ("event", {"list": "2026-05"}),
        ("event", {"event": "Spring Open"}),
        ("event", {"event_target": "1900"}),
        ("event", {"rounds": "9"}),
        ("game", {"opponent": "Eva Mora"}),
        ("game", {"colour": "black"}),
        ("game", {"title": "FM"}),
        ("game", {"result": "0"}),
        ("game", {"opponent_rating": "1900"}),
    ],
    ids=str,
)
def test_a_hand_edit_is_never_dropped(games, tmp_path, kind, cells):
    record = tmp_path / "record.csv"
    args = "season", 1850, games, *ASKED, "-o", record
    elo(*args)
    edit(record, kind, **cells)
    edited = record.read_bytes()
    error = elo_error(*args)
    assert (error["code"], record.read_bytes()) == ("record_would_lose", edited)
    (june := tmp_path / "june.csv").write_bytes(sheet_of(JUNE))
    assert elo("season", record, june, "-o", record).status == 0
    rows = csv.DictReader(io.StringIO(record.read_text(encoding="utf-8-sig")))
    assert any(cells.items() <= each.items() for each in rows)


def test_a_column_of_the_users_own_is_not_written_over(games, tmp_path):
    record = tmp_path / "record.csv"
    elo("season", 1850, games, *ASKED, "-o", record)
    lines = record.read_text(encoding="utf-8-sig").splitlines()
    record.write_text("\n".join([f"{lines[0]},opening", *(f"{e},Najdorf" for e in lines[1:])]))
    assert elo("season", record, "-o", record).status != 0
    assert "Najdorf" in record.read_text()


def test_one_name_written_two_ways_is_one_player(games, tmp_path):
    record = tmp_path / "record.csv"
    elo("season", 1850, games, *ASKED, "-o", record)
    edit(record, "start", player="Ruiz, Ana")
    edit(record, "game", player="Ana Ruiz")
    assert elo_json("season", record, "--as-of", "2026-12-01")["rating"] == 1870


def test_version_2_of_the_sheet_and_version_3_of_the_pages_data_open_whole():
    stored = FIXTURES / "stored"
    players = json.loads((stored / "page-version-3.json").read_text(encoding="utf-8"))["players"]
    # Two wins against equals at K 40, and a loss to one at K 20.
    assert ask("my_standing", players=players)["known"]["rating"] == "1730"
    overview = " ".join(ask("my_season", players=players)["text"].split())
    assert "chess.com rapid 1500 -8 1509 1.5/3" in overview
    assert "IM: 1 norm, 10 of 27 games" in overview
    season = elocuente.season(source=stored / "season-version-2.csv", as_of="2026-12-01")
    assert (season.rating, season.k, season.target.rating) == (1730, 20, 1800)
    assert [(each.name, each.rating) for each in season.series] == [("lichess blitz", 1996)]


def test_version_2_of_the_sheet_keeps_norms_titles_and_an_online_account():
    record = FIXTURES / "stored" / "season-version-2-norms.csv"
    season = elocuente.season(source=record, as_of="2026-12-31")
    im = next(each for each in season.titles if each.name == "IM")
    assert [(each.name, each.games_worth) for each in im.norms] == [
        ("Easter", 9),
        ("Mountain Open", 10),
        ("Summer Open", 11),
    ]
    assert "FM" not in [each.name for each in season.titles]  # It is held already.
    # The last game was played at 1724, and lost 5.
    assert [(each.account, each.rating) for each in season.series] == [("anaruiz", 1719)]


def test_a_record_that_was_sorted_in_a_spreadsheet_reads_the_same(games, tmp_path):
    (games / "june.csv").write_bytes(sheet_of(JUNE))
    elo("season", 1850, games, *ASKED, "-o", record := tmp_path / "record.csv")
    header, *rows = record.read_text(encoding="utf-8-sig").splitlines()
    record.write_text("\n".join([header, *sorted(rows, reverse=True)]))
    season = elo_json("season", record, "--as-of", "2026-12-01")
    assert (season["rating"], len(season["tournaments"])) == (1880, 2)
