"""The words of tables, by meaning and language, without case, accents or full stops.

Each meaning is one string, with commas between its words.
"""

import re

from elocuente.core.text import folded


def _in(**languages: str) -> str:
    return ", ".join(languages.values())


# fmt: off
NAME = _in(
    en="name, player", es="nombre, jugador", ca="nom", eu="izena, jokalaria", gl="nome, xogador",
    pt="jogador", fr="joueur", it="giocatore", de="spieler", ru="имя",
)
WHITE = _in(
    en="white", es="blancas, blanco", ca="blanques", eu="zuriak", gl_pt="brancas",
    fr="blancs, blanc", it="bianco", de="weiss", nl="wit", ru="белые",
)
BLACK = _in(
    en="black", es_gl="negras, negro", ca="negres", eu="beltzak", pt="pretas", fr="noirs, noir",
    it="nero", de="schwarz", nl="zwart", ru="черные",
)
RESULT = _in(
    en="result, res", es_gl_pt="resultado", ca_fr="resultat", eu="emaitza", it="risultato, ris",
    de="ergebnis, erg", nl="uitslag", ru="результат, рез",
)
RATING = _in(en="rtg, rating", most="elo", ru="реит, реитинг")
FIDE_RATING = _in(
    en="rtgi, rtgf, frtg, fide, rating international", most="eloi, elo fide",
    es_ca_gl_pt="elo internacional", eu="nazioarteko elo", fr_de="elo international",
    it="elo internazionale", ru="междун реитинг",
)
NATIONAL_RATING = _in(
    en="rtgn, nrtg, rating national, national rating", most="elon", es_ca_gl_pt="elo nacional",
    es="feda", eu="elo nazionala", fr_de="elo national", it="elo nazionale", ru="нац реитинг",
)
POINTS = _in(
    en="pts, points", es_gl="puntos, ptos", ca="punts", eu="puntuak", pt="pontos", it="punti",
    de="pkt, punkte", ru="очки",
)
TIE_BREAK = _in(en="tb", es_ca_gl="des", pt="desp", fr="dep", de="wtg")  # before its number
NUMBER = _in(
    en="no, sno, #", most="nr, num, n°, nº", es="no ini", pt="nº inic", eu="zk", de="snr",
    ru="ном, ст ном",
)
RANK = _in(
    en="rk, rank, pos", es="puesto, clas", ca="lloc", eu="postua", gl_it="posto", fr="cl, rang",
    de="rg",
)
FEDERATION = _in(
    en_fr="fed, federation", es_gl="federacion", ca="federacio", eu="federazioa", pt="federacao",
    it="federazione", de="land, foderation", ru="фед, федерация",
)
TITLE = _in(
    en="title, tit", es_gl_pt="titulo", ca="titol", eu="titulua", fr="titre", it="titolo",
    de="titel",
)
FIDE_ID = _in(
    en="fideid, fide id", most="id fide", es_gl_pt="codigo fide", ca="codi fide", eu="fide kodea",
    fr="code fide", it="codice fide", ru="код fide",
)
SEX = _in(en="sex", es_gl_pt="sexo", ca_fr="sexe", eu="sexua", it="sesso", de="geschlecht")
BORN = _in(
    en="year of birth", es="fecha de nacimiento, ano de nacimiento", ca="any de naixement",
    eu="jaiotze urtea", gl="ano de nacemento", pt="ano de nascimento", fr="annee de naissance",
    it="anno di nascita", de="geburtsjahr", ru="год рождения",
)
BOARD = _in(
    en="bo, brd, board, table", es_gl_pt="m, mesa, tablero, tab", ca="t, taula, tauler",
    eu="mahaia", fr="ech", it="sc, scacchiera", de="br, brett",
)
ROUND = _in(
    en="round, rd, rnd", es_ca="ronda, jornada", eu="txanda, erronda", gl="rolda", pt="rodada",
    fr="ronde", it="turno", de="runde", ru="тур",
)
DATE = _in(en_fr="date", es="fecha", ca_eu_gl_pt_it="data", de="datum, von", ru="дата")
TEAM = _in(
    en_de="team", es_gl="equipo", ca="equip", eu="taldea", pt="equipa", fr="equipe", it="squadra",
    de="mannschaft",
)

# These words stand where the opponent's name would.
_ODD_ONE_OUT = _in(
    en="bye, pairing allocated bye", es="descanso, descansa, libre", ca="descans, exempt",
    eu="atsedena", gl_pt="folga, isento, exento", fr="exempte", it="riposo",
    de="spielfrei, freilos",
)
_ABSENT = _in(
    any="-, n/a",
    en="not paired, unpaired, not played, half point bye, full point bye, zero point bye, "
    "no player, no opponent, no player assigned",
    es="sin emparejar, no emparejado, sin jugador asignado, sin jugador, sin rival, nadie",
    ca="sense aparellar, sense emparellar, no aparellat, no emparellat, sense jugador assignat, "
    "sense jugador",
    eu="parekatu gabe, jokalaririk gabe, aurkaririk gabe",
    gl="sen emparellar, non emparellado, sen xogador asignado, sen xogador",
    pt="nao emparceirado, nao emparelhado, sem emparceiramento, sem jogador",
    fr="non apparie, pas apparie, sans adversaire, pas de joueur",
    it="non abbinato, non accoppiato, nessun giocatore",
    de="nicht ausgelost, nicht gepaart, brett nicht besetzt, nicht besetzt",
    ru="без пары",
)
# fmt: on
_PAIRING_BYES = frozenset(_ODD_ONE_OUT.split(", "))
_NOBODY = _PAIRING_BYES.union(_ABSENT.split(", "))
_QUALIFIED_BYE = re.compile(r"^(bye|descanso|descansa)(?:[ (#]+[\d½/.,]+|/\w+)$")  # BYE 2, bye (½)
_LONGEST_PLACEHOLDER = max(map(len, _NOBODY)) + len("(  )")


def is_nobody(name: str) -> bool:
    """Tell whether a name is a placeholder for no opponent, such as `( not paired )`."""
    return len(name) <= _LONGEST_PLACEHOLDER and _bare(name) in _NOBODY


def is_pairing_bye(name: str) -> bool:
    return _bare(name) in _PAIRING_BYES


def any_of(words: str) -> str:
    """Return a pattern that matches any of the comma-separated words."""
    return "|".join(map(re.escape, words.split(", ")))


def _bare(name: str) -> str:
    word = folded(name).strip("()[]*.,/ ")
    word = bye[1] if (bye := _QUALIFIED_BYE.match(word)) else word
    return word.replace("-", " ").strip() or word[:1]
