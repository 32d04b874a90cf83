"""What the user asked of a report, besides its file."""

from collections.abc import Sequence
from typing import NamedTuple

from elocuente.core import fields
from elocuente.core.games import Rating
from elocuente.core.standings import TieBreakRules
from elocuente.core.text import as_written
from elocuente.formats.typed.tiebreaks import parse_tie_breaks
from elocuente.formats.typed.values import Number, parse_hyphenated, parse_k, parse_rating
from elocuente.inputs.k_choice import KFacts
from elocuente.questions.event_kinds import parse_event_kind
from elocuente.questions.report.places.standings import PlaceOptions
from elocuente.questions.report.prizes import Category, parse_categories


class ReportChoices(NamedTuple):
    k: KFacts
    stand_in: Rating | None
    places: PlaceOptions
    prizes: tuple[Category, ...]
    one_prize_each: bool
    all_figures: bool


def report_choices(
    k: Number | None = None,
    unrated_rating: Number | None = None,
    tiebreaks: str | Sequence[str] | None = None,
    tiebreak_rules: str | int | None = None,
    event_kind: str | None = None,
    prizes: str | Sequence[str] | None = None,
    one_prize_each: bool = False,
    all_figures: bool = False,
) -> ReportChoices:
    edition = as_written(tiebreak_rules or "")
    rules = parse_hyphenated(edition, fields.TIEBREAK_RULES, TieBreakRules)
    kind = parse_event_kind(event_kind)
    return ReportChoices(
        KFacts(None if k is None else parse_k(k)),
        None if unrated_rating is None else parse_rating(unrated_rating, fields.UNRATED_RATING),
        PlaceOptions(
            parse_tie_breaks(tiebreaks or ""),
            TieBreakRules(rules) if rules else None,
            kind.fixes_pairings if kind else None,
        ),
        parse_categories(prizes or ""),
        one_prize_each,
        bool(all_figures),
    )
