import pytest

from elocuente.formats.sheets.cells import filled_rows, find_delimiter, raw_rows


@pytest.mark.parametrize(
    ("text", "delimiter"),
    [
        ("Ruiz, Ana;Gil, Luis;0,5\n" * 3, ";"),
        ("a,b,c\n" + "Ana,Luis,x|y\n" * 3, ","),
        ("Liga, marzo\nAna\tLuis\t1\n", "\t"),
        ("sep=|\na,b|c\n", "|"),
    ],
)
def test_delimiters(text, delimiter):
    assert find_delimiter(text) == delimiter


def test_rows_keep_their_lines():
    rows = filled_rows(raw_rows(['a,b\n\n1,"two\n', 'lines"\n , \n3, 4\n'], ","))
    assert list(rows) == [(1, ["a", "b"]), (3, ["1", "two\nlines"]), (6, ["3", "4"])]
