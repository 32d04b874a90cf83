import datetime
import io
from decimal import Decimal

import openpyxl
import pytest

from elocuente.render.language import Words
from elocuente.render.sheets import Sheet, as_csv, as_xlsx

DAY = datetime.date(2026, 3, 22)
SHEET = Sheet(
    "Open: A/B",
    ["name", "rating", "change", "expected", "date"],
    [["Muñoz, Inés", 1850, Decimal("-12.80"), 0.25, DAY], ["Bo", None, None, None, None]],
)
RISKY = ["=1+1", "+34 600", "-2+3", "@SUM(A1)", " =1+1", "\t=1+1"]


@pytest.mark.parametrize(
    ("language", "row"),
    [
        ("en", '"Muñoz, Inés",1850,-12.80,0.25,2026-03-22'),
        ("es", "Muñoz, Inés;1850;-12,80;0,25;2026-03-22"),
    ],
)
def test_csv_is_written_as_excel_expects_it_in_each_language(language, row):
    content = as_csv(SHEET, Words(language))
    assert content.startswith(b"\xef\xbb\xbfname")
    assert content.decode().split("\r\n")[1] == row


@pytest.mark.parametrize("name", RISKY)
def test_csv_text_is_never_a_formula(name):
    content = as_csv(Sheet("", ["name"], [[name]]), Words("en"))
    assert content.decode().splitlines()[1].startswith("'")


def test_xlsx_keeps_each_type():
    page = openpyxl.load_workbook(io.BytesIO(as_xlsx(SHEET))).active
    assert page.title == "Open  A B"
    assert list(page.values)[1:] == [
        ("Muñoz, Inés", 1850, -12.8, 0.25, datetime.datetime(2026, 3, 22)),
        ("Bo", None, None, None, None),
    ]


@pytest.mark.parametrize("name", [*RISKY, "#N/A", "007", "a\x00b\x1b\uffff\ud800"])
def test_xlsx_text_stays_text(name):
    content = as_xlsx(Sheet("Players", ["name"], [[name]]))
    cell = openpyxl.load_workbook(io.BytesIO(content)).active["A2"]
    assert cell.data_type == "s"
    assert cell.value == name or not name.isprintable()
