"""Sheets of matches between three or more, in each layout that people keep."""

import random

import pytest

import elocuente
from tests.ladder_support import by_name, by_pairs, ratings, refused, values

NAMES = ["Ana", "Luis", "Marta", "Víctor", "Eva"]


def text(lines):
    return "\n".join([*map(str.strip, lines.split(" | ")), ""]).encode()


def season(seed):
    """Each match maps its players to their scores, which may tie."""
    chance = random.Random(seed)
    seats = (chance.sample(NAMES, chance.randint(3, 5)) for _ in range(8))
    return [{name: chance.randint(-3, 12) for name in each} for each in seats]


def places(scores):
    return {name: 1 + sum(e > own for e in scores.values()) for name, own in scores.items()}


def winners(scores):
    return [name for name, place in places(scores).items() if place == 1]


def padded(cells, width):
    return [*cells, *[""] * (width - len(cells))]


def rows_of_players(number, scores):
    return [[number, name, places(scores)[name]] for name in scores]


def tied(scores, place):
    return '"' + ", ".join(name for name, own in places(scores).items() if own == place) + '"'


SEATS = ",".join(f"Player {n}" for n in range(1, 6))
LAYOUTS = {
    "game,player,place": rows_of_players,
    "game,player,points": lambda n, scores: [[n, *each] for each in scores.items()],
    "1st,2nd,3rd,4th,5th": lambda _, scores: [[tied(scores, at) for at in range(1, 6)]],
    ",".join(NAMES): lambda _, scores: [[scores.get(name, "") for name in NAMES]],
    ",".join(f"Player {n},Score {n}" for n in range(1, 6)): lambda _, scores: [
        padded([cell for each in scores.items() for cell in each], 10)
    ],
    f"{SEATS},Winner": lambda _, scores: [[*padded(scores, 5), winners(scores)[0]]],
    "Players,Winner": lambda _, scores: [["+".join(scores), "+".join(winners(scores))]],
}


def written(header, matches):
    lines = [f"Date,{header}"]
    for number, scores in enumerate(matches, 1):
        rows = LAYOUTS[header](number, scores)
        lines += (",".join(map(str, [f"2026-03-{number // 2 + 1:02}", *row])) for row in rows)
    return "\n".join([*lines, ""]).encode()


def as_kept(header, scores):
    if "Winner" not in header:
        return places(scores)
    won = winners(scores)[: 1 if SEATS in header else None]
    return {name: 1 if name in won else None for name in scores}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("header", LAYOUTS)
def test_each_layout_gives_the_rules_ratings(header, seed):
    matches = season(seed)
    result = elocuente.ladder(written(header, matches), numbers="scores")
    assert ratings(result) == pytest.approx(by_pairs(as_kept(header, each) for each in matches))
    assert result.game_count == len(matches)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("header", LAYOUTS)
def test_each_layout_takes_one_more_match(header, seed, tmp_path):
    *earlier, last = season(seed)
    (path := tmp_path / "own.csv").write_bytes(before := written(header, earlier))
    last = {name: 10 * score + at for at, (name, score) in enumerate(last.items())}
    typed = {"scores": last}
    if header.endswith("Winner"):
        [winner] = winners(last)
        typed = {"places": [winner], "others": [name for name in last if name != winner]}
    elocuente.add(path, **typed, numbers="scores", date="2026-03-04")
    expected = by_pairs(as_kept(header, each) for each in (*earlier, last))
    assert ratings(elocuente.ladder(path, numbers="scores")) == pytest.approx(expected)
    assert path.read_bytes().startswith(before)


ORDER = [{"Ana": 1, "Bo": 2, "Cy": 3}, {"Cy": 1, "Ana": 2, "Bo": 3}]
WINNERS = [{"Ana": 1, "Bo": None, "Cy": None}, {"Cy": 1, "Ana": None, "Bo": None}]
TEAMS = [{("Ana", "Bo"): 1, ("Cy", "Di"): 2}, {("Ana", "Cy"): 2, ("Bo", "Di"): 1}]


