"""One norm: its verdict, and its requirements."""

from collections.abc import Iterable

from elocuente.core.games import OVER_THE_BOARD, Kind
from elocuente.core.reasons import N_, plural
from elocuente.questions.norm.form import NormRound
from elocuente.questions.norm.result import Requirement, TitleNorm
from elocuente.questions.parts import UNPLAYED_ROUNDS, TableColumn, table_of
from elocuente.questions.shared.norms.texts import REQUIREMENTS, depends_on
from elocuente.render.document import Figure, Table
from elocuente.render.language import Words
from elocuente.systems.fide.norms.requirements import TITLES
from elocuente.systems.fide.norms.verdict import Status

_STATUSES = {
    Status.ACHIEVED: (N_("achieved"), "good"),
    Status.SAFE: (N_("safe"), "good"),
    Status.POSSIBLE: (N_("still possible"), ""),
    Status.UNKNOWN: (N_("unknown"), ""),
    Status.MISSED: (N_("not achieved"), "bad"),
}
_LAST_GAME = (N_("needs only to play"), N_("needs a draw"), N_("needs a win"))
_WORTH = plural("worth {count} game", "worth {count} games")
_SHARES = ("own_federation", "one_federation")
_MAXIMUMS = (*_SHARES, "rounds_a_day", "hours_a_day")
_ON_OPPONENTS = ("title_holders", "required_titles", "federations", *_SHARES, "average")
_MORE = plural("and {count} more requirement", "and {count} more requirements")


def norm_figure(name: str, made: TitleNorm, say: Words) -> Figure:
    status, tone = _STATUSES[Status(made.status)]
    detail = norm_detail(made, say)
    return Figure(
        say("{title:title} norm", title=name), say(status), detail and f"({detail})", tone
    )


def norm_detail(made: TitleNorm, say: Words) -> str:
    if made.games_worth is not None:
        return say(_WORTH, count=made.games_worth)
    if made.achieved is False:
        failed = [check for check in made.checks if check.met is False]
        # What rules a norm out altogether comes first in the checklist, and the performance last.
        named = failed[-1] if failed[0].code in _ON_OPPONENTS else failed[0]
        more = say(_MORE, count=len(failed) - 1) if failed[1:] else ""
        return ", ".join(filter(None, (shortfall(named, say), more)))
    parts = [] if made.points_needed is None else [say(_LAST_GAME[int(2 * made.points_needed)])]
    return "; ".join([*parts, depends_on(made.missing, say)] if made.missing else parts)


def shortfall(check: Requirement, say: Words) -> str:
    name = say(REQUIREMENTS[check.code])
    if isinstance(check.needed, bool) or check.reached is None:
        return say("fails: {requirement}", requirement=name)
    sign = ">" if check.code in _MAXIMUMS else "<"
    return f"{name} {check.reached} {sign} {check.needed}"


def checklist_table(name: str, made: TitleNorm, say: Words) -> Table:
    rows = [
        [
            _label(check, name, say),
            check.article.removeprefix("B.01 "),
            _needed(check, say),
            _value(check, check.reached, say),
            _met(check, say),
        ]
        for check in made.checks
    ]
    columns = [say("Requirement"), "B.01", say("Needed"), say("Reached"), say("Met")]
    caption = (
        say("{title:title} norm", title=name) + f" · {say.number(made.points)}/{made.game_count}"
    )
    return Table(columns, rows, "llrrl", caption)


def _label(check: Requirement, title: str, say: Words) -> str:
    if check.code == "required_titles":
        return say("Opponents who are {titles:title or}", titles=TITLES[title].required)
    name = say(REQUIREMENTS[check.code])
    return name[0].upper() + name[1:]


def _needed(check: Requirement, say: Words) -> str:
    value = _value(check, check.needed, say)
    return say("max. {value}", value=value) if check.code in _MAXIMUMS else value


def _value(check: Requirement, value: int | bool | None, say: Words) -> str:
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    if value is None or "opponent_titles" in check.missing:
        return "?"
    return f"{value} %" if check.code == "score" else str(value)


def _met(check: Requirement, say: Words) -> str:
    if check.met is None:
        if check.missing:
            return say("unknown")
        reached, needed = check.reached, check.needed
        holds = reached is not None and (
            reached <= needed if check.code in _MAXIMUMS else reached >= needed
        )
        return say("so far, with games still to play") if holds else say("not yet")
    if check.exempt and check.code == "time_control":
        return say("approved")
    return say("exempt") if check.exempt else say("yes") if check.met else say("NO")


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
