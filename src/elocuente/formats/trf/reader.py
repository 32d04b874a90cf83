"""FIDE's Tournament Report File, TRF16 and TRF26: the lines on the event, and the whole file."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any

from elocuente.core.games import Rate, RoundKind, Score, TimeControl, last_round
from elocuente.core.reasons import InputError, Note, without_excess
from elocuente.core.text import clean_name, quoted
from elocuente.core.tournaments import Player, RankingRules, Scoring, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.results.values import parse_listed_rating
from elocuente.formats.tables import numbered
from elocuente.formats.tables.numbered import TableRow
from elocuente.formats.trf import player_lines
from elocuente.formats.trf.player_lines import start_in_doubt, trf_has_a_check, trf_line_shifted
from elocuente.formats.typed import time_controls
from elocuente.formats.typed.dates import DATE_ORDERS, parse_date
from elocuente.formats.typed.tiebreaks import stated_tie_breaks
from elocuente.formats.typed.time_controls import time_control
from elocuente.systems.fide.editions import UNEQUAL_ARTICLE


def trf_lines(text: str) -> list[str]:
    return [each.strip() for each in text.replace("\xa0", " ").split("\n")]


class HeaderRecords:
    """The first line of each type in a TRF, by its three-character code."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.written: dict[str, str] = {}  # each line's text, with its columns kept
        self.lines: dict[str, int] = {}  # each line's number, also for lines with no text
        for number, line in enumerate(lines, start=1):
            if len(line) >= 3 and line[:3] not in self.written:
                self.lines[line[:3]] = number
                if len(line) > 4:
                    self.written[line[:3]] = line[4:]

    def first(self, *codes: str) -> str:
        """Return the first of these codes that the file has, or else the first code."""
        return next((code for code in codes if code in self.written), codes[0])

    def text(self, *codes: str) -> str:
        return self.written.get(self.first(*codes), "").strip()

    def count(self, *codes: str) -> int | None:
        digits = re.match(r"\d{1,6}", self.text(*codes))
        return int(digits[0]) if digits else None

    @property
    def planned_rounds(self) -> int | None:
        digits = re.fullmatch(r"\d{1,3}", self.text("142", "XXR"))
        return int(digits[0]) if digits else None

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
    """Return the start, the end and each round's date. `asks` refuses an ambiguous start."""
    first, last = facts.get("042", "").strip(), facts.get("052", "").strip()
    rounds = round_dates(facts.get("132", ""))
    orders = (order,) if order else (*DATE_ORDERS, _YEAR_FIRST)
    readings = [
        (start, _read_date(last, each)) for each in orders if (start := _read_date(first, each))
    ]
    # The true reading agrees with the first round, or at least ends soon after it starts.
    readings = (
        [(start, end) for start, end in readings if start == rounds.get(1)]
        or [(start, end) for start, end in readings if end and 0 <= (end - start).days <= 27]
        or [(start, end) for start, end in readings if end and start <= end]
        or readings
    )
    if not readings:
        return rounds.get(1), _read_date(last, order), rounds
    start, end = readings[0]
    if asks and (starts := tuple(dict.fromkeys(each for each, _ in readings)))[1:]:
        refusal = start_in_doubt(value=quoted(first)).at("date")
        raise refusal.offering(map(str, starts))
    if not all(start <= day <= (end or date.max) for day in rounds.values()):
        rounds = {}
    return start, end, rounds