@pytest.mark.parametrize(
    ("lines", "matches"),
    [
        ("Fecha;1º;2º;3º | 2026-03-01;Ana;Bo;Cy | 2026-03-02;Cy;Ana;Bo", ORDER),
        ("Date,1,2,3 | 2026-03-01,Ana,Bo,Cy | 2026-03-02,Cy,Ana,Bo", ORDER),
        ("3rd,2nd,1st | Cy,Bo,Ana | Bo,Ana,Cy", ORDER),
        ("Winner,Ana,Bo,Max | Max,1,2,9", [{"Max": 1, "Bo": 2, "Ana": 3}]),
        ("1st,2nd,Last | Ana,Bo,Cy | Cy,Ana,Bo", ORDER),
        (
            'Date,Ranking | 2026-03-01,"2. Bo, 1. Ana, 3. Cy" | 2026-03-02,"1º Cy, 2º Ana, 3º Bo"',
            ORDER,
        ),
        ("Date,Order | 2026-03-01,Ana > Bo = Cy", [{"Ana": 1, "Bo": 2, "Cy": 2}]),
        ("Partida,Jugador,Puesto | 1,Ana,1º | ,Bo,2º | ,Cy,3º | 2,Cy,1º | ,Ana,2º | ,Bo,3º", ORDER),
        ("Race,Driver,Time | 1,Ana,12:03.5 | 1,Bo,+2.4 | 1,Cy,+1:10.1", ORDER[:1]),
        (
            "Date,Name,Time | 2026-03-01,Ana,1:02 | 2026-03-01,Cy,1:09 | 2026-03-01,Bo,1:03",
            ORDER[:1],
        ),
        ("Date,Ana,Bo,Cy,Di | 2026-03-01,W,L,L, | 2026-03-02,L,L,W,", WINNERS),
        ("North,East,South,Winner | Ana,Bo,Cy,Ana | Ana,Bo,Cy,Cy", WINNERS),
        ("player,opponent,score,opponent score | Ana,Bo,300,400", [{"Bo": 1, "Ana": 2}]),
        ("Winner,Runner-up,Third | Ana,Bo,Cy | Cy,Ana,Bo", ORDER),
        ("Place 1,Place 2,Place 3 | Ana,Bo,Cy | Cy,Ana,Bo", ORDER),
        ('Date,Ranking | 2026-03-01,"Ana, Bo, Cy" | 2026-03-02,"Cy, Ana, Bo"', ORDER),
        ('Winner,Other players | Ana,"Bo, Cy" | Cy,"Ana, Bo"', WINNERS),
        ("Winner,Loser 1,Loser 2 | Ana,Bo,Cy | Cy,Ana,Bo", WINNERS),
        ('Jugadores,Ganador | "Ana, Bo y Cy",Ana | "Ana, Bo y Cy",Cy', WINNERS),
        ("P1,P2,P3,Winner | Ana,Bo,Cy,1 | Ana,Bo,Cy,3", WINNERS),
        (
            "Game,Player,Won | 1,Ana,yes | 1,Bo,no | 1,Cy,no | 2,Ana,no | 2,Bo,no | 2,Cy,yes",
            WINNERS,
        ),
        # The newest is first, and a player's rows are together.
        ("Match,Name,Pos | 2,Ana,2 | 1,Ana,1 | 2,Bo,3 | 1,Bo,2 | 2,Cy,1 | 1,Cy,3", ORDER),
        # Only the places, an empty row or a name that comes again tell the matches apart.
        ("Name,Place | Ana,1 | Bo,2 | Cy,3 | Cy,1 | Ana,2 | Bo,3", ORDER),
        ("Name,Place | Bo,2 | Ana,1 | Cy,3 | , | Ana,2 | Cy,1 | Bo,3", ORDER),
        ("Name,Strokes | Bo,72 | Ana,70 | Cy,80 | Ana,75 | Cy,71 | Bo,90", ORDER),
        (
            "Race,Driver,Time | 1,Ana,59:58 | 1,Bo,1:00:02 | 1,Cy,DNF | 2,Cy,9:01.5"
            " | 2,Ana,9:02 | 2,Bo,10:00",
            ORDER,
        ),
        # A winner shows which way the scores run, and that `position` is only the seat.
        ("Date,Ana,Bo,Cy,Winner | 2026-03-01,3,20,41,Ana | 2026-03-02,9,30,2,Cy", ORDER),
        (
            "Game,Player,Position,Points,Winner | 1,Cy,1,2,Ana | 1,Bo,2,5,Ana"
            " | 1,Ana,3,10,Ana | 2,Bo,1,3,Cy | 2,Cy,2,10,Cy | 2,Ana,3,8,Cy",
            ORDER,
        ),
        ("Date,Ana place,Bo place,Cy place | 2026-03-01,1,2,5 | 2026-03-02,2nd,3rd,1st", ORDER),
        (
            "Game,Player,Team,Result | 1,Ana,A,W | 1,Bo,A,W | 1,Cy,B,L | 1,Di,B,L"
            " | 2,Ana,A,L | 2,Cy,A,L | 2,Bo,B,W | 2,Di,B,W",
            TEAMS,
        ),
        (
            "Game,Player,W/L | 1,Ana,w | 1,Bo,w | 1,Cy,l | 1,Di,l | 2,Ana,l | 2,Cy,l"
            " | 2,Bo,w | 2,Di,w",
            TEAMS,
        ),
        (
            "Game,Player,Team,Winner | 1,Ana,Sol,Sol | 1,Bo,Sol,Sol | 1,Cy,Mar,Sol"
            " | 1,Di,Mar,Sol | 2,Ana,Sol,Mar | 2,Cy,Sol,Mar | 2,Bo,Mar,Mar | 2,Di,Mar,Mar",
            TEAMS,
        ),
        # In a race, teammates are rivals.
        (
            "Race,Driver,Team,Position | 1,Ana,Red,1 | 1,Bo,Red,2 | 1,Cy,Blue,3"
            " | 2,Cy,Blue,1 | 2,Ana,Red,2 | 2,Bo,Red,3",
            ORDER,
        ),
        (
            "1st,2nd,3rd | Ana / Bo,Cy / Di,Ed / Flo",
            [{("Ana", "Bo"): 1, ("Cy", "Di"): 2, ("Ed", "Flo"): 3}],
        ),
        ("Race,Driver,Position | 1,Ana,1 | 1,Bo,NC | 1,Cy,DQ", [{"Ana": 1, "Bo": 2, "Cy": 2}]),
    ],
)
def test_sheets_that_need_no_option(lines, matches):
    assert ratings(elocuente.ladder(text(lines))) == pytest.approx(by_pairs(matches))


