"""The record's words, in English and Spanish. They are stored, so none may change or go."""

from typing import NamedTuple

VERSION = 1


class Spelling(NamedTuple):
    en: str
    es: str


# One header is this and the version, and the cells under it say what each row is.
TITLE = Spelling("Elocuente season", "Elocuente temporada")
OPENING = Spelling("start", "inicio")
LISTING = Spelling("published", "publicado")
GAME = Spelling("game", "partida")

UNRATED = Spelling("unrated", "sin Elo")
WHITE, BLACK = Spelling("white", "blancas"), Spelling("black", "negras")
YES = Spelling("yes", "sí")

HEADERS = {
    "name": Spelling("player", "jugador"),
    "rate": Spelling("rate", "ritmo"),
    "event": Spelling("event", "torneo"),
    "start": Spelling("start", "inicio"),
    "end": Spelling("end", "fin"),
    "list": Spelling("list", "lista"),
    "guess": Spelling("guessed_list", "lista_supuesta"),  # only shown, and guessed again each time
    "rating": Spelling("own_rating", "elo_propio"),
    "k": Spelling("k", "k"),
    "round": Spelling("round", "ronda"),
    "date": Spelling("date", "fecha"),
    "colour": Spelling("colour", "color"),
    "opponent": Spelling("opponent", "rival"),
    "title": Spelling("title", "título"),
    "federation": Spelling("federation", "federación"),
    "opponent_rating": Spelling("opponent_rating", "elo_rival"),
    "result": Spelling("result", "resultado"),
    "games": Spelling("games", "partidas"),
    "peak": Spelling("peak", "elo_máximo"),
    "born": Spelling("born", "nacimiento"),
    "fide_id": Spelling("fide_id", "código_fide"),
    "own_federation": Spelling("own_federation", "federación_propia"),
    "aliases": Spelling("aliases", "alias"),
    "monthly": Spelling("monthly", "mensual"),
    "number": Spelling("event_number", "número_de_torneo"),  # tells apart two that look alike
    "change": Spelling("printed_change", "variación_impresa"),
    "total": Spelling("printed_total", "total_impreso"),
    "performance": Spelling("printed_performance", "performance_impresa"),
    "rounds": Spelling("rounds", "rondas"),
    "sex": Spelling("sex", "sexo"),
    "target": Spelling("target", "objetivo"),
}
