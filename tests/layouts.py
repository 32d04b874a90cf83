"""One invented event, written in each site's layout with a row on each line."""

from collections import Counter
from typing import NamedTuple

from tests.support import field_of

EVENT = "Open del Alfil"
PLAYERS = {
    1: ("Roca, Ana", 2200, "FM"),
    2: ("Soto, Luis", 2100, ""),
    3: ("Mora, Eva", 2000, "WIM"),
    4: ("Vera, Tomás", 1900, ""),
    5: ("Pino, Hugo", 1800, ""),
    6: ("Lago, Irene", 1700, ""),
}
# The round, White, Black and White's score.
GAMES = [
    *((1, 1, 4, 1), (1, 5, 2, 0), (1, 3, 6, 0.5)),
    *((2, 2, 1, 0.5), (2, 6, 5, 1), (2, 4, 3, 0)),
    *((3, 1, 3, 0), (3, 2, 6, 1), (3, 5, 4, 0.5)),
]
ROUNDS = (1, 2, 3)
SIGNS = {1: "1", 0.5: "½", 0: "0"}
EXPECTED = Counter((n, PLAYERS[w][0], PLAYERS[b][0], score) for n, w, b, score in GAMES)


class Written(NamedTuple):
    head: list[str]  # down to the first header
    body: list[str]
    foot: list[str] = []  # noqa: RUF012

    def file(self, body=None):
        return "\n".join(
            [*self.head, *(self.body if body is None else body), *self.foot, ""]
        ).encode()


def games_of(source):
    """As EXPECTED has them, and the tournament. Without colours, the stronger player is first."""
    field = field_of(source)
    seen = ((player, game) for player in field.players for game in player.games)
    played = ((player, game) for player, game in seen if game.over_the_board and game.white)
    return Counter((g.round, p.name, g.name, g.score / 100) for p, g in played), field


def row(*cells):
    return "<tr>" + "".join(f"<td>{each}</td>" for each in cells) + "</tr>"


def page(above, header, body, table="<table>"):
    head = ["<!DOCTYPE html><html><body>", *above, table, *header]
    return Written(head, body, ["</table></body></html>"])


def boards(round_):
    return enumerate((game[1:] for game in GAMES if game[0] == round_), start=1)


def own_games(player):
    """The round, the opponent, whether with White, and the score."""
    for round_, white, black, score in GAMES:
        if player in (white, black):
            yield (
                (round_, black, True, score)
                if player == white
                else (round_, white, False, 1 - score)
            )


def points(player):
    return sum(game[3] for game in own_games(player))


def result(score):
    return f"{SIGNS[score]} - {SIGNS[1 - score]}"


def _pairings(heading, header, board, above=(f"<h2>{EVENT}</h2>",), table="<table>"):
    lines = []
    for n in ROUNDS:
        lines += [heading(n), row(*header), *(row(*board(at, *game)) for at, game in boards(n))]
    return page(above, lines[:2], lines[2:], table)


def chess_results_pairings(words="Round {} on|White|Rtg|Result|Black"):
    round_, white, rating, outcome, black = words.split("|")

    def board(at, one, other, score):
        (name, elo, title), (name_2, elo_2, title_2) = PLAYERS[one], PLAYERS[other]
        return at, one, title, name, elo, result(score), title_2, name_2, elo_2, other

    header = "Bo.", "No.", "", white, rating, outcome, "", black, rating, "No."
    return _pairings(lambda n: row(f"{round_.format(n)} 2026/03/0{n} 10:00"), header, board)


def chess_results_teams():
    def seat(player, white):
        name, elo, title = PLAYERS[player]
        colour = f'<div class="Farbe{"w" if white else "s"}T"></div>'
        return title, f"<table>{row(colour, name)}</table>", elo

    lines = []
    for n in ROUNDS:
        # The home team has Black on the second board.
        home = [(at, b, w, 1 - s) if at == 2 else (at, w, b, s) for at, (w, b, s) in boards(n)]
        total = sum(each[3] for each in home)
        score = f"{total:g} : {3 - total:g}".replace(".5", "½")
        lines.append(row(f"{n}. Ronda el 2026/03/0{n} a las 17:00"))
        lines.append(row("M.", 1, "Club Torre", "Elo", "-", 2, "Club Dama", "Elo", score))
        for at, one, other, s in home:
            lines.append(row(f"1.{at}", *seat(one, at != 2), "-", *seat(other, at == 2), result(s)))
    return page([f"<h2>{EVENT}</h2>"], lines[:2], lines[2:], '<table class="CRs1">')


