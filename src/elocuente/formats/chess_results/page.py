"""What chess-results' pages share: the event's details, and mending rows that a paste broke."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from elocuente.core.reasons import InputError
from elocuente.core.text import clean_name, folded
from elocuente.core.tournaments import Tournament
from elocuente.formats import words
from elocuente.formats.sheets.cells import Row, heading, synonyms
from elocuente.formats.sheets.sections import is_round_heading
from elocuente.formats.tables.table import EventDetails, FoundTable
from elocuente.formats.typed import time_controls
from elocuente.formats.typed.dates import parse_date, settle_order
from elocuente.formats.typed.values import known_rate

_CONTROL_WORDS = (
    "time control, control de tiempo, ritmo de juego, ritme de joc, control de temps, "
    "denbora kontrola, control de tempo, tempo de reflexao, cadence, tempo di riflessione, "
    "cadenza, bedenkzeit"
)
_LABELS = synonyms(
    organizer="organizer s, organizador, organizador es, organizadores, organitzador s, "
    "antolatzailea, organisateur s, organizzatore i, veranstalter",
    federation=words.FEDERATION,
    director="tournament director, director del torneo, director do torneio, turnierdirektor",
    arbiter="chief arbiter, arbitro principal, arbitro, arbitre principal, hauptschiedsrichter",
    location="lugar, lloc, lekua, local, lieu, luogo, ort",
    rounds="number of rounds, numero de rondas, nombre de rondes, txanda kopurua, "
    "numero de roldas, numero di turni, rundenanzahl",
    kind="tournament type, tipo de torneo, tipus de torneig, txapelketa mota, tipo de torneio, "
    "type de tournoi, tipo di torneo, turniermodus",
    ratings="rating calculation, calculo de elo, calcul delo, calcul de lelo, elo kalkulua, "
    "calculo de rating, calcul elo, calcolo elo, elorechnung",
    date=words.DATE,
    control=_CONTROL_WORDS,
)
_CONTROL = re.compile(rf"(?:{words.any_of(_CONTROL_WORDS)}) (\w+)")
# The line of the last update, and the event's dates, are known by their shape in any language.
_UPDATED = re.compile(r"^(last update|ultima actual)|\d\d\.\d\d\.\d{4} \d\d:\d\d:\d\d,")
_DATES = re.compile(r"\d{4}/\d\d/\d\d(?: \D{1,8} \d{4}/\d\d/\d\d)?")
_NOT_TITLES = re.compile(
    r"chess-results|player info|informacion de|crosstable|cuadro cruzado|pairings|emparejamientos"
)
_MOST_TITLE_ROWS = 6


def event_details(rows: Sequence[Row], date_order: str | None = None) -> EventDetails:
    """Read the event's name, dates, rate of play and other details from the rows above a table."""
    rows = [Row(row.line, [*dropwhile(lambda cell: not cell, row.cells)]) for row in rows]
    facts: dict[str, str] = {}
    rate = first_detail = None
    for index, row in enumerate(rows):
        # A label's value is in the next cell, or after a colon.
        written, _, value = row.cell(0).partition(":")
        label = heading(written)
        if label in words.NAME.split(", "):
            break  # From here on, the labels are a player's.
        if stated := _CONTROL.fullmatch(label):
            rate, label = known_rate(stated[1]), "control"
        if label in _LABELS:
            facts.setdefault(_LABELS[label], row.cell(1) or value.strip())
        elif _DATES.fullmatch(row.cell(1)):
            facts.setdefault("date", row.cell(1))
        if first_detail is None and (facts or _UPDATED.search(folded(row.cell(0)[:200]))):
            first_detail = index
    name = _event_name(rows, first_detail)
    rate, rate_notes = (
        (rate, ()) if rate else time_controls.inferred_rate(facts.get("control", ""), name or "")
    )
    written_dates = re.findall(r"\d+[-/.]\d+[-/.]\d+", facts.get("date", "")[:100])
    try:
        order = date_order or settle_order(written_dates)
        dates = [parse_date(each, order) for each in written_dates]
    except InputError:
        dates = []
    host = re.search(r"\( ?([A-Z]{3}) ?\)", facts.get("federation", ""))
    rounds = re.fullmatch(r"\d{1,3}", facts.get("rounds", ""))
    ratings = heading(facts.get("ratings", ""))
    event = Tournament(
        (),
        name,
        start=dates[0] if dates else None,
        end=dates[-1] if dates else None,
        rate=rate,
        host=host[1] if host else None,
        planned_rounds=int(rounds[0]) if rounds else None,
        round_robin=time_controls.is_round_robin(facts.get("kind", "")),
        scheveningen=time_controls.is_scheveningen(facts.get("kind", "")),
        notes=rate_notes,
        rate_notes=rate_notes,
        control=time_controls.time_control(facts.get("control", "")),
        arbiter=clean_name(facts.get("arbiter", "")) or None,
    )
    is_fides = re.search("intern|nazioarte|fide", ratings)
    return EventDetails(event, re.search(r"\bna[tcz]ional", ratings) is not None and not is_fides)


