"""FIDE's Tournament Report File, TRF16 and TRF26."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from elocuente.core.games import Kind, Rate, Score, last_round
from elocuente.core.reasons import InputError, Note, without_excess
from elocuente.core.text import clean_name
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.sheets.cells import Row
from elocuente.formats.sheets.results.values import parse_listed_rating
from elocuente.formats.tables.numbered import linked_players
from elocuente.formats.tables.rows import TableRow, check_table_size, fitting_scoring, total_of
from elocuente.formats.trf import player_lines, texts
from elocuente.formats.trf.records import (
    Records,
    event_dates,
    pairing_bye_score,
    stated_ranking,
    trf_lines,
)
from elocuente.formats.typed import time_controls
from elocuente.systems.fide.time_control import UNEQUAL_ARTICLE

_PLAYER_LINE = re.compile(r"^ {0,8}001 +\d{1,5} .{30}", re.MULTILINE)
_NATIONAL_LINE = re.compile(r"(?!XX|BB)[A-Z]{3} (?= *\d+ )([ \d]{3}\d) .{39}([ \d]{3}\d)\b")


def is_trf(text: str) -> bool:
    return _PLAYER_LINE.search(text) is not None


def read_trf(text: str, options: ReadOptions, ledger: Ledger) -> Tournament:
    try:
        return _read(text, options, ledger)
    except InputError as error:
        if error.line and options.everyone:
            error.followed_by(texts.trf_has_a_check())
        raise


def _read(text: str, options: ReadOptions, ledger: Ledger) -> Tournament:
    notes: list[Note] = []
    lines = trf_lines(text)
    records, entries = Records(lines), _entries(lines, notes, ledger)
    if options.national:
        entries = _with_national_ratings(entries, lines)
    ranking = stated_ranking(records)
    ranking = ranking._replace(scoring=fitting_scoring(entries, ranking.scoring))
    if (bye := pairing_bye_score(records)) is not Score.WIN:
        entries = [_with_cells(e, Kind.PAIRING_BYE, score=bye) for e in entries]
    elif ranking.of_teams:
        entries = [_with_teams_bye(entry) for entry in entries]
    (rate, rate_notes), control = trf_rate(records), records.control
    if options.for_fide and control and control.unequal and rate is not Rate.STANDARD:
        entries = [_with_cells(entry, Kind.PLAYED, kind=Kind.NOT_RATED) for entry in entries]
        notes.append(format_texts.clocks_unequal().citing(UNEQUAL_ARTICLE))
    written = records.written
    start, end, round_dates = event_dates(written, options.date_order, asks=not options.dated)
    scoring = None if ranking.has_adjustments else ranking.scoring
    players = linked_players(entries, notes, round_dates, scoring=scoring)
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
    """The last round with a date, if the games have not come so far."""
    last = max(round_dates, default=0)
    return last if last > max((last_round(each.games) for each in players), default=0) else None


def trf_rate(records: Records) -> tuple[Rate | None, tuple[Note, ...]]:
    words = f"{records.text('012')} {records.text('092')}".strip()
    return time_controls.inferred_rate(
        records.text("222", "122"), words, in_seconds="222" in records.written
    )


def _entries(lines: Sequence[str], notes: list[Note], ledger: Ledger) -> list[TableRow]:
    def read(row: Row) -> TableRow | Fate:
        line = row.cell(0)
        if not line.startswith("001"):
            return Fate.OMISSION if player_lines.has_stray_rounds(line) else Fate.HEADING
        written = player_lines.cut_player_line(row.line, line)
        cells = list(map(player_lines.round_cell, written.rounds))
        if written.is_shifted:
            notes.append(texts.trf_line_shifted(line=row.line))
        return TableRow(row.line, written.number, player_lines.player_of(written), cells)

    entries: list[TableRow] = []
    if player_lines.is_cut(lines):
        ledger.cut(len(lines))
    for entry in ledger.entries((Row(n, [line]) for n, line in enumerate(lines, start=1)), read):
        entries.append(entry)
        check_table_size(len(entries), len(entry.cells), entry.line)
    return player_lines.with_games_in_progress(entries)


def _with_national_ratings(entries: Sequence[TableRow], lines: Sequence[str]) -> list[TableRow]:
    """TRF26 has them on lines that start with a federation's code, in the players' columns."""
    found = filter(None, map(_NATIONAL_LINE.match, lines))
    ratings = {int(each[1]): parse_listed_rating(each[2]) for each in found}
    if not any(ratings.values()):
        raise format_texts.no_national_ratings().at("ratings")
    return [e._replace(player=replace(e.player, rating=ratings.get(e.number))) for e in entries]


def _with_cells(entry: TableRow, of_kind: Kind, **changes: Any) -> TableRow:
    cells = [cell._replace(**changes) if cell.kind is of_kind else cell for cell in entry.cells]
    return entry._replace(cells=cells)


def _with_teams_bye(entry: TableRow) -> TableRow:
    """A team's bye may give its players nothing, which their totals then show."""
    without = _with_cells(entry, Kind.PAIRING_BYE, score=Score.LOSS)
    return without if total_of(without.cells) == entry.player.printed_points else entry