def chess_results_crosstable(words="Name|Rtg|{}.Rd|Pts.", colours="wb"):
    name, rating, round_, total = words.split("|")
    header = row("No.", "", name, rating, "FED", *map(round_.format, ROUNDS), total)
    lines = []
    for number, (who, elo, title) in PLAYERS.items():
        rounds = (
            f"{other}{colours[not white]}{SIGNS[s]}" for _, other, white, s in own_games(number)
        )
        lines.append(row(number, title, who, elo, "ESP", *rounds, f"{points(number):g}"))
    return page([f"<h2>{EVENT}</h2>"], [header], lines)


VEGA_TOP = f"<h1>{EVENT}</h1>", "<h5>Villalfil (ESP)</h5>", "<h5> 01/03/2026 - 03/03/2026</h5>"


def vega_name(player, boxed=False):
    name, elo, title = PLAYERS[player]
    if boxed:
        facts = f'<div class="sort-num"> {player}</div><div class="title2 male">{title}</div>'
        facts += f'<div class="rating">{elo}</div>'
        return f'<a></a><div class="player-name-box2"><span>{name}</span></div>{facts}'
    return f'<span class="idn"> {player} </span><span class="title"> {title}</span> <a>{name}</a>'


def vega_pairings(boxed=False):
    def board(at, one, other, score):
        return at, vega_name(one, boxed), 0, result(score), 0, vega_name(other, boxed)

    header = "Bo.", "White Player", "Pts", "Result", "Pts", "Black Player"
    heading = "<h5>Pairing of round {0}, at 10:00 of 0{0}/03/2026</h5>".format
    return _pairings(heading, header, board, VEGA_TOP)


def vega_schedule():
    def board(at, one, other, score):
        return (
            at,
            f"{PLAYERS[one][2]} {PLAYERS[one][0]}",
            one,
            result(score),
            other,
            PLAYERS[other][0],
        )

    header = "N", "White", "NW", "result", "NB", "Black"
    return _pairings("<h5>Pairing round {}</h5>".format, header, board, VEGA_TOP)


def vega_crosstable(boxed=False):
    lines = []
    for number, (_, elo, _) in PLAYERS.items():
        rounds = (
            f'<div class="res">{SIGNS[s]}</div><div class="c{"bw"[white]}">{other} </div>'
            for _, other, white, s in own_games(number)
        )
        facts = (number, vega_name(number, boxed)) if boxed else (vega_name(number), elo)
        lines.append(row(*facts, f"{points(number):.1f}", *rounds))
    header = ("#", "Player") if boxed else ("Player", "Rtg")
    return page(VEGA_TOP, [row(*header, "Pts", *ROUNDS)], lines)


def vega_cards(national=False):
    lines = []
    for number, (name, elo, title) in PLAYERS.items():
        if national:
            lines.append(
                f"<caption> {number} {title} <b>{name}</b>, K= 0, Elo={elo}, ID=7</caption>"
            )
            lines.append(row("R", "C", "N", "Cat", "OPPONENT", "Rtg", "res", "Pts"))
        else:
            lines.append(f"<caption> N = {number}<a> {name} </a></caption>")
            lines.append(row("Rnd", "Col", "N opp", "Opponent Name", "FIDE ID", "Rtg", "res"))
        for n, other, white, s in own_games(number):
            who, rating, held = PLAYERS[other]
            facts = (held, who, rating, s, points(other)) if national else (who, other, rating, s)
            lines.append(row(n, "BW"[white], other, *facts))
    return page(VEGA_TOP, lines[:2], lines[2:])


def vega_teams():
    """Its first round alone, as the site has a page for each."""

    def seat(player, colour, score):
        name, elo, _ = PLAYERS[player]
        scored = f'<div class="player-score {colour}">{SIGNS[score]}</div>'
        return f"<div>{name}</div><div>{elo}</div>{scored}"

    body = [
        f"<div>1.{at}</div>{seat(b, 'black', 1 - s)}{seat(w, 'white', s)}<div>1.{at}</div>"
        for at, (w, b, s) in boards(1)
    ]
    above = [*VEGA_TOP, "<h5>Team and Board pairing of round 1</h5>", "<p>1.5</p><p>ESP</p>"]
    return Written(["<html><body>", *above], body, ["</body></html>"])


