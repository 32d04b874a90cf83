"""What a ladder saves: sheets, or a site."""

from collections.abc import Iterator

from elocuente.core.reasons import N_
from elocuente.ladders.history import HistoryGame
from elocuente.ladders.standings import Standing
from elocuente.questions.ladder.layout import system_name
from elocuente.questions.ladder.result import LadderResult
from elocuente.questions.ladder.site import site_pages
from elocuente.render.language import Words
from elocuente.render.saving.exports import Exports
from elocuente.render.sheets import Sheet, SheetValue


def _standings_columns(say: Words) -> tuple[list[str], ...]:
    """The usual ones, then those that Glicko-2 adds, and those that the fit does."""
    usual = [
        *(say("Rank"), say("Player"), say("Rating"), say("Games")),
        *(say("Wins"), say("Draws"), say("Losses"), say("Change"), say("Places"), say("Last game")),
    ]
    glicko = [say("Deviation"), say("Volatility")]
    return usual, [*usual, *glicko], [*usual, say("Margin"), say("Over next"), say("Group")]


def _history_columns(say: Words) -> tuple[list[str], ...]:
    """The usual ones, and those of doubles."""
    game = say("Date"), say("Opponent"), say("Rating"), say("Result")
    usual = [*game, say("Expected"), "K", say("Change"), say("New rating")]
    return usual, [*usual, say("Partner"), say("Side's mean")]


def _systems(say: Words) -> Sheet:
    return Sheet(say("Systems"), [say("System"), say("Log loss"), say("Brier score")])


def _blank_sheets(say: Words) -> Iterator[Sheet]:
    yield from (Sheet(say("Standings"), columns) for columns in _standings_columns(say))
    yield from (Sheet(say("History"), columns) for columns in _history_columns(say))
    yield _systems(say)


def _sheets(result: LadderResult, say: Words) -> list[Sheet]:
    """First the player's games if there is a history, else the standings."""
    (usual, glicko, fit), first = _standings_columns(say), result.players[0]
    columns = fit if first.margin is not None else usual if first.deviation is None else glicko
    sheets = [Sheet(say("Standings"), columns, [*map(_standing, result.players)])]
    if result.history is not None:
        columns = _history_columns(say)[result.teams]
        games = [_game(each)[: len(columns)] for each in result.history.games]
        sheets.insert(0, Sheet(say("History"), columns, games))
    if result.comparison is not None:
        predictions: list[list[SheetValue]] = [
            [system_name(p.system, p.k, say), _short(p.log_loss, 4), _short(p.brier, 4)]
            for p in result.comparison
        ]
        sheets.append(_systems(say)._replace(rows=predictions))
    return sheets


def _standing(each: Standing) -> list[SheetValue]:
    row: list[SheetValue] = [
        *(each.rank, each.name, _short(each.rating), each.game_count),
        *(each.wins, each.draws, each.losses),
        *(_short(each.rating_change), each.rank_change, each.last_played),
    ]
    if each.deviation is not None:
        row += _short(each.deviation), _short(each.volatility, 6)
    if each.margin is not None:
        row += _short(each.margin), _short(each.stronger_than_next, 4), each.group
    return row


def _game(game: HistoryGame) -> list[SheetValue]:
    return [
        *(game.date, game.opponent, _short(game.opponent_rating), game.score),
        *(_short(game.expected, 4), *map(_short, (game.k, game.change, game.rating))),
        *(" / ".join(game.partners), _short(game.side_rating)),
    ]


def _short(figure: float | None, decimals: int = 2) -> float | None:
    return None if figure is None else round(figure, decimals)


EXPORTS = Exports(
    help=N_("Save a .csv or .xlsx file, or a site in a folder."),
    sheets=_sheets,
    known_sheets=_blank_sheets,
    site=site_pages,
)
