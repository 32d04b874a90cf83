"""Games as people type them: `1850:1 1920:½`, a game on each line, or a bare list of ratings."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from elocuente.core import fields
from elocuente.core.games import Event, Game, Rate, Rating, RoundKind
from elocuente.core.reasons import located
from elocuente.core.text import as_written, folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import BadRows
from elocuente.formats.typed import texts, values
from elocuente.formats.typed.dates import DAY_FIRST, parse_date
from elocuente.formats.typed.values import Number
from elocuente.formats.words import is_nobody

MOST_GAMES = 10_000
LONGEST_LINE = 200_000

# A look-up takes a FIDE id or a name, and the event's rate of play if the text gave it. It returns
# a game against that player with no result yet, or None if there is no list to look in.
LookUp = Callable[[str, Rate | None], Game | None]

_MOST_NAME_WORDS = 10
_BYES = {"bye": RoundKind.BYE, "descanso": RoundKind.BYE, "pab": RoundKind.PAIRING_BYE}
_UNKNOWN_OPPONENT = ("?", "open", "pendiente")
_SETTINGS = {
    **dict.fromkeys(("rating", "my rating", "elo", "mi elo"), "rating"),
    **dict.fromkeys(("date", "fecha"), "start"),
    **dict.fromkeys(("rate", "ritmo"), "rate"),
    **dict.fromkeys(("event", "tournament", "torneo"), "name"),
    "k": "k",
}
_SETTING = r"([^\W\d]+(?: [^\W\d]+)?) ?(?:[:=] ?| (?=\d))(.+)"
# This matches a round's number before a game: no FIDE rating is so short. A bare 1 before three
# digits may be a rating's thousands, and is left.
_ROUND_NUMBER = (
    r"(?i)^(?:(?:r|rd|round|ronda)\.? ?\d\d?[.):]?|[1-9]\d?[.)]|[1-9]\d?(?! \d{3}\b)) (?=\S)"
)
_NAMED_GAME = r"([^\d:]*[^\W\d]{2}[^\d:]*?)[ ,;]+(\d[\d.,]*\*?[ ,;:]+[^\s:]+)"


def parse_game(
    opponent: Number | None,
    result: Number | None,
    *,
    any_scale: bool = False,
    look_up: LookUp | None = None,
    rate: Rate | None = None,
) -> Game:
    """Read one game. `1600*` is a rating that FIDE's page has already capped."""
    word = "" if opponent is None else folded(opponent)
    score, kind = (None, RoundKind.NO_RESULT) if result is None else values.parse_result(result)
    if word in _BYES or (len(word) > 1 and is_nobody(word)):
        return Game(None, score, _BYES.get(word, RoundKind.BYE))
    unknown = word in _UNKNOWN_OPPONENT
    if (unknown and kind is RoundKind.NO_RESULT) or (
        (unknown or not word) and kind is RoundKind.OPEN
    ):
        return Game(None, None, RoundKind.OPEN, paired=False)
    if opponent is None or not word or values.means_unrated(word, any_scale=any_scale):
        return Game(None, score, kind)
    if look_up and values.names_a_player(word) and (listed := look_up(as_written(opponent), rate)):
        return replace(listed, score=score, kind=kind)
    starred = word.endswith("*")
    written = word.rstrip("* ") if starred else opponent
    if any_scale and not starred:
        rating = values.parse_any_rating(written, fields.OPPONENT)
        return Game(Rating(round(rating)), score, kind, unrounded_opponent=rating)
    return Game(values.parse_rating(written, fields.OPPONENT), score, kind, starred=starred)


def read_typed(
    text: str, options: ReadOptions, *, numbered: bool = True, look_up: LookUp | None = None
) -> tuple[Event, ...]:
    """Read typed games as events, which are separated by `/`.

    A line such as `rating: 1900` applies to the event that it is in. Errors name their line only if
    `numbered`: the words of a command have no lines.
    """
    events: list[Event] = []
    games: list[Game] = []
    settings: dict[str, Any] = {}
    count, parse = 0, partial(parse_game, any_scale=options.any_scale, look_up=look_up)

    def close_event() -> None:
        if games:
            events.append(Event(tuple(games), **settings))
            games.clear()
            settings.pop("name", None)

    def read_line(written: str) -> int:
        """Read one line, and return the number of games on it."""
        if len(written) > LONGEST_LINE:
            raise format_texts.line_too_long(limit=LONGEST_LINE)
        line = " ".join(written.partition("#")[0].split())
        if setting := _setting(line, options):
            if setting[0] in settings or setting[0] == "name":
                close_event()
            settings[setting[0]] = setting[1]
            return 0
        if numbered and not options.any_scale:
            line = re.sub(_ROUND_NUMBER, "", line)
        line_games = list(_line_games(line, partial(parse, rate=settings.get("rate"))))
        for game in line_games:
            if game is None:
                close_event()
            else:
                games.append(game)
        return sum(game is not None for game in line_games)

    with BadRows() as bad:
        for number, written in enumerate(text.split("\n"), start=1):
            line = number if numbered else None
            with bad.at(line):
                count += read_line(written)
            with located(line=line):
                check_game_count(count)
    close_event()
    return tuple(events)


