"""Parsers for the cells of a results sheet. Each is pure, so that its answers can be cached."""

import datetime
import re
from collections.abc import Callable, Collection
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple, TypeVar

from elocuente.core import fields
from elocuente.core.games import Rate, Rating, RoundKind, Score
from elocuente.core.matches import LONGEST_NAME
from elocuente.core.reasons import InputError
from elocuente.core.text import clean_name, folded, quoted
from elocuente.formats import texts as format_texts
from elocuente.formats.sheets import texts
from elocuente.formats.sheets.cells import is_blank, plain_number
from elocuente.formats.sheets.results.sets import known_match
from elocuente.formats.typed import values
from elocuente.formats.typed.dates import looks_like_date, parse_cell_date
from elocuente.formats.typed.time_controls import rate_of_control, rate_of_name
from elocuente.formats.words import is_nobody

_Cells = TypeVar("_Cells")
remembered = lru_cache(maxsize=200_000)


class BoardResult(NamedTuple):
    """A game's outcome, seen from the first side."""

    score: Score | None  # White's, or the first player's
    kind: RoundKind = RoundKind.PLAYED
    black_score: Score | None = None  # set only where the two scores do not add up to 1

    @property
    def reverse(self) -> "BoardResult":
        if self.black_score is not None:
            return BoardResult(self.black_score, self.kind, self.score)
        return self if self.score is None else BoardResult(self.score.reverse, self.kind)


WIN, DRAW, LOSS = map(BoardResult, (Score.WIN, Score.DRAW, Score.LOSS))
FORFEIT, OPEN = BoardResult(None, RoundKind.FORFEIT), BoardResult(None, RoundKind.OPEN)
BETWEEN_SCORES = "\t"  # joins the two sides' score cells into one text
_SPELLINGS = {
    WIN: "white whitewins whitewon blancas gananblancas true yes si",
    LOSS: "black blackwins blackwon negras ganannegras false no",
    DRAW: "x 1/2:1/2",
    BoardResult(Score.WIN, RoundKind.FORFEIT): "+-- +:- 1f-0f 1-0f 1k-0k 1r-0r 1-0r +-0",
    BoardResult(Score.LOSS, RoundKind.FORFEIT): "--+ -:+ 0f-1f 0-1f 0k-1k 0r-1r 0-1r 0-+",
    FORFEIT: "-- --- -:- -/- 0f-0f 0k-0k 0r-0r 0-0r",
    OPEN: " - : ... … adj vs na n/a nan null none",  # also an empty cell
}
_OUTCOMES = {word: outcome for outcome, words in _SPELLINGS.items() for word in words.split(" ")}
_POINTS = r"(\d{0,4}½|1/2|\d{1,4}(?:[.,]\d\d?)?|[.,]5)"
_TWO_SCORES = re.compile(rf"{_POINTS}(?:[-:x]|a|to){_POINTS}")
_FORFEIT_MARK = re.compile(r"(.+?)\(?(?:ff|forfeit|w\.?o\.?|w/o|inc\.?|incomparecencia)\)?")
_WALKOVER = re.compile(r"(?:[\d ,;-]* )?\(?(?:w/?\.?o\.?|walkover|n\.?p\.?)\)?")
_PUT_OFF = re.compile(
    r"postponed|pending|tb[acd]|scheduled|upcoming|planned|(aplaz|program|agend|adi)[ai]d[oa]"
    r"|pendi?ente|reporte|verlegt|rinviata|geplant|gepland|previst[oa]|a (venir|jouer)|da giocare"
)
_UNPLAYED = re.compile(
    r"not? ?(played|started|start|show)|un(played|reported)|unfinished|cancell?ed|void|timed"
    r"|in.?progress|aborted|default|walk.over|w[./]?o\.?|bye|dq|dsq|disqualified|n\.?p\.?|ff"
    r"|(no |sin |por )(jugad[oa]|jugar|presentado|disputado)|no result|no contest"
    rf"|(suspend|cancel|anul|descalific)[ai]d[oa]|annule|abgesagt|{_PUT_OFF.pattern}"
)
_NOT_YET = r"play|start|jugad|jugar|disputado|reported|progress|timed"
_GO_RESULT = re.compile(r"([wb])\+[\w.]*")
_AFTER_EXTRA_TIME = re.compile(
    r"(\d+ ?[-:] ?\d+) ?\(?(?:a\.?e\.?t|ot|n\.?v|pr|ap|pd|prorroga)\.?\)?"
)
_WITH_DETAIL = re.compile(r"(\d{1,3}) ?[-:] ?(\d{1,3}) ?\((\d\d?) ?[-:/] ?(\d\d?)[\d ,;:/-]*\)")
_MARKED_UNPLAYED = re.compile(r"\b(w[./]?o|bye|def(ault)?|forfeit|walkover|dq|incomparecencia)\b")
_FORFEIT = r"(forfeit(s|ed)?|walkover|incomparecencia|kampflos|forfait|(por|by) default)"
_FORFEITED = re.compile(rf"^\W*{_FORFEIT}|\b{_FORFEIT}( win| loss|( the)? (game|match))?\W*$")
_LONGEST_MARK = 30
_AS_POINTS = {"true": "1", "false": "0"}
_YES = frozenset("1 1.0 true t yes y si s sim oui ja x verdadero ✓ ✔".split())
_NO = frozenset("0 0.0 false f no n nao non nein falso".split())
_WON = re.compile(r"\b(won|wins|gan[ao]|ganaron|vence|venceu)\b")
_DRAWN = re.compile(r"\b(drawn?|tablas|empate|stalemate)\b")
_STAGES = (
    r"f|(grand? )?finale?s?",
    r"sf|semi(s|[ -]?finale?s?)?|demi.?finales?|halbfinale|1/2",
    r"qf|quarter.?finals?|cuartos( de final)?|viertelfinale|1/4",
    r"r16|round of 16|octavos( de final)?|1/8",
    r"r32|round of 32|dieciseisavos( de final)?|1/16",
    r"r64|round of 64",
    r"r128|round of 128",
    r"rr|groups?( stage)?|(fase de )?grupos",
)
LAST_STAGE = 4000
# Typed into a spreadsheet, 3:1 becomes a time, and 1-0 January 2000.
_SCORE_AS_TIME = re.compile(r"(\d\d?):(\d\d):00")
_ONE_NIL_AS_DATE = re.compile(r"(jan|ene)\.?-00|2000-01-01|0?1/0?1/2000")
_SEED = re.compile(r"^\(\d\d?\) | \[\d\d?\]$")  # A seed changes from event to event.
_NO_NAMES = frozenset(("NA", "NaN", "nan", "NULL", "null", "None", "?", "()", "TBD", "TBA", "#N/A"))


