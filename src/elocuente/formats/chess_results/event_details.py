"""What chess-results and Swiss-Manager print about an event, above a table."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from elocuente.core.reasons import InputError
from elocuente.core.text import quoted
from elocuente.core.tournaments import Tournament
from elocuente.formats import texts
from elocuente.formats.sheets.cells import Row, heading, synonyms
from elocuente.formats.typed.dates import parse_date, settle_order
from elocuente.formats.typed.time_controls import inferred_rate, is_round_robin
from elocuente.formats.typed.values import known_rate

_LABELS = synonyms(
    organizer="organizer s, organizador, organizador es, organizadores",
    federation="federacion",
    director="tournament director, director del torneo",
    arbiter="chief arbiter, arbitro principal, arbitro",
    location="lugar",
    rounds="number of rounds, numero de rondas",
    kind="tournament type, tipo de torneo",
    ratings="rating calculation, calculo de elo",
    date="fecha",
    control="time control, control de tiempo",
)
_CONTROL = re.compile(r"(?:time control|control de tiempo) (\w+)")
_UPDATED = ("last update", "ultima actual")
_CARD_STARTS = ("name", "nombre")
_NOT_TITLES = re.compile(r"chess-results|player info|informacion de|crosstable|cuadro cruzado")
_MOST_TITLE_ROWS = 6


def event_details(rows: Sequence[Row], date_order: str | None = None) -> tuple[Tournament, bool]:
    """The event with no players yet, and whether it is rated only nationally."""
    rows = [Row(row.line, [*dropwhile(lambda cell: not cell, row.cells)]) for row in rows]
    facts: dict[str, str] = {}
    rate = first_detail = None
    for index, row in enumerate(rows):
        # A label's value is in the next cell, or after a colon.
        written, _, value = row.cell(0).partition(":")
        label = heading(written)
        if label in _CARD_STARTS:
            break  # From here on, the labels are a player's.
        if stated := _CONTROL.fullmatch(label):
            rate, label = known_rate(stated[1]), "control"
        if label in _LABELS:
            facts.setdefault(_LABELS[label], row.cell(1) or value.strip())
        if first_detail is None and (label in _LABELS or label.startswith(_UPDATED)):
            first_detail = index
    name = _name(rows, first_detail)
    rate, rate_notes = (rate, ()) if rate else inferred_rate(facts.get("control", ""), name or "")
    notes = rate_notes
    written_dates = re.findall(r"\d+[-/.]\d+[-/.]\d+", facts.get("date", "")[:100])
    try:
        order = date_order or settle_order(written_dates)
        dates = [parse_date(each, order) for each in written_dates]
    except InputError:
        dates, notes = [], (*notes, texts.date_unreadable(value=quoted(facts["date"])))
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
        round_robin=is_round_robin(facts.get("kind", "")),
        notes=notes,
        rate_notes=rate_notes,
    )
    return event, re.search(r"\bna[tc]ional", ratings) is not None and "intern" not in ratings


def _name(rows: Sequence[Row], first_detail: int | None) -> str | None:
    """The line above the details. With no details, the first of a few title lines."""
    if first_detail is not None:
        candidates = rows[:first_detail][-1:]
    else:
        candidates = rows[:1] if len(rows) <= _MOST_TITLE_ROWS else ()
    for row in candidates:
        if not any(row.cells[1:]) and not _NOT_TITLES.search(row.cell(0).casefold()):
            return row.cell(0)
    return None
