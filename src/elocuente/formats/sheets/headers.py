"""What the words of a column's header suggest. The column's cells have the last word.

A header is taken apart, so `Gols_Time1`, `homeScore` and `elo del rival` need no entry here.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from elocuente.core.text import folded

# Each key is a notion: one idea, with the words that express it in many languages.
# fmt: off
_WORDS = {
    # The side or seat that a column belongs to
    "white": "white blanca blanco blanques zuriak branca blanc bianco weiss wit biale белые",
    "black": "black negra negro negres beltzak preta noir nero schwarz zwart czarne черные",
    "home": "home local casa mandante heim domicile dom thuis host gospodarz gospodarze hemma "
    "challenger retador хозяева",
    "away": "away visitante visitant visitor visitors visiting visita fora fuera gast guest "
    "auswarts exterieur ext visiteur ospite trasferta uit gosc goscie borta challenged "
    "challengee retado гости",
    "winner": "winner winning won win victor ganador ganadora gana gano vencedor vencedora "
    "guanyador ganhador gagnant vainqueur vincitore vincente sieger gewinner winnaar zwyciezca "
    "vittoria vinnare vinner gewonnen победитель",
    "loser": "loser looser losing lost lose loss defeated runnerup runnersup perdedor "
    "perdedora pierde perdant perdente sconfitto verlierer verliezer przegrany forlorare "
    "taber проигравшии",
    "rival": "opponent opp opposition rival oponente contrincante adversario adversaire "
    "avversario gegner tegenstander rywal przeciwnik against contra соперник",
    "own": "my me own our mi mio propio propia meu favor for",
    "red": "red rojo roja rot rouge rosso rood vermelho",
    "blue": "blue azul blau bleu blu blauw",
    "yellow": "yellow amarillo amarilla gelb jaune",
    "green": "green verde grun vert",
    "partner": "partner with con teammate mate companero companera companiero parceiro partenaire",
    "attack": "attack att attacker offense offence off forward front striker delantero ataque "
    "sturm attaquant attaque attacco drive right derecha",
    "defence": "def defense defence defender back goalie keeper portero defensa abwehr defenseur "
    "difesa reves left izquierda",
    # Who plays
    "player": "player p j jugador jugadora jogador xogador jokalaria joueur giocatore spieler "
    "speler gracz zawodnik spelare teilnehmer participant participante competitor fighter "
    "alumno alumna socio member игрок участник",
    "name": "name nombre nome nom naam izena user username nick handle имя",
    "surname": "surname apellido lastname familyname",
    "team": "team t equipo equip equipa equipe squadra mannschaft ploeg druzyna lag side lado "
    "команда",
    "pair": "pair pareja parella dupla couple duo coppia paar",
    "id": "id uid uuid key codigo code",
    # How the game ended
    "score": "score points point pts pt puntos punto ptos pontos punts punti punkte punten goal "
    "gol golo tor tore but marcador tantos tanteo placar puntuacion puntaje punteggio frames legs "
    "racks runs wins victorias счет очки голы",
    "fewer": "strokes golpes remaining restantes",  # The lower figure wins.
    "sets": "sets mangas satze saetze manches",
    "games": "games juegos partidas",
    "set": "set manga satz manche",
    "tiebreak": "tiebreak tb stb supertie supertiebreak",
    "result": "result res outcome resultado resultat risultato esito ergebnis erg endstand uitslag "
    "emaitza wynik vysledek victoire victoria ft ftr fulltime winlose winloss результат рез",
    "draw": "draw drawn tie tied tablas empate remis unentschieden",
    "played": "played jugado jugada jogado joue gespielt completed complete finished finalizado "
    "terminado disputado valid",
    "rated": "rated valedera puntuable computable gewertet",
    "forfeit": "forfeit walkover dq dsq disqualified incomparecencia forfait kampflos cancelled "
    "canceled void anulado deleted",
    "status": "status estado state estat situacao statut stato termination",
    "notes": "note comment remark nota observacion observacao obs comentario bemerkung anmerkung",
    # When, where and how
    "date": "date fecha data datum day dia jour tag giorno when cuando datetime utcdate дата",
    "stamp": "timestamp marcatemporal ts created carimbo horodateur zeitstempel",
    "time": "time hora horario hour heure ora orario uhrzeit zeit ordua tijd kickoff время",
    "round": "round rd rnd rda ronda jornada rodada rolda txanda erronda ronde turno runde "
    "matchday spieltag giornata journee kolejka wk тур",
    "event": "event tournament tourney torneo torneio tournoi turnier evento competition "
    "competicion championship campeonato prueba турнир",
    "rate": "rate ritmo timecontrol timeclass tc speed cadence cadencia perf",
    "site": "site url link enlace platform plataforma",
    "game": "game match partida partido jogo partie partita spiel wedstrijd mecz",
    "sport": "sport deporte juego esporte discipline disciplina variant variante",
    "colour": "colour color piezas cor couleur farbe",
    # A player's facts
    "rating": "rating elo rtg twz dwz реитинг",
    "fide": "fide internacional international",
    "national": "national nacional elon rtgn nrtg feda",
    "standard": "standard estandar classical",
    "rapid": "rapid rapidas",
    "blitz": "blitz",
    "k": "k",
    "title": "title tit titulo",
    "federation": "federation fed federacion",
    "born": "born birth birthday birthdate dob nacimiento nac naixement nacemento nascimento "
    "naissance nascita geburtsjahr jaiotze рождения",
    "year": "year ano any anno annee urtea год",
    "sex": "sex sexo",
    "peak": "peak highest maximo",
    "floor": "floor suelo",
    "alias": "alias apodo nickname othernames otrosnombres",
    "deviation": "deviation desviacion",
    "volatility": "volatility volatilidad",
    "list": "list lista mes",
    "start": "start starting initial inicio inicial before old pre",
    "end": "end fin",
    "change": "change diff delta variacion",
    # Columns that are never a side or a result, however much their cells look like one
    "other": "referee arbiter arbitro umpire schiedsrichter arbitre judge reporter reported "
    "author recorded submitted mvp coach venue stadium estadio city ciudad streamer caster "
    "analysis analisis witness testigo joined alta target objetivo "
    "place lugar location court pista cancha table mesa board tablero tisch rank seed age "
    "odds cuota prob expected half halftime ht halbzeit intervalo penalty penalties "
    "penales after new post season temporada group grupo number num no nr index serve server "
    "break",
    # Filler words, which add nothing to a header
    "": "hat has de del da do du di of the la el le is was on at utc final full total factor given "
    "completo y and e super who quien quem wer",
}
# fmt: on
_NOTIONS = {word: notion for notion, words in _WORDS.items() for word in words.split()}
_ORDINALS = {
    "1": "one uno first primer primero primeiro",
    "2": "two dos second segundo",
    "3": "three tres third tercer tercero",
    "4": "four cuatro fourth",
}
_NUMBERS = {word: number for number, words in _ORDINALS.items() for word in words.split()}
_NUMBERS |= dict(zip("abcd", "1234", strict=True))
# Abbreviations, with the words that they stand for
_SHORT_FORMS = {
    "fthg": "home goals",
    "ftag": "away goals",
    "hg": "home goals",
    "ag": "away goals",
    "gl": "home goals",
    "gv": "away goals",
    "gf": "own goals",
    "gc": "rival goals",
    "ga": "rival goals",
    "firstname": "name",
    "f": "date",
    "wo": "winner attack",
    "wd": "winner defence",
    "lo": "loser attack",
    "ld": "loser defence",
}
# Sides with one number are the same side: `home_score` is that of `team 1`.
_POSITIONS = {"white": "1", "home": "1", "own": "1", "black": "2", "away": "2", "rival": "2"}
_SIDES = (*_POSITIONS, "red", "blue", "yellow", "green", "winner", "loser")
_SEATS = ("attack", "defence", "partner")
_OPPOSITES = (("white", "black"), ("winner", "loser"), ("home", "away"))
_VERBS = ("won", "win", "winner", "gana", "gano", "lost")
_LONGEST = 80


class Header(NamedTuple):
    """A column's header, taken apart into its words and what they stand for."""

    words: frozenset[str] = frozenset()  # as they are written, with numbers in digits
    notions: frozenset[str] = frozenset()  # the keys of `_WORDS`, without its side and seat
    unknown: frozenset[str] = frozenset()  # the words that have no notion
    side: str = ""  # such as "home" or "2"
    seat: str = ""  # tells apart the players of a side
    number: int = 0  # the 2 of `set 2` or `game 2`

    def has(self, *notions: str) -> bool:
        """Tell whether the header has any of the notions."""
        return not self.notions.isdisjoint(notions)

    def is_only(self, *notions: str) -> bool:
        """Tell whether the header says nothing beyond these notions, its side and its seat."""
        return not self.unknown and self.notions.issubset(notions)

    @property
    def position(self) -> str:
        """The side as a number where it has one: "1" for white or home, "2" for black or away."""
        return _POSITIONS.get(self.side, self.side)

    def words_for(self, notion: str) -> frozenset[str]:
        """Return the header's words that express a notion, without a plural s."""
        return frozenset(word.removesuffix("s") for word in self.words if _notion(word) == notion)

    @property
    def is_known(self) -> bool:
        """Whether the header says something, and all of its words are understood."""
        return bool(self.notions or self.side or self.seat) and not self.unknown