def parse_name(text: str) -> str:
    """Return a cleaned name, which is empty for an empty cell. Refuse a name that is too long."""
    if len(text) > LONGEST_NAME:
        raise texts.name_too_long(value=quoted(text), limit=LONGEST_NAME)
    return clean_name(text)


def parse_outcome(text: str, chess: bool = True) -> BoardResult:
    """Parse `1-0`, `½-½`, `3-1` or the first player's score. In chess `0-0` is a double forfeit."""
    word = folded(plain_number(text)).replace(" ", "")
    if word in _OUTCOMES:
        return _OUTCOMES[word]
    if scores := _TWO_SCORES.fullmatch(word):
        return compare_scores(scores[1], scores[2], chess)
    if (known := values.known_result(word)) is not None:
        return BoardResult(*known)
    if (marked := _FORFEIT_MARK.fullmatch(word)) and (scores := _TWO_SCORES.fullmatch(marked[1])):
        return BoardResult(compare_scores(scores[1], scores[2], chess).score, RoundKind.FORFEIT)
    if scores := _SCORE_AS_TIME.fullmatch(word):
        return compare_scores(scores[1], scores[2], chess)
    if _ONE_NIL_AS_DATE.fullmatch(word):
        return WIN
    if word == "d":
        raise format_texts.ambiguous_d(value=quoted(text)).at("result")
    if looks_like_date(text):
        raise texts.result_became_date(value=quoted(text)).at("result")
    raise texts.not_a_game_result(value=quoted(text)).at("result")