def _event_name(rows: Sequence[Row], first_detail: int | None) -> str | None:
    """Return the event's name: the line above the details, or else the first of a few titles."""
    if first_detail is not None:
        # A label in an unknown language may come first, but it has a value beside it.
        candidates = [row for row in rows[:first_detail] if not any(row.cells[1:])][-1:]
    else:
        candidates = [*rows[:1]] if len(rows) <= _MOST_TITLE_ROWS else []
    for row in candidates:
        is_other = _NOT_TITLES.search(folded(row.text)) or is_round_heading(row.text)
        if not any(row.cells[1:]) and not is_other:
            return row.cell(0)
    return None


# A browser breaks a copied row wherever a cell holds a flag, or a name beside its colour.
TEAM_BOARD = re.compile(r"\d{1,3}[./,]\d{1,2}")  # the match, and the board in it
_BROKEN_BOARD = re.compile(rf"^{TEAM_BOARD.pattern}\t[^\t\n]{{0,5}}\t+$", re.MULTILINE)


def without_flag_breaks(table: FoundTable) -> FoundTable:
    """Rejoin the rows that a paste broke at a flag.

    A broken row stops short at an empty cell, whereas a whole row has the header's width.
    """
    return table._replace(below=_mended(table.below, table.header.cells))


def _mended(rows: Iterable[Row], header: Sequence[str]) -> Iterator[Row]:
    pending: Row | None = None
    for row in rows:
        if pending and not pending.cells[-1] and len(pending.cells) + len(row.cells) <= len(header):
            # After a break, the cell of someone with no title is lost.
            lost_title = not header[len(pending.cells)] and not re.fullmatch(
                "[A-Z]{1,4}|", row.cell(0)
            )
            pending = Row(pending.line, [*pending.cells, *[""] * lost_title, *row.cells])
            continue
        if pending:
            yield pending
        pending = row
    if pending:
        yield pending


def has_broken_boards(text: str) -> bool:
    return _BROKEN_BOARD.search(text) is not None


def with_whole_boards(rows: Iterable[Row]) -> Iterator[Row]:
    """Rejoin a team event's rows. A paste breaks them before each name, and boards also after."""
    pending: Row | None = None
    names_left, after_name = 0, False
    for row in rows:
        starts = _starts_row(row)
        if pending and not starts and after_name:
            pending, after_name = Row(pending.line, [*pending.cells, *row.cells]), False
        elif pending and not starts and names_left and not pending.cells[-1]:
            pending, after_name = (
                Row(pending.line, [*pending.cells[:-1], *row.cells]),
                not row.cells[1:],
            )
            names_left -= 1
        else:
            if pending:
                yield pending
            pending, names_left, after_name = row, 2 * starts, False
    if pending:
        yield pending


def _starts_row(row: Row) -> bool:
    first = row.cell(0)
    is_match = first[:1].isalpha() and first.endswith(".") and row.cell(1).isdecimal()
    return is_match or TEAM_BOARD.fullmatch(first) is not None or is_round_heading(first)
