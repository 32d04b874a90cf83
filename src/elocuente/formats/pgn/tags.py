"""The tags of each game in a PGN, or in a sheet's column of PGN. The moves are skipped.

`_plain_game` reads any game. Most files repeat one list of tags, so `_TagPattern` learns that list
and then takes all the tags with one match. The pattern declines whatever it is not sure of.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from elocuente.core.text import quoted
from elocuente.formats.ledger import Ledger, RowKind
from elocuente.formats.pgn import texts
from elocuente.formats.sheets.cells import RawRow, Row, check_width, holds_pgn

LONGEST_GAME = 5_000_000
_LONGEST_TAGS = 100_000
# This pseudo-tag holds the result that ends the moves, in a game with no Result tag.
RESULT_AFTER_MOVES = "result after moves"

_SEVEN_TAG_ROSTER = frozenset(("Event", "Site", "Date", "Round", "White", "Black", "Result"))
_ALWAYS_THERE = frozenset(("White", "Black", "Result"))
_FIRST_TAG = re.compile(r'\[ ?(?:Event|White|Black)[ \t\xa0]+["“]', re.IGNORECASE)
_TAG_START = r'\[[ \t]{0,9}[A-Za-z]\w{0,60}+[ \t]{0,9}["“]'
_CURLY_TAG = re.compile(r"\[[ \t]{0,9}\w{1,61}[ \t]{0,9}“")
_GAP = re.compile(r"(?:\s++|[;%][^\n]*+)*+")
_TAG = re.compile(
    r'\[[ \t]*+(\w++)[ \t]*+(?:"((?:[^"\\\n]|\\.){0,5000}+)"|["“]([^\n]{0,500}?)["”])[ \t]*+\]'
)
_BROKEN_TAG = re.compile(r"\[[ \t]*+([A-Za-z]\w*+)[^\n]*+")
# This stops at a tag, or at a comment that has no end or another comment's start inside it.
_MOVES = re.compile(
    rf"(?:[^\[{{;%]++|\{{[^{{}}]*+\}}|;[^\n]*+|(?<![^\n])%[^\n]*+|%|(?!{_TAG_START})\[)*+"
)
_ENDING = re.compile(r"(1-0|0-1|1/2-1/2|½-½)\s*$")
_TERMINATION = re.compile(r"(?<!\S)(?:\*|(?:1/2|0\.5|[10½+-]) ?[-:/] ?(?:1/2|0\.5|[10½+-]))(?!\S)")
_MOST_TAGS, _MOST_TEMPLATES, _USUAL_GAME = 60, 40, 30_000


class _TagBlock(NamedTuple):
    tags: dict[str, str]
    end: int
    is_cut: bool = False


def is_pgn(text: str) -> bool:
    return _FIRST_TAG.search(text) is not None


def count_tags(text: str, name: str) -> int:
    return len(re.findall(rf'\[{name}\s+"', text))


def unescaped(value: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value


def game_tags(
    blocks: Iterable[str], wanted: Sequence[str], on_cut: Callable[[int], object] = int
) -> Iterator[tuple[int, Sequence[str]]]:
    """Yield each game's line and the values of the `wanted` tags: escaped, and empty if absent.

    If the text stops in the middle of its last game, `on_cut` is called with that game's line.
    """
    pattern, spellings = _TagPattern(wanted), _spellings(wanted)
    source = iter(blocks)
    text, line, final = "", 1, False
    while not final:
        block = next(source, None)
        final = block is None
        text += (block or "").replace("\xa0", " ")  # as copied from a web page
        count, find, rfind = text.count, text.find, text.rfind
        # A tag with typographic quotes would hide from the pattern's search for the next tag.
        trusted = not ("“" in text and _CURLY_TAG.search(text))
        start, has_comments = 0, "{" in text
        while start < len(text):
            match, pick, opening = pattern.match, pattern.pick, pattern.opening
            opening_length = len(opening)
            while trusted and (matched := match(text, start)):
                # Moves have no quotes, so the next one opens the next game's first tag...
                quote = find('"', matched.end())
                if quote < 0 or text[quote - opening_length : quote] != opening:
                    break
                # ...unless that is inside a comment.
                if has_comments and rfind("{", start, quote) > rfind("}", start, quote):
                    break
                end = quote - opening_length + 1
                yield line, pick(matched.groups(""))
                line += count("\n", start, end)
                start = end
            if not final and len(text) - start < _USUAL_GAME and pattern.is_last(text, start):
                break
            game = _plain_game(text, start, line, spellings, final=final)
            if game is None:
                break
            if game.is_cut:
                on_cut(line)
            if game.tags and not (game.is_cut and _ALWAYS_THERE - game.tags.keys()):
                yield line, [game.tags.get(name, "") for name in wanted]
                pattern.learn(list(game.tags))
            line += count("\n", start, game.end)
            start = game.end
        text = text[start:]
        if len(text) > LONGEST_GAME:
            raise texts.pgn_game_too_long(limit=LONGEST_GAME).at(line=line)


def first_game_tags(text: str, wanted: Sequence[str]) -> list[str] | None:
    """Return the `wanted` tags of the text's first game, or None if it has no tags."""
    game = _plain_game(text.replace("\xa0", " "), 0, 0, _spellings(wanted), final=True)
    return [game.tags.get(name, "") for name in wanted] if game and game.tags else None