def sheet_outcome(text: str, chess: bool = True) -> BoardResult:
    """Parse what `parse_outcome` does, and also sets, walkovers and other sports' results."""
    try:
        return parse_outcome(text, chess)
    except InputError:
        if is_walkover(text):
            return FORFEIT
        if is_unplayed(text):
            return OPEN
        if won := _GO_RESULT.fullmatch(folded(text)):
            return WIN if won[1] == "w" else LOSS
        if scores := _AFTER_EXTRA_TIME.fullmatch(folded(text)):
            return parse_outcome(scores[1], chess)
        if (match := known_match(text)) is None:
            tally = re.fullmatch(r"(\d)-(\d),? (.+)", folded(text))  # 2-0 21-11 21-12
            sets = known_match(tally[3]) if tally else None
            if tally and sets and sets.lead == int(tally[1]) - int(tally[2]):
                return compare_scores(tally[1], tally[2], chess)
            if (scores := _WITH_DETAIL.fullmatch(folded(text))) and _score_stands(*scores.groups()):
                return compare_scores(scores[1], scores[2], chess)
            if any(map(looks_like_date, text.split("; "))):  # sets, from columns of their own
                raise texts.result_became_date(value=quoted(text)).at("result") from None
            if _MARKED_UNPLAYED.search(folded(text[:LONGEST_NAME])):
                return FORFEIT
            raise
    if not match.finished:
        return OPEN
    return DRAW if not match.lead else WIN if match.lead > 0 else LOSS


def typed_outcome(text: str, chess: bool = False, *, lower_wins: bool = False) -> BoardResult:
    """Parse as `sheet_outcome` does, for a game in which the lower of two scores may win."""
    outcome = sheet_outcome(text, chess)
    return outcome.reverse if lower_wins and typed_score(text) else outcome


def _score_stands(*scores: str) -> bool:
    """Tell whether a score decides the game, despite the second score in brackets after it.

    The brackets may hold the sets or the half-time score, but a shoot-out may have undone a draw.
    """
    ours, theirs, first, second = map(int, scores)
    return ours != theirs or (first <= ours and second <= theirs)


def is_walkover(text: str) -> bool:
    return _WALKOVER.fullmatch(folded(text)) is not None


def compare_scores(first: str, second: str, chess: bool = True) -> BoardResult:
    """Return the outcome from each side's points, goals or sets."""
    signs = first.strip() + second.strip()
    if signs in ("+-", "-+") or (chess and signs == "--"):
        return parse_outcome(signs)
    is_remark = first == second and not any(map(str.isdigit, first)) and not is_draw(first)
    if (is_blank(first.strip()) and is_blank(second.strip())) or (
        is_remark and not is_flag(first) and first not in ("½", "F")
    ):
        return OPEN
    if {first.strip(), second.strip()} == {"", "vs"}:
        return OPEN
    if is_unplayed(first) or is_unplayed(second):
        return FORFEIT
    if {folded(first), folded(second)} <= {"1f", "0f", "f", "1", "0"} and "f" in folded(signs):
        return FORFEIT
    if folded(signs) in ("wl", "lw", "xx"):
        return {"wl": WIN, "lw": LOSS, "xx": DRAW}[folded(signs)]
    ours, theirs = side_points(first), side_points(second)
    if chess and ours == theirs == 0:
        return FORFEIT
    if {ours, theirs} == {0, 0.5}:  # an arbiter's decision, and no win
        return BoardResult(Score(int(100 * ours)), black_score=Score(int(100 * theirs)))
    if {ours, theirs} == {0.5, 1}:  # what is left of 1/2-1/2
        raise texts.not_a_game_result(value=quoted(f"{first}-{second}")).at("result")
    if ours == theirs:
        return DRAW
    return WIN if ours > theirs else LOSS


def is_beyond_chess(text: str) -> bool:
    """Tell whether the text is a score such as 3-1, which no single game of chess has."""
    scores = _TWO_SCORES.fullmatch(folded(text.replace(BETWEEN_SCORES, "-")).replace(" ", ""))
    return scores is not None and side_points(scores[1]) + side_points(scores[2]) > 2


def side_points(text: str) -> float:
    word = folded(plain_number(text))
    number = values.decimal_number(re.sub(r"½$|^1/2$", ".5", _AS_POINTS.get(word, word)))
    if number is None:
        raise texts.not_a_side_score(value=quoted(text)).at("result")
    return float(number)


def as_bye(outcome: BoardResult, *, swapped: bool = False) -> BoardResult:
    """Turn an outcome into the bye of a player who is written first, or second if `swapped`."""
    score = (outcome.reverse if swapped else outcome).score
    return BoardResult(score, RoundKind.PAIRING_BYE if score is Score.WIN else RoundKind.BYE)


