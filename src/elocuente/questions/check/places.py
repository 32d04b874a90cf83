"""The checks of the places, against the file's own list of tie-breaks."""

import datetime
from collections.abc import Iterator

from elocuente.core.reasons import InputError
from elocuente.core.text import name_list
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.selection import Selection
from elocuente.questions.check import texts
from elocuente.questions.check.problems import Problem, doubt
from elocuente.questions.check.reading import Submission
from elocuente.questions.report.places.order import PlaceOptions
from elocuente.questions.report.places.placement import Placement


def code_problems(submission: Submission) -> Iterator[Problem]:
    records = submission.records
    for each in submission.ranking.tie_breaks:
        if isinstance(each, str) and not each.upper().startswith("OTHER_"):  # an event's own
            line = records.lines[records.first("212", "202")]
            yield doubt(texts.tie_break_code_unknown(value=each), line)


def order_problems(submission: Submission, text: str, start: datetime.date) -> Iterator[Problem]:
    """A warning, since a play-off may explain it. Places that fit another edition get none."""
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
        yield doubt(texts.places_against_tie_breaks(names), submission.participants[moved[0]].line)
