"""Adding a result to a CSV file. New content is accepted only if it reads back as intended."""

import datetime
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

from elocuente.core.matches import AS_PLACES, LOW_SCORES, Match
from elocuente.core.reasons import InputError, error, readings_apart
from elocuente.formats import club_sheet
from elocuente.formats.registry import FileInfo, read_pairings
from elocuente.formats.sheets.cells import is_total
from elocuente.formats.sheets.columns import HEADER_WITHIN, is_entry
from elocuente.formats.sheets.new_rows import rows_for
from elocuente.formats.sheets.results.layout import Layout
from elocuente.ladders.games import UNDATED
from elocuente.ladders.predictions import require_system_for
from elocuente.questions.ladder.answer import LadderResult, RunOptions, ladder_under
from elocuente.questions.ladder.settings import GivenSettings
from elocuente.render.language import Words
from elocuente.render.saving.csv_file import CsvFile
from elocuente.systems.settings import Club, Member, Settings

_Rows = dict[int, list[list[str]]]  # new rows, by the number of the line that they go before


@error("""Only a CSV sheet can be added to. Enter the result in that file yourself, or turn it
    into a club's sheet with {>ladder:club_sheet}, and add to that from then on.""")
def add_needs_csv() -> None: ...
@error("""This result does not fit the sheet's columns, so nothing was added. Give it as the other
    rows have it, or turn the file into a club's sheet with {>ladder:club_sheet}, which takes any
    result.""")
def add_does_not_fit() -> None: ...
@error("This sheet has no dates. Add a `date` column, or leave the date out.")
def add_without_dates() -> None: ...
@error("The season began on {starting}, so a result of {date} would not count. Check the date.")
def add_before_season(date: datetime.date, starting: datetime.date) -> None: ...
@error("Only a club's sheet lists its members. Here, a player joins with their first result.")
def members_need_club() -> None: ...


