"""The function `check`, and its result."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, field

from elocuente.core.games import Rate
from elocuente.core.reasons import N_, Note, Phrase, located
from elocuente.core.text import clean_name
from elocuente.formats.files.sources import Source, source_name
from elocuente.formats.registry import read_trf_text
from elocuente.formats.trf.reader import event_dates, trf_rate
from elocuente.inputs.rules import Rules, choose_rules
from elocuente.questions.answers import Answer
from elocuente.questions.check import event, players, texts
from elocuente.questions.check.reading import Problem, Severity, Submission, read_submission
from elocuente.systems.fide.norms import requirements

_NO_CONTROL = Phrase(N_("the time control (missing or unreadable)"))
_NOT_IN_FILES = N_("the registration"), N_("the arbiters' licences"), N_("the deadline")
_OF_TITLE_EVENTS = {
    "182": N_("the pairing program (record 182)"),
    "192": N_("the kind of event (record 192)"),
    "202": N_("the tie-breaks (record 202)"),
}


@dataclass(frozen=True, slots=True)
class CheckResult(Answer):
    """The errors and warnings found in a TRF."""

    name: str | None
    error_count: int
    warning_count: int
    problems: tuple[Problem, ...] = field(repr=False)  # the errors first, and then by line

    _main_table = "problems"


def is_checkable(source: Source) -> bool:
    return read_trf_text(source, []) is not None


def check(source: Source, *, use_list: bool = False, rate: str | None = None) -> CheckResult:
    """List what FIDE requires of a TRF and the file lacks or contradicts.

    `use_list` also compares its players with the player index. Finding nothing does not mean that
    FIDE will accept the file.
    """
    notes: list[Note] = []
    text = read_trf_text(source, notes)
    with located(file=source_name(source)):
        if text is None:
            raise texts.check_takes_trf().at("file")
        submission = read_submission(text)
    shown_rate, rate_notes = trf_rate(submission.records)
    start, *_ = event_dates(submission.records.written)
    rules = choose_rules(start, rate or shown_rate)
    notes += [*(() if rate else rate_notes), *_title_notes(submission, rules.rate)]
    control = submission.records.control
    left_out: list[Note | Phrase] = [] if control and control.seconds else [_NO_CONTROL]
    problems = list(_problems(submission, text, rules))
    if use_list:
        problems += players.list_problems(submission.participants, rules, notes)
    else:
        left_out.append(texts.check_without_list())
    problems.sort(key=lambda each: (each.severity is not Severity.ERROR, each.line or 0))
    errors = sum(each.severity is Severity.ERROR for each in problems)
    return CheckResult(
        name=clean_name(submission.records.text("012")) or None,
        error_count=errors,
        warning_count=len(problems) - errors,
        problems=tuple(problems),
        steps=(),
        notes=(*notes, texts.check_leaves_out((*left_out, *map(Phrase, _NOT_IN_FILES)))),
    )


def _problems(submission: Submission, text: str, rules: Rules) -> Iterator[Problem]:
    participants, today = submission.participants, datetime.date.today()
    yield from submission.problems
    yield from event.record_problems(submission.records)
    yield from event.date_problems(submission, today)
    yield from event.count_problems(submission)
    yield from event.control_problems(submission, rules.rate)
    yield from players.id_problems(participants)
    yield from players.place_problems(participants, len(participants) + len(submission.unread))
    yield from players.federation_problems(participants)
    yield from players.newcomer_problems(participants)
    yield from players.field_problems(participants, today)
    yield from players.rating_problems(participants, rules.edition)
    yield from event.code_problems(submission)
    yield from event.bye_problems(submission)
    result_problems = [*event.game_problems(submission), *event.total_problems(submission)]
    yield from result_problems or event.order_problems(submission, text, rules.date)


def _title_notes(submission: Submission, rate: Rate) -> Iterator[Note]:
    records = submission.records
    masters = sum(
        each.player.title in requirements.WIM.required for each in submission.participants
    )
    is_long = max(submission.rounds, records.planned_rounds or 0) >= requirements.USUAL_GAMES
    present = {"202" if code == "212" else code for code in records.written}
    lacking = tuple(Phrase(what) for code, what in _OF_TITLE_EVENTS.items() if code not in present)
    allows_norms = is_long and masters >= requirements.LEAST_REQUIRED_TITLES
    if lacking and allows_norms and rate is Rate.STANDARD:
        yield texts.check_title_event(records=lacking)