def parse_headers(titles: Sequence[str]) -> list[Header]:
    """Parse a row of headers together.

    A letter means a side where another header has its opposite, as in `w_user` and `b_user`.
    """
    written = [parse_header(title).words for title in titles]
    initials: list[tuple[str, str]] = []
    for sides in _OPPOSITES:
        first, second = (
            {words - {side[0]} for words in written if side[0] in words} for side in sides
        )
        if first & second and not any(letter == sides[0][0] for letter, _ in initials):
            initials += ((side[0], side) for side in sides)
    return [parse_header(title, tuple(initials)) for title in titles]


@lru_cache(maxsize=1 << 12)
def parse_header(text: str, initials: tuple[tuple[str, str], ...] = ()) -> Header:
    """Take a header apart. `initials` pairs each letter that means a side with that side."""
    words = [dict(initials).get(each, each) for each in _words(text)]
    if words[:1] in (["g"], ["s"]) and len(words) == 3 and words[1].isdecimal():
        words[0] = "set"  # `G1 A`
    notions = [_notion(word) for word in words]
    numbers, team, set_number = _numbers_in(words, notions)
    sides = sorted({each for each in notions if each in _SIDES}, key=_SIDES.index)
    if sides[:1] in (["winner"], ["loser"]) and (team or (numbers and words[-1] in _VERBS)):
        side = team or numbers.pop(0)  # `p1_won` is the first player's.
    else:
        side = next(iter(sides), team) or (numbers.pop(0) if numbers else "")
    seats = [*numbers, *(each for each in notions if each in _SEATS)]
    if team and team != side:
        seats.append(team)
    implied = {"draw"} if side in ("winner", "loser") else set()  # `Winner/tie`
    unknown = (word for word, notion in zip(words, notions, strict=True) if notion is None)
    return Header(
        frozenset(words),
        frozenset(each for each in notions if each) - {side, *_SEATS, *implied},
        frozenset(each for each in unknown if not each.isdecimal() and each not in _NUMBERS),
        side,
        " ".join(seats),
        set_number,
    )


