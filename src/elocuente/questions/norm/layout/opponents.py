"""A norm's opponents, round by round."""

from collections.abc import Iterable

from elocuente.core.games import OVER_THE_BOARD, Kind
from elocuente.core.reasons import N_
from elocuente.questions.norm.form import NormRound
from elocuente.questions.norm.result import TitleNorm
from elocuente.questions.parts import UNPLAYED_ROUNDS, TableColumn, table_of
from elocuente.render.document import Table
from elocuente.render.language import Words


def opponents_table(made: TitleNorm, say: Words) -> Table:
    rounds = made.opponents

    def remark(each: NormRound) -> str:
        if each.counted:
            return "" if each.kind is not Kind.FORFEIT else say("forfeit, counted as a loss")
        return say(UNPLAYED_ROUNDS.get(each.kind, N_("left out")))

    def cells(texts: Iterable[object]) -> list[str]:
        return ["" if each is None else str(each) for each in texts]

    average, points = say.number(made.average), say.number(made.points)
    columns = [
        TableColumn(say("Rd"), cells(each.round for each in rounds)),
        TableColumn(say("Name"), cells(each.name for each in rounds), "l"),
        TableColumn(say("FIDE id"), cells(each.id for each in rounds)),
        TableColumn(say("Fed."), cells(each.federation for each in rounds), "l"),
        TableColumn(say("Title"), [say.title(each.title) for each in rounds], "l"),
        TableColumn(say("Rating"), cells(each.rating for each in rounds)),
        TableColumn(say("Counts as"), cells(each.rating_used for each in rounds), total=average),
        TableColumn(say("Result"), [_result(each, say) for each in rounds], total=points),
        TableColumn(say("Note"), list(map(remark, rounds)), "l"),
    ]
    return table_of(columns, say("Opponents"))


def _result(each: NormRound, say: Words) -> str:
    """Form IT1 has +, = and - for a round that was not played."""
    if each.score is None or each.kind in OVER_THE_BOARD:
        return say.score(each.score)
    return "-=+"[int(2 * each.score)]