@pytest.mark.parametrize(
    ("lines", "numbers"),
    [
        ("Ana,Bo,Cy | 1,2,3 | 2,4,1", "places"),
        ('Ana,Bo,Cy,Total | "1,200",900,5,2105 | 30,20,"2,000",2050', "scores"),
        ("Ana,Bo,Cy | 40,-10,($30) | 5,(5),1.2E+01", "scores"),
        ("Game,Ana,Bo,Cy | 1,9,8,5 | 2,7,5,10 | ,16,13,15 | Wins,1,0,1", "scores"),
        ("Ana,Bo,Cy | -1,0,26 | 7,8,6", "low-scores"),
        ("Sailor,R1,R2 | Ana,1,2 | Bo,2,-3 | Cy,(DSQ-4),1", "places"),
        (
            "AnaDeck,AnaScore,BoDeck,BoScore,CyDeck,CyScore | Red,9,Blue,5,Green,1"
            " | Blue,5,Green,1,Red,9",
            "scores",
        ),
        (
            "Game,Player,Birds,Round goals,Eggs, | 1,Ana,9,1,5,15 | 1,Bo,2,6,4,12"
            " | 1,Cy,1,7,3,11 | 2,Cy,9,1,9,19 | 2,Ana,2,9,4,15 | 2,Bo,1,7,3,11",
            "scores",
        ),
    ],
)
def test_it_asks_what_bare_figures_are(lines, numbers):
    question = refused(text(lines))
    assert (question.code, question.field) == ("numbers_in_doubt", "numbers")
    assert numbers in [each.value for each in question.cures]
    assert ratings(elocuente.ladder(text(lines), numbers=numbers)) == pytest.approx(by_pairs(ORDER))


