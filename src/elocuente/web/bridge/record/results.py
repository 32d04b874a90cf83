"""The page's words for a round. They are in links and saved data, so none may change or go."""

from elocuente.core.games import Game, Kind, Score
from elocuente.core.numbers import as_points

WITHOUT_OPPONENT = {
    "bye": Game(None, None, Kind.BYE),
    "0.5bye": Game(None, Score.DRAW, Kind.BYE),
    "1bye": Game(None, Score.WIN, Kind.BYE),
    "pab": Game(None, Score.WIN, Kind.PAIRING_BYE),
    "0.5pab": Game(None, Score.DRAW, Kind.PAIRING_BYE),
}


def result_of(game: Game) -> str:
    points = "" if game.score is None else str(as_points(game.score))
    if game.kind in (Kind.BYE, Kind.PAIRING_BYE):
        score = Score.WIN if game.score is None and game.kind is Kind.PAIRING_BYE else game.score
        alike = Game(None, score, game.kind)
        return next((word for word, each in WITHOUT_OPPONENT.items() if each == alike), "bye")
    return {
        Kind.PLAYED: points,
        Kind.NOT_RATED: f"{points}nr",
        Kind.FORFEIT: "+" if game.score is Score.WIN else "-",
        Kind.OPEN: "open",
        Kind.NO_RESULT: "",
    }[game.kind]