@lru_cache(maxsize=1 << 14)
def winner_outcome(winner: str, white: str, black: str) -> BoardResult | None:
    """Return the outcome from a cell that names the winner, or None if it names neither side.

    The name may be whole, partial, slightly misspelt, or in a sentence that says who won.
    """
    name, sides = folded(winner), (folded(white), folded(black))
    if name in sides:
        return WIN if name == sides[0] else LOSS
    words, (first, second) = _words(name), map(_words, sides)
    if is_draw(name) or not words:
        return None
    if _WON.search(name):
        fits = [bool(each) and each <= words for each in (first, second)]
    else:
        fits = [len(name) > 1 and words <= each for each in (first, second)]
    if not any(fits):  # With only two names to choose from, a misspelling can be forgiven.
        likeness = [
            SequenceMatcher(None, name[:LONGEST_NAME], side[:LONGEST_NAME]).ratio()
            for side in sides
        ]
        fits = [own > 0.85 and other < 0.6 for own, other in (likeness, likeness[::-1])]
    return None if fits[0] == fits[1] else WIN if fits[0] else LOSS


def _words(name: str) -> set[str]:
    return set(re.findall(r"[\w-]+", name)) - {"y", "and", "-"}


def tells_winner(text: str) -> bool:
    """Tell whether the text is a sentence on how a game ended, or a word for a side."""
    word = folded(text)
    return (
        bool(_WON.search(word)) or is_draw(word) or word in ("home", "away", "local", "visitante")
    )


def is_draw_word(text: str) -> bool:
    plain = folded(text[:LONGEST_NAME]).replace(" ", "")
    return DRAW[:2] in (values.known_result(plain), _OUTCOMES.get(plain, WIN)[:2])


def is_draw(text: str) -> bool:
    """Tell whether the text is a word for a draw, or a sentence that says so."""
    word = folded(text[:LONGEST_NAME])
    return is_draw_word(word) or word == "d" or bool(_DRAWN.search(word) and not _WON.search(word))


def is_drawn(flag: str) -> bool:
    """Tell whether a cell says yes, in a column that says whether each game was a draw."""
    return folded(flag) in _YES or (len(flag) > 1 and is_draw_word(flag))


def is_result_word(text: str) -> bool:
    word = folded(text).replace(" ", "")
    return (
        word.isalpha()
        and word not in ("white", "black", "blancas", "negras")
        and (values.known_result(word) is not None or word in _OUTCOMES)
    )


def is_from_white(text: str) -> bool:
    """Tell whether the text is a result as chess writes it, with White's score first."""
    return folded(text).replace(" ", "") in ("1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5")


def is_decided(outcome: Callable[[_Cells], BoardResult], cells: _Cells) -> bool:
    """Tell whether `outcome` reads a score from the cells without an error."""
    try:
        return outcome(cells).score is not None
    except InputError:
        return False


def is_nil_nil(scores: str) -> bool:
    return re.fullmatch(r"0(\.0)?\W+0(\.0)?", scores) is not None


def are_high_scores(written: Collection[str]) -> bool:
    """Tell whether winners nearly always reach 10, so that no game that was played ends 0-0."""
    pairs = (re.fullmatch(r"(\d{1,4})\W+(\d{1,4})", each) for each in written)
    tops = [top for each in pairs if each and (top := max(map(int, each.groups())))]
    return len(tops) > 4 and sum(each >= 10 for each in tops) > 0.9 * len(tops)


def is_below_minus_one(scores: str) -> bool:
    return re.search(rf"(?:^|{BETWEEN_SCORES})-(?!1\b)\d", scores) is not None


def is_unplayed(text: str) -> bool:
    """Tell whether the text marks a game as not played. A game lost on time was played."""
    if len(text) > _LONGEST_MARK:
        return False
    word = folded(text).replace("_", " ")
    is_forfeit = _FORFEITED.search(word) and not re.search(
        r"\b(time|tiempo|not?|casi|almost)\b", word
    )
    return bool(is_forfeit or _UNPLAYED.fullmatch(word))


def is_put_off(text: str) -> bool:
    return _PUT_OFF.fullmatch(folded(text[:_LONGEST_MARK])) is not None


def is_called_off(text: str) -> bool:
    """Tell whether the text marks a game that has no result and will never be played."""
    is_waiting = is_put_off(text) or re.search(_NOT_YET, folded(text[:_LONGEST_MARK]))
    return len(text) > 2 and is_unplayed(text) and not is_waiting