def fide_report():
    lines = []
    for number, (name, elo, title) in PLAYERS.items():
        lines.append(row("ID", "Name", "Country", "", "", "Rating", "Total"))
        lines.append(row(100 + number, name, "ESP", title, "", elo, f"{points(number):.1f}"))
        lines.append(row("Round", "Opp. name", "Opp. Fed.", "T.", "W.T.", "Opp. Rtng", "Score"))
        for n, other, white, s in own_games(number):
            who = f'<span class="{"white" if white else "black"}_note"></span> {PLAYERS[other][0]}'
            lines.append(row(f"{n} 26/03/0{n}", who, "ESP", "", "", PLAYERS[other][1], s))
    above = [f"<b>{EVENT}</b> [1234] <b>(ESP, Villalfil)</b> Start: <b>2026-03-01</b>"]
    return page(above, lines[:1], lines[1:])


def info64():
    def board(at, one, other, score):
        seats = [(f"{PLAYERS[p][2]} {PLAYERS[p][0]}", p, PLAYERS[p][1]) for p in (one, other)]
        return at, *seats[0], result(score), *seats[1]

    header = "Brd.", "White", "Ran.", "FIDE", "Res.", "Black", "Ran.", "FIDE"
    return _pairings(
        "<h2>Pairings of round {0} - 2026-03-0{0} - 16:00</h2>".format, header, board, ()
    )


def swiss_master():
    def board(at, one, other, score):
        return (
            at,
            *(x for p in (one, other) for x in (PLAYERS[p][0], "", PLAYERS[p][1])),
            result(score),
        )

    header = "Table", "White", "Flags", "Rating", "Black", "Flags", "Rating", "Result"
    return _pairings(
        "<h3>Pairings round {0} (Sunday, {0} March 2026)</h3>".format, header, board, ()
    )


def results_sheet():
    lines = [f"{n};{PLAYERS[w][0]};{PLAYERS[b][0]};{result(s)}" for n, w, b, s in GAMES]
    return Written(["round;white;black;result"], lines)


def pgn_column():
    tags = '[Round ""{}""] [White ""{}""] [Black ""{}""] [Result ""{}""]'.format
    games = (tags(n, PLAYERS[w][0], PLAYERS[b][0], result(s)) for n, w, b, s in GAMES)
    return Written(
        ["id,pgn"], [f'{n},"[Event ""{EVENT}""] {game}"' for n, game in enumerate(games)]
    )


def pgn():
    tags = '[Round "{}"]\n[White "{}"]\n[Black "{}"]\n[Result "{}"]\n\n1. e4 *\n'.format
    return Written([], [tags(n, PLAYERS[w][0], PLAYERS[b][0], result(s)) for n, w, b, s in GAMES])


def trf():
    lines = []
    for number, (name, elo, title) in PLAYERS.items():
        facts = f"001 {number:4}  {title:>3} {name:33} {elo} ESP {'':22} {points(number):4.1f}    1"
        rounds = (
            f"  {o:4} {'bw'[w]} {SIGNS[s].replace('½', '=')}" for _, o, w, s in own_games(number)
        )
        lines.append(facts + "".join(rounds))
    return Written([f"012 {EVENT}"], lines)


# Each game is written once in these.
LISTS = {
    "chess-results pairings": chess_results_pairings(),
    "Vega pairings": vega_pairings(),
    "Vega pairings in boxes": vega_pairings(boxed=True),
    "Vega schedule": vega_schedule(),
    "info64": info64(),
    "Swiss Master": swiss_master(),
    "results sheet": results_sheet(),
    "PGN column": pgn_column(),
    "PGN": pgn(),
}
# In these, a total or the opponent's row shows what is missing.
CROSS_CHECKED = {
    "chess-results teams": chess_results_teams(),
    "chess-results crosstable": chess_results_crosstable(),
    "Vega crosstable": vega_crosstable(),
    "Vega crosstable in boxes": vega_crosstable(boxed=True),
    "Vega FIDE cards": vega_cards(),
    "Vega national cards": vega_cards(national=True),
    "FIDE report": fide_report(),
    "TRF": trf(),
}
LAYOUTS = LISTS | CROSS_CHECKED
PAGES = {name: each for name, each in LAYOUTS.items() if each.foot}
