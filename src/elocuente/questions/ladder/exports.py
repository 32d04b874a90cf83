"""What a ladder saves: sheets, or a site."""

from collections.abc import Iterator

from elocuente.core.reasons import N_
from elocuente.questions.ladder import texts
from elocuente.questions.ladder.answer import LadderResult
from elocuente.questions.ladder.layout import system_name
from elocuente.questions.ladder.player_layout import history_columns
from elocuente.questions.ladder.site import site_pages
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.sheets import Sheet, SheetValue


def _blank_sheets(say: Words) -> tuple[Sheet, Sheet, Sheet, Sheet]:
    standings = [
        *(say("Rank"), say("Player"), say("Rating"), say("Games")),
        *(say("Wins"), say("Draws"), say("Losses"), say("Change"), say("Places"), say("Last game")),
    ]
    return (
        Sheet(say("Standings"), standings),
        Sheet(say("Standings"), [*standings, say("Deviation"), say("Volatility")]),
        Sheet(say("History"), history_columns(say)),
        Sheet(say("Systems"), [say("System"), say("Log loss"), say("Brier score")]),
    )


def _sheets(result: LadderResult, say: Words) -> list[Sheet]:
    """First the player's games if there is a history, else the standings."""
    standings, with_deviations, history, systems = _blank_sheets(say)
    blank = standings if result.players[0].deviation is None else with_deviations
    sheets = [blank._replace(rows=[row[: len(blank.columns)] for row in _standings(result)])]
    if result.history is not None:
        games: list[list[SheetValue]] = [
            [
                *(game.date, game.opponent, _short(game.opponent_rating), game.score),
                *(_short(game.expected, 4), *map(_short, (game.k, game.change, game.rating))),
            ]
            for game in result.history.games
        ]
        sheets.insert(0, history._replace(rows=games))
    if result.comparison is not None:
        predictions: list[list[SheetValue]] = [
            [system_name(p.system, p.k, say), _short(p.log_loss, 4), _short(p.brier, 4)]
            for p in result.comparison
        ]
        sheets.append(systems._replace(rows=predictions))
    return sheets


def _standings(result: LadderResult) -> Iterator[list[SheetValue]]:
    for each in result.players:
        yield [
            *(each.rank, each.name, _short(each.rating), each.game_count),
            *(each.wins, each.draws, each.losses),
            *(_short(each.rating_change), each.rank_change, each.last_played),
            *(_short(each.deviation), _short(each.volatility, 6)),
        ]


def _short(figure: float | None, decimals: int = 2) -> float | None:
    return None if figure is None else round(figure, decimals)


EXPORTS = Exports(
    help=N_("Save a .csv or .xlsx file, or a site in a folder."),
    sheets=_sheets,
    known_sheets=_blank_sheets,
    site=site_pages,
    wrong_kind=texts.ladder_output_kind,
    over_input=texts.ladder_output_taken,
    taken=texts.ladder_output_taken,
)
