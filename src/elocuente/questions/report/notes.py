"""The notes on a report's ratings."""

from collections import Counter
from collections.abc import Mapping, Sequence

from elocuente.core.games import UNPLAYED, Kind, Rate
from elocuente.core.reasons import Note
from elocuente.core.text import name_list
from elocuente.core.tournaments import Tournament
from elocuente.inputs.k_choice import KFacts
from elocuente.inputs.rules import Rules
from elocuente.questions.report import texts
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.systems.fide import texts as fide_texts
from elocuente.systems.fide.change import Ruling
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN
from elocuente.systems.fide.lists import is_long
from elocuente.systems.fide.tiebreaks import ratings

# A rule that touched some players' figures is told once, with their names, under its own code.
_GATHERED = {
    Ruling.GAP_CAPPED: texts.report_gap_capped,
    Ruling.GAP_CAPPED_ONCE: texts.report_gap_capped_once,
    Ruling.GAP_UNCAPPED: texts.report_gap_uncapped,
    Ruling.GAP_OF_600: texts.report_gap_of_600,
    Ruling.GAP_OF_735: texts.report_gap_of_735,
    Ruling.K_LOWERED: texts.report_k_lowered,
    Ruling.DROPS_BELOW_FLOOR: texts.report_drops_below_floor,
    Ruling.FIRST_ZERO: texts.report_first_zero,
    Ruling.FIRST_CAPPED: texts.report_first_capped,
    Ruling.FIRST_UNDER_FLOOR: texts.report_first_under_floor,
}


def event_notes(tournament: Tournament, rules: Rules) -> list[Note]:
    notes = []
    ids = Counter(player.fide_id for player in tournament.players if player.fide_id)
    if sharing := [player.name for player in tournament.players if ids[player.fide_id or 0] > 1]:
        notes.append(texts.report_ids_repeated(names=name_list(sharing)))
    if is_long(tournament.start, tournament.end):
        article = "B.02 4.1" if rules.rate is Rate.STANDARD else None
        notes.append(texts.report_long_event(days=tournament.days).citing(article))
    kinds = {game.kind for player in tournament.players for game in player.games}
    if Kind.OPEN in kinds:
        notes.append(texts.report_unfinished())
    if not kinds.isdisjoint(UNPLAYED):
        notes.append(fide_texts.unplayed_not_counted().citing(rules.edition.articles.unplayed))
    return notes


def unrated_notes(stand_in: int | None, rules: Rules, *, use_list: bool) -> list[Note]:
    notes = [fide_texts.unrated_not_counted().citing(rules.edition.articles.gap)]
    if rules.rate is not Rate.STANDARD and not use_list:
        notes.append(texts.report_standard_stands_in().citing(STANDARD_RATING_STANDS_IN))
    return [*notes, stand_in_note(stand_in)]


def stand_in_note(stand_in: int | None) -> Note:
    note = texts.tie_breaks_stand_in(rating=stand_in) if stand_in else texts.tie_breaks_unofficial()
    return note.citing(ratings.ARTICLE)


def k_notes(rows: Sequence[ReportedPlayer], facts: KFacts, rules: Rules) -> list[Note]:
    article = rules.edition.articles.k
    if facts.k is not None and any(row.k_source == "given" for row in rows):
        return [texts.report_k_given().citing(article)]
    assumed = sum(row.k_assumed for row in rows)
    return [texts.report_k_assumed(count=assumed).citing(article)] if assumed else []


def ruling_notes(worked: Sequence[tuple[ReportedPlayer, Mapping[Ruling, Note]]]) -> list[Note]:
    touched: dict[tuple[Ruling, str | None], dict[int, str]] = {}
    for row, rulings in worked:
        for rule, each in rulings.items():
            if rule in _GATHERED:
                touched.setdefault((rule, each.article), {})[row.number] = row.name
    return [
        _GATHERED[rule](count=len(names), names=name_list(names.values())).citing(article)
        for (rule, article), names in touched.items()
    ]