def test_a_star_marks_the_winner_among_equal_scores():
    result = elocuente.ladder(text("Ana,Bo,Cy,Di | 7*,7,0,DNR"), numbers="scores")
    assert ratings(result) == pytest.approx(by_pairs(ORDER[:1]))


def test_running_totals_count_once_for_each_game():
    hands = {"Ana": 1, "Bo": 2, "Cy": 3}
    rows = [
        f"{g},{h},{n},{h * each}" for g in (1, 2) for h in range(1, 5) for n, each in hands.items()
    ]
    result = elocuente.ladder(
        text(" | ".join(["game,hand,player,total", *rows])), numbers="low-scores"
    )
    assert ratings(result) == pytest.approx(by_pairs([hands, hands]))


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (
            "Name,Points | Ana,3 | Bo,2 | Cy,1 | Di,4 | Ana,5 | Bo,1 | Ana,2 | Cy,9 | Bo,1",
            "matches_run_together",
        ),
        ("Game,Name,Place | 1,Ana,1 | 1,Bo,2 | 1,Cy,", "place_blank"),
        ("Ana,Bo,Cy,Kitty | 1,2,3,$400 | 3,1,2,$450", "column_may_be_player"),
        ("Ana,Bo,Cy | 1,2,3 | about 3,1,2 | 5,4,1", "not_a_figure"),
        ("Ana,Bo,Cy | 7,5,1O", "not_a_figure"),
        ("Ana,Bo,Cy | 900,500,2k", "not_a_figure"),
        ("Ana,Bo,Min | 7,5,5 | 1,9,1 | 4,3,3", "column_may_be_player"),
        ("Players,Winner | Ana+Bo+Cy,Ana | Ana+Bo+Cy,Cyy", "winner_not_seated"),
        ("Ana,Place,Cy | 7,2,3 | 3,9,2", "column_may_be_player"),
        ("Game,Name,Birds,Round goals | 1,Ana,9,1 | 1,Bo,2,6 | 1,Cy,1,7", "figures_in_doubt"),
        ("Game,Name,Position,Points | 1,Ana,1,5 | 1,Bo,2,9 | 1,Cy,3,1", "figures_in_doubt"),
        (
            "Game,Name,Place | 1,Ana,1 | 1,Bo,2 | 1,Cy,3 | 2,Ana,1 | 2,Bo,2 | 2,Cy,thrid",
            "not_a_figure",
        ),
        (
            "Players,Winner | Ana+Bo+Cy,Ana | Ana+Bo+Cy,Bo | Ana+Bo+Cy,Cy | Ana+Bo+Cy,Zoe",
            "winner_not_seated",
        ),
        (
            " | ".join(
                [
                    "Ana,Bo,Cy,Chips",
                    *(f"{n},{2 * n},{20 - n},{100 + 7 * n}" for n in (1, 5, 2, 8, 3, 9)),
                ]
            ),
            "column_may_be_player",
        ),
        (
            " | ".join(["Game,Home,Away,Winner", *(f"{n // 2},A{n},B{n},A{n}" for n in range(10))]),
            "teams_stacked",
        ),
    ],
)
def test_what_the_sheet_does_not_settle_is_not_guessed(lines, code):
    assert refused(text(lines), numbers="scores").code == code


