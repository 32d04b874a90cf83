"""`ratings="national"`, and events that FIDE does not rate."""

from decimal import Decimal

import pytest

import elocuente
from elocuente.core.reasons import InputError
from tests import layouts
from tests.support import codes

DETAILS = "Open del Alfil\nCálculo de elo\t{}\n"
CARD = (
    "Nombre\tAna\nElo nacional\t1700\nElo internacional\t2000\nFIDE elo +/-\t7,2\n"
    "Rd.\tNo.Ini.\t\tNombre\tFIDE\tEloN\tRes.\n1\t2\t\tBo\t1900\t1800\t1\n"
)
CROSSTABLE = "No.\tName\tRtgI\tRtgN\t1.Rd\n1\tAna\t2000\t1700\t2w1\n2\tBo\t1900\t1800\t1b0\n"
PAIRINGS = (
    "Bo.\t\tWhite\tEloI\tEloN\tResult\t\tBlack\tEloI\tEloN\n"
    "1\t\tAna\t2000\t1700\t1 - 0\t\tBo\t1900\t1800\n"
)
TRF = "".join(
    f"{code} {number:4}      {name:33} {rating}{'':27}{rest}\n"
    for code, number, name, rating, rest in [
        ("001", 1, "Ana", 2000, "  1.0    1     2 w 1"),
        ("001", 2, "Bo", 1900, "  0.0    2     1 b 0"),
        ("ESP", 1, "Ana", 1700, ""),
        ("ESP", 2, "Bo", 1800, ""),
    ]
)
FILES = {
    "card": CARD,
    "crosstable": CROSSTABLE,
    "pairings": PAIRINGS,
    "TRF": TRF,
    "results": "white,elo,elon,black,elo,elon,result\nAna,2000,1700,Bo,1900,1800,1-0\n",
    "own games": "mi elo,mi elo nacional,elo rival,elon,result\n2000,1700,1900,1800,1\n",
}


def rated(text, **options):
    return elocuente.tournament(
        source=text.encode(), player="Ana", k=20, date="2026-03-01", **options
    )


@pytest.mark.parametrize("name", FILES)
def test_both_sides_take_the_national_column(name):
    # A gap of 100 expects 0.64 of the stronger player.
    assert rated(FILES[name]).change == rated(FILES[name], ratings="fide").change == Decimal("7.2")
    answer = rated(FILES[name], ratings="national")
    assert (answer.rating, answer.change) == (1700, Decimal("12.8"))
    assert codes(answer)[0] == "national_estimate"
    assert "7.20" not in elocuente.explain(answer)  # the figure that the card prints is FIDE's


@pytest.mark.parametrize("name", ["card", "crosstable", "pairings"])
@pytest.mark.parametrize("lang", ["en", "es"])
def test_an_event_that_is_rated_only_nationally_warns_first(name, lang):
    text = DETAILS.format("Elo nacional") + FILES[name]
    assert codes(rated(text))[0] == "rated_only_nationally"
    warning = elocuente.explain(rated(text), lang).partition("\n\n")[0]
    assert 'ratings="national"' in warning
    assert "rated_only_nationally" not in codes(rated(text, ratings="national"))
    both = DETAILS.format("Elo nacional, Elo internacional") + FILES[name]
    assert "rated_only_nationally" not in codes(rated(both))


@pytest.mark.parametrize("name", ["PGN", "TRF", "results sheet", "FIDE report", "Vega FIDE cards"])
def test_a_file_with_no_national_column_is_refused(name):
    with pytest.raises(InputError, match="no national ratings"):
        elocuente.report(layouts.LAYOUTS[name].file(), ratings="national")


def test_a_ladder_starts_from_the_national_ratings():
    answer = elocuente.ladder(CROSSTABLE.encode(), file_ratings=True, ratings="national", k=20)
    assert {p.name: round(p.rating) for p in answer.players} == {"Ana": 1713, "Bo": 1787}
    assert codes(answer)[0] == "national_estimate"
