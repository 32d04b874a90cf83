import pytest

from elocuente.core.reasons import InputError, located
from elocuente.core.text import quoted


def test_the_innermost_place_is_kept_and_the_rest_is_filled_in():
    outer, inner = located(file="outer.zip", line=1, sheet="2026"), located(file="inner.csv")
    with pytest.raises(InputError) as caught, outer, inner:
        raise InputError("not_a_rating", line=7)
    assert (caught.value.file, caught.value.line, caught.value.sheet) == ("inner.csv", 7, "2026")


def test_a_quote_takes_60_characters_at_most():
    assert quoted("x" * 60) == "x" * 60
    assert quoted("x" * 61) == "x" * 59 + "…"
