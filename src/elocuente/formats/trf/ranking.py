"""How a TRF says that its players are ranked."""

import re
from decimal import Decimal

from elocuente.core.games import Kind, Score
from elocuente.core.standings import Ranking, Scoring
from elocuente.formats.trf.records import Records
from elocuente.formats.typed.tiebreaks import stated_tie_breaks

_VALUE = r"(\d{1,3}(?:\.\d\d?)?)"
# bbpPairings has a line for each value.
_OWN_LINES = {"BBW": "W", "BBD": "D", "BBL": "L", "BBU": "P", "BBZ": "ZPB", "BBF": "FL"}
# As record 162 names them, and JaVaFo's XXS.
_UNPLAYED = {
    (Kind.PAIRING_BYE, Score.WIN): ("P", "PAB"),
    (Kind.BYE, Score.WIN): ("FPB",),
    (Kind.BYE, Score.DRAW): ("HPB",),
    (Kind.BYE, Score.LOSS): ("A", "ZPB"),
    (Kind.FORFEIT, Score.WIN): ("FW",),
    (Kind.FORFEIT, Score.LOSS): ("A", "FL"),
}


def stated_ranking(records: Records) -> Ranking:
    of_teams = not records.written.keys().isdisjoint(("013", "310"))
    of_teams |= re.search(r"team|equipos", records.system[:200], re.IGNORECASE) is not None
    scoring = _scoring(records)
    if of_teams:  # The list is the teams', and so is what a bye is worth.
        return Ranking(scoring=scoring._replace(unplayed=()), of_teams=True)
    tie_breaks = stated_tie_breaks(records.text("212", "202"))
    return Ranking(tie_breaks, scoring, has_adjustments="299" in records.written)


def pairing_bye_score(records: Records) -> Score:
    """A win, unless the scoring gives it the points of a draw or a loss."""
    scoring = _scoring(records)
    points = scoring.points(Kind.PAIRING_BYE, Score.WIN)
    return {0: Score.LOSS, scoring.draw: Score.DRAW}.get(points, Score.WIN)


def _scoring(records: Records) -> Scoring:
    written = [records.text("162"), records.text("XXS")]
    written += [f"{name} {records.text(code)};" for code, name in _OWN_LINES.items()]
    pairs = re.findall(rf"\b([A-Z]{{1,3}})[ =]+{_VALUE}", " ".join(written))
    values = {name: int(100 * Decimal(value)) for name, value in pairs}

    def stated(*names: str) -> int | None:
        return next((values[name] for name in names if name in values), None)

    win, draw, loss = (stated(name, f"W{name}") for name in "WDL")
    unplayed = ((*round_, stated(*names)) for round_, names in _UNPLAYED.items())
    return Scoring(
        win or Score.WIN,
        Score.DRAW if draw is None else draw,
        loss or Score.LOSS,
        tuple((kind, score, points) for kind, score, points in unplayed if points is not None),
    )
