"""The notes on a report's ratings."""

from collections.abc import Mapping, Sequence

from elocuente.core.games import UNPLAYED, Kind, Rate
from elocuente.core.reasons import Note
from elocuente.core.text import name_list
from elocuente.core.tournaments import Tournament
from elocuente.inputs.rules import Rules
from elocuente.questions.report import texts
from elocuente.questions.report.rows import ReportedPlayer
from elocuente.systems.fide import texts as fide_texts
from elocuente.systems.fide.change import Ruling
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN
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
    kinds = {game.kind for player in tournament.players for game in player.games}
    notes = [texts.report_unfinished()] if Kind.OPEN in kinds else []
    if not kinds.isdisjoint(UNPLAYED):
        notes.append(fide_texts.unplayed_not_counted().citing(rules.edition.articles.unplayed))
    return notes


def unrated_notes(stand_in: int | None, rules: Rules, *, use_list: bool) -> list[Note]:
    notes = [fide_texts.unrated_not_counted().citing(rules.edition.articles.gap)]
    if rules.rate is not Rate.STANDARD and not use_list:
        notes.append(fide_texts.standard_rating_stands_in().citing(STANDARD_RATING_STANDS_IN))
    if stand_in:
        notes.append(texts.tie_breaks_stand_in(rating=stand_in).citing(ratings.ARTICLE))
    return notes


def k_notes(rows: Sequence[ReportedPlayer], rules: Rules) -> list[Note]:
    assumed = sum(row.k_assumed for row in rows)
    return [texts.report_k_assumed(assumed).citing(rules.edition.articles.k)] if assumed else []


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
