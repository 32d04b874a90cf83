"""The same games give the same players, K and changes, whoever is asked."""

from contextlib import nullcontext
from functools import partial

import pytest

import elocuente
from tests.ladder_support import fast_twins, toml, undated
from tests.support import ROOT, codes
from tests.web.forms import as_kept, ask, headline, player

# Ids tell the two Garcías apart and make one of Ruiz's spellings. In 2022, K was 20 for everyone in
# blitz, and only the favourite's gap was capped.
BLITZ = "".join(
    f'[Event "Open"]\n[Date "2022.03.0{number}"]\n[Round "{number}"]\n[TimeControl "180+2"]\n'
    f'[White "{white}"]\n[WhiteFideId "{one}"]\n[WhiteElo "{rating}"]\n'
    f'[Black "{black}"]\n[BlackFideId "{other}"]\n[BlackElo "{opponent}"]\n[Result "{result}"]\n\n'
    for number, (white, one, rating, black, other, opponent, result) in enumerate(
        [
            ("García, José", 111, 2450, "Ruiz, Ana", 333, 1800, "1-0"),
            ("Ruiz,A.", 333, 1800, "García, José", 222, 1700, "1-0"),
            ("Bo Li", "", 1800, "Ana Ruiz", "", 1800, "1-0"),
            ("LI, BO", "", 1800, "García, José", 222, 1700, "1/2-1/2"),
        ],
        start=1,
    )
)
CROSSTABLE = """\
Open
Date\t2026/03/20
No.\tName\tRtg\tK\t1.Rd\t2.Rd
1\tAna\t2000\t10\t2w1\t3b0
2\tBo\t1900\t40\t1b0\t4w1
3\tCy\t2000\t20\t4w½\t1w1
4\tDee\t1900\t20\t3b½\t2b0
"""
# Nora was born in 2010. Without the unrated player, whom only a ladder rates.
TRF = (ROOT / "examples" / "open.trf").read_text("utf-8").replace("     MEX", "1985 MEX")

# By number in the file: K, and the change from FIDE's table.
CASES = {
    "ids and rate": (
        BLITZ,
        {
            1: (20, 20 * (1 - 0.92)),
            2: (20, 20 * (1 - 0.01 - 0.64 - 0.5)),
            3: (20, 20 * (0.5 - 0.36 - 0.36)),
            4: (20, 20 * (1.5 - 0.5 - 0.64)),
        },
    ),
    "K": (CROSSTABLE, {1: (10, 10 * (1 - 0.64 - 0.5)), 2: (40, 40 * (1 - 0.36 - 0.5))}),
    "year of birth": (TRF, {4: (40, 40 * (1 - 0.08 - 0.78))}),
}


@pytest.mark.parametrize("case", CASES)
def test_every_question_agrees(case):
    text, worked_out = CASES[case]
    source = text.encode()
    rows = sorted(elocuente.report(source).players, key=lambda row: row.number)
    ladder = elocuente.ladder(source, system="fide", file_ratings=True)
    with fast_twins():
        assert elocuente.ladder(source, system="fide", file_ratings=True) == ladder
    assert sorted((p.name.partition(" #")[0], p.rating) for p in ladder.players) == sorted(
        (row.name, row.rounded_rating) for row in rows
    )
    for row in rows:
        who, figures = f"#{row.number}", (row.name, row.k, row.change)
        if row.number in worked_out:
            assert (row.k, float(row.change)) == pytest.approx(worked_out[row.number])
        for question in (elocuente.tournament, elocuente.period):
            result = question(source=source, player=who)
            assert (result.player, result.k, result.change) == figures
        need = elocuente.need(source=source, player=who, target=2000)
        assert (need.player, need.k, need.scenarios[0].new_rating - need.rating) == figures
        named = f"id:{row.id}" if row.id else row.name
        games = elocuente.ladder(
            source, system="fide", file_ratings=True, player=named
        ).history.games
        assert {game.k for game in games} == {row.k}
        assert sum(game.change for game in games) == pytest.approx(float(row.change))
        files, args = [("games", source)], {"into": "season", "player": who}
        (found,) = ask("import", files, args=args, players=[player()])["players"]
        kept = as_kept(found)
        own = ask("my_tournament", players=[kept], tournament=kept["tournaments"][0]["id"])
        assert (own["known"]["k"], headline(own)["Change"]) == (str(row.k), f"{row.change:+}")


