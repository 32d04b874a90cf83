"""The cells of a results sheet. Each parser is pure, so that its answers can be cached."""

import datetime
import re
from functools import lru_cache
from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import Kind, Rate, Rating, Score
from elocuente.core.reasons import InputError
from elocuente.core.text import clean_name, folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import plain_number
from elocuente.formats.sheets.results.sets import known_match
from elocuente.formats.typed import values
from elocuente.formats.typed.dates import looks_like_date, parse_cell_date
from elocuente.formats.typed.time_controls import rate_of_control, rate_of_name

LONGEST_NAME = 200
remembered = lru_cache(maxsize=200_000)


class BoardResult(NamedTuple):
    score: Score | None  # White's, or the first player's
    kind: Kind = Kind.PLAYED
    black_score: Score | None = None  # only where it is not the rest of the point

    @property
    def reverse(self) -> "BoardResult":
        if self.black_score is not None:
            return BoardResult(self.black_score, self.kind, self.score)
        return self if self.score is None else BoardResult(self.score.reverse, self.kind)


_WIN, _DRAW, _LOSS = map(BoardResult, (Score.WIN, Score.DRAW, Score.LOSS))
_SPELLINGS = {
    _WIN: "white whitewins blancas gananblancas",
    _LOSS: "black blackwins negras ganannegras",
    _DRAW: "x tie drawn remis 1/2:1/2",
    BoardResult(Score.WIN, Kind.FORFEIT): "+-- +:- 1f-0f 1-0f 1k-0k 1r-0r 1-0r +-0",
    BoardResult(Score.LOSS, Kind.FORFEIT): "--+ -:+ 0f-1f 0-1f 0k-1k 0r-1r 0-1r 0-+",
    BoardResult(None, Kind.FORFEIT): "-- --- -:- -/- 0f-0f 0k-0k 0r-0r 0-0r",
    BoardResult(None, Kind.OPEN): " - ... … adj aplazada aplazado postponed",  # also an empty cell
}
_OUTCOMES = {word: outcome for outcome, words in _SPELLINGS.items() for word in words.split(" ")}
_POINTS = r"(\d{0,4}½|1/2|\d{1,4}(?:[.,]\d\d?)?|[.,]5)"
_TWO_SCORES = re.compile(rf"{_POINTS}[-:x]{_POINTS}")
_FORFEIT_MARK = re.compile(r"(.+?)\(?(?:ff|forfeit|w\.?o\.?|w/o|inc\.?|incomparecencia)\)?")
_WALKOVER = re.compile(r"(?:[\d ,;-]* )?\(?(?:w/?\.?o\.?|walkover|n\.?p\.?)\)?")
# Typed into a spreadsheet, 1-0 becomes January 2000.
_ONE_NIL_AS_DATE = re.compile(r"(jan|ene)\.?-00|2000-01-01|0?1/0?1/2000")


def parse_name(text: str) -> str:
    """Empty for an empty cell."""
    if len(text) > LONGEST_NAME:
        raise texts.name_too_long(value=quoted(text), limit=LONGEST_NAME)
    return clean_name(text)


def parse_outcome(text: str, chess: bool = True) -> BoardResult:
    """`1-0`, `½-½`, `3-1`, or the first player's score. In chess, `0-0` is a double forfeit."""
    word = folded(plain_number(text)).replace(" ", "")
    if word in _OUTCOMES:
        return _OUTCOMES[word]
    if scores := _TWO_SCORES.fullmatch(word):
        return compare_scores(scores[1], scores[2], chess)
    if (known := values.known_result(word)) is not None:
        return BoardResult(*known)
    if (marked := _FORFEIT_MARK.fullmatch(word)) and (scores := _TWO_SCORES.fullmatch(marked[1])):
        return BoardResult(compare_scores(scores[1], scores[2], chess).score, Kind.FORFEIT)
    if _ONE_NIL_AS_DATE.fullmatch(word):
        return _WIN
    if word == "d":
        raise format_texts.ambiguous_d(value=quoted(text)).at("result")
    if looks_like_date(text):
        raise texts.result_became_date(value=quoted(text)).at("result")
    raise texts.not_a_game_result(value=quoted(text)).at("result")


def sheet_outcome(text: str, chess: bool = True) -> BoardResult:
    """As `parse_outcome`, or the sets of a match."""
    try:
        return parse_outcome(text, chess)
    except InputError:
        if is_walkover(text):
            return BoardResult(None, Kind.FORFEIT)
        if (match := known_match(text)) is None:
            if any(map(looks_like_date, text.split("; "))):  # sets, from columns of their own
                raise texts.result_became_date(value=quoted(text)).at("result") from None
            raise
    if match.retired:
        raise texts.retirement_without_side(value=quoted(text)).at("result")
    return _DRAW if not match.lead else _WIN if match.lead > 0 else _LOSS


def is_walkover(text: str) -> bool:
    return _WALKOVER.fullmatch(folded(text)) is not None


