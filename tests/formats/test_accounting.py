"""No row is lost in silence: damaged files, bad rows, and files that stop short."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import elocuente
from elocuente.core.reasons import InputError
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.registry import read_file
from elocuente.formats.sheets.cells import Row
from tests import layouts
from tests.layouts import CROSS_CHECKED, EXPECTED, LAYOUTS, LISTS, PAGES, games_of
from tests.support import FIXTURES, codes, elo, elo_error

DAMAGE = st.lists(
    st.tuples(st.sampled_from(["drop", "repeat", "join"]), st.integers(0, 99)),
    min_size=1,
    max_size=3,
)


def damaged(lines, damage, joint=""):
    lines = list(lines)
    for action, place in damage:
        at = place % len(lines)
        kept = {"drop": [], "repeat": [lines[at]] * 2, "join": [joint.join(lines[at : at + 2])]}
        lines[at : at + 1 + (action == "join")] = kept[action]
    return lines


def attempt(read, *args):
    """What it reads, or its refusal, which is never that of a row that was forgotten."""
    try:
        return read(*args)
    except InputError as error:
        if error.code == "rows_unaccounted":
            raise
        return error


def without_rounds(games):
    return Counter(game[1:] for game in games.elements())


def new_notes(field, written):
    return set(codes(field)) - set(codes(games_of(written.file())[1]))


@pytest.mark.parametrize("name", LISTS)
@settings(max_examples=40)
@given(DAMAGE)
def test_every_game_that_remains_in_a_list_is_read(name, damage):
    written = LISTS[name]
    body = damaged(written.body, damage)
    read = attempt(games_of, written.file(body))
    if isinstance(read, InputError):
        # Only two rows of a sheet that have become one are unreadable.
        assert name not in PAGES
        assert "join" in dict(damage)
        assert read.line
        return
    text, has_game = "\n".join(body), re.compile("[10½] - [10½]").search
    rows = zip(filter(has_game, written.body), EXPECTED, strict=True)
    written_times = +Counter({game[1:]: text.count(row) for row, game in rows})
    assert without_rounds(read[0]).keys() == written_times.keys()
    # A copy counts once, unless it may be a rematch. Either way it is said.
    copies = written_times.total() - read[0].total()
    assert (copies > 0) == ("game_given_twice" in codes(read[1]))
    assert copies >= 0


@pytest.mark.parametrize("name", CROSS_CHECKED)
@settings(max_examples=60)
@given(DAMAGE)
def test_a_missing_or_repeated_row_is_reported_where_the_file_reveals_it(name, damage):
    written = CROSS_CHECKED[name]
    read = attempt(games_of, written.file(damaged(written.body, damage)))
    if not isinstance(read, InputError):
        games, field = read
        assert without_rounds(games) == without_rounds(EXPECTED) or new_notes(field, written)


@pytest.mark.parametrize("name", PAGES)
@settings(max_examples=25)
@given(DAMAGE)
def test_the_ledger_has_every_row_below_the_header(name, damage):
    written, ledger = PAGES[name], Ledger()
    body = damaged(written.body, damage)
    if isinstance(attempt(read_file, written.file(body), ReadOptions(), ledger), InputError):
        assert name in CROSS_CHECKED
        return
    text = re.sub("<table>.*?</table>", "", "\n".join(body))
    rows = len(re.findall("<tr>|<caption>|<h[235]>", text))
    assert ledger.row_counts.total() == rows + ("cards" in name)  # with the first card's caption


@pytest.mark.parametrize("name", ["card.txt", "fide-page.txt", "games.csv"])
@settings(max_examples=80)
@given(DAMAGE)
def test_one_players_games_change_only_with_a_note_or_as_their_rows_do(name, damage):
    lines = (FIXTURES / "files" / name).read_text("utf-8").splitlines()
    start = next(at for at, line in enumerate(lines) if re.match(r"Rd\.|Rc|.*;|.*,.*,", line)) + 1
    body = damaged(lines[start:], damage, "\t") if len(damage) < len(lines[start:]) else []
    clean = read_file("\n".join([*lines, ""]).encode(), ReadOptions())[1]
    read = attempt(read_file, "\n".join([*lines[:start], *body, ""]).encode(), ReadOptions())
    if isinstance(read, InputError):
        return
    _, card = read
    if name == "games.csv":
        assert len(card.games) + codes(card).count("row_skipped") == len(body)
    else:
        scores = [[(game.opponent, game.score) for game in each.games] for each in (card, clean)]
        assert scores[0] == scores[1] or set(codes(card)) - set(codes(clean))


def test_a_gap_in_the_boards_is_reported():
    written = layouts.chess_results_pairings()
    assert "boards_missing" in codes(games_of(written.file(written.body[1:]))[1])


def test_a_reader_that_forgets_a_row_gives_no_answer():
    rows = [Row(1, ["a"]), Row(2, ["b"]), Row(3, ["c"])]
    row_counts = {"a": "a game", "b": RowKind.HEADING}
    with pytest.raises(InputError, match="rows_unaccounted"):
        list(Ledger().entries(rows, lambda row: row_counts.get(row.cell(0))))


BAD_FILES = {
    "results": ("white,black,result", "Ana,Bo,7"),
    "own games": ("opponent_rating,result", "1850,7"),
    "list": ("1850:1", "1850:7"),
    "PGN": ("", '[White "A"] [Black "B"] [Result "7"] *'),
    "crosstable": ("No.;Name;1.Rd", "1;Ana;2w7"),
    "TRF": (layouts.trf().body[0], "001 " + "?" * 90),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_thirty_bad_rows_are_reported_at_once(name):
    header, bad = BAD_FILES[name]
    with pytest.raises(InputError) as caught:
        elocuente.tournament(1800, source="\n".join([header, *[bad] * 30, ""]).encode())
    first, rest, *_ = str(caught.value).split("\n")
    assert first.startswith("line 2:")
    assert re.findall(r"\d+", rest) == ["29", *map(str, range(3, 32))]


def test_each_cause_is_told_and_the_list_stays_short(tmp_path):
    path = tmp_path / "club.csv"
    rows = ["2026-01-01,A,B,7", "soon,A,B,1", "2026-01-01,A,,1"] * 100_000
    path.write_text("\n".join(["date,white,black,result", *rows]))
    error = elo("ladder", path).err
    assert all(each in error for each in ('"7"', '"soon"', "no opponent", "stopped at 1000"))
    assert len(error) < 1500
    assert elo_error("ladder", path)["line"] == 2


def told_of_the_cut(data):
    try:
        said = elocuente.explain(elocuente.report(data))
    except InputError as error:
        said = str(error)
    return "ends in the middle of a game" in " ".join(said.split())


@pytest.mark.parametrize("name", [name for name in LAYOUTS if name != "PGN column"])
def test_a_file_that_stops_in_a_row_says_so(name):
    written = LAYOUTS[name]
    assert not told_of_the_cut(written.file())
    assert not told_of_the_cut(written.file().rstrip())
    for lost in (len(written.body[-1]) // 2, 3):
        text = "\n".join([*written.head, *written.body])
        assert told_of_the_cut(text[:-lost].encode()) or text[:-lost].endswith(";½ "), lost


def test_rows_that_are_typed_without_their_last_cells_are_no_cut():
    assert not told_of_the_cut(b"white,black,result,notes\nAna,Bo,1\nBo,Cy,0")


@pytest.mark.parametrize("question", [elocuente.report, elocuente.ladder])
def test_two_opponents_in_one_round_is_a_warning_at_the_top(question):
    answer = question(b"round,white,black,result\n1,Ana,vapaa,1\n1,Bo,vapaa,1\n2,Ana,Bo,0\n")
    assert codes(answer)[0] == "opponents_in_one_round"
    assert elocuente.explain(answer).startswith('Warning\n  - "vapaa" has more than one opponent')
    assert elocuente.explain(answer).count("more than one opponent") == 1


def test_a_match_of_two_games_in_a_round_is_no_warning():
    answer = elocuente.report(b"round,white,black,result\n1,Ana,Bo,1\n1,Bo,Ana,1\n")
    assert "opponents_in_one_round" not in codes(answer)


def test_a_last_row_without_its_remark_is_no_cut():
    assert not told_of_the_cut(b"white,black,result,notes\nAna,Bo,1,long\nBo,Cy,0")


@pytest.mark.parametrize(
    "written", [layouts.info64(), layouts.results_sheet()], ids=["page", "sheet"]
)
def test_games_above_the_first_header_are_listed(written):
    *titles, header = written.head
    body = [*written.body[:3], header, *written.body[3:]]
    assert codes(games_of(written._replace(head=titles).file(body))[1]).count("row_skipped") == 3


def test_a_last_game_with_no_result_yet_is_no_cut():
    text = layouts.trf().file().replace(b"6 w 1\n", b"6 w\n").removesuffix(b" 0\n")
    assert elocuente.report(text).games_played == 8
    assert not told_of_the_cut(text)