def is_to_be_played(written: str) -> bool:
    """Tell whether a game with no result is still to come. With part of a score, it is not."""
    return (
        not re.search("[1-9]", written) and not is_called_off(written) and not is_walkover(written)
    )


def typed_score(written: str) -> str:
    """Return a score or the sets as they are shown, or "" for a bare result such as 1-0."""
    halves = [each.strip().removesuffix(".0") for each in written.split(BETWEEN_SCORES)]
    text = (" : " if halves[-1].startswith("-") else "-").join(halves)
    figures = re.findall(r"\d{1,9}(?:[.,]5)?|½", text[:LONGEST_NAME].replace("1/2", "½"))
    is_score = len(figures) > 1 and sum(map(side_points, figures)) != 1
    return clean_name(text[:LONGEST_NAME]) if is_score and not looks_like_date(text) else ""


def is_flag(text: str) -> bool:
    return folded(text) in _YES or is_no(text)


def is_no(text: str) -> bool:
    return folded(text) in _NO


def is_marked(text: str) -> bool:
    return not is_blank(text.strip()) and not is_no(text)


def is_clock(text: str) -> bool:
    return re.fullmatch(r"([01]?\d|2[0-3]):[0-5]\d(:\d\d)?( ?[ap]m)?", text.lower()) is not None


def names_rate(text: str) -> bool:
    return re.fullmatch(r"\d{1,4} ?\+ ?\d\d?|bullet", text) is not None or bool(
        values.known_rate(text)
    )


def parse_stage(text: str) -> int | None:
    """Return a number that puts the stages of a cup in order, after any numbered round."""
    word = folded(text)
    return next(
        (LAST_STAGE - at for at, each in enumerate(_STAGES) if re.fullmatch(each, word)), None
    )


def beaten_outcome(result: str) -> BoardResult:
    """Return the outcome of a row with a winner and a loser: a win, unless drawn or forfeited."""
    if is_walkover(result) or is_unplayed(result):
        return BoardResult(Score.WIN, RoundKind.FORFEIT)
    if not result.strip("-"):
        return WIN
    try:
        score, kind, other = parse_outcome(result, chess=False)
    except InputError:
        return WIN  # such as the sets of a tennis match
    if score is Score.DRAW and other is None:
        return DRAW
    return BoardResult(Score.WIN, kind) if kind is RoundKind.FORFEIT else WIN


def parse_day(text: str, order: str | None) -> datetime.date | None:
    return (
        parse_cell_date(text, order)
        if text.strip(" .-") and not is_blank(text) and "?" not in text
        else None
    )


def parse_round(text: str) -> int | None:
    """Return a round's number: `3.1` is round 3, board 1. A name such as `Final` has none."""
    number = re.match(r"(?:r|rd|round|ronda|jornada)?\.? ?(\d{1,6})(?![\d/-])", folded(text))
    return int(number[1]) if number else None


def parse_board(text: str) -> int | None:
    """Return the board in a round such as `3.1`, which is board 1."""
    number = re.fullmatch(r"\s*\d{1,6}\.(\d{1,4})\s*", text)
    return int(number[1]) if number else None


def parse_listed_rating(text: str, any_scale: bool = False) -> Rating | None:
    """Parse a rating beside a name, in any file. Return None for any way to write "unrated"."""
    if len(text) == 4 and text.isascii() and text.isdecimal() and "1000" <= text <= "3999":
        return Rating(int(text))  # nearly every rating, at a tenth of the cost
    text = plain_number(text)
    if (
        not text.strip(" ?")
        or values.means_unrated(text)
        or folded(text) in ("n/a", "na", "none", "null", "nan")
    ):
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


def parse_listed_rate(text: str, *, in_seconds: bool = False) -> Rate | None:
    if is_blank(text.strip()):
        return None
    if re.fullmatch(r"daily|unlimited|1/\d{5,}", text.strip()):
        return Rate.STANDARD
    return (
        rate_of_name(text)
        or rate_of_control(text.replace("|", "+"), in_seconds=in_seconds)
        or values.parse_rate(text)
    )


def player_name(cell: str) -> str:
    """Return the name in a cell without its seed, or "" for a blank or a word for a bye."""
    name = parse_name(cell)
    if name[:1] == "(" or name[-1:] == "]":
        name = _SEED.sub("", name)
    return "" if is_nobody(name) or name in _NO_NAMES else name
