"""The layout of a tournament's norms, or of one player's with their requirements."""

from collections.abc import Iterable, Iterator, Sequence

from elocuente.core.games import OVER_THE_BOARD, RoundKind
from elocuente.core.reasons import N_, plural
from elocuente.questions.norm.answer import Candidate, NormResult, Requirement, TitleNorm
from elocuente.questions.norm.form import NormRound
from elocuente.questions.parts import UNPLAYED_ROUNDS, TableColumn, heading, table_of
from elocuente.questions.shared.norms.notes import REQUIREMENTS, depends_on
from elocuente.render.document import Block, Figure, Headline, Paragraph, PlayerName, Table
from elocuente.render.language import Words
from elocuente.systems.fide.norms.requirements import TITLES
from elocuente.systems.fide.norms.verdict import NormStatus


def blocks(result: NormResult, say: Words) -> Iterator[Block]:
    yield from heading(result.player, result.name)
    yield from checklist(result, say)


def checklist(result: NormResult, say: Words) -> Iterator[Block]:
    if result.players is not None:
        yield from everyones_norms(result, result.players, say)
    elif result.title is not None:
        norms = result.norms
        others = [name for name in norms if name != result.title and _is_worth_showing(norms[name])]
        shown = [result.title, *others]
        yield Headline([norm_figure(name, norms[name], say) for name in shown])
        if result._may_go_on:
            yield Paragraph(
                say("Are there rounds left? Give the event's number of rounds{@rounds}.")
            )
        yield checklist_table(result.title, norms[result.title], say)
        if norms[result.title].opponents:
            yield opponents_table(norms[result.title], say)


def _is_worth_showing(norm: TitleNorm) -> bool:
    """Tell whether to show a norm. A missed women's norm is shown only to a known woman."""
    woman = next((check.met for check in norm.checks if check.code == "woman"), True)
    return bool(woman) or norm.achieved is not False


_GROUPS = (
    (N_("Norms achieved"), (NormStatus.ACHIEVED,)),
    (N_("Still possible"), (NormStatus.SAFE, NormStatus.POSSIBLE)),
    (N_("Depending on a missing fact"), (NormStatus.UNKNOWN,)),
)


def highest_norms(player: Candidate) -> dict[str, list[str]]:
    """Map each norm that stands better than every higher one to the lower norms made or safe."""
    highest: dict[str, list[str]] = {}
    best = len(_GROUPS)
    for title, norm in player.norms.items():
        group = next(at for at, (_, statuses) in enumerate(_GROUPS) if norm.status in statuses)
        if group < best:
            best, highest[title] = group, []
        elif group == best and norm.status in (NormStatus.ACHIEVED, NormStatus.SAFE):
            highest[next(reversed(highest))].append(title)
    return highest


def everyones_norms(
    result: NormResult, players: Sequence[Candidate], say: Words
) -> Iterator[Block]:
    columns = [say("Name"), say("Norm"), say("Points"), say("Performance"), say("Note")]
    highest = [(player, highest_norms(player)) for player in players]
    tables, figures = [], []
    for caption, statuses in _GROUPS:
        rows = [
            _row(player, title, norms[title], say)
            for title in TITLES
            for player, norms in highest
            if title in norms and player.norms[title].status in statuses
        ]
        is_main = NormStatus.ACHIEVED in statuses
        if rows or is_main:
            figures.append(Figure(say(caption), str(len(rows)), tone="good" * bool(rows) * is_main))
        if rows:
            tables.append(Table(columns, rows, "llrrl", say(caption)))
    yield Headline(figures)
    yield from tables
    if failed := result._barred_by:
        yield Paragraph(say("This event gives no norms ({cause}).", cause=shortfall(failed, say)))
    elif not tables and result._may_go_on:
        yield Paragraph(
            say("Nobody has made a norm yet. Are there rounds to come? Give the total{@rounds}.")
        )
    elif not tables:
        yield Paragraph(say("Nobody in this file has made a norm, or still can."))


