"""The checks of the event: the lines that describe it, its rounds, and its totals and places."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from elocuente.core.games import Rate, RoundKind, Score
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import N_, InputError, Note, Phrase
from elocuente.core.text import name_list, quoted
from elocuente.core.tournaments import POINTS, Scoring
from elocuente.formats import texts as format_texts
from elocuente.formats.tables.numbered import (
    ABSENT,
    USUAL_SCORING,
    Mismatch,
    TableRow,
    fitting_scoring,
    mismatch,
    total_of,
)
from elocuente.formats.texts import clocks_unequal
from elocuente.formats.trf.reader import HeaderRecords, event_dates, round_dates
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.selection import Selection
from elocuente.questions.check import texts
from elocuente.questions.check.reading import (
    UNREAD,
    Participant,
    Problem,
    Submission,
    error_at,
    warning_at,
)
from elocuente.questions.shared.places.placement import Placement
from elocuente.questions.shared.places.standings import PlaceOptions
from elocuente.systems.fide.editions import (
    ARTICLE,
    BLITZ_ARTICLE,
    BLITZ_OVER_MINUTES,
    DAY_ARTICLE,
    FIRST_PERIOD_ARTICLE,
    LEAST_FIRST_MOVES,
    MOST_HOURS_A_DAY,
    UNEQUAL_ARTICLE,
    hours_of_play,
    least_minutes,
)
from elocuente.systems.fide.federations import FEDERATIONS
from elocuente.systems.fide.tiebreaks.places import out_of_order

# TRF26 requires these records for rating.
_REQUIRED = {
    "012": N_("the event's name"),
    "022": N_("the city"),
    "032": N_("the host federation"),
    "042": N_("the first day"),
    "052": N_("the last day"),
    "102": N_("the chief arbiter"),
    "132": N_("the date of each round"),
}


# TRF26's table of codes for record 192 grows, so it is matched loosely. Record 222 is in seconds.
_SYSTEMS = "DUTCH|DUBOV|BURSTEIN|SWISS|ROUNDROBIN|SCHILLER|SCHEVENINGEN|KNOCKOUT|TEAM"
_PERIODS = r"(\d+/)?\d+(\+\d+)?(:(\d+/)?\d+(\+\d+)?)*"
_CODED = {
    "192": (rf"(FIDE|BERGER|CUSTOM)_(DOUBLE)?({_SYSTEMS})(_\w+)?", "FIDE_DUTCH"),
    "222": (rf"{_PERIODS}|W{_PERIODS}-B{_PERIODS}", "5400+30"),
}


def record_problems(records: HeaderRecords) -> Iterator[Problem]:
    for code, what in _REQUIRED.items():
        if not records.text(code):
            yield error_at(texts.record_missing(code, Phrase(what)), records.lines.get(code))
    for code, (pattern, example) in _CODED.items():
        if (text := records.text(code)) and not re.fullmatch(pattern, text[:200], re.IGNORECASE):
            yield error_at(texts.record_not_coded(code, quoted(text), example), records.lines[code])
    if (host := records.text("032")) and host.upper() not in FEDERATIONS:
        yield warning_at(
            texts.federation_unknown(value=quoted(host), count=1), records.lines["032"]
        )


def date_problems(submission: Submission, today: datetime.date) -> Iterator[Problem]:
    records = submission.records
    start, end, _ = event_dates({**records.written, "132": ""})
    if start:  # The rounds' dates may settle which figure of the start date is the month.
        start, end, _ = event_dates(records.written)
    for code, day in (("042", start), ("052", end)):
        if records.text(code) and day is None:
            yield error_at(
                texts.day_unreadable(value=quoted(records.text(code))), records.lines[code]
            )
    if start and end and end < start:
        yield error_at(texts.ends_before_start(start=start, end=end), records.lines["052"])
        start = end = None  # Either date may be wrong, so no round is checked against them.
    elif start and start > today and submission.rounds:
        yield warning_at(texts.starts_in_future(start=start), records.lines["042"])
    if records.text("132"):
        line = records.lines["132"]
        yield from (error_at(each, line) for each in _round_date_errors(submission, start, end))


def count_problems(submission: Submission) -> Iterator[Problem]:
    records, paired = submission.records, submission.rounds
    count = len(submission.participants) + len(submission.unread)
    if (stated := records.count("062")) and stated != count:
        yield error_at(texts.player_count_differs(stated=stated, found=count), records.lines["062"])
    last_dated = max(round_dates(records.written.get("132", "")), default=0)
    if planned := records.planned_rounds:
        line = records.lines[records.first("142", "XXR")]
        if planned < paired:
            yield error_at(texts.more_rounds_than_stated(stated=planned, found=paired), line)
        elif planned > paired:
            yield warning_at(texts.fewer_rounds_than_stated(stated=planned, found=paired), line)
    elif last_dated > paired:
        unfinished = texts.fewer_rounds_than_stated(stated=last_dated, found=paired)
        yield warning_at(unfinished, records.lines["132"])


def control_problems(submission: Submission, rate: Rate) -> Iterator[Problem]:
    """Check the time control. Every problem is a warning, since FIDE makes exceptions."""
    records = submission.records
    control = records.control
    if control is None or control.seconds is None:
        return
    minutes, line = control.seconds // 60, records.lines[records.first("222", "122")]
    days = Counter(round_dates(records.written.get("132", "")).values())
    for day, count in days.items() if rate is Rate.STANDARD else ():
        if (hours := hours_of_play(minutes, count)) > MOST_HOURS_A_DAY:
            long = texts.day_too_long(count, day, hours, MOST_HOURS_A_DAY)
            yield warning_at(long.citing(DAY_ARTICLE), records.lines["132"])
    if rate is not Rate.STANDARD:
        if control.unequal:
            yield warning_at(clocks_unequal().citing(UNEQUAL_ARTICLE), line)
        if control.seconds <= 60 * BLITZ_OVER_MINUTES:
            too_fast = texts.control_too_fast(limit=BLITZ_OVER_MINUTES)
            yield warning_at(too_fast.citing(BLITZ_ARTICLE), line)
        return
    highest = _highest_ratings(submission)
    if count := sum(minutes < least_minutes(each) for each in highest):
        short = texts.control_too_short(count, minutes, least_minutes(max(highest)))
        yield warning_at(short.citing(ARTICLE), line)
    if (moves := control.first_moves) and moves < LEAST_FIRST_MOVES:
        few = texts.first_period_short(moves=moves, least=LEAST_FIRST_MOVES)
        yield warning_at(few.citing(FIRST_PERIOD_ARTICLE), line)


def _round_date_errors(
    submission: Submission, start: datetime.date | None, end: datetime.date | None
) -> Iterator[Note]:
    dates = round_dates(submission.records.written["132"])
    if not dates:
        yield texts.round_dates_unreadable()
        return
    if undated := tuple(n for n in range(1, submission.rounds + 1) if n not in dates):
        yield texts.rounds_undated(count=len(undated), rounds=undated)
    if outside := tuple(n for n, day in dates.items() if not (start or day) <= day <= (end or day)):
        yield texts.rounds_outside_event(count=len(outside), rounds=outside)
    elif early := tuple(n for (_, before), (n, day) in pairwise(dates.items()) if day < before):
        yield texts.rounds_out_of_order(count=len(early), rounds=early)


def _highest_ratings(submission: Submission) -> list[int]:
    """Return the higher rating in each game played or to be played, or 0 if both are unrated."""
    ratings = {row.number: row.player.rating or 0 for row in submission.rows}
    return [
        max(ratings[row.number], ratings.get(cell.opponent, 0))
        for row in submission.rows
        for cell in row.cells
        if cell.opponent
        and cell.opponent > row.number
        and cell.kind in (RoundKind.PLAYED, RoundKind.OPEN)
    ]


def game_problems(submission: Submission) -> Iterator[Problem]:
    """Check that the two players' lines agree on each game.

    A starting number that is repeated or unreadable is not blamed on the opponents too.
    """
    rows = submission.rows
    by_number = {row.number: row for row in reversed(rows)}
    in_doubt = {n for n, count in Counter(row.number for row in rows).items() if count > 1}
    for row in rows:
        if (first := by_number[row.number]) is not row:
            yield error_at(format_texts.number_repeated(first.line, row.number), row.line)
    unknown_opponents = {
        played.opponent for row in rows for played in row.cells if played.opponent not in by_number
    }
    unknown_opponents -= {None, *submission.unread}
    # A line that lost its number, or took another's, explains one opponent who has none.
    lost = len(rows) - len(by_number) + submission.unread.count(None)
    for row in (each for each in rows if each.number not in in_doubt):
        for round_, cell in enumerate(row.cells, start=1):
            if cell.opponent in unknown_opponents and len(unknown_opponents) > lost:
                yield error_at(texts.opponent_unknown(round_, cell.opponent or 0), row.line)
            elif cell.opponent in by_number and cell.opponent not in in_doubt:
                yield from _problems_of_game(row, round_, by_number)


def bye_problems(submission: Submission) -> Iterator[Problem]:
    """Check that no round has two pairing byes. Team events are exempt: a whole team sits out."""
    takers: dict[int, list[Participant]] = {}
    for participant in () if submission.ranking.of_teams else submission.participants:
        for round_, (*_, sign) in enumerate(participant.written.rounds, start=1):
            if sign in "Uu":
                takers.setdefault(round_, []).append(participant)
    for round_, with_bye in takers.items():
        if with_bye[1:]:
            names = name_list(participant.name for participant in with_bye)
            yield error_at(texts.byes_in_one_round(round_, names), with_bye[1].line)


def total_problems(submission: Submission) -> Iterator[Problem]:
    ranking = submission.ranking
    # A total may leave out the byes of a round that is not over, and may be in 1, ½ and 0.
    ends = (None, submission.rounds, submission.last_round(decided=True))
    participants = [
        participant
        for participant in submission.participants
        if UNREAD not in participant.row.cells
    ]
    scoring = fitting_scoring([participant.row for participant in participants], ranking.scoring)
    if scoring != ranking.scoring:
        yield warning_at(texts.scoring_unstated(*(as_decimal(value, 100) for value in scoring[:3])))
    scorings = [scoring, USUAL_SCORING]
    if ranking.of_teams:  # A team's bye may give its players nothing.
        scorings.append(scoring._replace(unplayed=((RoundKind.PAIRING_BYE, Score.WIN, 0),)))
    consistent = []
    for participant in participants:
        printed, cells = participant.player.printed_points, participant.row.cells
        totals = (total_of(cells[:end], candidate) for candidate in scorings for end in ends)
        if printed is not None and (ranking.has_adjustments or printed in totals):
            consistent.append(participant)
        else:
            yield error_at(_wrong_total(participant, scoring, submission.rounds), participant.line)
    if not ranking.of_teams and POINTS not in ranking.tie_breaks[1:]:
        places = [participant.player.printed.place for participant in consistent]
        points = [int(100 * (participant.player.printed_points or 0)) for participant in consistent]
        if pair := out_of_order(places, points):
            above, below = (consistent[at] for at in pair)
            yield warning_at(texts.place_against_points(above.name, below.name), above.line)


def _wrong_total(participant: Participant, scoring: Scoring, rounds: int) -> Note:
    printed, total = participant.player.printed_points, total_of(participant.row.cells, scoring)
    if printed is None:
        return texts.total_missing(participant.name, total)
    # Older programs count a bye in the total, and leave its round blank.
    stated = {
        n for n, (*_, sign) in enumerate(participant.written.rounds, start=1) if sign not in " -"
    }
    unpaired = (n for n in range(1, rounds + 1) if participant.row.cell(n) == ABSENT)
    blank = tuple(n for n in unpaired if n not in stated)
    if 0 < 100 * (printed - total) <= scoring.win * len(blank):
        return texts.total_lacks_bye(len(blank), participant.name, printed, total, blank)
    return texts.total_differs(participant.name, printed, total)


def _problems_of_game(
    row: TableRow, round_: int, by_number: Mapping[int, TableRow]
) -> Iterator[Problem]:
    """Check one game. A problem that both players' lines share is reported at the first line."""
    cell = row.cell(round_)
    other = by_number[cell.opponent or 0]
    name, opponent, theirs = quoted(row.player.name), quoted(other.player.name), other.cell(round_)
    if other is row:
        yield error_at(format_texts.plays_themselves(name=name), row.line)
        return
    if cell.kind is RoundKind.PLAYED and cell.white is None:
        yield error_at(texts.colour_missing(round_, name), row.line)
    if theirs is UNREAD or (theirs.opponent == row.number and other.line < row.line):
        return
    disagreement, game = mismatch(row, other, round_), (round_, name, opponent, other.line)
    if disagreement is Mismatch.CLASH:
        is_paired = theirs.opponent == row.number
        yield error_at(
            (texts.results_differ if is_paired else texts.pairings_differ)(*game), row.line
        )
    elif disagreement is Mismatch.SAME_COLOUR:
        yield error_at(texts.colours_agree(*game), row.line)
    elif disagreement is Mismatch.SHORT:
        yield warning_at(texts.game_under_a_point(*game), row.line)
    elif cell.kind is RoundKind.OPEN:
        yield error_at(texts.game_undecided(*game), row.line)


def code_problems(submission: Submission) -> Iterator[Problem]:
    records = submission.records
    for tie_break in submission.ranking.tie_breaks:
        if isinstance(tie_break, str) and not tie_break.upper().startswith(
            "OTHER_"
        ):  # OTHER_ is an event's own
            line = records.lines[records.first("212", "202")]
            yield warning_at(texts.tie_break_code_unknown(value=tie_break), line)


def order_problems(submission: Submission, text: str, start: datetime.date) -> Iterator[Problem]:
    """Warn of places that contradict the file's own tie-breaks.

    This is no error, since a play-off may explain it. Places that fit another edition of the
    tie-break rules get no warning.
    """
    ranking = submission.ranking
    if not ranking.tie_breaks:
        return
    try:
        field = gather(None, text.encode(), Selection(date=start), Scope.EVERYONE).field
    except InputError:  # The other checks say why.
        return
    if field is None:
        return
    placement = Placement(field, PlaceOptions(), start, ranking.unrated_rating)
    if moved := placement.differences.places:
        names = name_list(field.players[at].name for at in moved)
        yield warning_at(
            texts.places_against_tie_breaks(names), submission.participants[moved[0]].line
        )
