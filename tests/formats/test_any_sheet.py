"""However a sheet is headed and arranged, it gives the same ladder or a question."""

import csv
import datetime
import io
import json
import random

import pytest

import elocuente
from tests.ladder_support import ratings

NAMES = "Ana Bo Carmen Dmitri Eva Farid Greta Hugo Irene Jon".split()
REFEREES = ["Sr. Pardo", "Sra. Quintana", "Sr. Robles"]
NOTES = ["", "", "great game", "a close one", "se fue la luz"]


def season(chance, size=1, draws=True):
    """Games as (day, first side, second side, their two scores)."""
    games, day = [], datetime.date(2026, 1, 5)
    for _ in range(chance.choice([4, 8, 20, 60])):
        day += datetime.timedelta(chance.randrange(3))
        playing = chance.sample(NAMES[: chance.randint(3 * size, 10)], 2 * size)
        scores = (
            [chance.randrange(6), chance.randrange(6)] if draws else chance.sample(range(11), 2)
        )
        games.append((day.isoformat(), playing[:size], playing[size:], *scores))
    return games


def by_hand(games):
    """Elo at K 20 from 1500, by each side's mean."""
    table = {}
    for _, first, second, ours, theirs in games:
        means = [
            sum(table.get(name, 1500) for name in side) / len(side) for side in (first, second)
        ]
        score = 0.5 if ours == theirs else ours > theirs
        change = 20 * (score - 1 / (1 + 10 ** ((means[1] - means[0]) / 400)))
        table |= {name: table.get(name, 1500) + change for name in first}
        table |= {name: table.get(name, 1500) - change for name in second}
    return table


def pick(win, draw, loss):
    return lambda game: win if game[3] > game[4] else loss if game[3] < game[4] else draw


def winner(game):
    return pick(game[1], ["draw"], game[2])(game)


def loser(game):
    return game[2] if game[3] > game[4] else game[1]


# Each has its sides' size, whether it has draws, its header, and a game's row.
LAYOUTS = {
    "chess": (
        1,
        True,
        "date,white,black,result",
        lambda g: [g[0], *g[1], *g[2], pick("1-0", "½-½", "0-1")(g)],
    ),
    "points": (1, True, "player 1,player 2,result", lambda g: [*g[1], *g[2], pick(1, 0.5, 0)(g)]),
    "football": (
        1,
        True,
        "Fecha,Local,Goles local,Goles visitante,Visitante",
        lambda g: [g[0], *g[1], *g[3:], *g[2]],
    ),
    "scores": (1, False, "p1,score1,p2,score2,when", lambda g: [*g[1], g[3], *g[2], g[4], g[0]]),
    "one cell": (1, True, "Heim,Gast,Ergebnis", lambda g: [*g[1], *g[2], f"{g[3]}:{g[4]}"]),
    "letters": (1, True, "HomeTeam,AwayTeam,FTR", lambda g: [*g[1], *g[2], pick("H", "D", "A")(g)]),
    "winner": (
        1,
        True,
        "date,player_a,player_b,winner",
        lambda g: [g[0], *g[1], *g[2], *winner(g)],
    ),
    "label": (1, False, "home,away,winner", lambda g: [*g[1], *g[2], pick("home", "", "away")(g)]),
    "number": (1, False, "team1,team2,winner", lambda g: [*g[1], *g[2], pick(1, 0, 2)(g)]),
    "beaten": (1, False, "date,winner,loser", lambda g: [g[0], *winner(g), *loser(g)]),
    "beaten first": (
        1,
        False,
        "loser,winner,loser goals",
        lambda g: [*loser(g), *winner(g), min(g[3:]) + 2],
    ),
    "both": (1, False, "white,black,winner,loser", lambda g: [*g[1], *g[2], *winner(g), *loser(g)]),
    "flag": (1, False, "red,blue,red_won", lambda g: [*g[1], *g[2], pick("true", "", "false")(g)]),
    "ratings": (
        1,
        True,
        "white,white elo,black,black elo,result",
        lambda g: [
            *g[1],
            1500 + 9 * len(g[1][0]),
            *g[2],
            1500 + 9 * len(g[2][0]),
            pick("1-0", "1/2-1/2", "0-1")(g),
        ],
    ),
    "doubles": (
        2,
        False,
        "red_1,red_2,blue_1,blue_2,red_score,blue_score",
        lambda g: [*g[1], *g[2], *g[3:]],
    ),
    "partners": (
        2,
        False,
        "player 1,player 2,partner 1,partner 2,score",
        lambda g: [g[1][0], g[2][0], g[1][1], g[2][1], f"{g[3]}-{g[4]}"],
    ),
    "winners": (2, False, "j1,j2,j3,j4,ganador1,ganador2", lambda g: [*g[1], *g[2], *winner(g)]),
}