def test_each_answer_about_a_blank_place_is_taken():
    lines = text("Game,Name,Place | 1,Ana,1 | 1,Bo,2 | 1,Cy,")
    answers = (elocuente.ladder(lines, **{e.option: e.value}) for e in refused(lines).cures)
    assert [ratings(each).get("Cy") for each in answers] == [None, 1490]


def test_each_answer_about_many_zeros_is_taken():
    lines = text("Ana,Bo,Cy,Di,Eva | 9,5,0,0,0 | 0,0,3,7,4")
    cures = refused(lines, numbers="scores").cures
    answers = (elocuente.ladder(lines, numbers="scores", columns=each.value) for each in cures)
    assert [by_name(each)["Ana"].game_count for each in answers] == [1, 2]


def test_a_cross_beside_a_name_is_a_failure():
    lines = text("Game,Name,Score | 1,Ana,3 | 1,Bo,4 | 1,Cy,X")
    assert ratings(elocuente.ladder(lines, numbers="low-scores")) == by_pairs(ORDER[:1])


def test_a_list_of_players_is_no_match():
    assert (
        refused(text("Rank,Name,Points,Club | 1,Ana,9,Sol | 2,Bo,7,Sol | 3,Cy,2,Sol")).code
        == "players_without_games"
    )


def test_rows_with_one_player_are_counted_and_a_repeated_name_keeps_its_best():
    result = elocuente.ladder(
        text("Note,1st,2nd,3rd,4th | Solo,Ana,,, | Film,,,,- | ,Ana,Bo,Ana,Cy")
    )
    assert ratings(result) == pytest.approx(by_pairs(ORDER[:1]))
    assert values(result, "matches_left_out") == [{"count": 2, "lines": ("2", "3")}]
    assert values(result, "name_repeated") == [{"count": 1, "name": "Ana", "line": 4}]


