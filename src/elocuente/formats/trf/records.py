"""The lines of a TRF that describe the event: its facts, its dates and how it is ranked."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal

from elocuente.core.games import Kind, Score, TimeControl
from elocuente.core.reasons import InputError
from elocuente.core.standings import Ranking, Scoring
from elocuente.core.text import quoted
from elocuente.formats.trf import texts
from elocuente.formats.typed.dates import DATE_ORDERS, parse_date
from elocuente.formats.typed.tiebreaks import stated_tie_breaks
from elocuente.formats.typed.time_controls import time_control


def trf_lines(text: str) -> list[str]:
    return [each.strip() for each in text.replace("\xa0", " ").split("\n")]


class Records:
    """The first line of each type, by its code."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.written: dict[str, str] = {}  # with its columns kept
        self.lines: dict[str, int] = {}  # also of those that are empty
        for number, line in enumerate(lines, start=1):
            if len(line) >= 3 and line[:3] not in self.written:
                self.lines[line[:3]] = number
                if len(line) > 4:
                    self.written[line[:3]] = line[4:]

    def first(self, *codes: str) -> str:
        """The first of these that the file has."""
        return next((code for code in codes if code in self.written), codes[0])

    def text(self, *codes: str) -> str:
        return self.written.get(self.first(*codes), "").strip()

    def count(self, *codes: str) -> int | None:
        found = re.match(r"\d{1,6}", self.text(*codes))
        return int(found[0]) if found else None

    @property
    def planned_rounds(self) -> int | None:
        found = re.fullmatch(r"\d{1,3}", self.text("142", "XXR"))
        return int(found[0]) if found else None

    @property
    def control(self) -> TimeControl | None:
        return time_control(self.text("222", "122"), in_seconds="222" in self.written)

    @property
    def system(self) -> str:
        return f"{self.text('192')} {self.text('092')}"


_SHORT = r"\d\d[-/.]\d\d[-/.]\d\d"
_YEAR_FIRST = "ymd"
_FIRST_ROUND_AT, _ROUND_WIDTH = 85, 10  # counted from the end of the line's code


def event_dates(
    facts: Mapping[str, str], order: str | None = None, *, asks: bool = False
) -> tuple[date | None, date | None, dict[int, date]]:
    """Return the start, the end and each round's date. `asks` refuses a start that is in doubt."""
    first, last = facts.get("042", "").strip(), facts.get("052", "").strip()
    rounds = round_dates(facts.get("132", ""))
    orders = (order,) if order else (*DATE_ORDERS, _YEAR_FIRST)
    readings = [(start, _read(last, each)) for each in orders if (start := _read(first, each))]
    # The true reading agrees with the first round, or at least ends soon after it starts.
    readings = (
        [(start, end) for start, end in readings if start == rounds.get(1)]
        or [(start, end) for start, end in readings if end and 0 <= (end - start).days <= 27]
        or [(start, end) for start, end in readings if end and start <= end]
        or readings
    )
    if not readings:
        return rounds.get(1), _read(last, order), rounds
    start, end = readings[0]
    if asks and (starts := tuple(dict.fromkeys(each for each, _ in readings)))[1:]:
        refusal = texts.start_in_doubt(value=quoted(first)).at("date")
        raise refusal.offering(map(str, starts))
    if not all(start <= day <= (end or date.max) for day in rounds.values()):
        rounds = {}
    return start, end, rounds


def round_dates(line: str) -> dict[int, date]:
    """None at all if one is unreadable: some programs write them as YY.DD.MM."""
    dates = {}
    for written in re.finditer(r"\S+", line):
        day = _read(written[0], _YEAR_FIRST)
        if day is None or written.start() < _FIRST_ROUND_AT:
            return {}
        dates[(written.start() - _FIRST_ROUND_AT) // _ROUND_WIDTH + 1] = day
    return dates


def _read(text: str, order: str | None) -> date | None:
    if order == _YEAR_FIRST:
        text, order = f"20{text}" if re.fullmatch(_SHORT, text) else text, None
    with suppress(InputError):
        return parse_date(text, order)
    return None


_VALUE = r"(\d{1,3}(?:\.\d\d?)?)"
# bbpPairings has a line for each value.
_OWN_LINES = {"BBW": "W", "BBD": "D", "BBL": "L", "BBU": "P", "BBZ": "ZPB", "BBF": "FL"}
# As record 162 names them, and JaVaFo's XXS.
_UNPLAYED = {
    (Kind.PAIRING_BYE, Score.WIN): ("P", "PAB"),
    (Kind.BYE, Score.WIN): ("FPB",),
    (Kind.BYE, Score.DRAW): ("HPB",),
    (Kind.BYE, Score.LOSS): ("A", "ZPB"),
    (Kind.FORFEIT, Score.WIN): ("FW",),
    (Kind.FORFEIT, Score.LOSS): ("A", "FL"),
}


def stated_ranking(records: Records) -> Ranking:
    of_teams = not records.written.keys().isdisjoint(("013", "310"))
    of_teams |= re.search(r"team|equipos", records.system[:200], re.IGNORECASE) is not None
    scoring = _scoring(records)
    if of_teams:  # The list is the teams', and so is what a bye is worth.
        return Ranking(scoring=scoring._replace(unplayed=()), of_teams=True)
    tie_breaks = stated_tie_breaks(records.text("212", "202"))
    return Ranking(tie_breaks, scoring, has_adjustments="299" in records.written)


def pairing_bye_score(records: Records) -> Score:
    """A win, unless the scoring gives it the points of a draw or a loss."""
    scoring = _scoring(records)
    points = scoring.points(Kind.PAIRING_BYE, Score.WIN)
    return {0: Score.LOSS, scoring.draw: Score.DRAW}.get(points, Score.WIN)


def _scoring(records: Records) -> Scoring:
    written = [records.text("162"), records.text("XXS")]
    written += [f"{name} {records.text(code)};" for code, name in _OWN_LINES.items()]
    pairs = re.findall(rf"\b([A-Z]{{1,3}})[ =]+{_VALUE}", " ".join(written))
    values = {name: int(100 * Decimal(value)) for name, value in pairs}

    def stated(*names: str) -> int | None:
        return next((values[name] for name in names if name in values), None)

    win, draw, loss = (stated(name, f"W{name}") for name in "WDL")
    unplayed = ((*round_, stated(*names)) for round_, names in _UNPLAYED.items())
    return Scoring(
        win or Score.WIN,
        Score.DRAW if draw is None else draw,
        loss or Score.LOSS,
        tuple((kind, score, points) for kind, score, points in unplayed if points is not None),
    )
