"""Which columns of a results sheet tell who won, and how a row's cells tell it.

`find_outcome` tries each possible reading on the sampled rows: a winner's name, a result, two
scores or the sets. It ranks those that work by their headers, and asks if the best of them
disagree. `OutcomeReader` reads a row once the columns have their meanings.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from elocuente.core.games import RoundKind, Score
from elocuente.core.matches import AS_PLACES, LOW_SCORES
from elocuente.core.reasons import InputError
from elocuente.core.text import folded, name_list, quoted
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import is_blank
from elocuente.formats.sheets.columns import NEARLY_ALL, UNUSED, Column, Meanings, Shape, Table
from elocuente.formats.sheets.headers import Header, parse_header
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.sides import is_against_opponents, side_of, sides_in
from elocuente.formats.sheets.results.values import DRAW, FORFEIT, LOSS, OPEN, WIN, BoardResult
from elocuente.formats.typed.dates import looks_like_date
from elocuente.formats.typed.values import result_letters
from elocuente.formats.words import is_nobody

SCORES, SETS = ("white_score", "black_score"), ("set", "white_set", "black_set", "tiebreak")
RESULTS = ("result", "black_result", "own_result")
NAMED = ("winner", "loser", "winner_or_draw")
_OF_A_WINNER = ("game", "player", "team", "pair", "time")
_OF_A_RESULT = ("result", "score", "sets", "games", "set", *_OF_A_WINNER)
_COUNTS = ("draws", "empates", "ties")  # headers that count the drawn games within a match

Cells = Sequence[str]


class OutcomeReader:
    """A reader of each row's sides and outcome, by the meanings that the columns have so far.

    `writer` is a name for whoever keeps the sheet, if they play without a column of their own.
    """

    def __init__(self, table: Table, writer: str = "") -> None:
        first, second = sides = sides_in(table)
        self.table, self.writer = table, writer
        self.beaten = not table.having("white", "black")  # The sides are a winner and a loser.
        self.white, self.black = side_reader(first, writer), side_reader(second)
        self.written = _score_reader(table)  # the result, the scores or the sets, as one text
        self._named = [] if self.beaten else table.having(*NAMED)
        self.winner = side_reader(self._named)
        self._ids = [table.place(each) for each in ("white_id", "black_id")]
        self._draw, self._colour = table.place("draw"), table.place("colour")
        sample = {self.written(row) for row in table.padded()}
        user_codes = (word for column in table.having(*RESULTS) for word in column.results.items())
        self._letters = {**result_letters(sample), **dict(user_codes)}
        if max(map(len, sides)) > 1 and "d" in self._letters:
            self._letters = {**self._letters, "n": "½"}  # no winner
        self._marks_dq = not any(map(values.is_below_minus_one, sample))
        scores = (parse_header(each.title) for each in table.having(*SCORES))
        numbers = table.options.numbers or (
            LOW_SCORES if any(header.has("fewer") for header in scores) else ""
        )
        self.lower_wins = numbers in (AS_PLACES, LOW_SCORES)
        self._nil_is_open = values.are_high_scores(sample)
        words = {each.header.side for each in first}
        # `colours` says that the first side had White, and `chess` that the scores fit chess too.
        self.colours = "white" in words or not (
            table.header.cells or any(column.given for column in first)
        )
        self.chess = (
            self.colours and not self.beaten and not any(map(values.is_beyond_chess, sample))
        )
        # The owner is the player from whose side an `own_result` column is written.
        self.owner = _owner(self) if table.having("own_result") else ""
        self.by_score = values.remembered(self._by_score)
        self._side_named = values.remembered(partial(_side_labelled, table=table))

    @property
    def is_by_score(self) -> bool:
        """Whether a row's outcome depends only on what `written` gives, and a mark for a draw."""
        return not (self._named or self.owner) and self._colour is None

    def outcome(self, cells: Cells) -> BoardResult:
        if self._draw is not None and values.is_drawn(cells[self._draw]):
            return DRAW
        written = self.written(cells)
        if self._named and (winner := self.winner(cells)):
            return self._by_name(winner, written, cells)
        if self._named and not written and self.table.having("winner_or_draw"):
            return DRAW
        outcome = self.by_score(written)
        if self.owner and self.black(cells) == self.owner:
            return outcome.reverse
        if self._colour is None or not values.is_from_white(written):
            return outcome
        colour = cells[self._colour].strip()  # or the name of who had White
        is_black = colour == self.black(cells) or parse_header(colour).side == "black"
        return outcome.reverse if is_black and colour != self.white(cells) else outcome

    def _by_score(self, written: str) -> BoardResult:
        if self.beaten:
            return values.beaten_outcome(written.replace(values.BETWEEN_SCORES, "-"))
        if self._nil_is_open and values.is_nil_nil(written):
            return OPEN
        if values.BETWEEN_SCORES in written:
            first, _, second = written.partition(values.BETWEEN_SCORES)
            if self._marks_dq and "-1" in (first.strip(), second.strip()):
                return FORFEIT  # Knockout brackets write -1 for a disqualification.
            outcome = values.compare_scores(first, second, self.chess)
            return outcome.reverse if self.lower_wins else outcome
        known = self._letters.get(folded(written), written)
        outcome = values.typed_outcome(known, self.chess, lower_wins=self.lower_wins)
        return outcome.reverse if self.table.having("black_result") else outcome

    def _by_name(self, winner: str, written: str, cells: Cells) -> BoardResult:
        """Return the outcome by the named winner, since penalties or a retirement may decide."""
        ids = (cells[at] for at in self._ids if at is not None)
        for white, black in ((self.white(cells), self.black(cells)), (*ids, "", "")[:2]):
            if outcome := values.winner_outcome(winner, white, black):
                break
        else:
            is_level = values.is_decided(self.by_score, written) and self.by_score(written) == DRAW
            outcome = self._by_label(winner, is_level=is_level)
        if self.table.meanings[self._named[0]] == "loser":
            outcome = outcome.reverse
        with suppress(InputError):
            if written and self.by_score(written).kind is RoundKind.FORFEIT and not self.chess:
                return outcome._replace(kind=RoundKind.FORFEIT)
        return outcome

    def _by_label(self, winner: str, *, is_level: bool) -> BoardResult:
        """Return the outcome where the winner's cell holds no player's name.

        Beside a level score, an unknown word is taken for "draw" in some language.
        """
        if values.is_draw(winner) or winner in ("0", "0.0"):
            return DRAW
        if values.is_unplayed(winner):
            return OPEN
        if (side := self._side_named(winner.removesuffix(".0"))) is not None:
            return (WIN, LOSS)[side]
        if is_level:
            return DRAW
        raise texts.winner_not_playing(value=quoted(winner)).at("result")


