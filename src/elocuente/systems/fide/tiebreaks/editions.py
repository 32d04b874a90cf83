"""Which edition of C.07 is in force."""

from datetime import date

from elocuente.core.standings import TieBreakRules

_STARTS = {TieBreakRules.OF_2026: date(2026, 3, 1), TieBreakRules.OF_2023: date(2023, 9, 1)}


def rules_on(start: date) -> TieBreakRules:
    return next((rules for rules, day in _STARTS.items() if day <= start), TieBreakRules.OLD)


def cite(article: str) -> str:
    return f"C.07 {article}"
