"""The views of a tournament's file, and what the user corrects in them."""

import pytest

from tests.support import ROOT
from tests.web.forms import ask, row

EXAMPLE = (ROOT / "src/elocuente/web/static/example.trf").read_bytes()


def view(question, content=EXAMPLE, corrections=(), **args):
    return ask(question, [("event.trf", content)], args=args, corrections=corrections)


def corrected(number, **facts):
    """As the page makes it from the card that is open."""
    return [row(**view("report", player=f"#{number}")["card"]["key"], **facts)]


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
    assert row_of(view("report", corrections=corrected(1, k=10)), "Aldana").split()[-3:] == [
        "+13.80",
        "K",
        "10",
    ]


def test_a_corrected_rating_reaches_the_opponents():
    reply = view("report", corrections=corrected(1, rating=2100))
    assert "2100" in row_of(reply, "Aldana")
    assert row_of(reply, "Brisel").split() != row_of(view("report"), "Brisel").split()


def test_a_wrong_correction_marks_its_field():
    wrong = corrected(1, k="x")
    error = view("report", corrections=wrong, player="#1")["error"]
    assert (error["field"], error["row"]) == ("k", wrong[0]["id"])


def test_a_correction_follows_its_player_in_a_later_export_and_stays_out_of_other_events():
    header = "round,white,white_rating,black,black_rating,result,event\n"
    rounds = ["1,Ana Gil,1800,Bo Li,1800,1-0,Open\n", "2,Cy Do,1800,Bo Li,1800,0-1,Open\n"]
    first, later = (header + "".join(each) for each in (rounds[:1], rounds[::-1]))
    own = [row(**view("report", first.encode(), player="Ana Gil")["card"]["key"], k=40)]

    def changes(content):
        players = view("report", content.encode(), own)["answer"]["players"]
        return {each["name"]: each["change"] for each in players}

    assert changes(later) == {"Ana Gil": 20, "Bo Li": 0, "Cy Do": -10}
    assert changes(later.replace("Open", "Cup"))["Ana Gil"] == 10


@pytest.mark.parametrize(("sex", "open_to_her"), [(b"w", True), (b"m", False)])
def test_the_files_sex_decides_the_womens_norms(sex, open_to_her):
    event = EXAMPLE.replace(b"1 wWIM", b"1 " + sex + b"   ")
    assert ("WGM norm  achieved" in view("event_norms", event, player="#1")["text"]) is open_to_her


def test_a_corrected_year_of_birth_reaches_the_prizes():
    assert "Huerga" in view("event_prizes", prizes="u14")["text"]
    assert (
        "Durel" in view("event_prizes", prizes="u14", corrections=corrected(4, born=2013))["text"]
    )


def test_the_facts_that_the_user_gives_reach_the_norms():
    assert view("event_counts", time_control="60+0")["counts"]["norms"] == 0
    assert view("event_counts", time_control="90+30", host="ESP")["counts"]["norms"] == 1
