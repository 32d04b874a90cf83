"""The notes on a report's ratings."""

from collections.abc import Sequence

from elocuente.core.games import UNPLAYED, Kind, Rate
from elocuente.core.reasons import Note, note, warning, warnings_apart, without_excess
from elocuente.core.tournaments import Tournament
from elocuente.inputs.rules import Rules
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.systems.fide import texts as fide_texts
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN
from elocuente.systems.fide.tiebreaks import formulas

_MOST_OF_A_RULE = 10


@note("""Each change is K × (score - expected), over the games played against rated opponents, with
    FIDE's table and the ratings at the start.""")
def report_change() -> None: ...
@note("""The new rating is the one from this event alone. FIDE adds up all of a player's events in
    the period, and then rounds.""")
def report_new_rating() -> None: ...
@note("""Over the games played against rated opponents: ARO is the opponents' average; TPR adds the
    table's value for the percentage; PTP is the lowest rating that expects the points; APRO and
    APPO are the averages of the opponents' TPR and PTP.""")
def report_tie_breaks() -> None: ...
@note("In the tie-breaks, and only there, unrated players count as {rating}.")
def tie_breaks_stand_in(rating: int) -> None: ...
@warning("Some games have no result yet, so the figures are provisional.")
def report_unfinished() -> None: ...
@warning("""No rating changes are given: FIDE rates an event of {days} days month by month, and the
    file does not date every round. Add their dates, or use a TRF, PGN or sheet that has them.""")
def report_long_event(days: int) -> None: ...
@warning(
    "K is assumed for {count} player, marked *. FIDE's list has the real one{@use_list}.",
    "K is assumed for {count} players, marked *. FIDE's list has the real ones{@use_list}.",
)
def report_k_assumed(count: int) -> None: ...


def event_notes(tournament: Tournament, rules: Rules) -> list[Note]:
    kinds = {game.kind for player in tournament.players for game in player.games}
    notes = [report_unfinished()] if Kind.OPEN in kinds else []
    if not kinds.isdisjoint(UNPLAYED):
        notes.append(fide_texts.unplayed_not_counted().citing(rules.edition.articles.unplayed))
    return notes


def unrated_notes(stand_in: int | None, rules: Rules, *, use_list: bool) -> list[Note]:
    notes = [fide_texts.unrated_not_counted().citing(rules.edition.articles.gap)]
    if rules.rate is not Rate.STANDARD and not use_list:
        notes.append(fide_texts.standard_rating_stands_in().citing(STANDARD_RATING_STANDS_IN))
    if stand_in:
        notes.append(tie_breaks_stand_in(rating=stand_in).citing(formulas.RATINGS_ARTICLE))
    return notes


def k_notes(rows: Sequence[ReportedPlayer], rules: Rules) -> list[Note]:
    assumed = sum(row.k_assumed for row in rows)
    return [report_k_assumed(assumed).citing(rules.edition.articles.k)] if assumed else []


def ruling_notes(worked: Sequence[tuple[ReportedPlayer, Sequence[Note]]]) -> tuple[Note, ...]:
    """Say whose figures a special rule touched. The warnings are given once, for the event."""
    own = (each.under(row.name) for row, notes in worked for each in warnings_apart(notes)[1])
    return without_excess(own, _MOST_OF_A_RULE)
