"""For a sheet's layout, the functions that read a row's result and its details."""

from collections.abc import Callable, Sequence
from functools import partial

from elocuente.core.text import folded
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.layout import Layout
from elocuente.formats.sheets.results.sides import side_named
from elocuente.formats.sheets.results.values import BoardResult

ResultReader = Callable[[Sequence[str]], BoardResult]


def result_reader(layout: Layout) -> ResultReader:
    columns, chess = layout.columns, layout.chess
    white, black = columns["white"], columns["black"]
    if "winner" in columns:
        winner, sides = columns["winner"], dict(zip(layout.labels, (white, black), strict=False))

        def by_winner(cells: Sequence[str]) -> BoardResult:
            named = sides.get(side_named(cells[winner]), winner) if sides else winner
            if "result" in columns:
                written = cells[columns["result"]]
                if not cells[winner].strip() or values.is_walkover(written):
                    return values.sheet_outcome(written, chess)
            return values.winner_outcome(cells[named], cells[white], cells[black])

        return by_winner
    if "white_score" in columns:
        first, second = columns["white_score"], columns["black_score"]
        compare = values.remembered(values.compare_scores)
        return lambda cells: compare(cells[first], cells[second], chess)
    meaning, parse = result_parser(layout)
    at, known = columns.get(meaning), values.remembered(parse)
    if at is None:
        return lambda cells: known("")
    if owner := layout.owner:
        return lambda cells: (
            known(cells[at]).reverse if cells[black].strip() == owner else known(cells[at])
        )
    return lambda cells: known(cells[at])


def result_parser(layout: Layout) -> tuple[str, Callable[[str], BoardResult]]:
    """Where one cell tells the outcome: its column, which a sheet may lack, and its parser."""

    def outcome(cell: str) -> BoardResult:
        return values.sheet_outcome(layout.letters.get(folded(cell), cell), layout.chess)

    if not layout.beaten:
        return "result", outcome
    if "draw" in layout.columns:
        return "draw", values.flagged_outcome
    return "result", values.beaten_outcome


def details_reader(layout: Layout, options: ReadOptions) -> Callable[..., Sequence[object]]:
    """Reads a Pairing's round, event, ratings and rate, and then its board."""
    rating = partial(values.parse_listed_rating, any_scale=options.any_scale)
    parsers: list[tuple[str, Callable[[str], object]]] = [
        ("round", values.parse_round),
        ("event", lambda cell: values.parse_name(cell) or None),
        ("white_rating", rating),
        ("black_rating", rating),
        ("rate", values.parse_listed_rate),
        ("round", values.parse_board),
    ]
    fields = [(layout.columns.get(name), values.remembered(parse)) for name, parse in parsers]
    if all(at is None for at, _ in fields):
        return lambda cells, round_, swapped: (round_, None, None, None, None, None)

    def details(cells: Sequence[str], round_: int | None, swapped: bool) -> list[object]:
        read = [None if at is None else known(cells[at]) for at, known in fields]
        if read[0] is None:
            read[0] = round_
        if swapped:
            read[2], read[3] = read[3], read[2]
        return read

    return details
