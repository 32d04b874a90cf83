"""FIDE's Tournament Report File, TRF16 and TRF26."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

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
from elocuente.formats.tables.rows import TableRow, check_table_size
from elocuente.formats.tables.totals import fitting_scoring
from elocuente.formats.trf import player_lines, texts
from elocuente.formats.trf.dates import event_dates
from elocuente.formats.trf.ranking import pairing_bye_score, stated_ranking
from elocuente.formats.trf.records import Records, trf_lines
from elocuente.formats.typed.time_controls import (
    inferred_rate,
    is_knockout,
    is_round_robin,
    online_site,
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
        entries = [_with_pairing_bye(entry, bye) for entry in entries]
    start, end, round_dates = event_dates(records.written, options.date_order, notes)
    players = linked_players(entries, notes, round_dates, scoring=ranking.scoring)
    if (stated := records.count("062") or 0) > len(players):
        notes.append(texts.players_missing(stated=stated, count=len(players)))
    host = records.text("032")
    if site := online_site(f"{records.text('022')} {host}"):
        notes.append(format_texts.ratings_online(site=site))
    rate, rate_notes = trf_rate(records)
    return Tournament(
        players,
        name=clean_name(records.text("012")) or None,
        start=start,
        end=end,
        rate=rate,
        host=host.upper() if re.fullmatch("[A-Za-z]{3}", host) else None,
        planned_rounds=records.planned_rounds or _rounds_to_come(round_dates, players),
        round_robin=is_round_robin(records.system),
        knockout=is_knockout(records.system),
        notes=without_excess([*notes, *rate_notes]),
        rate_notes=rate_notes,
        ranking=ranking,
        control=records.control,
        arbiter=clean_name(records.text("102")) or None,
    )


def _rounds_to_come(round_dates: Mapping[int, date], players: Sequence[Player]) -> int | None:
    """The last round with a date, if the games have not come so far."""
    last = max(round_dates, default=0)
    return last if last > max((last_round(each.games) for each in players), default=0) else None


def trf_rate(records: Records) -> tuple[Rate | None, tuple[Note, ...]]:
    words = f"{records.text('012')} {records.text('092')}".strip()
    return inferred_rate(records.text("222", "122"), words, in_seconds="222" in records.written)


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
    return entries


def _with_national_ratings(entries: Sequence[TableRow], lines: Sequence[str]) -> list[TableRow]:
    """TRF26 has them on lines that start with a federation's code, in the players' columns."""
    found = filter(None, map(_NATIONAL_LINE.match, lines))
    ratings = {int(each[1]): parse_listed_rating(each[2]) for each in found}
    if not any(ratings.values()):
        raise format_texts.no_national_ratings().at("ratings")
    return [e._replace(player=replace(e.player, rating=ratings.get(e.number))) for e in entries]


def _with_pairing_bye(entry: TableRow, score: Score) -> TableRow:
    cells = [c._replace(score=score) if c.kind is Kind.PAIRING_BYE else c for c in entry.cells]
    return entry._replace(cells=cells)