def _numbers_in(words: list[str], notions: list[str | None]) -> tuple[list[str], str, int]:
    """Sort a header's numbers into those of a side or a seat, the team's, and the set's."""
    others, team, set_number = [], "", 0
    for at, word in enumerate(words):
        before, after = notions[at - 1] if at else None, notions[at + 1 : at + 2]
        if digits := word if word.isdecimal() else _NUMBERS.get(word):
            if not set_number and (before in ("set", "game") or (after == ["set"] and not at)):
                set_number = int(digits)
            elif not team and (before in ("team", "pair") or words[at - 1 : at] == ["time"]):
                team = digits  # In Portuguese, a `time` is a team.
            else:
                others.append(digits)
    return others, team, set_number


def _notion(word: str) -> str | None:
    """Return the notion of a word or of its singular: "" for a filler, and None if unknown."""
    forms = (word, word.removesuffix("s"), word.removesuffix("es"))
    return next(
        (_NOTIONS[form] for form in forms if form in _NOTIONS and (form == word or form[1:])), None
    )


def _words(text: str) -> Iterator[str]:
    """Yield the words of `whiteElo`, `WHITE_ELO` or `whiteelo`, and `time control` as one."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", text[:_LONGEST])
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th|er|do|o|º|°|ª)(?![a-z])", "", folded(text))
    words = re.findall(r"[a-z]+|[^\W\d_a-z]+|\d{1,6}", text)
    while words:
        word = words.pop(0)
        while words and (_notion(word + words[0]) or word + words[0] in _SHORT_FORMS):
            word += words.pop(0)
        if word.isdecimal():
            yield str(int(word))
        else:
            yield from _SHORT_FORMS.get(word, "").split() or _compound_parts(word) or [word]


def _compound_parts(word: str) -> list[str]:
    """Split a word such as `whiteelo` into known words. Return none if any part is unknown."""
    if _notion(word) is not None or word in _NUMBERS:
        return [word]
    for cut in range(len(word) - 1, 0, -1):
        first, rest = word[:cut], word[cut:]
        is_word = (cut > 2 and _notion(first)) or (first in "wblha" and len(rest) > 2)
        if (
            is_word
            and (len(rest) > 2 or rest in (*"abcd", "id"))
            and (rest_parts := _compound_parts(rest))
        ):
            return [first, *rest_parts]
    return []
