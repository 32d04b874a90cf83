"""A TRF read to its end, whatever is wrong with it, and the problems that a check finds."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from elocuente.core.games import RoundKind
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import quoted
from elocuente.core.tournaments import Player, RankingRules
from elocuente.formats import texts as format_texts
from elocuente.formats.tables.numbered import RoundCell, TableRow, check_table_size
from elocuente.formats.trf import player_lines
from elocuente.formats.trf.player_lines import PlayerLine, trf_line_unreadable, trf_result_unknown
from elocuente.formats.trf.reader import HeaderRecords, stated_ranking, trf_lines
from elocuente.questions.check import texts


class Severity(StrEnum):
    ERROR = "error"  # FIDE requires it, or the file contradicts itself
    WARNING = "warning"


@dataclass(frozen=True, slots=True)
class Problem(Note):
    severity: Severity = Severity.ERROR
    line: int | None = None  # None for what the whole file lacks

    __hash__ = Note.__hash__


def error_at(cause: Note | InputError, line: int | None = None) -> Problem:
    note = cause if isinstance(cause, Note) else cause.as_note()
    return Problem(note.code, note.article, note.values, note.template, line=line)


def warning_at(cause: Note, line: int | None = None) -> Problem:
    return replace(error_at(cause, line), severity=Severity.WARNING)


# Stands for a round that cannot be read, which is not held against the opponent's line too.
UNREAD = RoundCell(None, None, RoundKind.NO_RESULT)


class Participant(NamedTuple):
    written: PlayerLine
    row: TableRow

    @property
    def player(self) -> Player:
        return self.row.player

    @property
    def line(self) -> int:
        return self.row.line

    @property
    def name(self) -> str:
        return quoted(self.row.player.name)


@dataclass
class Submission:
    records: HeaderRecords
    participants: list[Participant] = field(default_factory=list)
    unread: list[int | None] = field(default_factory=list)  # the numbers of the unread lines
    problems: list[Problem] = field(default_factory=list)  # found while reading

    @property
    def rows(self) -> list[TableRow]:
        return [each.row for each in self.participants]

    @cached_property
    def ranking(self) -> RankingRules:
        return stated_ranking(self.records)

    @cached_property
    def rounds(self) -> int:
        return self.last_round(decided=False)

    def last_round(self, *, decided: bool) -> int:
        """Return the last round that is paired or, if `decided`, that has a result."""
        cells = (pair for each in self.participants for pair in enumerate(each.row.cells, start=1))
        games = (n for n, cell in cells if cell.opponent and not (decided and cell.score is None))
        return max(games, default=0)


def read_submission(text: str) -> Submission:
    lines = trf_lines(text)
    submission = Submission(HeaderRecords(lines))
    if player_lines.is_cut(lines):
        submission.problems.append(error_at(format_texts.file_cut(), len(lines)))
    for number, line in enumerate(lines, start=1):
        if line.startswith("001") or player_lines.has_stray_rounds(line):
            try:
                written = player_lines.cut_player_line(number, line)
            except InputError:
                submission.problems.append(error_at(trf_line_unreadable(), number))
                submission.unread.append(player_lines.number_of(line))
                check_table_size(len(submission.unread), 0, number)
            else:
                check_table_size(len(submission.participants) + 1, len(written.rounds), number)
                submission.participants.append(_participant(written, submission.problems))
    rows = zip(
        submission.participants, player_lines.with_games_in_progress(submission.rows), strict=True
    )
    submission.participants = [each._replace(row=row) for each, row in rows]
    return submission


def _participant(written: PlayerLine, problems: list[Problem]) -> Participant:
    if written.is_shifted or written.has_loose_rounds:
        problems.append(error_at(texts.line_out_of_columns(), written.line))
    try:
        player = player_lines.player_of(written)
    except InputError:
        problems.append(error_at(texts.rating_unreadable(value=written.rating), written.line))
        player = player_lines.player_of(written._replace(rating=""))
    cells = list(_cells(written, problems))
    return Participant(written, TableRow(written.line, written.number, player, cells))


def _cells(written: PlayerLine, problems: list[Problem]) -> Iterator[RoundCell]:
    for written_round in written.rounds:
        try:
            if written_round[-1] == "½":  # `report` reads ½, but the TRF format does not allow it.
                raise trf_result_unknown(value=quoted(" ".join(written_round)))
            yield player_lines.round_cell(written_round)
        except InputError as error:
            problems.append(error_at(error, written.line))
            yield UNREAD
