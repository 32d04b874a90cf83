"""The page's calculators: where each one is, and the example that it opens on."""

from collections.abc import Mapping
from typing import NamedTuple

from elocuente.core.reasons import N_


class Calculator(NamedTuple):
    name: str  # also its English address and its template
    spanish_address: str
    questions: tuple[str, ...]  # those that it asks, the usual one first
    label: str
    example: str  # as the fragment of a link
    worked: Mapping[str, object] = {}  # the arguments of the example that its explanation works
    saved_as: str | None = None  # the calculator whose saved games it shares

    def address(self, language: str) -> str:
        """Links are promised to keep working, so these never change."""
        return f"{language}/{self.spanish_address if language == 'es' else self.name}/"


def _games(text: str) -> str:
    return "".join(f"&game={each}" for each in text.split())


_FIVE_GAMES = "1850:1 1920:1 2010:0 1780:1 1900:0.5"
_OPPONENTS = "1850 1920 2010 1780 1900"

CALCULATORS = (
    Calculator(
        "game",
        "partida",
        ("game",),
        N_("Game"),
        "v=1&rating=1500&opponent=1600&k=20&result=1",
        {"rating": 1500, "opponent": 1600, "result": 1, "k": 20},
    ),
    Calculator(
        "tournament",
        "torneo",
        ("tournament", "period"),
        N_("Tournament"),
        f"v=1&rating=1900&k=20{_games(_FIVE_GAMES)}",
        {"rating": 1900, "games": _FIVE_GAMES, "k": 20},
    ),
    Calculator(
        "performance",
        "performance",
        ("performance",),
        N_("Performance"),
        f"v=1&games={_OPPONENTS}&points=3½{_games(_FIVE_GAMES)}",
        {"games": _OPPONENTS, "points": 3.5},
    ),
    Calculator(
        "need",
        "que-necesito",
        ("need", "norm"),
        N_("What do I need?"),
        f"v=1&rating=1900&k=20&target=1925{_games(_FIVE_GAMES + ' 1960:open :open')}",
        saved_as="tournament",
    ),
    Calculator(
        "k",
        "k",
        ("k_factor",),
        N_("My K"),
        "v=1&rating=1800&born=1990&games_played=45&peak=1850",
        {"rating": 1800, "born": 1990, "games_played": 45, "peak": 1850},
    ),
    Calculator(
        "first",
        "primer-elo",
        ("first_rating",),
        N_("First rating"),
        f"v=1{_games(_FIVE_GAMES)}",
        {"games": _FIVE_GAMES},
    ),
    Calculator("report", "informe", ("report",), N_("Tournament file"), "v=1"),
    Calculator("ladder", "ranking", ("ladder",), N_("Club ladder"), "v=1"),
    Calculator(
        "glicko",
        "glicko",
        ("glicko",),
        N_("Online ratings"),
        "v=1&rating=1500&deviation=200&game=1400:1&game_deviation=30"
        "&game=1550:0&game_deviation=100&game=1700:0&game_deviation=300",
        {"player": "1500/200", "games": "1400/30:1 1550/100:0 1700/300:0"},
    ),
)
