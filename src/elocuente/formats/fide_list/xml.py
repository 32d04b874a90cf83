"""FIDE's list as XML, read a stretch of whole players at a time.

A stretch that is written just as FIDE writes it is read with one pattern, several times as fast as
a tree is built. Any other stretch goes to the XML parser.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from html import unescape
from itertools import chain
from xml.etree.ElementTree import ParseError, XMLParser

from elocuente.core.text import quoted
from elocuente.formats.fide_list import rows as list_rows
from elocuente.formats.fide_list.rows import (
    ListReading,
    ListRow,
    list_bad_xml,
    list_cut,
    list_player,
    list_player_too_long,
)

LONGEST_PLAYER = 1_000_000

# Only a declaration and comments may come first. So there is no DOCTYPE, and no entity can be
# declared: that makes the standard parser safe, and defusedxml's is several times slower.
_OPENING = (
    r"(?s)\A(\s*+)((?:<\?xml[^<>]*>\s*)?(?:<!--(?:(?!--).)*-->\s*)*"
    r"""<playerslist(?=[\s>/])(?:[^<>"']|"[^<"]*"|'[^<']*')*+>)"""
)
_END_OF_PLAYER = "</player>"
# The tags that are read, in FIDE's order.
_WANTED = (
    *("fideid", "name", "country", "sex", "title", "w_title", "rating", "k"),
    *("rapid_rating", "rapid_k", "blitz_rating", "blitz_k", "birthday", "flag"),
)

# A player's text for each wanted tag, or None for a tag that is absent.
_PlayerTags = tuple[str | None, ...]


def _tags_pattern(*names: str) -> str:
    pattern = ""
    for name in names:
        text = "(?:[^<&]++|&(?:amp|lt|gt|quot|apos);)*+" if name == "name" else "[^<&]*+"
        pattern += rf"<{name}>{f'({text})' if name in _WANTED else text}</{name}>\s*+"
    return pattern


_USUAL_PLAYER = (
    r"<player>\s*+"
    f"{_tags_pattern('fideid', 'name', 'country', 'sex', 'title', 'w_title', 'o_title')}"
    f"(?:{_tags_pattern('foa_title')}|){_tags_pattern('rating', 'games', 'k')}"
    f"(?:{_tags_pattern('rapid_rating', 'rapid_games', 'rapid_k')}"
    f"{_tags_pattern('blitz_rating', 'blitz_games', 'blitz_k')}|)"
    f"{_tags_pattern('birthday', 'flag')}{_END_OF_PLAYER}"
)


def is_list_xml(head: str) -> bool:
    return re.match(_OPENING, head) is not None


def xml_rows(chunks: Iterator[str], reading: ListReading) -> Iterator[list[ListRow]]:
    number = 0
    for players in _players(chunks):
        rows = []
        for cells in players:
            number += 1
            try:
                rows.append(_row(cells, reading))
            except ValueError:
                text = quoted(" ".join(" ".join(filter(None, cells)).split()))
                reading.leave_out(list_player(number=number, value=text).at("file"))
        list_rows.check_row_count(number)
        yield rows


def _players(chunks: Iterator[str]) -> Iterator[Iterable[_PlayerTags]]:
    _, blanks, opening, head = re.split(_OPENING, next(chunks), maxsplit=1)
    unread, lines_passed = "", blanks.count("\n")
    for chunk in chain([head], chunks):
        unread += chunk
        stretch = "".join(unread.rpartition(_END_OF_PLAYER)[:2])
        players = _usual_players(stretch)
        if players is None:
            players = _parsed_players(opening + stretch, lines_passed, last=False)
        if players is not None:
            yield players
            unread = unread[len(stretch) :]
            lines_passed += stretch.count("\n")
        if len(unread) > LONGEST_PLAYER:
            raise list_player_too_long(limit=LONGEST_PLAYER).at("file")
    yield _parsed_players(opening + unread, lines_passed, last=True) or ()


def _usual_players(stretch: str) -> Iterable[_PlayerTags] | None:
    """Read a stretch by pattern, or return None unless all of it is in FIDE's usual layout."""
    parts, step = re.split(_USUAL_PLAYER, stretch), len(_WANTED) + 1
    between, ids, names, *others = (parts[column::step] for column in range(step))
    if "".join(between).strip():
        return None
    return zip(ids, map(unescape, names) if "&" in stretch else names, *others, strict=True)


def _parsed_players(text: str, lines_passed: int, *, last: bool) -> Iterable[_PlayerTags] | None:
    """Parse the players as XML, or return None if more text is needed, as inside a comment."""
    parser = XMLParser()
    try:
        parser.feed(text)
    except ParseError as error:
        line = lines_passed + error.position[0]
        raise list_bad_xml().at("file", line=line) from None
    try:
        parser.feed("" if last else "</playerslist>")
        players = parser.close()
    except ParseError as error:
        if not last:
            return None
        raise list_cut().at("file", line=lines_passed + error.position[0]) from None
    return [tuple(map(player.findtext, _WANTED)) for player in players]


def _row(cells: _PlayerTags, reading: ListReading) -> ListRow:
    (number, name, country, sex, title, womens_title, rating, k,
     rapid, rapid_k, blitz, blitz_k, born, flag) = cells  # fmt: skip
    if rapid is None and not reading.combined:
        before, after = reading.around_one_rate()
        ratings = (*before, *_strength(rating, k), *after)
    else:
        reading.combined = True
        ratings = (*_strength(rating, k), *_strength(rapid, rapid_k), *_strength(blitz, blitz_k))
    return (
        list_rows.fide_id(number or ""),
        (name or "").strip(),
        *_identity(country, sex, title, womens_title),
        *_birth_and_activity(born, flag),
        *ratings,
    )


def _cached_reader(read: Callable[..., ListRow]) -> Callable[..., ListRow]:
    return list_rows.remembered(lambda *cells: read(*((cell or "").strip() for cell in cells)))


_strength = _cached_reader(list_rows.strength)
_identity = _cached_reader(list_rows.identity)
_birth_and_activity = _cached_reader(list_rows.birth_and_activity)
