"""The checks of the lines that describe the event."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from elocuente.core.games import Kind, Rate
from elocuente.core.reasons import N_, Note, Phrase
from elocuente.core.text import quoted
from elocuente.formats.texts import clocks_unequal
from elocuente.formats.trf.reader import Records, event_dates, round_dates
from elocuente.questions.check import texts
from elocuente.questions.check.reading import Problem, Submission, doubt, fault
from elocuente.systems.fide import time_control
from elocuente.systems.fide.federations import FEDERATIONS

# TRF26 requires these for rating.
_REQUIRED = {
    "012": N_("the event's name"),
    "022": N_("the city"),
    "032": N_("the host federation"),
    "042": N_("the first day"),
    "052": N_("the last day"),
    "102": N_("the chief arbiter"),
    "132": N_("the date of each round"),
}


# TRF26 has a table of codes for 192, which this takes loosely, since it grows. 222 is in seconds.
_SYSTEMS = "DUTCH|DUBOV|BURSTEIN|SWISS|ROUNDROBIN|SCHILLER|SCHEVENINGEN|KNOCKOUT|TEAM"
_PERIODS = r"(\d+/)?\d+(\+\d+)?(:(\d+/)?\d+(\+\d+)?)*"
_CODED = {
    "192": (rf"(FIDE|BERGER|CUSTOM)_(DOUBLE)?({_SYSTEMS})(_\w+)?", "FIDE_DUTCH"),
    "222": (rf"{_PERIODS}|W{_PERIODS}-B{_PERIODS}", "5400+30"),
}


def record_problems(records: Records) -> Iterator[Problem]:
    for code, what in _REQUIRED.items():
        if not records.text(code):
            yield fault(texts.record_missing(code, Phrase(what)), records.lines.get(code))
    for code, (pattern, example) in _CODED.items():
        if (text := records.text(code)) and not re.fullmatch(pattern, text[:200], re.IGNORECASE):
            yield fault(texts.record_not_coded(code, quoted(text), example), records.lines[code])
    if (host := records.text("032")) and host.upper() not in FEDERATIONS:
        yield doubt(texts.federation_unknown(value=quoted(host), count=1), records.lines["032"])


def date_problems(submission: Submission, today: datetime.date) -> Iterator[Problem]:
    records = submission.records
    start, end, _ = event_dates({**records.written, "132": ""})
    if start:  # The first round may settle which of its figures is the month.
        start, end, _ = event_dates(records.written)
    for code, day in (("042", start), ("052", end)):
        if records.text(code) and day is None:
            yield fault(texts.day_unreadable(value=quoted(records.text(code))), records.lines[code])
    if start and end and end < start:
        yield fault(texts.ends_before_start(start=start, end=end), records.lines["052"])
        start = end = None  # Either may be the wrong one, so no round is held to them.
    elif start and start > today and submission.rounds:
        yield doubt(texts.starts_in_future(start=start), records.lines["042"])
    if records.text("132"):
        line = records.lines["132"]
        yield from (fault(each, line) for each in _round_date_faults(submission, start, end))


def count_problems(submission: Submission) -> Iterator[Problem]:
    records, paired = submission.records, submission.rounds
    count = len(submission.participants) + len(submission.unread)
    if (stated := records.count("062")) and stated != count:
        yield fault(texts.player_count_differs(stated=stated, found=count), records.lines["062"])
    if planned := records.planned_rounds:
        line = records.lines[records.first("142", "XXR")]
        if planned < paired:
            yield fault(texts.more_rounds_than_stated(stated=planned, found=paired), line)
        elif planned > paired:
            yield doubt(texts.fewer_rounds_than_stated(stated=planned, found=paired), line)


def control_problems(submission: Submission, rate: Rate) -> Iterator[Problem]:
    """All are warnings, since FIDE makes exceptions."""
    records = submission.records
    control = records.control
    if control is None or control.seconds is None:
        return
    minutes, line = control.seconds // 60, records.lines[records.first("222", "122")]
    days = Counter(round_dates(records.written.get("132", "")).values())
    for day, count in days.items() if rate is Rate.STANDARD else ():
        if (hours := time_control.hours_of_play(minutes, count)) > time_control.MOST_HOURS_A_DAY:
            long = texts.day_too_long(count, day, hours, time_control.MOST_HOURS_A_DAY)
            yield doubt(long.citing(time_control.DAY_ARTICLE), records.lines["132"])
    if rate is not Rate.STANDARD:
        if control.unequal:
            yield doubt(clocks_unequal().citing(time_control.UNEQUAL_ARTICLE), line)
        if control.seconds <= 60 * time_control.BLITZ_OVER_MINUTES:
            too_fast = texts.control_too_fast(limit=time_control.BLITZ_OVER_MINUTES)
            yield doubt(too_fast.citing(time_control.BLITZ_ARTICLE), line)
        return
    highest = _highest_ratings(submission)
    if count := sum(minutes < time_control.least_minutes(each) for each in highest):
        short = texts.control_too_short(count, minutes, time_control.least_minutes(max(highest)))
        yield doubt(short.citing(time_control.ARTICLE), line)
    if (moves := control.first_moves) and moves < time_control.LEAST_FIRST_MOVES:
        few = texts.first_period_short(moves=moves, least=time_control.LEAST_FIRST_MOVES)
        yield doubt(few.citing(time_control.FIRST_PERIOD_ARTICLE), line)


def _round_date_faults(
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
    """The higher of the two, or 0, in each game that is played."""
    ratings = {row.number: row.player.rating or 0 for row in submission.rows}
    return [
        max(ratings[row.number], ratings.get(cell.opponent, 0))
        for row in submission.rows
        for cell in row.cells
        if cell.opponent and cell.opponent > row.number and cell.kind in (Kind.PLAYED, Kind.OPEN)
    ]
