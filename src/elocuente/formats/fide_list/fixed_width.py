"""FIDE's list as fixed-width text. The header says where each column is."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from string import ascii_uppercase

from elocuente.core.text import quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.fide_list import rows as list_rows
from elocuente.formats.fide_list.rows import ListReading, ListRow, list_cut, list_header, list_row

LONGEST_LINE = 1000

# Lists of about 2011 fuse two pairs of words: TitlFed and GamesBorn.
_HEADER_WORD = r"id[ _]number|titl(?=fed)|games(?=born)|\S+"
_OLD_WORDS = {"titl": "tit", "games": "gms", "born": "b-day"}
_MONTH_WORD = r"[a-z]{3,4}\d\d"
_COMBINED = (("srtng", "sk"), ("rrtng", "rk"), ("brtng", "bk"))
_ABSENT = slice(0, 0)

Columns = dict[str, slice]
_Parse = Callable[[str], ListRow]


def is_list_text(head: str) -> bool:
    return re.match(r"(?i)\s*id[ _]number +name ", head) is not None


def text_rows(chunks: Iterator[str], reading: ListReading) -> Iterator[list[ListRow]]:
    """Yield the rows of each chunk. Chunks hold whole lines, and the first has the header."""
    first = next(chunks)
    header = next(line for line in first.split("\n") if line.strip())
    columns = _columns(header, reading)
    parse = _parser(columns, reading)
    number = 0
    for chunk in chain([first], chunks):
        *lines, unended = chunk.split("\n")
        if unended.strip():
            if len(unended) < columns["b-day"].start + len("YYYY"):
                raise list_cut().at("file", line=number + len(lines) + 1)
            lines.append(unended)
        rows = []
        for line in lines:
            number += 1
            if len(line) > LONGEST_LINE:
                raise format_texts.line_too_long(limit=LONGEST_LINE).at(line=number)
            if not line.strip():
                continue
            try:
                rows.append(parse(line) if line.isascii() else parse(_realigned(line, columns)))
            except ValueError:
                if row := _without_overflow(_realigned(line, columns), columns, parse):
                    rows.append(row)
                elif line != header:
                    text = quoted(" ".join(line.split()))
                    reading.leave_out(list_row(value=text).at("file", line=number))
        list_rows.check_row_count(number)
        yield rows


def _columns(header: str, reading: ListReading) -> Columns:
    words = list(re.finditer(_HEADER_WORD, header.lower()))
    ends = [*(word.start() for word in words[1:]), LONGEST_LINE]
    columns = {}
    for word, end in zip(words, ends, strict=True):
        name = _OLD_WORDS.get(word[0], word[0])
        if re.fullmatch(_MONTH_WORD, name):
            reading.month_header, name = name, "rating"
        columns[name] = slice(word.start(), end)
    reading.combined = "srtng" in columns
    needed = ["fed", *(chain(*_COMBINED) if reading.combined else ["rating"]), "b-day"]
    starts = [columns[name].start if name in columns else -1 for name in ("name", *needed)]
    if -1 in starts or starts != sorted(starts):
        raise list_header(value=quoted(" ".join(header.split()))).at("file")
    return columns


def _parser(columns: Columns, reading: ListReading) -> _Parse:
    def part(convert: Callable[..., ListRow], *names: str) -> tuple[slice, _Parse]:
        """Return the slice of a line that holds these columns, and the function that reads it."""
        cells = [columns.get(name, _ABSENT) for name in names]
        start = min(cell.start for cell in cells if cell is not _ABSENT)
        read = list_rows.remembered(
            lambda text: convert(*((" " * start + text)[cell] for cell in cells))
        )
        return slice(start, max(cell.stop for cell in cells)), read

    name_at = columns["name"]
    id_at = slice(name_at.start)
    identity_at, identity = part(list_rows.identity, "fed", "sex", "tit", "wtit")
    birth_at, birth_and_activity = part(list_rows.birth_and_activity, "b-day", "flag")
    if reading.combined:
        (standard_at, standard), (rapid_at, rapid), (blitz_at, blitz) = (
            part(list_rows.strength, *pair) for pair in _COMBINED
        )
        return lambda line: (
            list_rows.fide_id(line[id_at]),
            line[name_at].strip(),
            *identity(line[identity_at]),
            *birth_and_activity(line[birth_at]),
            *standard(line[standard_at]),
            *rapid(line[rapid_at]),
            *blitz(line[blitz_at]),
        )
    rated_at, rated = part(list_rows.strength, "rating", "k")
    before, after = reading.around_one_rate()
    return lambda line: (
        list_rows.fide_id(line[id_at]),
        line[name_at].strip(),
        *identity(line[identity_at]),
        *birth_and_activity(line[birth_at]),
        *before,
        *rated(line[rated_at]),
        *after,
    )


def _realigned(line: str, columns: Columns) -> str:
    """Realign a line whose name was padded to a width in UTF-8 bytes instead of letters."""
    if re.match(r"[A-Za-z]{3} ", line[columns["fed"]]):
        return line
    end = columns["name"].stop
    through_name = line.encode()[:end].decode(errors="ignore")
    return through_name.ljust(end) + line[len(through_name) :]


def _without_overflow(line: str, columns: Columns, parse: _Parse) -> ListRow | None:
    """Read a line that a long list of other titles, such as LSI,FI,SI,SLI,NA, pushed right."""
    if "otit" not in columns:
        return None
    end = columns["otit"].stop
    rest = line[end:]
    # The titles may or may not keep the blank that follows them.
    overflow = len(rest) - len(rest.lstrip(ascii_uppercase + ","))
    for shift in range(1, overflow + 2 if overflow or line[end - 1 : end].strip() else 0):
        with suppress(ValueError):
            return parse(line[:end] + rest[shift:])
    return None
