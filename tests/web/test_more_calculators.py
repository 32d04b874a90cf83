"""Whole files, targets, ladders and Glicko on the page."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.support import ROOT, SHARED, elo_json, needs_shared

ROWS = [
    ["white", "white_rating", "black", "black_rating", "result"],
    ["=1+1", 1500, "<b>Bo</b>", 1600, "1-0"],
    ["Cy", 1700, "<b>Bo</b>", 1600, "1/2-1/2"],
]
# Eight opponents average 2402, and the ninth is raised to 2200: 7 of 9 make a performance of 2600.
NORM = "en/need/#v=1&norm=GM&federation=ESP&sex=m&event_kind=swiss" + "".join(
    f"&game={rating}:{result}&game_title=GM&game_federation={federation}"
    for rating, result, federation in zip(
        [2050, *[2402] * 8], [1] * 6 + [0.5, 0, "LAST"], ["FRA", "GER", "ITA"] * 3, strict=True
    )
)


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.active["A2"].data_type = "s"
    book.save(file)
    return file.getvalue()


def names(page):
    return page.locator("#details tbody .link").all_inner_texts()


def downloaded(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.press(button)
    return download.value.path().read_bytes()


def test_a_workbook_is_rated_sorted_opened_and_downloaded(visitor):
    page = visitor.follow("en/report/").settle().page
    visitor.choose("#drop input", "games.xlsx", workbook()).sees(
        "=1+1", "+12.80", within="#details"
    )
    visitor.press("Rating")
    assert names(page) == ["Cy", "<b>Bo</b>", "=1+1"]
    assert "'=1+1" in downloaded(visitor, "Download CSV").decode()
    assert "&lt;b&gt;Bo" in downloaded(visitor, "Download HTML").decode()
    sheet = openpyxl.load_workbook(io.BytesIO(downloaded(visitor, "Download Excel"))).active
    assert {cell.data_type for row in sheet for cell in row if cell.value == "=1+1"} == {"s"}
    visitor.press("<b>Bo</b>").sees("-10.00")  # 20 × (0.5 - 0.64 - 0.36)
    assert "/en/tournament/" in page.url
    expect(page.locator(".game")).to_have_count(2)


def test_files_in_the_encodings_of_windows(visitor):
    visitor.follow("en/report/").settle()
    for encoding, name in (("cp1252", "Ibáñez"), ("utf-16", "Dvořák")):
        sheet = f"white;black;result\r\n{name};Bo;½-½\r\n".encode(encoding)
        visitor.choose("#drop input", "games.csv", sheet).sees(name, within="#details")


def test_a_dropped_file(visitor):
    path = ROOT / "examples" / "open.trf"
    page = visitor.follow("en/report/").settle().page
    carried = page.evaluate_handle(
        """(text) => {
            const carried = new DataTransfer();
            carried.items.add(new File([text], "open"));
            return carried;
        }""",
        path.read_text(encoding="utf-8"),
    )
    page.dispatch_event("#drop", "drop", {"dataTransfer": carried})
    expected = [each["name"] for each in elo_json("report", path)["players"]]
    expect(page.locator("#details tbody .link")).to_have_text(expected)


@needs_shared
@pytest.mark.parametrize(
    "name", ["trf/juniors-latin1.tab", "pgn/twic-round-robin.pgn", "crosstables/swiss.html"]
)
def test_a_players_change_is_the_same_in_the_report_and_in_the_rows(visitor, name):
    path = SHARED / "samples" / name
    player = next(each for each in elo_json("report", path)["players"] if each["change"])
    visitor.follow("en/report/").settle().choose("#drop input", path.name, path.read_bytes())
    visitor.press(player["name"]).sees(f"{player['change']:+.2f}")


def test_a_file_that_cannot_be_read_says_why(visitor):
    visitor.follow("es/informe/").settle().choose("#drop input", "acta.pdf", b"%PDF-1.7 ...")
    visitor.sees("acta.pdf", "PDF", within=".problem")


def test_a_ladder_and_a_players_history(visitor):
    sheet = b"winner;loser\nAna;Bo\n"
    visitor.follow("en/ladder/").settle().choose("#drop input", "club.csv", sheet)
    visitor.sees("1510", "1490", within="#details")
    assert "Bo" in downloaded(visitor, "Download CSV").decode()
    visitor.press("Bo").sees("1490").sees("Ana", within="#details")
    visitor.follow("en/ladder/").settle().sees("Leader")  # Bo is not sought in the example.


def test_glickmans_example(visitor):
    visitor.follow("en/glicko/").settle().sees("1464", "151.5")


def test_what_is_needed_shares_the_tournaments_games(visitor):
    page = visitor.follow("en/tournament/#v=1&rating=1500&k=20&game=1600:1&game=1500:1").page
    page.locator("[data-part=result]").last.select_option("open")
    # +12.80 so far, and a win adds 10.
    visitor.sees("+12.80").follow("en/need/").type(target=1520).settle()
    visitor.sees("1523", "1513", "1503", within="#details")
    expect(page.locator("#headline b").first).to_have_text("a win")


def test_the_last_round_of_a_norm(visitor):
    visitor.follow(NORM.replace("LAST", "open") + "&goal=norm").settle()
    expect(visitor.page.locator("#headline b").first).to_have_text("a draw")


@pytest.mark.parametrize("address", ["en/need/", "es/que-necesito/"])
def test_the_checklist_prints_on_one_sheet(visitor, address):
    visitor.follow(NORM.replace("LAST", "0.5").replace("en/need/", address) + "&goal=checklist")
    visitor.settle().sees("2600", "2380", within="#details").page.emulate_media(media="print")
    for paper in ("A4", "Letter"):
        margins = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
        assert (
            len(re.findall(rb"/Type /Page\b", visitor.page.pdf(format=paper, margin=margins))) == 1
        )


def test_games_from_a_link_follow_to_what_is_needed(visitor):
    page = visitor.follow("en/tournament/#v=1&rating=1500&k=20&game=1600:1&game=1500:open").page
    page.get_by_role("link", name="What do I need?").click()
    visitor.type(target=1520).sees("a win")


def test_a_page_that_joins_other_tournaments_is_checked_with_their_k(visitor):
    visitor.follow("en/tournament/#v=1&rating=1900&k=40&game=1900:0.5").press(
        "+ Add another tournament"
    )
    visitor.paste((ROOT / "examples" / "fide-page.txt").read_text(encoding="utf-8"))
    visitor.sees("+26.00").sees("With K 20", within="#paste")


def test_a_pasted_cards_federation_follows_to_the_norm(visitor):
    card = "Name\tAlfil, Inés\nRating\t1500\nFederation\tPOR\n"
    card += "Rd.\tSNo\t\tName\tRtg\tFED\tRes.\n1\t2\t\tPeón, Raúl\t1600\tESP\t1"
    visitor.follow("en/tournament/#v=1&rating=1500&k=20&game=1500:0").paste(card).sees("+12.80")
    expect(visitor.follow("en/need/").page.locator("[name=federation]")).to_have_value("POR")


def test_a_saved_page_with_a_warning_and_its_national_ratings(visitor):
    saved = (
        "<table><tr><td>Rating calculation<td>Rating national"
        "<tr><td>No.<td>Name<td>RtgI<td>RtgN<td>1.Rd"
        "<tr><td>1<td>Ana<td>2000<td>1700<td>2w1<tr><td>2<td>Bo<td>1900<td>1800<td>1b0</table>"
    )
    page = visitor.follow("en/report/").settle().page
    visitor.choose("#drop input", "open.html", saved.encode()).sees("+7.20", within="#details")
    expect(page.locator("#details > :first-child")).to_contain_text("rated only nationally")
    page.get_by_text("More options").click()
    page.get_by_label("Ratings to use").select_option("national")
    visitor.sees("This is an estimate", "+12.80", within="#details")


def test_a_pasted_card_at_its_national_ratings(visitor):
    page = visitor.follow("en/tournament/").settle().page
    visitor.paste(
        "Nombre\tAna\nElo nacional\t1700\nElo internacional\t2000\n"
        "Rd.\tNo.Ini.\t\tNombre\tFIDE\tEloN\tRes.\n1\t2\t\tBo\t1900\t1800\t1\n"
    ).sees("+7.20")
    page.get_by_label("Ratings to use").select_option("national")
    visitor.sees("+12.80").sees("This is an estimate", within="#paste .understood")
