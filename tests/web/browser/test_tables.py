"""A table's order, and the files that it is saved in."""

from playwright.sync_api import expect

from tests.support import ROOT

EVENT = (ROOT / "src/elocuente/web/static/example.trf").read_bytes()


def test_a_sort_belongs_to_one_table_of_one_file(visitor):
    page = visitor.arrive("en/report/").choose("event.trf", EVENT).page
    first, sorted_by = page.locator("#details tbody .link").first, page.locator("[aria-sort]")
    visitor.settle().press("Name")
    expect(first).to_have_text("Aldana, Irene")

    visitor.press("Prizes").sees("Overall", within="#details")
    assert sorted_by.count() == 0
    visitor.press("Rating").press("Standings").sees("Jarque", within="#details")
    visitor.page.get_by_label("Show all the figures").check()
    visitor.sees("APPO", within="#details").press("Aldana, Irene").press("← Back to everyone")
    expect(sorted_by).to_have_text("Name")

    visitor.choose("next.trf", EVENT.replace(b"Jarque", b"Zarque"))
    visitor.sees("Zarque", within="#details")
    assert (sorted_by.count(), first.inner_text()) == (0, "Brisel, Tomás")


def test_every_download_has_its_media_type(visitor):
    page = visitor.having("{").arrive("en/report/").settle().page
    page.evaluate(
        """() => {
            const create = URL.createObjectURL;
            window.types = [];
            URL.createObjectURL = (blob) => (types.push(blob.type), create(blob));
        }"""
    )
    for kind in ("a copy", "CSV", "HTML", "Excel"):
        visitor.download(f"Download {kind}")
    visitor.go("Club").press("Start your club").press("Start the club").go("Share")
    visitor.settle().download("Download the site")
    assert page.evaluate("types") == [
        "application/json",
        "text/csv",
        "text/html",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        "application/zip",
    ]