def nonsense(table, chance):
    words = ("".join(chance.choices("qxzvkwy", k=6)) for _ in table[0])
    return [[*words], *table[1:]]


def shuffled(table, chance):
    order = chance.sample(range(len(table[0])), len(table[0]))
    return [[row[at] for at in order] for row in table]


def with_column(table, chance):
    title, cells = chance.choice(
        [
            ("referee", chance.choices(REFEREES, k=len(table))),
            ("árbitro", chance.choices(NAMES, k=len(table))),
            ("notes", chance.choices(NOTES, k=len(table))),
            (chance.choice(["", "#", "n", "no"]), range(1, len(table) + 1)),
        ]
    )
    at = chance.randint(0, len(table[0]))
    return [[*row[:at], cell, *row[at:]] for row, cell in zip(table, [title, *cells], strict=False)]


def as_csv(table):
    text = io.StringIO()
    csv.writer(text).writerows(table)
    return io.StringIO(text.getvalue())


def invented(name, seed):
    size, draws, header, row = LAYOUTS[name]
    chance = random.Random(f"{name}{seed}")
    games = season(chance, size, draws)
    return [header.split(","), *map(row, games)], by_hand(games), chance


def answer(table, **options):
    """The ladder, or the error."""
    try:
        return ratings(elocuente.ladder(as_csv(table), **options))
    except elocuente.InputError as error:
        return error


SEEDS = range(6)


@pytest.mark.parametrize("name", LAYOUTS)
def test_shuffled_or_added_columns_change_nothing(name):
    for seed in SEEDS:
        table, expected, chance = invented(name, seed)
        for changed in (table, shuffled(table, chance), with_column(table, chance)):
            # With the visitors first, a score in one cell could be either way round.
            if getattr(found := answer(changed), "code", "") != "score_order_unknown":
                assert found == pytest.approx(expected), as_csv(changed).read()


@pytest.mark.parametrize("name", LAYOUTS)
def test_nonsense_for_headers_gives_the_same_ladder_or_a_question(name):
    for seed in SEEDS:
        table, expected, chance = invented(name, seed)
        for changed in (nonsense(table, chance), nonsense(with_column(table, chance), chance)):
            found = answer(changed)
            if isinstance(found, dict):
                assert found == pytest.approx(expected), as_csv(changed).read()
            else:
                assert found.field == "columns" or found.bad_lines, as_csv(changed).read()


@pytest.mark.parametrize("name", ["chess", "points", "football", "one cell", "letters", "winner"])
def test_the_plain_layouts_need_no_header_that_we_know(name):
    for seed in SEEDS:
        table, expected, chance = invented(name, seed)
        if len(table) > 10:
            assert answer(nonsense(table, chance)) == pytest.approx(expected)
            assert answer(table[1:]) == pytest.approx(expected)


@pytest.mark.parametrize("name", LAYOUTS)
def test_json_and_markdown_give_the_same_ladder(name):
    (header, *rows), expected, _ = invented(name, 0)
    records = [dict(zip(header, row, strict=True)) for row in rows]
    lines = (" | ".join(map(str, row)) for row in (header, ["---"] * len(header), *rows))
    for text in (
        json.dumps(records, indent=1),
        json.dumps({"members": [{"name": each} for each in NAMES], "matches": records}),
        json.dumps({f"m{number}": each for number, each in enumerate(records)}),
        "\n".join(map(json.dumps, records)),
        "# Our league\n\n" + "\n".join(f"| {line} |" for line in lines) + "\n\nSee you on Friday.",
    ):
        assert ratings(elocuente.ladder(io.StringIO(text))) == pytest.approx(expected), text