def _spellings(wanted: Sequence[str]) -> dict[str, str]:
    return {name.casefold(): name for name in (*_SEVEN_TAG_ROSTER, *wanted)}


def _plain_game(
    text: str, start: int, line: int, spellings: dict[str, str], *, final: bool
) -> _TagBlock | None:
    """Read one game's tags, or return None if the game may go on in the next block.

    Text before the first game is returned as a block with no tags.
    """
    tags: dict[str, str] = {}
    position = start
    while True:
        after_gap = _end_of_match(_GAP, text, position) if tags else position
        tag = _TAG.match(text, after_gap) or _BROKEN_TAG.match(text, after_gap)
        if tag is None:
            break
        name = spellings.get(tag[1].casefold(), tag[1])
        if _starts_next_game(name, tags, text.count("\n", position, after_gap)):
            return _TagBlock(tags, after_gap)
        if tag.re is _TAG:
            tags.setdefault(name, tag[2] or tag[3] or "")
        elif final and tag.end() == len(text) and "]" not in tag[0]:
            return _TagBlock(tags, len(text), is_cut=True)
        elif name.casefold() in spellings:
            line += text.count("\n", start, after_gap)
            raise texts.pgn_tag_unreadable(value=quoted(tag[0])).at(line=line)
        position = tag.end()
        if position - start > _LONGEST_TAGS:
            raise texts.pgn_game_too_long(limit=_LONGEST_TAGS).at(line=line)
    end = _end_of_moves(text, position, line, final=final)
    if end == len(text) and not final:
        return None
    ending = _ENDING.search(text[position:end].rstrip()[-7:])
    if tags and ending and "Result" not in tags:
        tags[RESULT_AFTER_MOVES] = ending[1]
    return _TagBlock(
        tags, end, bool(tags) and end == len(text) and _stops_short(tags, text[position:])
    )


def _stops_short(tags: dict[str, str], moves: str) -> bool:
    """Tell whether the last game is cut short. A game with no moves at all is common, and whole."""
    if not moves.strip():
        return not tags.keys() >= _ALWAYS_THERE
    return _TERMINATION.search(re.sub(r"\{[^{}]*+\}", " ", moves[-_USUAL_GAME:])) is None


def _starts_next_game(name: str, tags: dict[str, str], line_ends: int) -> bool:
    """Tell whether a tag starts a new game. Games with no moves may have nothing between them."""
    if name in tags:
        return name in _SEVEN_TAG_ROSTER
    return name == "Event" and line_ends > 1 and tags.keys() >= _ALWAYS_THERE


