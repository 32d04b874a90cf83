"""A coach's squad: a row for each player, with whatever is known of them as the season begins."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import replace

from elocuente.core.games import Card, Rate
from elocuente.core.reasons import Note
from elocuente.core.text import name_list
from elocuente.formats import words
from elocuente.formats.files.sources import Source, opened
from elocuente.formats.ladder_settings import texts as listed_texts
from elocuente.formats.seasons import texts, values
from elocuente.formats.sheets.cells import synonyms, unknown_headings
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.formats.sheets.people import PEOPLE_COLUMNS, read_people

MOST_PLAYERS = 1000
_COLUMNS = PEOPLE_COLUMNS | synonyms(
    surname="last name, surnames, family name, apellido, apellidos",
    name="first name, given name, full name, nombre y apellidos, alumno, alumna",
    rating="fide, elo fide, fide rating, standard, estandar",
    fide_id=f"id, {words.FIDE_ID}",
    born=f"birth, date of birth, birth date, birthday, dob, year, ano, f nac, {words.BORN}",
    list="month, lista, mes",
    rapid="rapid rating, rapidas, elo rapidas",
    blitz="blitz rating, elo blitz",
)


def read_squad(source: Source | GivenRows, notes: list[Note]) -> list[Card]:
    """`rating`, `k`, `games` and `peak` are those of the rate of play that is followed."""
    cards: list[Card] = []

    def add(cells: Mapping[str, str]) -> None:
        card = values.person({**cells, "name": f"{cells['name']} {cells.get('surname', '')}"})
        if card.name is None:
            raise listed_texts.listed_without_name()
        if len(cards) == MOST_PLAYERS:
            raise texts.squad_too_large(limit=MOST_PLAYERS)
        openings = [values.opening(cells, None)]
        openings += [
            values.opening({"list": cells.get("list", ""), "rating": cells[rate]}, rate)
            for rate in (Rate.RAPID, Rate.BLITZ)
            if cells.get(rate)
        ]
        cards.append(replace(card, openings=tuple(openings)))

    with nullcontext(source) if isinstance(source, GivenRows) else opened(source) as file:
        header = read_people(file, _COLUMNS, add, notes)
        if header is None or not cards:
            raise texts.not_a_squad().at("squad")
    if unused := name_list(unknown_headings(header, _COLUMNS)):
        notes.append(texts.columns_unused(names=unused))
    return cards
