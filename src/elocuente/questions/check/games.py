"""The checks of the rounds, and of the totals and places that follow from them."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping

from elocuente.core.games import Kind, Score
from elocuente.core.numbers import as_decimal
from elocuente.core.reasons import InputError, Note
from elocuente.core.standings import POINTS, Scoring
from elocuente.core.text import name_list, quoted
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
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.selection import Selection
from elocuente.questions.check import texts
from elocuente.questions.check.reading import UNREAD, Participant, Problem, Submission, doubt, fault
from elocuente.questions.shared.places.placement import Placement
from elocuente.questions.shared.places.standings import PlaceOptions
from elocuente.systems.fide.tiebreaks.places import out_of_order


def game_problems(submission: Submission) -> Iterator[Problem]:
    """A number that two lines have, or an unread one, is not blamed on the opponents too."""
    rows = submission.rows
    by_number = {row.number: row for row in reversed(rows)}
    in_doubt = {n for n, count in Counter(row.number for row in rows).items() if count > 1}
    for row in rows:
        if (first := by_number[row.number]) is not row:
            yield fault(format_texts.number_repeated(first.line, row.number), row.line)
    strangers = {c.opponent for row in rows for c in row.cells if c.opponent not in by_number}
    strangers -= {None, *submission.unread}
    # A line that lost its number, or took another's, explains one opponent who has none.
    lost = len(rows) - len(by_number) + submission.unread.count(None)
    for row in (each for each in rows if each.number not in in_doubt):
        for round_, cell in enumerate(row.cells, start=1):
            if cell.opponent in strangers and len(strangers) > lost:
                yield fault(texts.opponent_unknown(round_, cell.opponent or 0), row.line)
            elif cell.opponent in by_number and cell.opponent not in in_doubt:
                yield from _game(row, round_, by_number)


def bye_problems(submission: Submission) -> Iterator[Problem]:
    """The pairing leaves one player out at most, though it may leave out a whole team."""
    takers: dict[int, list[Participant]] = {}
    for each in () if submission.ranking.of_teams else submission.participants:
        for round_, (*_, sign) in enumerate(each.written.rounds, start=1):
            if sign in "Uu":
                takers.setdefault(round_, []).append(each)
    for round_, some in takers.items():
        if some[1:]:
            names = name_list(each.name for each in some)
            yield fault(texts.byes_in_one_round(round_, names), some[1].line)


def total_problems(submission: Submission) -> Iterator[Problem]:
    ranking = submission.ranking
    # A total may leave out the byes of a round that is not over, and may be in 1, ½ and 0.
    ends = (None, submission.rounds, submission.last_round(decided=True))
    participants = [each for each in submission.participants if UNREAD not in each.row.cells]
    scoring = fitting_scoring([each.row for each in participants], ranking.scoring)
    if scoring != ranking.scoring:
        yield doubt(texts.scoring_unstated(*(as_decimal(each, 100) for each in scoring[:3])))
    scorings = [scoring, USUAL_SCORING]
    if ranking.of_teams:  # A team's bye may give its players nothing.
        scorings.append(scoring._replace(unplayed=((Kind.PAIRING_BYE, Score.WIN, 0),)))
    sound = []
    for each in participants:
        printed, cells = each.player.printed_points, each.row.cells
        totals = (total_of(cells[:end], one) for one in scorings for end in ends)
        if printed is not None and (ranking.has_adjustments or printed in totals):
            sound.append(each)
        else:
            yield fault(_wrong_total(each, scoring, submission.rounds), each.line)
    if not ranking.of_teams and POINTS not in ranking.tie_breaks[1:]:
        places = [each.player.printed.place for each in sound]
        points = [int(100 * (each.player.printed_points or 0)) for each in sound]
        if pair := out_of_order(places, points):
            above, below = (sound[at] for at in pair)
            yield doubt(texts.place_against_points(above.name, below.name), above.line)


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


def _game(row: TableRow, round_: int, by_number: Mapping[int, TableRow]) -> Iterator[Problem]:
    """What two lines share is told once, at the first of them."""
    cell = row.cell(round_)
    other = by_number[cell.opponent or 0]
    name, opponent, theirs = quoted(row.player.name), quoted(other.player.name), other.cell(round_)
    if other is row:
        yield fault(format_texts.plays_themselves(name=name), row.line)
        return
    if cell.kind is Kind.PLAYED and cell.white is None:
        yield fault(texts.colour_missing(round_, name), row.line)
    if theirs is UNREAD or (theirs.opponent == row.number and other.line < row.line):
        return
    found, game = mismatch(row, other, round_), (round_, name, opponent, other.line)
    if found is Mismatch.CLASH:
        is_paired = theirs.opponent == row.number
        yield fault((texts.results_differ if is_paired else texts.pairings_differ)(*game), row.line)
    elif found is Mismatch.SAME_COLOUR:
        yield fault(texts.colours_agree(*game), row.line)
    elif found is Mismatch.SHORT:
        yield doubt(texts.game_under_a_point(*game), row.line)
    elif cell.kind is Kind.OPEN:
        yield fault(texts.game_undecided(*game), row.line)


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