def test_only_a_ladder_from_the_files_ratings_under_fide_takes_its_k():
    def ks(**options):
        history = elocuente.ladder(CROSSTABLE.encode(), player="Ana", **options).history
        return {game.k for game in history.games}

    assert ks(file_ratings=True) == {20}
    assert ks(system="fide") == {40}
    assert ks(system="fide", file_ratings=True, k=30) == {30}


def card(name, fide_id="", rating=1900):
    rows = [("Name", name), ("Rating", rating), ("Fide-ID", fide_id)]
    rows += [("Rd.", "SNo", "Name", "Rtg", "Res."), (1, 2, "Bo", 1900, 1)]
    return "\n".join("\t".join(map(str, row)) for row in rows).encode()


@pytest.mark.parametrize(
    ("second", "same"),
    [
        (("Ana Ruiz Soler",), True),
        (("Ruiz, A.",), True),
        (("Руис, Ана",), True),
        (("Another Name", 7), True),
        (("Ruiz Soler, Pablo",), False),
        (("Ruiz Soler, Ana", 8), False),
    ],
)
@pytest.mark.parametrize(
    "question", ["tournament", "period", "performance", "first_rating", "need"]
)
def test_two_players_files_are_not_added_up(question, second, same):
    def ask():
        extra = {"target": 2000} if question == "need" else {}
        own = partial(card, rating=0 if question == "first_rating" else 1900)
        return getattr(elocuente, question)(
            source=[own("Ruiz Soler, Ana", 7), own(*second)], **extra
        )

    if same:
        assert ask().steps
    else:
        with pytest.raises(elocuente.InputError, match="different players"):
            ask()


def test_need_knows_whose_games_they_are():
    games = b"white,white_rating,black,black_rating,result\nMe,1900,A,1900,1\nB,1900,Me,1900,*\n"
    assert elocuente.need(source=games, k=20, target=1910).points_needed == 0.5


def test_the_date_given_picks_the_floor():
    rows = [{"white": "A", "white_rating": 1200, "black": "B", "black_rating": 1200, "result": 1}]
    assert "floor" not in elocuente.explain(elocuente.report(rows, date="2023-05-01"))
    assert "floor of 1400" in elocuente.explain(elocuente.report(rows, date="2024-05-01"))


@pytest.mark.parametrize(
    ("rows", "games"),
    [
        ([(1, 2, 1), (2, 3, 0), (1, 3, 0.5)], 3),
        ([("2026-01-09", 1, 2, "1-0")], 1),
        ([("Winner", "Loser", 1), ("Ana", "Bo", 0)], 2),
        ([("White", "Black", "1-0")], 1),
        ([("white", "black", "result"), ("Ana", "Bo", 0)], 1),
        ([('"Ana', "<table>", 1), ('[Event "', "Bo\tCy", 0)], 2),
    ],
)
def test_rows_are_taken_as_rows(rows, games):
    assert elocuente.ladder(rows).game_count == elocuente.report(rows).games_played == games


def test_one_id_on_both_sides_is_a_slip():
    tags = '[White "{}"]\n[Black "{}"]\n[WhiteFideId "1"]\n[BlackFideId "{}"]\n[Result "1-0"]\n\n'
    games = (tags.format("Ana", "Bo", 2) + tags.format("Ana", "Ana R", 1)).encode()
    with pytest.raises(elocuente.InputError) as refused:
        elocuente.report(games)
    assert refused.value.code == "plays_themselves"
    result = elocuente.ladder(games)
    assert (result.game_count, len(result.players)) == (1, 2)
    assert "ladder_self_game" in codes(result)


@pytest.mark.parametrize("twins", [nullcontext, fast_twins])
def test_an_alias_in_any_case_never_meets_its_owner(twins):
    settings = toml('[players."Tom Baker"]\naliases = ["Tommy"]')
    with twins():
        result = elocuente.ladder(undated("Tom Baker,tommy,1", "TOMMY,Bo,1"), settings=settings)
    assert [(each.name, each.wins) for each in result.players] == [("Tom Baker", 1), ("Bo", 0)]
    assert "ladder_self_game" in codes(result)


@pytest.mark.parametrize("twins", [nullcontext, fast_twins])
@pytest.mark.parametrize("outcome", ["+/-", "*"])
def test_two_who_were_paired_are_two_though_they_did_not_play(twins, outcome):
    games = undated("Ana,Bo,1-0", "ANA,Bo,0-1", f"Ana,ANA,{outcome}")
    with twins():
        for question in (elocuente.ladder, elocuente.report):
            assert {each.name for each in question(games).players} == {"Ana", "ANA", "Bo"}