def _side_labelled(label: str, table: Table) -> int | None:
    """Return 0 or 1 for the side that `home`, `Team 2`, `L` or a side's header stands for."""
    header = parse_header(label)
    words = frozenset[str]().union(
        *(column.header.words for side in sides_in(table) for column in side)
    )
    is_label = header.is_only("player", "team", "pair", "winner") or header.words <= words
    return side_of(header, table) if is_label or len(label) == 1 else None


def side_reader(columns: Sequence[Column], writer: str = "") -> Callable[[Cells], str]:
    """Return a function that joins a side's names in a row. A cell may have a name on each line."""

    def name(column: Column, cells: Cells) -> str:
        first = cells[column.place]
        return f"{first} {cells[column.surname.place]}" if column.surname else first

    def joined(cells: Cells) -> str:
        names = [each.strip() for column in columns for each in name(column, cells).splitlines()]
        players = [
            each
            for each in (writer, *names)
            if each.strip("-_") and not is_blank(each) and not is_nobody(each)
        ]
        return " / ".join(
            players or [each for each in names if is_nobody(each) and each != "-"][:1]
        )

    return joined


def _score_reader(table: Table) -> Callable[[Cells], str]:
    """Return a function that gives a row's result, scores or sets as one text."""
    first, second = (table.place(each) for each in SCORES)
    if (
        at := next((p for each in RESULTS if (p := table.place(each)) is not None), None)
    ) is not None:
        return lambda cells: cells[at]
    if first is not None and second is not None:
        return lambda cells: f"{cells[first]}{values.BETWEEN_SCORES}{cells[second]}"
    sets, decider = set_places(table), [each.place for each in table.having("tiebreak")]

    def score(cells: Cells, places: Sequence[int]) -> str:
        figures = (cells[at].strip().removesuffix(".0") for at in places)
        return "-".join(each for each in figures if not is_blank(each))

    def written(cells: Cells) -> str:
        """Return the sets as one cell would have them. A set that is 0-0 was not played."""
        text = "; ".join(s for each in sets if (s := score(cells, each)) not in ("", "0-0"))
        last = score(cells, decider)
        return f"{text} [{last}]" if last not in ("", "0-0") else text

    return written


