"""A file that is something else is named for what it is, with a cure that fits the question."""

import pytest

import elocuente
from elocuente.core.reasons import InputError
from tests.layouts import page, row
from tests.support import zipped


def refusal(question, *args, **options):
    with pytest.raises(InputError) as caught:
        question(*args, **options)
    return str(caught.value)


NOT_TABLES = {
    "empty": b"",
    "a picture,": b"\xff\xd8\xff\xe0\0\x10JFIF\0",
    "a text document": zipped(**{"word/document.xml": "", "[Content_Types].xml": ""}),
    "text document": zipped(
        **{"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}
    ),
    "document": rb"{\rtf1\ansi Hola}",
    "plain text": b"Dear Ana,\n\nThank you for the 20 euros, and for coming on 3 March.\n\nLuis\n",
    "XML": b'<?xml version="1.0"?><Tournament/>',
    "no crosstable": b"<html><body><p>News of the club</p></body></html>",
}


@pytest.mark.parametrize("what", NOT_TABLES)
def test_the_cure_is_the_questions_own(what):
    for question in (elocuente.report, elocuente.ladder):
        said = refusal(question, NOT_TABLES[what])
        assert what in said
        assert "everyone's games" in said
        assert "1850:1" not in said
    assert "1850:1" in refusal(elocuente.tournament, 1800, source=NOT_TABLES[what])


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (
            b"Starting rank\nNo.,,Name,FED,Rtg\n1,FM,Roca,ESP,2200\n2,,Soto,ESP,2100\n",
            "lists players",
        ),
        (b"Rank;Name;Rating;Points\n1;Roca;2200;1\n2;Soto;2100;0\n", "lists players"),
        (b"Rk.;Name;1;2\n1;Roca;1;1\n2;Soto;0;1\n3;Mora;0;0\n", "lists players"),
        (page([], [row("No.", "Team", "Team", "Res.", ":", "Res.")], []).file(), "board pairings"),
        (b'{"id":"a1","players":{}}\n{"id":"a2"}\n', "as PGN"),
        (b"No\tName\tRtg\tTotal\t1\n1\tRoca\t2000\t1\t2:W\n", "Swiss Perfect"),
    ],
)
def test_other_tables_and_exports(data, said):
    assert said in refusal(elocuente.report, data)
    assert said in refusal(elocuente.performance, source=data)