def check_game_count(count: int) -> None:
    if count > MOST_GAMES:
        raise texts.too_many_games(limit=MOST_GAMES).at("games")


def _setting(line: str, options: ReadOptions) -> tuple[str, Any] | None:
    match = re.fullmatch(_SETTING, line)
    key = _SETTINGS.get(folded(match[1])) if match else None
    if match is None or key is None:
        return None
    order = options.date_order or (DAY_FIRST if folded(match[1]) == "fecha" else None)
    readers: dict[str, Callable[[str], Any]] = {
        "rating": values.parse_any_rating if options.any_scale else values.parse_rating,
        "start": lambda value: parse_date(value, order),
        "rate": values.parse_rate,
        "name": str,
        "k": values.parse_k,
    }
    return key, readers[key](match[2])


def _line_games(line: str, parse: Callable[[str, str | None], Game]) -> Iterator[Game | None]:
    """Yield the games of a line, with None where an event ends."""
    name, line = None, re.sub(r"\((\d{3,4})\)", r"\1", line)
    named = re.fullmatch(_NAMED_GAME, line) if len(line) < 200 else None
    if named and not _is_opponent_word(re.split("[ ,;]", named[1])[0]):
        name, line = named[1], named[2]
    words = list(_with_whole_names(list(_words(line))))
    position = 0
    while position < len(words):
        word = words[position]
        position += 1
        if word == "/":
            yield None
            continue
        opponent, colon, result = word.rpartition(":")
        if not colon or values.known_id(word) is not None:
            opponent = word
            following = words[position] if position < len(words) else ""
            result = following if _is_result(following) else ""
            position += bool(result)
        elif not opponent or not result:
            raise texts.not_a_game(value=quoted(word)).at("games")
        game = parse(opponent, result or None)
        yield replace(game, name=name) if name else game


def _with_whole_names(words: list[str]) -> Iterator[str]:
    """Rejoin the words of `Surname, Name:1`."""
    position = 0
    while position < len(words):
        end = position
        if values.names_a_player(words[position]) and folded(words[position]) not in _BYES:
            for last in range(position, min(position + _MOST_NAME_WORDS, len(words))):
                word, colon, _ = words[last].partition(":")
                if any(c.isdigit() for c in word) or word == "/" or word.lower() == "id":
                    break
                if colon:
                    end = last
                    break
        yield " ".join(words[position : end + 1])
        position = end + 1


def _is_opponent_word(word: str) -> bool:
    return folded(word) in (*_BYES, "sin") or values.means_unrated(word)


def _is_result(word: str) -> bool:
    """Tell whether a word is a result.

    Ambiguous results count, so that they get their own message. A bye is a round by itself.
    """
    if folded(word) in _BYES:
        return False
    return values.known_result(word) is not None or folded(word) in ("d", "1-0", "0-1")


def _words(line: str) -> Iterator[str]:
    line = re.sub(r" ?: ?", ":", line)
    line = re.sub(r"(?<=\d) \*(?=[ :]\S)", "*", line)
    line = re.sub(r"(?i)\bsin elo\b", "unrated", line)
    for chunk in re.split(r"[ ;]+", line):
        word = ""
        for piece in chunk.split(","):
            if _comma_is_inside_number(word, piece):
                word += "," + piece
                continue
            if word:
                yield word
            word = piece
        if word:
            yield word


def _comma_is_inside_number(before: str, after: str) -> bool:
    """Tell the commas in `1,850`, `0,5` and `1850,5` from those in `1850,1920` or `1850,1`."""
    if re.fullmatch(r"[1-9]", before) and re.match(r"\d{3}(?!\d)", after):
        return True
    if re.fullmatch(r"(.*:)?[01]|.*:", before):
        return re.fullmatch(r"\d\d?|5nr", after) is not None
    is_fraction = re.fullmatch(r"\d\d?:.*|[2-9]|\d\d", after) is not None
    return is_fraction and re.fullmatch(r"-?\d+", before) is not None