def set_places(table: Table) -> list[tuple[int, ...]]:
    """Return the indexes of each set's columns: one for `6-4`, or one for each side."""
    whole, first, second = (
        sorted(table.having(each), key=lambda column: column.header.number) for each in SETS[:3]
    )
    if any(each.shape is Shape.NUMBER for each in whole):
        first, second, whole = whole[::2], whole[1::2], []
    pairs = ((one.place, other.place) for one, other in zip(first, second, strict=False))
    return [*((each.place,) for each in whole), *pairs]


def _players_in_every_game(outcome_reader: OutcomeReader) -> set[str]:
    games = [
        {outcome_reader.white(row), outcome_reader.black(row)}
        for row in outcome_reader.table.padded()
    ]
    return set.intersection(*([each for each in games if "" not in each] or [set()]))


def _owner(outcome_reader: OutcomeReader) -> str:
    """Return the one player who is in every game, or raise an error."""
    if len(regulars := _players_in_every_game(outcome_reader)) != 1:
        raise texts.own_result_without_owner().at("columns")
    return regulars.pop()


class _Reading(NamedTuple):
    """Some columns that could tell who won, with each row's outcome, or None if unreadable."""

    # How plainly the headers say so: 0 is a guess, 2 likely, and 4 or more a header like `result`.
    rank: float
    meanings: Meanings
    outcomes: list[BoardResult | None]

    @property
    def scores(self) -> list[Score | None]:
        return [
            each.score if each and each.kind is RoundKind.PLAYED else None for each in self.outcomes
        ]


def find_outcome(table: Table) -> None:
    """Give their meanings to the columns that tell who won, or ask which they are."""
    beaten = not table.having("white", "black")
    if not table.having("draw"):
        table.meanings |= dict.fromkeys(_draw_columns(table, beaten=beaten)[:1], "draw")
    # What the user said with `--columns` stands.
    if not beaten and any(each.given for each in table.having(*NAMED)):
        return
    if table.having(*RESULTS, *SCORES, *SETS):
        if any(each.given is None for each in table.having(*NAMED)) and not beaten:
            _forget_named_winner(table)
        _check_both_scores(table)
        return
    readings = sorted(_score_readings(table), key=lambda each: -each.rank)
    if beaten:
        table.meanings |= next((each.meanings for each in readings if each.rank >= 2), {})
        return
    named = _named_reading(table)
    _forget_named_winner(table)
    # Without a header that says so, a repeated name may be the host's or the first mover's.
    is_headed = named and any(each.header.is_known for each in named.meanings)
    if named and (is_headed or not readings or readings[0].rank < 3):
        others = [each for each in readings if each.meanings.keys().isdisjoint(named.meanings)]
        _use_named_winner(table, named, others)
        _check_repeated_name(table)
        return
    best = _choose_reading(table, readings)
    if Score.LOSS not in best.scores and len(best.scores) > 2:
        _check_winner_unread(table, best)
    table.meanings |= best.meanings
    _check_point_of_view(table, best, readings)


def _forget_named_winner(table: Table) -> None:
    table.meanings = {
        column: meaning for column, meaning in table.meanings.items() if meaning not in NAMED
    }


def _draw_columns(table: Table, *, beaten: bool) -> list[Column]:
    """Return the columns that could mark a game as drawn, the likeliest first."""
    flags = (
        column
        for column in table.free
        if column.header.notions == {"draw"} and not column.header.unknown
    )
    marks = [
        column
        for column in flags
        if len(column.counts) <= 3 and not folded(column.title).startswith(_COUNTS)
    ]
    # Beside a winner and a loser, a remark may be all that tells a draw.
    remarks = (column for column in table.free if beaten and column.header.has("notes", "status"))
    marks += (
        column
        for column in remarks
        if any(len(cell) > 1 and values.is_draw_word(cell) for cell in column.counts)
    )
    return marks


def _check_repeated_name(table: Table) -> None:
    """Ask whether a column that repeats a player's name has the winner or the loser.

    This is in doubt where we know the sides' headers but not this one, and there is no score.
    """
    named, sides = table.having("winner"), table.having("white", "black")
    is_odd = all(
        column.header.unknown and not column.header.notions and not column.header.side
        for column in named
    )
    is_sure = table.having(*RESULTS, *SCORES, *SETS) or not all(
        column.header.is_known for column in sides
    )
    if named and is_odd and not is_sure and not named[0].share(values.tells_winner) > NEARLY_ALL:
        raise table.ask(
            texts.winner_or_loser(named[0].name), (dict.fromkeys(named, each) for each in NAMED[:2])
        )