def _end_of_moves(text: str, position: int, line: int, *, final: bool) -> int:
    while text.startswith("{", position := _end_of_match(_MOVES, text, position)):
        close = text.find("}", position)
        if close < 0 and not final:
            return len(text)
        end = len(text) if close < 0 else close + 1
        if all(text.find(f'\n[{side} "', position, end) >= 0 for side in ("White", "Black")):
            raise texts.pgn_comment_not_closed().at(line=line)
        position = end
    return position


def _end_of_match(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


class _TagPattern:
    """A pattern for the tags of a game, if they are among those seen so far, in the same order."""

    def __init__(self, wanted: Sequence[str]) -> None:
        self.match: Callable[[str, int], re.Match[str] | None] = lambda text, start: None
        self.pick: Callable[[Sequence[str]], Sequence[str]] = tuple
        self.opening = ""  # how every such game starts, with the line end before it
        self._wanted = wanted
        self._order: list[str] = []
        self._always: set[str] = set()
        self._times_compiled = 0

    def is_last(self, text: str, start: int) -> bool:
        """Tell whether no game that the pattern could match begins after the game at `start`."""
        return text.find(self.opening, start) < 0

    def learn(self, names: list[str]) -> None:
        usual = (
            names[0] in _SEVEN_TAG_ROSTER
            and set(names) >= _ALWAYS_THERE
            and len(names) <= _MOST_TAGS
        )
        if not usual or self._times_compiled >= _MOST_TEMPLATES:
            return
        order, always = self._widened(names), self._always & set(names)
        if order is None:
            order, always = names, set(names)
        if (order, always) != (self._order, self._always):
            self._order, self._always = order, always
            self._compile()

    def _widened(self, names: list[str]) -> list[str] | None:
        """Return the known order with the new names fitted in, or None if they contradict it."""
        order, position = list(self._order), -1
        if order[:1] != names[:1] or len(order) > _MOST_TAGS:
            return None
        for name in names:
            if name not in order:
                order.insert(position + 1, name)
            elif order.index(name) < position:
                return None
            position = order.index(name)
        return order

    def _compile(self) -> None:
        parts, groups = [], []
        for name in self._order:
            value = '[^"]*+'
            if name in self._wanted:
                value = f"({value})"
                groups.append(name)
            tag = rf'\[{name} "{value}"\]\n'
            parts.append(tag if name in self._always else f"(?:{tag}|)")
        no_more_tags = rf"(?!\s*+\[(?!{self._order[0]} ))"
        self.match = re.compile(f"{''.join(parts)}{no_more_tags}()").match
        self.opening = f"\n[{self._order[0]} "
        self.pick = itemgetter(*(groups.index(n) if n in groups else -1 for n in self._wanted))
        self._times_compiled += 1


def find_pgn_column(rows: Sequence[Row]) -> int | None:
    """Find a sheet's column with a game's PGN in each row, as Chess.com's data is often saved.

    Such a column is under a header and beside other cells. A PGN file's own lines are neither.
    """
    if not rows or any(map(holds_pgn, rows[0].cells)):
        return None
    cells = ((at, cell) for row in rows[1:] for at, cell in enumerate(row.cells))
    whole = (
        at
        for at, cell in cells
        if holds_pgn(cell) and count_tags(cell, "White") and count_tags(cell, "Black")
    )
    return next(whole, None)


def column_tags(
    rows: Iterator[Row], column: int, ledger: Ledger, wanted: Sequence[str]
) -> Iterator[RawRow]:
    """Yield the `wanted` tags of each row's game. `rows` are all of the sheet's rows."""
    header = next(row for row in rows if len(row.cells) > column)  # Titles are narrower.
    if holds_pgn(header.cell(column)):  # There is no header.
        rows = chain([header], rows)

    def read(row: Row) -> RawRow | RowKind:
        check_width(row, header)
        if count_tags(row.cell(column), "White") > 1:
            raise texts.pgn_cell_with_several_games()
        tags = first_game_tags(row.cell(column), wanted)
        return RowKind.OMISSION if tags is None else (row.line, tags)

    yield from ledger.entries(rows, read, column + 1)
