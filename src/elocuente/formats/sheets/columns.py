"""A sheet's first rows as a `Table` of columns, from which a reader works out the layout.

A column has a shape, judged from its cells, and a parsed header. A reader gives each column a
meaning, such as "date" or "result", unless the user did so with `--columns`. One way to give the
meanings is a reading. Where two readings would give different answers, the reader asks the user.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext, suppress
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from elocuente.core.reasons import Cure, InputError, Note, Phrase, SheetColumn
from elocuente.core.text import folded, name_list, quoted
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import (
    RawRow,
    Row,
    filled_rows,
    heading,
    is_blank,
    is_prose,
    is_total,
)
from elocuente.formats.sheets.headers import Header, parse_header, parse_headers
from elocuente.formats.typed.dates import DATE_ORDERS, known_date, looks_like_date

SAMPLE_ROWS = 1000
HEADER_WITHIN = 30  # rows
UNUSED = "-"  # the meaning of a column that is set aside
NEARLY_ALL = 0.8  # of a column's values, which leaves room for slips
_MOST_COLUMNS, _MOST_VALUES, _LONGEST_CELL = 200, 60, 200
_MOST_CURES, _MOST_LINES_LEFT_OUT = 8, 200
# For each column that a sheet can do without, the fields that an error in its cells may name.
_DETAIL_FIELDS = {"date": ("date",), "rate": ("rate",), "rating": ("rating", "file", "ratings")}
# The words to offer in `--columns`, where `white` and `black` would also say that it is chess.
_TYPED = {"white": "player1", "black": "player2"}


class Shape(Enum):
    """What a cell looks like, whatever its header says."""

    EMPTY = auto()
    NUMBER = auto()
    SCORE = auto()  # 3-1, or sets
    DATE = auto()
    LINK = auto()
    TEXT = auto()
    OTHER = auto()


@lru_cache(maxsize=1 << 14)
def shape_of(cell: str) -> Shape:
    text = folded(cell[:_LONGEST_CELL])
    if is_blank(text):
        return Shape.EMPTY
    if re.fullmatch(r"[+-]?(\d*[.,]?\d+(e[+-]\d+)?|\d*½)|1/2", text):
        return Shape.NUMBER
    is_datelike = looks_like_date(text)
    if is_datelike and any(known_date(text, order) for order in DATE_ORDERS):
        return Shape.DATE
    if re.match(r"[(\[]?(\d{1,3}|½|\d[.,]5|1/2|[+-]) ?[-:x/] ?[\d½+-]", text):
        return Shape.SCORE
    if re.match(r"https?:|www\.", text):
        return Shape.LINK
    has_words = re.search(r"[^\W\d_]", text) and not (is_datelike and " " in text)
    return Shape.TEXT if has_words else Shape.OTHER


class Column:
    """A column of the sampled rows. `place` is its index, and `title` its header as written."""

    def __init__(self, place: int, title: str, header: Header, rows: Sequence[Row]) -> None:
        self.place, self.title, self.header, self._rows = place, title, header, rows
        self.given: str | None = None  # the meaning that the user gave it
        self.surname: Column | None = None  # the surnames, if this column has first names
        self.unplayed: str | None = None  # the sheet's own code for an unplayed game
        self.results: dict[str, str] = {}  # the user's result codes, as 1, 0 or ½

    @cached_property
    def cells(self) -> list[str]:
        place = self.place
        return [cells[place] if place < len(cells) else "" for _, cells in self._rows]

    @cached_property
    def counts(self) -> Counter[str]:
        """How often each value occurs, apart from the blanks."""
        return Counter({cell: n for cell, n in Counter(self.cells).items() if not is_blank(cell)})

    @cached_property
    def shape(self) -> Shape:
        """The commonest shape among the column's values."""
        shapes: Counter[Shape] = Counter()
        for cell, count in self._sampled_counts():
            shapes[shape_of(cell)] += count
        return max(shapes, key=shapes.__getitem__, default=Shape.EMPTY)

    @cached_property
    def numbers(self) -> list[float]:
        figures = (
            cell for cell in self.cells if re.fullmatch(r"[+-]?\d{1,15}([.,]\d{1,20})?", cell)
        )
        return [float(figure.replace(",", ".")) for figure in figures]

    def share(self, test: Callable[[str], object]) -> float:
        """Return the share of the filled cells that pass a test. An `InputError` is a failure."""
        passed = sum(count for cell, count in self._sampled_counts() if accepts(test, cell))
        return passed / (sum(count for _, count in self._sampled_counts()) or 1)

    def is_between(self, lowest: float, highest: float) -> bool:
        """Tell whether the column holds numbers, nearly all of them in that range or 0."""
        numbers = [*filter(None, self.numbers)] if self.shape is Shape.NUMBER else []
        return sum(lowest <= each <= highest for each in numbers) > 0.9 * len(numbers)

    @property
    def holds_ratings(self) -> bool:
        return self.is_between(400, 3600)

    @property
    def is_counter(self) -> bool:
        """Whether the column looks like a numbering of the rows or of the rounds."""
        steps = [b - a for a, b in pairwise(self.numbers)]
        is_long = len(steps) > 3 and len(set(self.numbers)) > 2
        is_sorted = is_long and (min(steps) >= 0 or max(steps) <= 0)
        return is_sorted or (len(steps) > 1 and set(steps) == {1} and self.numbers[0] <= 1)

    @property
    def name(self) -> str:
        return quoted(self.title) or f"#{self.place + 1}"

    def _sampled_counts(self) -> list[tuple[str, int]]:
        """Return enough values to judge the column by, with their counts, from all along it."""
        return list(islice(self.counts.items(), 0, None, len(self.counts) // _MOST_VALUES + 1))


def accepts(test: Callable[[str], object], cell: str) -> bool:
    """Tell whether a test or a parser takes a cell: no `InputError`, and no None, False or 0."""
    try:
        return test(cell) not in (None, False)
    except InputError:
        return False


Meanings = dict[Column, str]


class Vocabulary(NamedTuple):
    """The meanings that columns can have in one kind of sheet, and how a header gives one."""

    labels: Mapping[str, str]  # each meaning's label, marked for translation
    meaning_of: Callable[[Header], str | None]


class _Condition(NamedTuple):
    """One condition of `--only`: rows with these values are wanted, or are left out."""

    place: int | None  # None for the row's line
    is_wanted: bool
    values: frozenset[str]


class Table:
    """A sheet's header and columns, made from its first rows that are not empty.

    Readers record what they find in `meanings`. The table also applies `--columns` and `--only`,
    and words the cures that set those options.
    """

    def __init__(
        self, rows: Sequence[Row], options: ReadOptions, *, has_header: bool | None = None
    ) -> None:
        self.options = options
        stated = (1, rows[0]) if has_header else (0, Row(0, ()))
        # `above` counts the rows before the first entry: the titles and the header.
        self.above, self.header = _header_in(rows) if has_header is None else stated
        self.titles = rows[: self.above - bool(self.header.cells)]
        body = [row for row in rows[self.above :] if is_entry(row, self.header)]
        is_list = len(self.header.cells) == 1
        self.width = 1 if is_list else max(len(self.header.cells), _usual_width(body))
        if body and not self.header.cells:
            self.width = max(len(row.cells) for row in body)
        elif self.header.cells and len(self.header.cells) == self.width - 1 and _is_numbered(body):
            # R writes no header over the rows' numbers.
            self.header = Row(self.header.line, ["", *self.header.cells])
        # A header that is shorter than the rows names only the first columns.
        self.is_ragged = self.width > len(self.header.cells) > 0
        self.rows = body
        self._split: tuple[int, str, int] | None = None  # a column, its sign, and the width
        self.columns = list(self._columns())
        self._conditions = [self._condition(each) for each in options.only]
        if options.only:
            self.rows = [row for row in body if self._is_wanted(row)]
            self.columns = list(self._columns())
        if options.only and not self.rows and len(rows) < SAMPLE_ROWS:
            raise texts.no_row_wanted().at("only")
        self.vocabulary = Vocabulary({}, lambda _: None)
        self.meanings: Meanings = {}  # filled in step by step by a reader
        self.id_column: Column | None = None  # This may also be the column of the site.

    def _columns(self) -> Iterator[Column]:
        titles = [*map(self.header.cell, range(min(self.width, _MOST_COLUMNS)))]
        previous = None
        for place, (title, header) in enumerate(zip(titles, parse_headers(titles), strict=True)):
            column = Column(place, title, header, self.rows)
            if not title and previous and _shares_header(previous, column):
                column.header = previous.header
            yield (previous := column)

    def split(self, column: Column, sign: str) -> None:
        """Add a column for each half of a column that names both sides, as in `Ana - Bo`."""
        self._split = column.place, sign, self.width
        self.rows[:] = [Row(*self._with_halves(row)) for row in self.rows]
        for half in ("1", "2"):
            title = f"{column.title} {half}".strip()
            self.columns.append(Column(self.width, title, parse_header(half), self.rows))
            self.width += 1
        column.given = UNUSED

    def _with_halves(self, row: RawRow) -> RawRow:
        assert self._split
        (line, cells), (place, sign, width) = row, self._split
        halves = Row(line, cells).cell(place).partition(sign)[::2]
        padded = [*cells, *[""] * (width - len(cells))]
        return (line, [*padded[:width], *halves, *padded[width:]]) if all(halves) else row

    def joined(self, cells: list[str]) -> list[str]:
        """Turn a cell for each column into a row as the sheet has it, undoing any `split`."""
        if self._split:
            place, sign, width = self._split
            return [*cells[:place], sign.join(cells[width:]), *cells[place + 1 : width]]
        return cells

    def wanted_values(self) -> dict[Column, str]:
        """Return the values that a row must hold to be among the rows that `--only` asks for."""
        typed = (each.partition("=")[2].strip() for each in self.options.only)
        pairs = zip(self._conditions, typed, strict=True)
        return {
            self.columns[condition.place]: text
            for condition, text in pairs
            if condition.is_wanted and condition.place is not None
        }

    @property
    def title(self) -> str:
        """The text above the header, which may give the first games' round or day."""
        return self.titles[-1].text if self.titles else ""

    def padded(self) -> Iterator[Sequence[str]]:
        """Return the cells of each sampled row, padded to the table's width."""
        return ([*cells, *[""] * (self.width - len(cells))] for _, cells in self.rows)

    def body(self, rows: Iterable[RawRow], notes: list[Note]) -> Iterator[RawRow]:
        """Take all of the sheet's rows, and return those below the header that `--only` wants."""
        rows = iter(rows)
        list(islice(filled_rows(rows), self.above))  # A saved page may have many on one line.
        rows = map(self._with_halves, rows) if self._split else rows
        return self._wanted(rows, notes) if self._conditions else rows

    def _wanted(self, rows: Iterable[RawRow], notes: list[Note]) -> Iterator[RawRow]:
        unwanted = 0
        for row in rows:
            # A heading is always kept, since it applies to any wanted rows below it.
            if sum(map(bool, row[1])) < 2 or self._is_wanted(Row(*row)):
                yield row
            else:
                unwanted += 1
        notes += [texts.rows_not_wanted(unwanted)] if unwanted else []

    def with_skip_cures(self, error: InputError) -> InputError:
        """Add to an error about some rows the options that leave out those rows or their column."""
        if error.cures or error.choices or not error.bad_lines or not self.meanings:
            return error
        cures = []
        for meaning, fields in _DETAIL_FIELDS.items():
            columns = [
                column
                for column, its_meaning in self.meanings.items()
                if its_meaning.endswith(meaning)
            ]
            if (
                columns
                and error.field in fields
                and "opponent_rating" not in self.meanings.values()
            ):
                cures.append(self.cure(dict.fromkeys(columns, UNUSED)))
        if len(error.bad_lines) <= min(_MOST_LINES_LEFT_OUT, len(self.rows) / 2):
            cures.append(self.without_lines(error.bad_lines))
        question = texts.way_past() if cures else texts.columns_mistaken()
        return error.followed_by(question.cured_by(cures), *self.notes())

    def use(self, vocabulary: Vocabulary) -> bool:
        """Start reading the table as one kind of sheet, with the meanings that the user gave.

        Return False if one of those meanings belongs to another kind of sheet.
        """
        given = [(column, word, _meaning(word, vocabulary)) for column, word in self._given]
        if any(meaning is None for *_, meaning in given):
            return False
        self.vocabulary, self.meanings = vocabulary, {}
        for column, word, meaning in given:
            word, _, codes = word.partition(":")
            column.given, column.header = meaning, parse_header(word)
            column.results = (
                dict(zip(map(folded, codes.split("/")), "10½", strict=False)) if codes else {}
            )
            self.meanings |= {column: meaning} if meaning and meaning != UNUSED else {}
        return True

    def unknown_meaning(self, vocabulary: Vocabulary) -> InputError:
        """Return the error for the first word in `--columns` that the vocabulary lacks."""
        word = next(word for _, word in self._given if _meaning(word, vocabulary) is None)
        choices = tuple(vocabulary.labels)
        return texts.column_unknown(value=quoted(word), choices=choices).at("columns")

    @property
    def free(self) -> list[Column]:
        """The columns that have no meaning yet, and that the user did not set aside."""
        return [each for each in self.columns if each not in self.meanings and each.given is None]

    def having(self, *meanings: str) -> list[Column]:
        """Return the columns that have any of these meanings, from left to right."""
        return [each for each in self.columns if self.meanings.get(each) in meanings]

    def place(self, meaning: str) -> int | None:
        """Return the index of the column with that meaning, or None. Ask if there are several."""
        columns = [self.id_column] if meaning == "id" and self.id_column else self.having(meaning)
        if columns[1:]:
            names = tuple(each.name for each in columns)
            cures = (
                {column: meaning if column is kept else UNUSED for column in columns}
                for kept in columns
            )
            raise self.ask(texts.two_columns(names=names), cures)
        return columns[0].place if columns else None

    def ask(self, question: InputError, readings: Iterable[Meanings]) -> InputError:
        """Return the question as an error to raise, with a cure for each reading."""
        cures = (self.cure(reading) for reading in islice(readings, _MOST_CURES))
        return question.at("columns", line=self.header.line or None).cured_by(cures)

    def cure(self, reading: Meanings) -> Cure:
        """Return a reading as a value of `--columns`, keeping what the user has said already."""
        kept = {column: word for column, word in self._given if column not in reading}
        typed = {column: _TYPED.get(meaning, meaning) for column, meaning in reading.items()}
        pairs = (f"{self.key(each)}={word}" for each, word in (kept | typed).items())
        parts = tuple(self._described(*each) for each in reading.items())
        return Cure(texts.columns_as(parts), "columns", ",".join(pairs))

    def word(self, column: Column) -> str:
        """Return what `--columns` must say of a column to keep its present meaning."""
        meaning = self.meanings.get(column, "")
        is_chess = column.header.side in _TYPED
        if meaning == "surname" or column.unplayed is not None:
            return ""  # Only the cells can tell these again.
        return dict(self._given).get(column) or (
            meaning if is_chess else _TYPED.get(meaning, meaning)
        )

    def only(self, column: Column, *values: str, wanted: bool = True) -> Cure:
        """Return the cure that keeps only the rows with those values, or that leaves them out."""
        sign, label = ("=", texts.only_rows) if wanted else ("!=", texts.without_rows)
        conditions = (f"{self.key(column)}{sign}{value}" for value in values)
        return Cure(label(name_list(values)), "only", "\n".join([*self.options.only, *conditions]))

    def without_lines(self, lines: Iterable[int]) -> Cure:
        condition = f"line!={','.join(map(str, lines))}"
        return Cure(texts.without_bad_rows(), "only", "\n".join([*self.options.only, condition]))

    def key(self, column: Column) -> str:
        """Return what names a column in an option: its header if that is safe, or its number."""
        title = column.title
        is_plain = (
            heading(title) and title.isprintable() and not re.search(r'[,;=#!"]|^\d+$', title)
        )
        is_alone = [heading(each.title) for each in self.columns].count(heading(title)) == 1
        return title if is_plain and is_alone else f"#{column.place + 1}"

    def notes(self) -> list[Note]:
        """Return the note that says how the columns were read."""
        shown = [
            column
            for column in self.columns
            if column.title or column in self.meanings or column.counts
        ]
        used = tuple(self._named(each) for each in shown if each in self.meanings)
        columns = (SheetColumn(each.title, self.meanings.get(each)) for each in shown)
        unused = name_list(each.name for each in shown if each not in self.meanings)
        line = texts.columns_read_in_part(used, unused) if unused else texts.columns_read(used)
        return [line.as_reading(columns)]

    def _named(self, column: Column) -> Note:
        """Name a column for that note, adding its meaning unless its header already says it."""
        meaning = self.meanings[column]
        is_plain = heading(column.title) in (
            heading(meaning),
            heading(self.vocabulary.labels[meaning]),
        )
        return texts.column_named(column.name) if is_plain else self._described(column, meaning)

    def _described(self, column: Column, meaning: str) -> Note:
        if meaning == UNUSED:
            return texts.column_set_aside(column.name)
        if codes := meaning.partition(":")[2]:
            return texts.codes_as(*map(quoted, codes.split("/")[:2]))
        return texts.column_as(column.name, Phrase(self.vocabulary.labels[meaning]))

    @cached_property
    def _given(self) -> list[tuple[Column, str]]:
        """Read `--columns`: pairs such as `Casa=white`, or a word for each column in order."""
        text = self.options.columns or ""
        items = [each.strip() for each in re.split("[,;]", text)] if text else []
        return self._given_by_header(items) if "=" in text else self._given_in_order(items)

    def _given_by_header(self, items: Sequence[str]) -> list[tuple[Column, str]]:
        words = {}
        for key, _, word in (item.rpartition("=") for item in items if item):
            # Among several files or sheets, the header may belong to another of them.
            with suppress(InputError) if self.options.several else nullcontext():
                words[self._column(key or word, "columns")] = word
        return list(words.items())

    def _given_in_order(self, items: Sequence[str]) -> list[tuple[Column, str]]:
        # A list may have been written from the headers, and so lack the columns that are empty.
        columns = [each for each in self.columns if each.title or each.counts]
        named = (
            column
            for column, word in zip(self.columns, items, strict=False)
            if _meaning(word, self.vocabulary) != UNUSED
        )
        if len(columns) != len(items) or all(each in columns for each in named):
            columns = self.columns
        if any(_meaning(each, self.vocabulary) != UNUSED for each in items[len(columns) :]):
            raise texts.too_few_columns(count=len(items)).at("columns")
        return list(zip(columns, [*items, *[UNUSED] * len(columns)], strict=False)) if items else []

    def _column(self, key: str, option: str) -> Column:
        """Return the one column that an option names, by its header or by its number."""
        columns = [
            column
            for column in self.columns
            if column.title and heading(column.title) == heading(key)
        ]
        if not columns and (number := re.fullmatch(r"#?(\d{1,3})", key.strip())):
            columns = [each for each in self.columns if each.place + 1 == int(number[1])]
        if len(columns) != 1:
            keys = name_list(map(self.key, self.columns))
            raise texts.header_unknown(value=quoted(key), headers=keys).at(option)
        return columns[0]

    def _condition(self, text: str) -> _Condition:
        key, sign, value = text.partition("=")
        key, is_wanted = key.rstrip("!"), not key.endswith("!")
        if not sign:
            raise texts.not_a_condition(value=quoted(text)).at("only")
        if heading(key) in ("line", "linea") and re.fullmatch(r"[\d, ]+", value):
            return _Condition(None, is_wanted, frozenset(re.findall(r"\d+", value)))
        return _Condition(self._column(key, "only").place, is_wanted, frozenset([folded(value)]))

    def _is_wanted(self, row: Row) -> bool:
        """Tell whether a row passes `--only`. Values wanted of one column are alternatives."""
        met: dict[int | None, bool] = {}
        for place, is_wanted, values in self._conditions:
            has_it = (str(row.line) if place is None else folded(row.cell(place))) in values
            if is_wanted:
                met[place] = met.get(place) or has_it
            elif has_it:
                return False
        return all(met.values())


def _meaning(word: str, vocabulary: Vocabulary) -> str | None:
    """Return the meaning of a word in `--columns`, or None if the vocabulary lacks it."""
    if heading(word) in ("", UNUSED, "skip", "omitir"):
        return UNUSED
    word = word.partition(":")[0]  # `result:PG/PP` also gives the codes for a win and a loss.
    return word if word in vocabulary.labels else vocabulary.meaning_of(parse_header(word))


def _shares_header(first: Column, second: Column) -> bool:
    """Tell whether the first column's header is a merged cell that covers the second too."""
    is_wide = first.title and first.header.has("pair", "team", "set", "score", "result", "tiebreak")
    is_alike = first.shape is second.shape is not Shape.EMPTY and not second.is_counter
    return (
        bool(is_wide)
        and is_alike
        and not all(heading(cell) in ("v", "vs", "x") for cell in second.counts)
    )


def is_entry(row: Row, header: Row) -> bool:
    """Tell whether a row is a game or a person, and not a heading, a rule or a total."""
    filled = [*filter(None, row.cells)]
    is_other = (
        not _is_table_row(row) or is_total(filled[0]) or filled == [*filter(None, header.cells)]
    )
    return len(header.cells) == 1 or not is_other


def _is_table_row(row: Row) -> bool:
    """Tell whether a row has several filled cells, and is neither prose nor a rule."""
    return row.filled_count > 1 and not is_prose(row) and bool("".join(row.cells).strip("-:=_"))


def _usual_width(rows: Sequence[Row]) -> int:
    """Return the width that nine rows in ten reach, since a stray comma widens a few rows."""
    widths = sorted(max(at for at, cell in enumerate(row.cells, 1) if cell) for row in rows[:100])
    return widths[len(widths) // 10] if widths[1:] else 0


def _is_numbered(rows: Sequence[Row]) -> bool:
    return all(row.cell(0) == str(number) for number, row in enumerate(rows[:10], start=1))


def _header_in(rows: Sequence[Row]) -> tuple[int, Row]:
    """Return how many rows come before the entries, and the header, which may have no cells."""
    wide = [(at, row) for at, row in enumerate(rows[:100]) if _is_table_row(row)]
    # A list with one column has a header of one known word.
    lone_at = next(
        (at for at, row in enumerate(rows[:HEADER_WITHIN]) if _is_header_word(row.text)), None
    )
    # Under a header of one cell, a comma is part of a name.
    is_narrow = (
        lone_at is not None
        and len(rows[lone_at].cells) == 1
        and all(row.filled_count < 3 for row in rows)
    )
    is_title = any(
        _is_header_word(cell) or shape_of(cell) is Shape.NUMBER
        for _, row in wide[:1]
        for cell in row.cells
    )
    if not wide or (is_narrow and not is_title):
        if lone_at is None:
            return 0, Row(0, ())
        return lone_at + 1, Row(rows[lone_at].line, [rows[lone_at].text])
    return _likeliest_header(wide)


def _likeliest_header(wide: Sequence[tuple[int, Row]]) -> tuple[int, Row]:
    """Answer as `_header_in` does, from the rows that have several cells and their indexes."""
    below = [row for _, row in wide]
    best_likeness, header = 0.0, (wide[0][0], Row(0, ()))
    for order, (at, row) in enumerate(wide[:HEADER_WITHIN]):
        others = [each for each in below[order + 1 : order + 41] if each.cells != row.cells]
        likeness = _likeness_to_header(row, others, below[:order])
        # Below a row of figures, only words that we know make a header.
        is_late = order and any(_has_figures(each, row) for each in below[:order])
        if likeness > best_likeness and (not is_late or likeness >= 1.5 * row.filled_count):
            best_likeness, header = likeness, (at + 1, row)
        elif is_late and (best_likeness or order > 10):
            break
    return header


def _has_figures(row: Row, header: Row) -> bool:
    """Tell whether a row is about as full as the header, and has a number, a score or a date."""
    shapes = map(shape_of, row.cells[:_MOST_COLUMNS])
    is_wide = row.filled_count >= 0.75 * header.filled_count
    return is_wide and any(each in (Shape.NUMBER, Shape.SCORE, Shape.DATE) for each in shapes)


def _likeness_to_header(row: Row, below: Sequence[Row], above: Sequence[Row]) -> float:
    """Score how much a row looks like the header of the rows below it, from 0 upwards.

    A header has words that we know, or words above figures, or words that never come back.
    """
    everywhere = Counter(cell for each in (*above, *below) for cell in each.cells[:_MOST_COLUMNS])
    is_worded = 2 * sum(map(_is_header_word, row.cells[:_MOST_COLUMNS])) > row.filled_count
    total = 0.0
    for place, cell in enumerate(row.cells[:_MOST_COLUMNS]):
        if (shape := shape_of(cell)) in (Shape.EMPTY, Shape.OTHER):
            continue
        under = [lower.cell(place) for lower in below if lower.cell(place)]
        shapes = {*map(shape_of, under[:10])}
        if shape is not Shape.TEXT:
            total -= 1.5 if shape in shapes or not under else 0
        elif not is_worded and any(each.cell(place) == cell for each in (*above, *below)):
            total -= 2
        elif _is_header_word(cell) and not _is_like_cells_below(cell, under, is_worded=is_worded):
            total += 2
        elif shapes and Shape.TEXT not in shapes:
            total += 1  # A name over figures heads them, even if it comes back as the winner's.
        elif cell in everywhere:
            total -= 1
        elif len(under) > 5 and sum(everywhere[each] > 1 for each in under) > 0.9 * len(under):
            total += 0.25
    return total if total >= 0.5 else 0


def _is_like_cells_below(cell: str, under: Sequence[str], *, is_worded: bool) -> bool:
    """Tell whether a known word is a value like the next ones: P1 and P2, or home and away."""
    are_words_too = bool(under) and all(map(_is_header_word, under[:3]))
    return are_words_too and (bool(re.search(r"\d", cell)) or not is_worded)


def _is_header_word(cell: str) -> bool:
    """Tell whether a cell is made of words that we know from headers."""
    header = parse_header(cell)
    is_word = (
        header.notions or not header.side.isdigit() or re.fullmatch(r"\d(st|nd|rd|th|º)", cell)
    )
    return len(cell) > 1 and header.is_known and bool(is_word)