def _check_winner_unread(table: Table, best: _Reading) -> None:
    """Look for a winner's column that was not understood, where the score never shows a loss.

    Such a score may always be written from the winner's side.
    """
    unread = [each for each in table.free if each.header.side == "winner" and len(each.counts) > 1]
    unread = [each for each in unread if each not in best.meanings and not each.header.notions]
    ask_about_codes(table, unread)
    table.meanings |= dict.fromkeys(unread[:1], "winner")


def _check_both_scores(table: Table) -> None:
    """Ask for the other side's score, if the user named only one."""
    if len(given := table.having(*SCORES)) == 1:
        other = SCORES[table.meanings[given[0]] == SCORES[0]]
        readings = ({column: other} for column in table.free if column.shape is Shape.NUMBER)
        raise table.ask(texts.column_missing(name=other), readings)


def _try_reading(table: Table, rank: float, meanings: Meanings) -> Iterator[_Reading]:
    """Yield the reading with those meanings, if it makes sense of nearly all the rows."""
    before, outcomes = table.meanings, list[BoardResult | None]()
    sides = {column: side for column, side in before.items() if side in ("white", "black")}
    table.meanings = sides or dict(before)
    table.meanings |= meanings
    try:
        outcome_reader = OutcomeReader(table)
        for cells in table.padded():
            try:
                outcomes.append(outcome_reader.outcome(cells))
            except InputError:
                outcomes.append(None)
    finally:
        table.meanings = before
    reading = _Reading(rank, meanings, outcomes)
    read, unread = sum(each not in (None, OPEN) for each in outcomes), outcomes.count(None)
    # Under a plain header, a bad cell is a slip, which gets its own message.
    if read > 4 * unread or (rank >= 3.25 and (read >= unread or len(outcomes) == 1)):
        yield reading


def _named_reading(table: Table) -> _Reading | None:
    """Return the reading by a winner's column: a name, an id, or a label such as `home` or `2`."""
    if named := table.having(*NAMED):
        return next(_try_reading(table, 5, {each: table.meanings[each] for each in named}), None)
    for column in table.free:
        header = column.header
        is_headed = header.side == "winner" and header.is_only(
            *_OF_A_WINNER, "name", "id", "colour"
        )
        is_open = header.is_only("result", "game") or not (header.notions or header.side)
        if not column.counts or not (is_headed or (is_open and _holds_winners(column))):
            continue
        is_points = set(column.numbers) <= {-1, 0, 0.5, 1} and 0 in column.numbers
        if is_points and column.shape is Shape.NUMBER:
            continue  # This is a result, though it does not say whose.
        for ids in ({}, *_id_pairs(table, column)):
            for reading in _try_reading(table, 3, {column: "winner", **ids}):
                if is_headed or {Score.WIN, Score.LOSS} & {*reading.scores}:
                    return reading
    return None


def _holds_winners(column: Column) -> bool:
    if column.shape is Shape.NUMBER:
        return (
            column.header.has("result")
            and set(column.numbers) == {1, 2}
            and len(column.numbers) > 4
        )
    letters = result_letters(column.counts)
    is_word = column.share(lambda cell: values.sheet_outcome(letters.get(folded(cell), cell)))
    return (
        column.shape is Shape.TEXT
        and is_word < NEARLY_ALL
        and (column.header.has("result") or column.share(values.tells_winner) > NEARLY_ALL)
    )


def _id_pairs(table: Table, winner: Column) -> Iterator[Meanings]:
    """Yield each pair of columns that could hold the ids by which a column names the winner."""
    alike = [
        column
        for column in table.free
        if column is not winner and column.header.side and column.shape is winner.shape
    ]
    for pair in combinations(alike[:12], 2):
        if all(each.counts.keys().isdisjoint(winner.counts) for each in pair):
            continue
        sides = [side_of(each.header, table) for each in pair]
        if sides in ([0, 1], [1, 0]):
            yield {
                each: ("white_id", "black_id")[bool(side)]
                for each, side in zip(pair, sides, strict=True)
            }