def compare_scores(first: str, second: str, chess: bool = True) -> BoardResult:
    """The outcome from each side's points, goals or sets."""
    signs = first.strip() + second.strip()
    if signs == "NANA":  # how R writes a fixture that is still to be played
        signs = ""
    if signs in ("", "+-", "-+", "--"):
        return parse_outcome(signs)
    ours, theirs = side_points(first), side_points(second)
    if chess and ours == theirs == 0:
        return BoardResult(None, Kind.FORFEIT)
    if {ours, theirs} == {0, 0.5}:  # an arbiter's decision, and no win
        return BoardResult(Score(int(100 * ours)), black_score=Score(int(100 * theirs)))
    if {ours, theirs} == {0.5, 1}:  # what is left of 1/2-1/2
        raise texts.not_a_game_result(value=quoted(f"{first}-{second}")).at("result")
    if ours == theirs:
        return _DRAW
    return _WIN if ours > theirs else _LOSS


def is_beyond_chess(text: str) -> bool:
    """Whether it is a score such as 3-1, which no one game of chess has."""
    scores = _TWO_SCORES.fullmatch(folded(text).replace(" ", ""))
    return scores is not None and side_points(scores[1]) + side_points(scores[2]) > 2


def side_points(text: str) -> float:
    number = values.decimal_number(re.sub(r"½$|^1/2$", ".5", folded(plain_number(text))))
    if number is None:
        raise texts.not_a_side_score(value=quoted(text)).at("result")
    return float(number)


def as_bye(outcome: BoardResult, *, swapped: bool = False) -> BoardResult:
    """For a player with no opponent, who is written second if `swapped`."""
    score = (outcome.reverse if swapped else outcome).score
    return BoardResult(score, Kind.PAIRING_BYE if score is Score.WIN else Kind.BYE)


def winner_outcome(winner: str, white: str, black: str) -> BoardResult:
    """From a cell that holds the winner's name or colour, or a word for a draw."""
    name = folded(winner)
    for side, outcome in ((white, _WIN), (black, _LOSS)) if name else ():
        if _is_same_side(name, folded(side)):
            return outcome
    word = name.replace(" ", "")
    if word in _OUTCOMES:
        return _OUTCOMES[word]
    if not word.isdecimal() and values.known_result(word) == _DRAW[:2]:
        return _DRAW
    raise texts.winner_not_playing(value=quoted(winner)).at("result")


def _is_same_side(one: str, other: str) -> bool:
    """Partners may be in either order."""
    if "/" not in one and "/" not in other:
        return one == other
    return {*map(str.strip, one.split("/"))} == {*map(str.strip, other.split("/"))}


def beaten_outcome(result: str) -> BoardResult:
    """Beside a winner and a loser, a result matters only if it says draw or forfeit."""
    if is_walkover(result):
        return BoardResult(Score.WIN, Kind.FORFEIT)
    try:
        score, kind, other = parse_outcome(result, chess=False)
    except InputError:
        return _WIN  # such as the sets of a tennis match
    if score is Score.DRAW and other is None:
        return _DRAW
    return BoardResult(Score.WIN, kind) if kind is Kind.FORFEIT else _WIN


def flagged_outcome(drawn: str) -> BoardResult:
    """From a column that says whether the winner and the loser in fact drew."""
    return _WIN if folded(drawn) in ("", "0", "no", "n", "false", "falso", "-") else _DRAW


def parse_day(text: str, order: str | None) -> datetime.date | None:
    return parse_cell_date(text, order) if text.strip(" ?.-") else None


def parse_round(text: str) -> int | None:
    """`3.1` is round 3, board 1. A name such as `Final` is no number."""
    number = re.match(r"(?:r|rd|round|ronda|jornada)?\.? ?(\d{1,6})(?![\d/-])", folded(text))
    return int(number[1]) if number else None


def parse_board(text: str) -> int | None:
    """The 1 of round `3.1`."""
    number = re.fullmatch(r"\s*\d{1,6}\.(\d{1,4})\s*", text)
    return int(number[1]) if number else None


def parse_listed_rating(text: str, any_scale: bool = False) -> Rating | None:
    """A rating beside a name, in any file. None for the many ways to write "unrated"."""
    if len(text) == 4 and text.isascii() and text.isdecimal() and "1000" <= text <= "3999":
        return Rating(int(text))  # nearly all of them, at a tenth of the cost
    text = plain_number(text)
    if not text.strip(" ?") or values.means_unrated(text) or folded(text) in ("n/a", "na", "none"):
        return None
    written = text.strip().rstrip("?*")  # Sites mark a provisional rating so.
    try:
        return values.parse_rating(written, fields.FILE_RATING)
    except InputError:
        if not any_scale:
            raise
    return Rating(round(values.parse_any_rating(written, fields.FILE_RATING)))


def parse_listed_id(text: str) -> int | None:
    return (int(text) or None) if re.fullmatch(r"\s*\d{1,12}\s*", text) else None


def parse_listed_rate(text: str) -> Rate | None:
    if not text.strip():
        return None
    return rate_of_name(text) or rate_of_control(text) or values.parse_rate(text)