def test_standings_history_and_site_show_each_match_whole(tmp_path):
    lines = text("Ana,Bo,Cy,Di | 40,31,31,22 | 5,9,,7")
    result = elocuente.ladder(lines, numbers="scores", player="Bo", compare=True)
    bo = by_name(result)["Bo"]
    assert (bo.game_count, bo.firsts, bo.average_place) == (2, 1, 1.5)
    first = result.history.games[0]
    whole = [(1, "Ana", "40"), (2, "Bo", "31"), (2, "Cy", "31"), (4, "Di", "22")]
    assert [(e.place, e.name, e.written) for e in first.sides] == whole
    assert (first.place, first.score, first.change) == (2, 0.5, 0)
    rival = result.history.head_to_head[0]
    assert (rival.opponent, rival.wins, rival.losses) == ("Ana", 1, 1)
    assert {each.system for each in result.comparison} == {"coin", "logistic"}
    assert "1 Ana (40); 2 Bo (31); 2 Cy (31); 4 Di (22)" in elocuente.explain(result)
    result.save(tmp_path / "site")
    page = (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    assert all(each in page for each in ("Average place", ">1 Ana (40)<", ">4 Di (22)<"))


@pytest.mark.parametrize("system", ["fide", "glicko2", "lichess", "fit"])
def test_a_system_that_cannot_rate_them_says_so(system):
    error = refused(text("Date,1st,2nd,3rd | 2026-03-01,Ana,Bo,Cy"), system=system)
    assert (error.code, error.line) == ("ladder_system_without_placings", 2)


@pytest.mark.parametrize(
    "lines", ["player 1,player 2,score 1,score 2 | Ana,Bo,70,75", "a,b,result | Ana,Bo,70-75"]
)
def test_low_scores_turn_round_two_sides_too(lines):
    result = elocuente.ladder(text(lines), numbers="low-scores")
    assert (ratings(result), result.games[0].written) == ({"Ana": 1510, "Bo": 1490}, "70-75")


def test_past_a_limit_it_is_refused_and_nobody_is_dropped():
    names = [f"Q{n}z" for n in range(501)]
    tall = " | ".join(["game,player,place", *(f"1,{e},{n}" for n, e in enumerate(names, 1))])
    assert refused(text(tall)).code == "side_count_wrong"
    wide = f"{','.join(names[:201])} | {','.join(map(str, range(1, 202)))}"
    assert refused(text(wide), numbers="places").code == "placings_too_wide"


def test_those_who_stayed_away_have_no_place():
    lines = '1st,2nd,3rd,Unavailable | Ana,Bo,Cy,Di | Cy,Ana,Bo,"Di, Eva" | Di,Eva,,"Ana, Bo, Cy"'
    wanted = by_pairs([*ORDER, {"Di": 1, "Eva": 2}])
    assert ratings(elocuente.ladder(text(lines))) == pytest.approx(wanted)


def test_a_column_for_the_dealer_is_neither_a_player_nor_the_winner():
    lines = text("Date,Ana,Bo,Dealer,Cy | 2026-03-03,9,5,Bo,-2 | 2026-03-04,7,3,Ana,12")
    assert ratings(elocuente.ladder(lines, numbers="scores")) == pytest.approx(by_pairs(ORDER))


@pytest.mark.parametrize("header", ["Winner", "Dealer"])
def test_names_head_their_scores_even_if_every_one_comes_back_in_another_column(header):
    # Each in turn scores 9 and wins, and the rest are level.
    rows = [[9 if name == winner else 2 for name in NAMES] + [winner] for winner in NAMES]
    lines = " | ".join(",".join(map(str, row)) for row in [[*NAMES, header], *rows])
    wanted = by_pairs([{name: 1 if name == winner else 2 for name in NAMES} for winner in NAMES])
    assert ratings(elocuente.ladder(text(lines), numbers="scores")) == pytest.approx(wanted)


def test_a_first_night_in_which_no_name_comes_twice_has_two_sides():
    header = "Cuándo;Mesa;Uno;Otro;Tantos uno;Tantos otro"
    lines = text(f"{header} | 2026-03-02;1;Ana;Luis;10;7 | 2026-03-02;2;Marta;Paco;6;10")
    wanted = {"Ana": 1510, "Luis": 1490, "Marta": 1490, "Paco": 1510}
    assert ratings(elocuente.ladder(lines)) == pytest.approx(wanted)


def test_scores_that_happen_to_rise_by_one_are_no_numbering_of_the_rows():
    scores = [{"Ana": 5 + n, "Bo": bo, "Cy": 7} for n, bo in enumerate([9, 3, 8, 4, 6])]
    rows = [f"{n},{each['Ana']},{each['Bo']},7" for n, each in enumerate(scores, 1)]
    lines = text(" | ".join(["Lfd,Ana,Bo,Cy", *rows]))
    wanted = by_pairs([places(each) for each in scores])
    assert ratings(elocuente.ladder(lines, numbers="scores")) == pytest.approx(wanted)


def test_the_deck_beside_each_seat_is_no_player():
    header = "Player 1,Deck 1,Player 2,Deck 2,Player 3,Deck 3,Winning Player"
    lines = f"{header} | Ana,Red,Bo,Blue,Cy,Green,Ana | Bo,Red,Cy,Blue,Ana,Green,Cy"
    assert ratings(elocuente.ladder(text(lines))) == pytest.approx(by_pairs(WINNERS))


def test_a_line_up_goes_by_each_players_result_and_not_by_the_home_teams():
    header = "id_partido,jugador,equipo,Local,Otros,resultado_local,resultado_jugador"
    seats = ("Ana", "Sol", "G"), ("Bo", "Sol", "G"), ("Cy", "Mar", "P"), ("Di", "Mar", "P")
    rows = (f"2026-03-14,{name},{team},Sol,Mar,G,{own}" for name, team, own in seats)
    result = elocuente.ladder(text(" | ".join([header, *rows])))
    assert (ratings(result), result.game_count) == (by_pairs(TEAMS[:1]), 1)