def _use_named_winner(table: Table, named: _Reading, others: Sequence[_Reading]) -> None:
    """Let the winner's column decide, with a score that agrees for the rows that lack a winner.

    Ask if an equally plain result contradicts the winner.
    """
    table.meanings |= named.meanings
    column = next(iter(named.meanings))
    best = next((each for each in others if each.rank >= 2), None)
    agreements = [(each, *_agreement(named, each)) for each in others]
    agreeing = [
        each for each, same, opposite in agreements if not opposite and (each.rank >= 2 or same > 2)
    ]
    if agreeing and best in (None, *agreeing):
        best = max(agreeing, key=lambda each: _blanks_filled(each, named))
    for other in [best] if best else others:
        same, opposite = _agreement(named, other)
        # Sets are often written from the winner's side.
        is_from_winner = Score.LOSS not in other.scores and not _is_chess(other)
        # A winner's header is plainer than scores or sets, but no plainer than a game's result.
        is_as_plain = (
            other.rank >= 4 and _is_plain_result(table, other)
        ) or not column.header.is_known
        if opposite and is_as_plain and not is_from_winner and (best or same >= 4 * len(opposite)):
            line = table.rows[opposite[0]].line
            cures = [named.meanings, dict.fromkeys(named.meanings, UNUSED) | other.meanings]
            raise table.ask(texts.winner_disagrees(len(opposite), line), cures)
        blanks = (b for a, b in zip(named.outcomes, other.scores, strict=True) if a == OPEN)
        if not opposite or (is_from_winner and Score.WIN not in blanks):
            table.meanings |= other.meanings
            return
    if not best:
        _check_blank_winners(table, named)


def _check_blank_winners(table: Table, named: _Reading) -> None:
    """Ask about a blank winner above decided games: that game may have been drawn or put off."""
    column = next(iter(named.meanings))
    waiting = [a == OPEN and b != OPEN for a, b in pairwise(named.outcomes)]
    says_draws = Score.DRAW in named.scores or table.having("draw")
    if any(waiting) and not says_draws and not _has_status(table, named):
        readings = [{column: "winner_or_draw"}, {column: "winner"}]
        raise table.ask(texts.winner_blank(table.rows[waiting.index(True)].line), readings)


def _has_status(table: Table, named: _Reading) -> bool:
    """Tell whether another column says what became of the games that have no winner."""
    for column in table.free:
        cells = [
            cell for cell, each in zip(column.cells, named.outcomes, strict=True) if each == OPEN
        ]
        if all(map(values.is_unplayed, cells)):
            return True
    return False


def _is_plain_result(table: Table, reading: _Reading) -> bool:
    is_singles = all(len(side) == 1 and not side[0].header.has("pair") for side in sides_in(table))
    return is_singles and all(each.share(values.parse_outcome) > 0.5 for each in reading.meanings)


def _is_chess(reading: _Reading) -> bool:
    return all(values.is_from_white(cell) for column in reading.meanings for cell in column.counts)


def _agreement(one: _Reading, other: _Reading) -> tuple[int, list[int]]:
    """Return how many rows two readings agree on, and the rows where they have opposite winners."""
    pairs = list(zip(one.scores, other.scores, strict=True))
    opposite = [at for at, pair in enumerate(pairs) if set(pair) == {Score.WIN, Score.LOSS}]
    return sum(a == b and a is not None for a, b in pairs), opposite


def _choose_reading(table: Table, readings: Sequence[_Reading]) -> _Reading:
    """Return the best of the ranked readings. Ask if there is none, or if another rivals it."""
    # A column headed as the result is taken anyway, so that its bad cells get their own messages.
    plain = [column for column in table.free if column.header.is_known and column.counts]
    dated = [
        column
        for column in plain
        if column.header.notions == {"score"} and column.share(looks_like_date)
    ]
    headed = [column for column in plain if column.header.notions == {"result"}] or dated
    if not readings and len(headed) == 1 and (len(headed[0].counts) not in (2, 3) or dated):
        return _Reading(4, {headed[0]: "result"}, [])
    if not readings or not readings[0].rank:
        ask_about_codes(
            table,
            [
                column
                for column in table.free
                if not any(column in reading.meanings for reading in readings)
            ],
        )
        raise table.ask(
            _no_result_question(table),
            [*(reading.meanings for reading in readings), *_winner_loser_readings(table)],
        )
    best, *others = readings
    rivals = [each for each in others if _is_rival(each, best)]
    if rivals:
        raise table.ask(texts.results_in_doubt(), (each.meanings for each in (best, *rivals)))
    return best


def ask_about_codes(table: Table, columns: Sequence[Column]) -> None:
    """Ask what the two or three codes in a column of results mean, if there is such a column."""
    for column in columns:
        is_result = column.header.has("result", "winner") or column.header.side == "winner"
        if (
            is_result
            and 1 < len(codes := [*column.counts]) < 4
            and not re.search("[,;/=]", "".join(codes))
        ):
            readings = ({column: f"result:{'/'.join(each)}"} for each in permutations(codes))
            raise table.ask(texts.codes_unknown(column.name, name_list(codes)), readings)