def round_dates(line: str) -> dict[int, date]:
    """Return each round's date, or none if any is unreadable: some programs write YY.DD.MM."""
    dates = {}
    for written in re.finditer(r"\S+", line):
        day = _read_date(written[0], _YEAR_FIRST)
        if day is None or written.start() < _FIRST_ROUND_AT:
            return {}
        dates[(written.start() - _FIRST_ROUND_AT) // _ROUND_WIDTH + 1] = day
    return dates


def _read_date(text: str, order: str | None) -> date | None:
    if order == _YEAR_FIRST:
        text, order = f"20{text}" if re.fullmatch(_SHORT, text) else text, None
    with suppress(InputError):
        return parse_date(text, order)
    return None


_VALUE = r"(\d{1,3}(?:\.\d\d?)?)"
# bbpPairings has a line for each value.
_OWN_LINES = {"BBW": "W", "BBD": "D", "BBL": "L", "BBU": "P", "BBZ": "ZPB", "BBF": "FL"}
# These are the names of unplayed rounds in record 162, and in JaVaFo's XXS.
_UNPLAYED = {
    (RoundKind.PAIRING_BYE, Score.WIN): ("P", "PAB"),
    (RoundKind.BYE, Score.WIN): ("FPB",),
    (RoundKind.BYE, Score.DRAW): ("HPB",),
    (RoundKind.BYE, Score.LOSS): ("A", "ZPB"),
    (RoundKind.FORFEIT, Score.WIN): ("FW",),
    (RoundKind.FORFEIT, Score.LOSS): ("A", "FL"),
}


def stated_ranking(records: HeaderRecords) -> RankingRules:
    of_teams = not records.written.keys().isdisjoint(("013", "310"))
    of_teams |= re.search(r"team|equipos", records.system[:200], re.IGNORECASE) is not None
    scoring = _scoring(records)
    if of_teams:  # The tie-breaks are the teams', and so is what a bye is worth.
        return RankingRules(scoring=scoring._replace(unplayed=()), of_teams=True)
    tie_breaks = stated_tie_breaks(records.text("212", "202"))
    return RankingRules(tie_breaks, scoring, has_adjustments="299" in records.written)


def pairing_bye_score(records: HeaderRecords) -> Score:
    """Return a pairing bye's score: a win, unless it is worth the points of a draw or a loss."""
    scoring = _scoring(records)
    points = scoring.points(RoundKind.PAIRING_BYE, Score.WIN)
    return {0: Score.LOSS, scoring.draw: Score.DRAW}.get(points, Score.WIN)


def _scoring(records: HeaderRecords) -> Scoring:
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


_PLAYER_LINE = re.compile(r"^ {0,8}001 +\d{1,5} .{30}", re.MULTILINE)
_NATIONAL_LINE = re.compile(r"(?!XX|BB)[A-Z]{3} (?= *\d+ )([ \d]{3}\d) .{39}([ \d]{3}\d)\b")


def is_trf(text: str) -> bool:
    return _PLAYER_LINE.search(text) is not None


def read_trf(text: str, options: ReadOptions, ledger: Ledger) -> Tournament:
    try:
        return _read(text, options, ledger)
    except InputError as error:
        if error.line and options.everyone:
            error.followed_by(trf_has_a_check())
        raise


def _read(text: str, options: ReadOptions, ledger: Ledger) -> Tournament:
    notes: list[Note] = []
    lines = trf_lines(text)
    records, entries = HeaderRecords(lines), _entries(lines, notes, ledger)
    if options.national:
        entries = _with_national_ratings(entries, lines)
    ranking = stated_ranking(records)
    ranking = ranking._replace(scoring=numbered.fitting_scoring(entries, ranking.scoring))
    if (bye := pairing_bye_score(records)) is not Score.WIN:
        entries = [_with_cells(entry, RoundKind.PAIRING_BYE, score=bye) for entry in entries]
    elif ranking.of_teams:
        entries = [_with_teams_bye(entry) for entry in entries]
    (rate, rate_notes), control = trf_rate(records), records.control
    if options.for_fide and control and control.unequal and rate is not Rate.STANDARD:
        entries = [
            _with_cells(entry, RoundKind.PLAYED, kind=RoundKind.NOT_RATED) for entry in entries
        ]
        notes.append(format_texts.clocks_unequal().citing(UNEQUAL_ARTICLE))
    written = records.written
    start, end, round_dates = event_dates(written, options.date_order, asks=not options.dated)
    scoring = None if ranking.has_adjustments else ranking.scoring
    players = numbered.linked_players(entries, notes, round_dates, scoring=scoring)
    host = records.text("032")
    if options.for_fide and (site := time_controls.online_site(f"{records.text('022')} {host}")):
        notes.append(format_texts.ratings_online(site=site))
    return Tournament(
        players,
        name=clean_name(records.text("012")) or None,
        start=start,
        end=end or max(round_dates.values(), default=None),
        rate=rate,
        host=host.upper() if re.fullmatch("[A-Za-z]{3}", host) else None,
        planned_rounds=records.planned_rounds or _rounds_to_come(round_dates, players),
        round_robin=time_controls.is_round_robin(records.system),
        knockout=time_controls.is_knockout(records.system),
        scheveningen=time_controls.is_scheveningen(records.system),
        notes=without_excess([*notes, *rate_notes]),
        rate_notes=rate_notes,
        ranking=ranking,
        control=control,
        arbiter=clean_name(records.text("102")) or None,
    )


def _rounds_to_come(round_dates: Mapping[int, date], players: Sequence[Player]) -> int | None:
    """Return the last round that has a date, if the games have not reached that round."""
    last = max(round_dates, default=0)
    return last if last > max((last_round(each.games) for each in players), default=0) else None


def trf_rate(records: HeaderRecords) -> tuple[Rate | None, tuple[Note, ...]]:
    words = f"{records.text('012')} {records.text('092')}".strip()
    return time_controls.inferred_rate(
        records.text("222", "122"), words, in_seconds="222" in records.written
    )


def _entries(lines: Sequence[str], notes: list[Note], ledger: Ledger) -> list[TableRow]:
    def read(row: Row) -> TableRow | RowKind:
        line = row.cell(0)
        if not line.startswith("001"):
            return RowKind.OMISSION if player_lines.has_stray_rounds(line) else RowKind.HEADING
        written = player_lines.cut_player_line(row.line, line)
        cells = list(map(player_lines.round_cell, written.rounds))
        if written.is_shifted:
            notes.append(trf_line_shifted(line=row.line))
        return TableRow(row.line, written.number, player_lines.player_of(written), cells)

    entries: list[TableRow] = []
    if player_lines.is_cut(lines):
        ledger.cut(len(lines))
    for entry in ledger.entries((Row(n, [line]) for n, line in enumerate(lines, start=1)), read):
        entries.append(entry)
        numbered.check_table_size(len(entries), len(entry.cells), entry.line)
    return player_lines.with_games_in_progress(entries)


def _with_national_ratings(entries: Sequence[TableRow], lines: Sequence[str]) -> list[TableRow]:
    """Use TRF26's national ratings, from lines that start with a federation's code."""
    matches = filter(None, map(_NATIONAL_LINE.match, lines))
    ratings = {int(match[1]): parse_listed_rating(match[2]) for match in matches}
    if not any(ratings.values()):
        raise format_texts.no_national_ratings().at("ratings")
    return [
        entry._replace(player=replace(entry.player, rating=ratings.get(entry.number)))
        for entry in entries
    ]


def _with_cells(entry: TableRow, of_kind: RoundKind, **changes: Any) -> TableRow:
    cells = [cell._replace(**changes) if cell.kind is of_kind else cell for cell in entry.cells]
    return entry._replace(cells=cells)


def _with_teams_bye(entry: TableRow) -> TableRow:
    """Score a team's bye as nothing for a player whose printed total shows that it gave nothing."""
    without = _with_cells(entry, RoundKind.PAIRING_BYE, score=Score.LOSS)
    return without if numbered.total_of(without.cells) == entry.player.printed_points else entry
