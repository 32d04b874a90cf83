"""The views of a tournament's file, and what the user corrects in them."""

import pytest

from tests.support import ROOT
from tests.web.forms import ask

EXAMPLE = (ROOT / "src/elocuente/web/static/example.trf").read_bytes()


def view(question, content=EXAMPLE, **args):
    return ask(question, [("event.trf", content)], args=args)


def row_of(reply, name):
    return next(line for line in reply["text"].splitlines() if name in line)


def test_the_buttons_count_errors_and_norms():
    assert view("event_counts")["counts"] == {"checks": 0, "norms": 1}
    repeated = EXAMPLE.replace(b"99000102", b"99000101")
    assert view("event_counts", repeated)["counts"]["checks"] == 1


def test_the_checks_answer_where_the_standings_cannot():
    clash = EXAMPLE.replace(b"10 w 1     2 w =", b"10 w 1     2 w 1")
    assert "error" in view("report", clash)
    assert "disagrees" in view("event_checks", clash)["text"]


def test_a_file_that_is_no_trf_has_no_checks_and_no_error():
    assert "not a TRF" in view("event_checks", b"white,black,result\nAna,Bo,1-0\n")["text"]


def test_a_corrected_k_shows_in_the_table():
    # She has 6 points, where the table expects 4.62.
    assert row_of(view("report"), "Aldana").split()[-1] == "+27.60*"
    assert row_of(view("report", **{"k#1": "10"}), "Aldana").split()[-3:] == ["+13.80", "K", "10"]


def test_a_corrected_rating_reaches_the_opponents():
    corrected = view("report", **{"rating#1": "2100"})
    assert "2100" in row_of(corrected, "Aldana")
    assert row_of(corrected, "Brisel").split() != row_of(view("report"), "Brisel").split()


def test_a_wrong_correction_marks_its_field_but_never_hides_the_table():
    assert view("report", **{"k#1": "x", "player": "#1"})["error"]["field"] == "k#1"
    assert "Brisel" in view("report", **{"k#1": "x"})["text"]


@pytest.mark.parametrize(("sex", "open_to_her"), [(b"w", True), (b"m", False)])
def test_the_files_sex_decides_the_womens_norms(sex, open_to_her):
    event = EXAMPLE.replace(b"1 wWIM", b"1 " + sex + b"   ")
    assert ("WGM norm  achieved" in view("event_norms", event, player="#1")["text"]) is open_to_her


def test_a_corrected_year_of_birth_reaches_the_prizes():
    assert "Huerga" in view("event_prizes", prizes="u14")["text"]
    assert "Durel" in view("event_prizes", prizes="u14", **{"born#4": "2013"})["text"]


def test_the_facts_that_the_user_gives_reach_the_norms():
    assert view("event_counts", time_control="60+0")["counts"]["norms"] == 0
    assert view("event_counts", time_control="90+30", host="ESP")["counts"]["norms"] == 1