def _row(player: Candidate, title: str, lower: Sequence[str], say: Words) -> list[str]:
    norm = player.norms[title]
    points = f"{say.number(norm.points)}/{norm.game_count}"
    remark = norm_detail(norm, say) or (say("safe") if norm.status == NormStatus.SAFE else "")
    if lower:
        others = N_("also {titles:title}") if norm.achieved else N_("{titles:title} safe")
        remark = "; ".join(filter(None, (remark, say(others, titles=tuple(lower)))))
    name = PlayerName(player.name, f"#{player.number}")
    return [name, say.title(title), points, say.number(norm.performance), remark]


_STATUSES = {
    NormStatus.ACHIEVED: (N_("achieved"), "good"),
    NormStatus.SAFE: (N_("safe"), "good"),
    NormStatus.POSSIBLE: (N_("still possible"), ""),
    NormStatus.UNKNOWN: (N_("unknown"), ""),
    NormStatus.MISSED: (N_("not achieved"), "bad"),
}
_LAST_GAME = (N_("needs only to play"), N_("needs a draw"), N_("needs a win"))
_WORTH = plural("worth {count} game", "worth {count} games")
_SHARES = ("own_federation", "one_federation")
_MAXIMUMS = (*_SHARES, "rounds_a_day", "hours_a_day")
_ON_OPPONENTS = ("title_holders", "required_titles", "federations", *_SHARES, "average")
_MORE = plural("and {count} more requirement", "and {count} more requirements")


def norm_figure(name: str, norm: TitleNorm, say: Words) -> Figure:
    status, tone = _STATUSES[NormStatus(norm.status)]
    detail = norm_detail(norm, say)
    return Figure(
        say("{title:title} norm", title=name), say(status), detail and f"({detail})", tone
    )


def norm_detail(norm: TitleNorm, say: Words) -> str:
    if norm.games_worth is not None:
        return say(_WORTH, count=norm.games_worth)
    if norm.achieved is False:
        failed = [check for check in norm.checks if check.met is False]
        # What rules a norm out altogether comes first in the checklist, and the performance last.
        named = failed[-1] if failed[0].code in _ON_OPPONENTS else failed[0]
        more = say(_MORE, count=len(failed) - 1) if failed[1:] else ""
        return ", ".join(filter(None, (shortfall(named, say), more)))
    parts = [] if norm.points_needed is None else [say(_LAST_GAME[int(2 * norm.points_needed)])]
    return "; ".join([*parts, depends_on(norm.missing, say)] if norm.missing else parts)


def shortfall(check: Requirement, say: Words) -> str:
    name = say(REQUIREMENTS[check.code])
    if isinstance(check.needed, bool) or check.reached is None:
        return say("fails: {requirement}", requirement=name)
    sign = ">" if check.code in _MAXIMUMS else "<"
    return f"{name} {check.reached} {sign} {check.needed}"


def checklist_table(name: str, norm: TitleNorm, say: Words) -> Table:
    rows = [
        [
            _label(check, name, say),
            check.article.removeprefix("B.01 "),
            _needed(check, say),
            _value(check, check.reached, say),
            _met(check, say),
        ]
        for check in norm.checks
    ]
    columns = [say("Requirement"), "B.01", say("Needed"), say("Reached"), say("Met")]
    caption = (
        say("{title:title} norm", title=name) + f" · {say.number(norm.points)}/{norm.game_count}"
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


def opponents_table(norm: TitleNorm, say: Words) -> Table:
    rounds = norm.opponents

    def remark(each: NormRound) -> str:
        if each.counted:
            return "" if each.kind is not RoundKind.FORFEIT else say("forfeit, counted as a loss")
        return say(UNPLAYED_ROUNDS.get(each.kind, N_("left out")))

    def cells(texts: Iterable[object]) -> list[str]:
        return ["" if each is None else str(each) for each in texts]

    average, points = say.number(norm.average), say.number(norm.points)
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


def _result(played: NormRound, say: Words) -> str:
    """Write a round's result as form IT1 does, with +, = or - if the game was not played."""
    if played.score is None or played.kind in OVER_THE_BOARD:
        return say.score(played.score)
    return "-=+"[int(2 * played.score)]
