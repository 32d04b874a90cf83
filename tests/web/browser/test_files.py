"""The screens that take a whole file."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.support import ROOT, SHARED, elo_json, needs_shared

ROWS = [
    ["white", "white_rating", "black", "black_rating", "result"],
    ["=1+1", 1500, "<b>Bo</b>", 1600, "1-0"],
    ["Cy", 1700, "<b>Bo</b>", 1600, "1/2-1/2"],
]
SHEET = b"white,white_rating,black,black_rating,result\nAna,1500,Bo,1600,1-0\n"
RAPID = b'[Event "Club Rapid"]\n[White "Ana"]\n[Black "Bo"]\n[Result "1-0"]\n\n1-0\n'


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.active["A2"].data_type = "s"
    book.save(file)
    return file.getvalue()


def test_a_workbook_is_rated_sorted_and_downloaded_in_that_order(visitor):
    page = visitor.arrive("en/report/").choose("Club night.xlsx", workbook()).page
    visitor.sees("=1+1", "+12.80", within="#details").press("Rating")
    expect(page.locator("#details tbody .link")).to_have_text(["Cy", "<b>Bo</b>", "=1+1"])
    name, content = visitor.download("Download CSV")
    assert name == "club-night.csv"
    assert [line.split(",")[1] for line in content.decode().splitlines()[1:]] == [
        "Cy",
        "<b>Bo</b>",
        "'=1+1",
    ]
    html = visitor.download("Download HTML")[1].decode()
    assert "&lt;b&gt;Bo" in html
    assert "--list" not in html
    sheet = openpyxl.load_workbook(io.BytesIO(visitor.download("Download Excel")[1])).active
    assert {cell.data_type for row in sheet for cell in row if cell.value == "=1+1"} == {"s"}


def test_a_players_card_has_their_name_their_own_k_and_a_way_back(visitor):
    visitor.arrive("en/report/").paste(SHEET.decode()).press("Ana").sees("+12.80")
    visitor.sees("Ana", within=".card-of").sees_no("Your rating")
    visitor.page.get_by_label("This player's K").fill("40")
    visitor.sees("+25.60").press("← Back to everyone").sees("Players")
    visitor.sees("+25.60", "-12.80", within="#details").go("Calculate")
    visitor.sees("An example", within="#app").go("Tournament").press("Ana").sees("+25.60")
    visitor.press("+ Add these games to a season").press("Today")
    visitor.sees("in a tournament", within="h1").sees("+25.60")


@pytest.mark.parametrize("how", ["chosen", "pasted"])
def test_options_belong_to_the_file_that_they_were_set_for(visitor, how):
    def give(name, content):
        if how == "chosen":
            return visitor.choose(name, content)
        visitor.unfold("paste").page.locator("#paste textarea").select_text()
        return visitor.paste(content.decode())

    visitor.arrive("en/report/")
    give("rapid.pgn", RAPID).sees("FIDE rapid", within="#details").unfold("More options")
    visitor.pick(rate="standard").type(k=40, date="2023-05-01")
    visitor.sees("FIDE standard, 2023-05-01", within="#details")
    give("next.csv", SHEET).sees("+12.80", within="#details").sees_no("2023-05-01")


def test_a_second_sheet_is_not_joined_to_the_first_unasked(visitor):
    visitor.arrive("en/report/").paste(SHEET.decode()).unfold("More options").type(k=40)
    visitor.sees("+25.60", within="#details").page.once("dialog", lambda dialog: dialog.accept())
    visitor.paste(SHEET.decode().replace("Ana", "Cy")).sees("Cy", "+12.80", within="#details")
    visitor.sees_no("Ana", within="#details").press("Undo").sees("Ana", "+25.60", within="#details")


def test_ambiguous_dates_mark_their_order(visitor):
    visitor.arrive("en/report/").choose(
        "a.csv", b"date,white,black,result\n03/04/2026,Ana,Bo,1-0\n"
    )
    visitor.page.locator(".problem .choices button").first.click()
    visitor.sees("2026-04-03", within="#details")


def test_files_in_the_encodings_of_windows(visitor):
    visitor.arrive("en/report/")
    for encoding, name in (("cp1252", "Ibáñez"), ("utf-16", "Dvořák")):
        sheet = f"white;black;result\r\n{name};Bo;½-½\r\n".encode(encoding)
        visitor.choose("games.csv", sheet).sees(name, within="#details")


def test_a_dropped_file(visitor):
    path = ROOT / "examples" / "open.trf"
    page = visitor.arrive("en/report/").settle().page
    carried = page.evaluate_handle(
        """(text) => {
            const carried = new DataTransfer();
            carried.items.add(new File([text], "open"));
            return carried;
        }""",
        path.read_text(encoding="utf-8"),
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": carried})
    rows = sorted(elo_json("report", path)["players"], key=lambda row: row["place"])
    expected = [each["name"] for each in rows]
    expect(page.locator("#details tbody .link")).to_have_text(expected)


@needs_shared
@pytest.mark.parametrize(
    "name", ["trf/juniors-latin1.tab", "pgn/twic-round-robin.pgn", "crosstables/swiss.html"]
)
def test_a_players_change_is_the_same_in_the_report_and_in_their_season(visitor, name):
    path = SHARED / "samples" / name
    player = next(each for each in elo_json("report", path)["players"] if each["change"])
    visitor.arrive("en/report/").choose(path.name, path.read_bytes()).press(player["name"])
    visitor.sees(f"{player['change']:+.2f}").press("+ Add these games to a season")
    if name.endswith(".html"):  # It has no date.
        visitor.press("Today")
    visitor.sees("in a tournament", within="h1").sees(f"{player['change']:+.2f}")


def test_a_file_that_cannot_be_read_says_why(visitor):
    visitor.arrive("es/informe/").choose("acta.pdf", b"%PDF-1.7 ...")
    visitor.sees("acta.pdf", "PDF", within=".problem")


def test_a_saved_page_with_a_warning_and_its_national_ratings(visitor):
    saved = (
        "<table><tr><td>Rating calculation<td>Rating national"
        "<tr><td>No.<td>Name<td>RtgI<td>RtgN<td>1.Rd"
        "<tr><td>1<td>Ana<td>2000<td>1700<td>2w1<tr><td>2<td>Bo<td>1900<td>1800<td>1b0</table>"
    )
    visitor.arrive("en/report/").choose("open.html", saved.encode()).sees(
        "+7.20", within="#details"
    )
    visitor.sees("rated only nationally", within="#details > :first-child").unfold("More options")
    visitor.pick(ratings="national").sees("This is an estimate", "+12.80", within="#details")
