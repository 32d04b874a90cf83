from datetime import date

import pytest

from elocuente.core.reasons import InputError
from elocuente.formats.typed.dates import parse_cell_date, parse_date


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-20", "2026.3.20", "20260320", "2026-03-20T18:30:00Z", "20/03/26", "3/20/2026"),
        *("20 de marzo de 2026", "March 20, 2026", "20-mar-26", "46101"),
    ],
)
def test_spellings(text):
    assert parse_cell_date(text, None) == date(2026, 3, 20)


@pytest.mark.parametrize(
    ("text", "code"),
    [("03/04/2026", "ambiguous_date"), ("2026-02-30", "not_a_date"), ("46101", "not_a_date")],
)
def test_refusals(text, code):
    with pytest.raises(InputError, match=code):
        parse_date(text)