def _blanks_filled(other: _Reading, best: _Reading) -> int:
    """Return how many games the other reading decides that the best reading leaves blank."""
    pairs = zip(best.outcomes, other.scores, strict=True)
    return sum(
        outcome == OPEN and other_score in (Score.WIN, Score.LOSS) for outcome, other_score in pairs
    )


def _is_rival(other: _Reading, best: _Reading) -> bool:
    """Tell whether another reading casts enough doubt on the best to ask the user.

    Unless the headers choose between two readings, they must agree. Even then, a few disagreements
    among many rows look like slips, and never pass.
    """
    if other.meanings.keys() <= best.meanings.keys() or other.rank < min(1, best.rank):
        return False
    same, opposite = _agreement(best, other)
    if other.rank >= 2 and same > 2 and not opposite and _blanks_filled(other, best):
        return True
    if best.rank < 2 or other.rank > best.rank - 0.2:
        pairs = zip(best.scores, other.scores, strict=True)
        return any(None not in pair and pair[0] != pair[1] for pair in pairs)
    return best.rank >= 4 and other.rank >= 3 and 0 < 20 * len(opposite) <= same


def _no_result_question(table: Table) -> InputError:
    first, second = (side_reader(each) for each in sides_in(table))
    row = next(table.padded(), [""] * table.width)
    question = texts.result_column_missing(first=quoted(first(row)), second=quoted(second(row)))
    has_numbers = any(column.numbers for column in table.free)
    return question.followed_by(texts.columns_mistaken()) if has_numbers else question


def _winner_loser_readings(table: Table) -> Iterator[Meanings]:
    """Yield the readings in which one side's columns always hold the winner."""
    first, second = sides_in(table)
    for won, lost in ((first, second), (second, first)) if first else ():
        yield {**dict.fromkeys(won, "winner"), **dict.fromkeys(lost, "loser")}


def _check_point_of_view(table: Table, best: _Reading, readings: Sequence[_Reading]) -> None:
    """Settle from whose side a result is written, or ask.

    In someone's own log, `win` may be theirs. Where the visitors are listed first, a score may
    start with either side.
    """
    column, (first, second) = next(iter(best.meanings)), sides_in(table)
    is_home = first and first[0].header.side == "home" and first[0].place > second[0].place
    is_score = table.meanings[column] == "result" and column.shape is Shape.SCORE
    if is_home and is_score and not column.header.side:
        question = texts.score_order_unknown(column.name, first[0].name, second[0].name)
        raise table.ask(question, [{column: "result"}, {column: "black_result"}])
    if table.meanings[column] != "result" or column.header.side or column.shape is not Shape.TEXT:
        return
    outcome_reader = OutcomeReader(table)
    regulars = _players_in_every_game(outcome_reader)
    if len(regulars) != 1 or regulars.isdisjoint(map(outcome_reader.black, table.padded())):
        return
    if not any(values.is_result_word(cell) for cell in column.counts if not values.is_draw(cell)):
        return
    if scores := next((each for each in readings[1:] if each.rank >= 2), None):
        del table.meanings[column]
        table.meanings |= scores.meanings
        return
    question = texts.result_side_unknown(name=quoted(regulars.pop()))
    raise table.ask(question, [{column: "own_result"}, {column: "result"}])


def _score_readings(table: Table) -> Iterator[_Reading]:
    """Yield every reading by a result, sets or two scores. A reading of rank 0 is only a guess."""
    columns = [each for each in table.free if not _is_headed_otherwise(each)]
    sets = _headed_sets(table, columns)
    if sets:
        yield from _try_reading(table, 3.75, sets)
    columns = [each for each in columns if each not in sets]
    for column in columns:
        if column.shape is not Shape.DATE or column.header.has("result"):
            yield from _one_column_reading(table, column)
    unheaded = [each for each in columns if each.shape is Shape.SCORE and not each.header.notions]
    if len(unheaded) > 1:
        yield from _try_reading(table, 1.25, dict.fromkeys(unheaded, "set"))
    figures = [each for each in columns if _may_be_score(each)]
    for rank, first, second in sorted(_score_pairs(table, figures), key=lambda each: -each[0])[:12]:
        yield from _try_reading(table, rank, {first: SCORES[0], second: SCORES[1]})


def _is_headed_otherwise(column: Column) -> bool:
    """Tell whether a column's header speaks of something other than a result."""
    header = column.header
    return not header.notions.issubset(
        (*_OF_A_RESULT, "tiebreak", "winner", "loser", "k", "fewer")
    ) or (header.notions == {"time"} and not header.side)