class ResultsFile:
    """A club's sheet or any other CSV of results, with the ladder that it gives."""

    def __init__(self, data: bytes, given: GivenSettings, run_options: RunOptions) -> None:
        self._given, self._run_options = given, run_options
        options = run_options.read_options()
        options = options._replace(for_ladder=True, numbers=given.over(Settings()).numbers)
        try:
            self._file = CsvFile(data, options.encoding)
        except InputError:
            if b"\0" not in data or data.startswith((b"\xff\xfe", b"\xfe\xff")):
                raise
            raise add_needs_csv().at("file") from None
        next(read_pairings(data, options, info := FileInfo()), None)
        self.club, self._layout = info.club, info.layout
        table = self._layout and self._layout.table
        # If the reader's first row is not a CSV row, the file is HTML, a document or JSON.
        first = table and (table.header if table.header.cells else table.rows[0])
        is_plain = first and any(
            row.line == first.line and [*row.cells] in ([*first.cells], first.cells[1:])
            for row in self._file.rows[:HEADER_WITHIN]
        )
        if not (self.club or is_plain):
            raise add_needs_csv().at("file")
        self.ladder = self._rate(self.club or data)

    @property
    def numbers(self) -> str | None:
        """Whether high or low typed scores win. They are never places, even if the sheet's are."""
        layout = self._layout
        if isinstance(layout, Layout):
            of_sheet = LOW_SCORES if layout.outcome_reader.lower_wins else None
        else:
            of_sheet = layout.numbers if layout else None
        stated = self.ladder._replay.settings.numbers or of_sheet
        return None if stated == AS_PLACES else stated

    def dated(self, match: Match, day: datetime.date | None) -> Match:
        """Return the match with its date, by default today, unless the sheet has no dates."""
        replay = self.ladder._replay
        require_system_for(match.sides, replay.system)
        if not (self.club or replay.dated or (self._layout and self._layout.table.having("date"))):
            if day:
                raise add_without_dates().at("date")
            return match
        day, starting = day or datetime.date.today(), replay.settings.starting
        if starting and day < starting:
            raise add_before_season(day, starting).at("date")
        return match._replace(date=day)

    def with_added(
        self, match: Match | None, members: Sequence[Member]
    ) -> tuple[bytes, LadderResult, Match | None]:
        """Return the new content, its ladder, and the match as it was read back."""
        if self.club:
            tries: Iterable[_Rows] = [self._club_rows(self.club, match, members)]
        elif members or not match:
            raise members_need_club().at("members")
        else:
            tries = self._candidate_rows(match)
        for rows in tries:
            content = self._file.with_rows(rows)
            try:
                after = self._rate(content)
            except InputError as trouble:
                if self.club or trouble.field == "date":
                    raise trouble.at(line=None) from None
                continue
            if not match:
                return content, after, None
            if added := _only_new_match(match, self.ladder, after):
                return content, after, added
        raise add_does_not_fit().at("result").followed_by(*readings_apart(self.ladder.notes)[0])

    def _rate(self, content: bytes | Club) -> LadderResult:
        return ladder_under(self._given, [content], self._run_options, may_be_empty=True)

    def _club_rows(self, club: Club, match: Match | None, members: Sequence[Member]) -> _Rows:
        file, rows = self._file, defaultdict[int, list[list[str]]](list)
        say = Words("es" if club.is_spanish else "en")
        point = "," if file.delimiter == ";" else "."
        member_rows = [club_sheet.member_row(member, point) for member in members]
        match_rows = [club_sheet.match_row(match, club.settings.numbers, point)] if match else []
        for part, header, added in (
            (club_sheet.MEMBERS, club_sheet.members_header(say), member_rows),
            (club_sheet.MATCHES, club_sheet.matches_header(say, 2), match_rows),
        ):
            line = file.line_after(club.last_lines.get(part, file.rows[-1].line))
            if part in club.last_lines:
                rows[line][:0] = added  # before the header of a part that is new
            elif added:
                rows[line] += [header, *added]
        return rows

    def _candidate_rows(self, match: Match) -> Iterator[_Rows]:
        """Yield the ways to add the match in the sheet's layout, at the top if newest is first."""
        assert self._layout
        table, file, replay = self._layout.table, self._file, self.ladder._replay
        entries = [row for row in file.rows[table.above :] if is_entry(row, table.header)]
        rows = rows_for(self._as_spelt(match), self._layout, entries)
        lines = replay.games.line
        descending = sum(earlier > later for earlier, later in pairwise(lines))
        is_at_top = len(lines) > 1 and descending > 0.8 * (len(lines) - 1)
        last = next(
            row for row in reversed(file.rows) if not is_total(next(filter(None, row.cells)))
        )
        line = file.rows[table.above].line if is_at_top else file.line_after(last.line)
        gap: list[list[str]] = [[]]
        if match.date and not table.having("date"):  # The sheet has its dates in headings.
            gap = [[match.date.isoformat()]]
        yield from ({line: each} for each in (rows, gap + rows, rows + gap) if rows)

    def _as_spelt(self, match: Match) -> Match:
        """Spell the names as the sheet does, since it may be read without the settings' aliases."""
        cells = {cell for row in self._file.rows for cell in row.cells}
        members = self.ladder._replay.settings.players
        spelt = {
            member.name: next((name for name in member.spellings if name in cells), member.name)
            for member in members
        }
        return match._replace(
            sides=tuple(tuple(spelt.get(name, name) for name in side) for side in match.sides)
        )


def places_by_side(match: Match) -> dict[frozenset[str], int | None]:
    """Return each side's place, so that matches compare alike in any order of their seats."""
    return dict(zip(map(frozenset, match.sides), match.places, strict=True))


def _only_new_match(match: Match, before: LadderResult, after: LadderResult) -> Match | None:
    """Return the match as `after` has it, or None unless it is the only change from `before`."""
    old, new = before._replay.games, after._replay.games
    counts = Counter({each.name: each.game_count for each in before.players})
    counts += Counter(chain(*match.sides))
    if counts != +Counter({each.name: each.game_count for each in after.players}):
        return None
    day = match.date.toordinal() if match.date else UNDATED
    for place in reversed(range(bisect_left(new.day, day), bisect_right(new.day, day))):
        others = (column[:place] + column[place + 1 :] for column in (new.score, new.day))
        candidate = after._replay.match(place)
        if places_by_side(candidate) == places_by_side(match) and [*others] == [old.score, old.day]:
            return candidate
    return None
