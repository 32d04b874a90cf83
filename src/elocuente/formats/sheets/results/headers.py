"""The headers of a results sheet, and what each one means."""

from collections.abc import Sequence

from elocuente.formats import words as vocabulary
from elocuente.formats.sheets import cells as sheets

_PLAYERS = "player jugador jogador jugadora team equipo name nombre p j".split()
SCORE_WORDS = "score points puntos pts sets goals goles games juegos marcador tantos".split()
_RATINGS = "elo rating rtg".split()
_COLOURS = {"white": vocabulary.WHITE.split(", "), "black": vocabulary.BLACK.split(", ")}
_SEATS = {"white": ("1", "a", "one", "uno"), "black": ("2", "b", "two", "dos")}
_GROUNDS = {"white": ("home", "local"), "black": ("away", "visitante", "visitor")}


def _joined(firsts: Sequence[str], seconds: Sequence[str]) -> list[str]:
    return [f"{a}{gap}{b}" for a in firsts for b in seconds for gap in (" ", "")]


def _side(side: str) -> dict[str, str]:
    words = [*_COLOURS[side], *_GROUNDS[side]]
    seats = _joined(_PLAYERS, _SEATS[side][:2]) + _joined(_PLAYERS[:3], _SEATS[side][2:])

    def with_side(kinds: Sequence[str], sides: Sequence[str]) -> list[str]:
        return _joined(kinds, sides) + _joined(sides, kinds)

    owners = [*words, *seats, *_SEATS[side][:2]]
    return {
        **dict.fromkeys([*words, *seats, *with_side(_PLAYERS[:-2], words)], side),
        **dict.fromkeys(with_side(SCORE_WORDS, owners), f"{side}_score"),
        **dict.fromkeys(with_side(_RATINGS, owners), f"{side}_rating"),
    }


_USUAL = {
    **sheets.synonyms(
        result="resultado, res, outcome, resultat",
        date="fecha, data, played, played on, played at, datetime, timestamp, "
        "game date, match date, fecha de juego, fecha partida",
        round="ronda, rd, jornada, rodada",
        event="tournament, torneo, evento, competition, competicion",
        rate="ritmo",
        winner="ganador, ganadora, vencedor, winner name, won by",
        loser="perdedor, perdedora, loser name",
        draw="tablas, empate, tie, drawn, is draw",
    ),
    **_side("white"),
    **_side("black"),
}
# Headers that do not say whose they are: of two, the first is the first player's.
_UNSIDED = {
    **dict.fromkeys(("player", "jugador", "name", "nombre"), "{side}"),
    **dict.fromkeys(_RATINGS, "{side}_rating"),
    **dict.fromkeys(SCORE_WORDS, "{side}_score"),
}


def _spare(side: str, letter: str, goals: str) -> dict[str, str]:
    def of(*nouns: str) -> str:
        return ", ".join(_joined((side, letter), nouns))

    return {
        side: of("id", "user", "username", "player id", "name"),
        f"{side}_score": goals,
        f"{side}_rating": of("rating", "elo"),
        f"{side}_national": of("national", "national rating", "elon"),
    }


# These count only where no usual header has their meaning, and then the first of them does.
_SPARE = {
    **sheets.synonyms(**_spare("white", "w", "fthg, hg"), **_spare("black", "b", "ftag, ag")),
    **sheets.synonyms(
        result=f"{vocabulary.RESULT}, ft, ftr, full time, match result, white result, w result",
        date="day, dia, datum, utcdate, utc date, tourney date, game dates, date time, end time, "
        "start time",
        time="hora, hour, utctime, utc time, kick off, kickoff, heure, ora, uhrzeit, ordua",
        round=f"{vocabulary.ROUND}, matchday, wk",
        own_result="my result, mi resultado",
        event="tourney name, campeonato",
        winner="winner id, winners, winning team, winning pair, ganadores, ganadoras, gana, "
        "pareja ganadora, equipo ganador",
        loser="loser id",
    ),
}
_UNSIDED |= dict.fromkeys(vocabulary.NATIONAL_RATING.split(", "), "{side}_national")
_SPARE_UNSIDED = dict.fromkeys(vocabulary.FIDE_RATING.split(", "), "{side}_rating")

COLUMNS = _USUAL | {name: meaning for name, meaning in _SPARE.items() if name not in _USUAL}
DETAILS = ("date", "time", "round", "event", "rate", "white_rating", "black_rating")
WHITE_WORDS = _COLOURS["white"]


def meanings_of(header: Sequence[str]) -> dict[str, list[int]]:
    """For each meaning, the columns that have it."""
    found = sheets.find_columns(header, _USUAL)
    for known in (_UNSIDED, _SPARE_UNSIDED):
        for meaning, indexes in sheets.find_columns(header, known).items():
            white, black = (meaning.format(side=side) for side in ("white", "black"))
            if len(indexes) == 2 and white not in found and black not in found:
                black_first = (
                    "white" in found and found.get("black", found["white"]) < found["white"]
                )
                first, second = (black, white) if black_first else (white, black)
                found[first], found[second] = indexes[:1], indexes[1:]
            elif meaning == "{side}_score" and len(indexes) == 1:
                found.setdefault("result", indexes)
    spare = {key: at[:1] for key, at in sheets.find_columns(header, _SPARE).items()}
    headings = [*map(sheets.heading, header)]
    if "wsets" in headings and "comment" in headings:  # where tennis-data marks a walkover
        spare["result"] = [headings.index("comment")]
    elif {"white_score", "black_score"} <= {*found, *spare} or "winner" in found:
        spare.pop("result", None)
    if "date" in found:  # Beside a date, a start time is only the hour.
        clocks = [at for at, each in enumerate(headings) if each in ("start time", "end time")]
        spare = {"time": clocks[:1], **spare} if clocks else spare
    return spare | found