def _one_column_reading(table: Table, column: Column) -> Iterator[_Reading]:
    """Yield the reading in which this column alone holds the result, if that is plausible."""
    header, side = column.header, side_of(column.header, table)
    is_flag = column.share(values.is_flag) == 1 or (
        column.shape is Shape.NUMBER and set(column.numbers) <= {0, 1}
    )
    if header.side == "own" and side is not None and not is_against_opponents(table):
        meaning = "own_result"
    else:
        meaning = "black_result" if side == 1 else "result"
    is_plain = not header.unknown and not header.number
    is_count = column.shape is Shape.NUMBER and max(column.numbers, default=0) > 1
    if is_count and side is not None:
        return
    if header.has("result"):
        rank = 4.5 if column.shape is Shape.SCORE and is_plain else 4.25 if is_plain else 2.5
        rank -= 0.1 * (side == 1)
    elif header.has("winner") or (header.side == "winner" and not header.notions):
        # `red_won` may be false after a draw too, and `winner` does not say whose 1 it is.
        if side is None and 0.5 not in column.numbers and column.shape is Shape.NUMBER:
            return
        rank = 2
    elif header.has("score", "sets", "games", "set"):
        if side is not None and column.shape is Shape.NUMBER and _has_twin(table, column):
            return
        rank = (4 if header.has("score", "sets") else 3) if is_plain else 2
    elif header.notions or header.side or not column.counts:
        return
    else:
        rank = 0 if is_flag and table.header.cells else 0.75 if is_flag else 1.5
        others = [each for each in table.free if each is not column and each.counts]
        is_constant = len(column.counts) == 1 and len(column.cells) > 2 and others
        if (
            is_constant
            or _holds_clocks(column)
            or any(_add_up_to_one(column, each) for each in others)
        ):
            return
    # Unless its header says "result", a number is a result only if it never goes past 1.
    if header.has("loser") or (is_count and not header.has("result")):
        return
    with suppress(InputError):
        yield from _try_reading(table, rank, {column: meaning})


def _holds_clocks(column: Column) -> bool:
    """Tell whether a column has times such as 19:30 or seasons such as 2025-26, and no scores."""
    if column.share(lambda cell: re.match(r"(19|20)\d\d\D", cell)) > NEARLY_ALL:
        return True
    is_round = column.share(lambda cell: re.match(r"(?!0?[0-6]:)\d+:\d[05]|.*:.*:(?!00)", cell))
    return column.share(values.is_clock) > NEARLY_ALL and is_round > 0.5


def _add_up_to_one(one: Column, other: Column) -> bool:
    """Tell whether two columns hold each side's share of one point."""
    if (
        Shape.NUMBER is not one.shape
        or one.shape is not other.shape
        or len(one.numbers) != len(other.numbers)
    ):
        return False
    whole = sum(a + b == 1 for a, b in zip(one.numbers, other.numbers, strict=True))
    return whole > NEARLY_ALL * len(one.numbers) > 2


def _has_twin(table: Table, column: Column) -> bool:
    """Tell whether another column of numbers has the same notions in its header."""
    others = (
        other
        for other in table.free
        if other is not column and other.header.notions == column.header.notions
    )
    return any(each.shape is Shape.NUMBER for each in others)


def _headed_sets(table: Table, free: Sequence[Column]) -> Meanings:
    """Return the columns headed as sets, such as `set 1`, `p2_game3`, or `W1` beside `L1`."""
    meanings: Meanings = {}
    for column in free:
        header, side = column.header, side_of(column.header, table)
        may_hold_sets = column.shape in (Shape.SCORE, Shape.NUMBER, Shape.EMPTY, Shape.DATE)
        if not may_hold_sets or header.has("winner"):
            continue
        if header.has("tiebreak"):
            if side is not None or (not header.number and column.shape is not Shape.NUMBER):
                meanings[column] = "tiebreak"
        elif header.number and header.side not in ("winner", "loser"):
            is_whole = side is None or column.shape is Shape.SCORE
            meanings[column] = "set" if is_whole else SETS[1 + bool(side)]
    numbers = [each.header.number for each in meanings if meanings[each] == "set"]
    is_split = any(each.shape is Shape.NUMBER and meanings[each] == "set" for each in meanings)
    # `Set 1` and `Set 2`, with a number in each, are the sets that each side won.
    if is_split and len(set(numbers)) == len(numbers):
        return {}
    return meanings if any(each.header.number for each in meanings) else {}


