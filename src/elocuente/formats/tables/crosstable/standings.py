"""What a crosstable prints of the standings: the places, the tie-breaks and their legend."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from elocuente.core.games import Rating
from elocuente.core.standings import Printed, Ranking, TieBreak, TieBreakRules
from elocuente.core.text import quoted
from elocuente.formats import words
from elocuente.formats.sheets.cells import Row, heading
from elocuente.formats.typed.tiebreaks import MOST_TIE_BREAKS, known_tie_break
from elocuente.formats.typed.values import decimal_number

_NUMBERED = re.compile(rf"(?:{words.any_of(words.TIE_BREAK)}) ?(\d\d?)")
# chess-results translates the label, and leaves the names in English.
_LEGEND_LABEL = re.compile(r"[^\W\d]+(?:[ -]?Break)? ?(\d\d?):", re.IGNORECASE)
_LONGEST_LEGEND = 5000
_NAMED_IN_WORDS = {
    r"points \(game-points\)": "PTS",
    r"Buchholz Tie-Break Variable \(\d{4}\)": "BH",
    r"Sonneborn.Berger Tie-Break Variable \(\d{4}\)": "SB",
    r"Direct Encounter": "DE",
}
_MODIFIERS = {r"\bCut ?(\d)": "/C{}", r"\bMedian ?(\d)": "/M{}", "Forfeited games count()": "/P"}
_OTHER_LIMIT = re.compile(r"Limit (?!50\b)|Matchpoints")


def tie_break_columns(header: Row, start: int) -> dict[int, str]:
    """From `start` on: TB1, TB2…, or else those headed by a code, and any others between them."""
    cells = dict(enumerate(header.cells[start : start + MOST_TIE_BREAKS], start))
    if numbered := {at: "" for at, cell in cells.items() if _NUMBERED.fullmatch(heading(cell))}:
        return numbered
    known = [at for at, cell in cells.items() if known_tie_break(cell) and heading(cell) != "pts"]
    return {at: cells[at] for at in range(known[0], known[-1] + 1)} if known else {}


def printed_ranking(columns: Mapping[int, str], prose: Sequence[str]) -> Ranking:
    """`prose` is what the page says below its header."""
    legend: dict[int, str] = {}
    for text in prose:
        _, *parts = _LEGEND_LABEL.split(text[:_LONGEST_LEGEND])
        for number, name in zip(parts[::2], parts[1::2], strict=True):
            legend.setdefault(int(number), name.strip())
    names = [legend.get(number, "") for number in range(1, len(columns) + 1)]
    tie_breaks = tuple(
        _in_legend(name) or quoted(name) if name else known_tie_break(code) or quoted(code)
        for code, name in zip(columns.values(), names, strict=True)
    )
    stand_ins = set(re.findall(r"\((?:ARO|TPR|PTP|APRO|APPO)\) ?\(([12]\d{3})\b", " ".join(names)))
    stand_in = Rating(int(stand_ins.pop())) if len(stand_ins) == 1 else None
    return Ranking(tie_breaks, unrated_rating=stand_in)


def printed_standings(
    rows: Sequence[Row], columns: Mapping[str, int], tie_breaks: Sequence[int]
) -> list[Printed]:
    """In a table that is sorted by place, a blank one is that of the row above."""
    is_sorted = columns.get("rank", columns["name"]) < columns["name"]
    found: list[Printed] = []
    for row in rows:
        number, place = (_whole(row.cell(columns.get(each))) for each in ("number", "rank"))
        if place is None and is_sorted and found:
            place = found[-1].place
        found.append(
            Printed(number, place, tuple(printed_number(row.cell(at)) for at in tie_breaks))
        )
    return found


def printed_number(cell: str) -> Decimal | None:
    """Swiss-Manager's text has `x` for a half."""
    return decimal_number(re.sub(r" ?[x½]$", ".5", cell))


def _in_legend(name: str) -> TieBreak | None:
    """None also for the older entries that hide their cut, or what they count."""
    worded = (code for pattern, code in _NAMED_IN_WORDS.items() if re.match(pattern, name))
    code = next(worded, None) or next(iter(re.findall(r"\(([A-Z]{2,4})\)", name)), None)
    if code is None or _OTHER_LIMIT.search(name):
        return None
    for pattern, modifier in _MODIFIERS.items():
        code += "".join(map(modifier.format, re.findall(pattern, name)))
    tie_break, year = known_tie_break(code), re.search(r"Variable \((2023|2026)\)", name)
    return tie_break._replace(rules=TieBreakRules(year[1])) if tie_break and year else tie_break


def _whole(cell: str) -> int | None:
    found = re.match(r"\d{1,6}", cell)
    return int(found[0]) or None if found else None