def _may_be_score(column: Column) -> bool:
    header = column.header
    if header.has("score", "sets", "games", "winner", "result") and not header.unknown:
        return column.shape in (Shape.NUMBER, Shape.EMPTY) or column.share(values.side_points) > 0.5
    numbers = column.numbers
    if column.shape is not Shape.NUMBER or header.notions == {"game"} or column.is_counter:
        return False
    are_whole_or_halves = all(2 * each == int(2 * each) for each in numbers)
    return are_whole_or_halves and max(map(abs, numbers), default=0) < 400


def _score_pairs(table: Table, columns: Sequence[Column]) -> Iterator[tuple[float, Column, Column]]:
    """Yield the pairs of columns that could be the first and second sides' scores, after a rank.

    A pair must be alike in its headers, or else in where it stands.
    """
    first, second = sides_in(table)
    for one, other in combinations(columns[:40], 2):
        sides = _score_sides(one.header, other.header, table)
        is_sided = sides in ([0, 1], [1, 0])
        if not _are_paired(one.header, other.header, is_sided=is_sided):
            continue
        if _begins_series(one.header, columns):
            continue
        rank = _rank_by_headers(one.header, other.header, is_sided=is_sided)
        if rank is None:
            rank = float(_face_each_other(one, other, table))
        is_backwards = sides[0] == 1 if is_sided else first and first[0].place > second[0].place
        yield (rank, other, one) if is_backwards else (rank, one, other)


def _score_sides(one: Header, other: Header, table: Table) -> list[int | None]:
    """Return the side of each header. Beside `opponent score`, a bare `score` is the first's."""
    if {one.side, other.side} == {"", "rival"} and one.has("score") and other.has("score"):
        return [int(header.side == "rival") for header in (one, other)]
    return [side_of(one, table), side_of(other, table)]


def _are_paired(one: Header, other: Header, *, is_sided: bool) -> bool:
    """Tell whether two headers say the same thing, each of one side or both of neither."""
    if not is_sided and (one.side or other.side):
        return False
    return (
        one.notions - {"player", "team"} == other.notions - {"player", "team"}
        and one.seat == other.seat
        and one.words_for("score") == other.words_for("score")
        and (not is_sided or one.number == other.number)
    )


def _begins_series(header: Header, columns: Sequence[Column]) -> bool:
    """Tell whether a header such as `hand 1` is followed by a third, and so names no side."""
    third = header.words - {header.side} | {"3"}
    return bool(header.unknown) and any(column.header.words == third for column in columns)


def _rank_by_headers(one: Header, other: Header, *, is_sided: bool) -> float | None:
    """Return how plainly two paired headers name the scores, or None if they do not tell."""
    if one.seat:
        return None
    is_qualified = any(len(word) > 1 for word in one.unknown & other.unknown)
    if one.has("score", "sets", "games", "result", "set") and not (one.number and is_sided):
        rank = 3.5 if one.has("sets") else 2.5 if one.has("games") else 3
        if is_qualified:  # A word that we do not know may make it only a part of the score.
            rank -= 1.25
        elif "final" in one.words:
            rank += 0.5
        if "score" in one.words:
            rank += 0.25
        if "ft" in one.words and not one.has("score"):  # full time, or perhaps free throws
            rank -= 0.25
        return rank
    if not is_sided:
        return None
    return 2.25 if one.has("winner") else 1 if is_qualified else 2


def _face_each_other(one: Column, other: Column, table: Table) -> bool:
    """Tell whether two columns stand as scores do: together, or each beside a side.

    Figures that are always the same for a player are not scores.
    """
    first, second = sides_in(table)
    # A column that is empty, or only says `x`, does not keep its neighbours apart.
    significant = [
        column
        for column in table.columns
        if len(column.counts) > 1 or column.shape is Shape.NUMBER or column in table.meanings
    ]

    def beside(column: Column, others: Sequence[Column]) -> bool:
        return any(
            {*pair} - {column} <= {*others} and column in pair for pair in pairwise(significant)
        )

    is_placed = beside(one, [other]) or any(
        beside(one, a) and beside(other, b) for a, b in ((first, second), (second, first))
    )
    # A player's number or seed is the same in all their games.
    names = [cell for side in (first, second) if side for cell in side[0].cells]
    name_figures = set(zip(names, [*one.cells, *other.cells], strict=False))
    low, high = sorted(max(each.numbers, default=0) + 1 for each in (one, other))
    is_alike = high <= 3 * low or len(one.cells) < 10
    return is_placed and is_alike and not (len(name_figures) == len(set(names)) < 0.7 * len(names))
