"""Norms from a whole tournament's file."""

from itertools import combinations

import pytest

from elocuente.core.reasons import InputError
from elocuente.library import explain
from elocuente.questions.need.answer import need
from elocuente.questions.norm.answer import norm
from tests.norm_events import FOREIGN, big_swiss, circle, first_wins, trf
from tests.support import SHARED, codes, elo, needs_shared


def first_player(data, **facts):
    return norm(data, player="#1", **facts).norms["GM"]


SWISS = ("032 ESP", "092 Swiss")


@pytest.mark.parametrize(
    ("field", "achieved"),
    [
        ({}, True),
        ({"foreigners": 19}, False),
        ({"masters": 9}, False),
        ({"federations": FOREIGN[:2]}, False),
    ],
)
def test_the_exemption_of_a_large_swiss(field, achieved):
    assert first_player(trf(*big_swiss(**field), *SWISS)).achieved is achieved


@pytest.mark.parametrize(("result", "achieved"), [("=", True), ("+", False)])
def test_the_foreigners_must_be_there_in_every_round(result, achieved):
    players, rounds = big_swiss()
    rounds[4][max(rounds[4])] = result
    assert first_player(trf(players, rounds, *SWISS)).achieved is achieved


def test_the_exemption_needs_the_host_and_every_round():
    hostless = trf(*big_swiss(foreigners=19), "092 Swiss")
    assert first_player(hostless).missing == ("big_swiss",)
    assert first_player(hostless, host="ESP").achieved is False
    assert first_player(hostless, host="FRA").achieved is True
    assert first_player(trf(*big_swiss(), *SWISS, "XXR 10")).missing == ("big_swiss",)


FIELD = [("FM", 2380, "ESP"), *(("GM", 2500, FOREIGN[n % 3]) for n in range(9))]


@pytest.mark.parametrize(("against_another", "achieved"), [("=", True), ("1", False)])
def test_an_unrated_player_with_no_points_is_left_out_of_a_round_robin(against_another, achieved):
    def result(white, black):
        return (
            against_another if (white, black) == (1, 9) else "1" if 0 in (white, 9 - black) else "="
        )

    data = trf([*FIELD[:9], ("", "", "ESP")], circle(10, result))
    assert first_player(data).achieved is achieved
    assert "norm_looks_round_robin" in codes(norm(data))


def test_a_draw_can_make_a_norm_that_a_win_would_void():
    def result(white, black):
        return " " if (white, black) == (0, 9) else "1" if 0 in (white, 9 - black) else "="

    data = trf([*FIELD[:9], ("", "", "ESP")], circle(10, result))
    answer = need(source=data, player="#1", norm="GM")
    assert [each.reached for each in answer.scenarios] == [True, True, False]
    assert (answer.points_needed, answer.points_enough) == (0, None)
    assert first_player(data).status == "possible"


def test_the_list_has_those_who_made_a_norm_they_can_use():
    result = norm(trf(FIELD, circle(10, first_wins)))
    assert [(each.name, [*each.norms]) for each in result.players] == [("Jugador 0", ["GM", "IM"])]
    assert "Jugador 0  GM" in explain(result, "en")


def test_the_list_before_the_last_round():
    def result(white, black):
        return "1" if white == 0 and black in (2, 3) else "="

    # 5 of 8, against 2500: a GM norm takes 6 of 9, and an IM norm 4.
    rounds = circle(10, result)
    last = dict.fromkeys(rounds[0], " ")
    [player] = norm(trf(FIELD, [*rounds[1:], last])).players
    needs = {title: (made.status, made.points_needed) for title, made in player.norms.items()}
    assert needs == {"GM": ("possible", 1), "IM": ("safe", 0)}


def test_rounds_not_yet_paired_are_open_against_what_is_left_of_the_field():
    rounds = circle(10, first_wins)[:8]
    data = trf(FIELD, rounds, "XXR 9", "092 Swiss")
    answer = need(source=data, player="#1", performance=3000)
    assert (answer.games_open, answer.opponents_unknown) == (1, 1)
    assert [each.reached for each in answer.scenarios] == [False, False, True]
    assert need(games="2500:open", source=data, player="#1", norm="GM").opponents_unknown == 0
    assert norm(trf(FIELD, rounds), rounds=9).players[0].norms["GM"].status == "safe"
    assert not norm(trf(FIELD, rounds)).players


def test_nobody_still_can_where_the_field_lacks_the_titles():
    field = [FIELD[0], *FIELD[1:3], *(("FM", *rest) for _, *rest in FIELD[3:])]
    assert not norm(trf(field, circle(10, first_wins)[:3], "XXR 9")).players


def test_a_file_of_one_players_games_is_not_the_whole_field():
    rounds = [{(0, n): "1"} for n in range(1, 10)]
    result = norm(trf(FIELD, rounds))
    assert "norm_looks_round_robin" not in codes(result)
    answer = need(source=trf(FIELD[:9], rounds[:8]), player="#1", performance=3000, rounds=9)
    assert answer.scenarios[-1].opponent_rating == 1400


def test_a_swiss_is_told_by_its_level_pairs():
    players, rounds = big_swiss()
    assert "norm_looks_swiss" in codes(norm(trf(players, rounds)))
    assert "norm_looks_swiss" not in codes(norm(trf(players[10:], circle(20, lambda *_: "1")[:9])))


def test_one_players_facts_need_a_player():
    data = trf(FIELD, circle(10, first_wins))
    with pytest.raises(InputError, match="whose_facts"):
        norm(data, sex="f")
    with pytest.raises(InputError, match="whose_games"):
        need(source=data, norm="GM")


def test_a_file_of_two_events_needs_one_picked():
    rows = [f"{event},{a},{b},1-0" for event in ("Alfa", "Beta") for a, b in combinations("XYZ", 2)]
    data = "\n".join(["event,white,black,result", *rows]).encode()
    with pytest.raises(InputError, match="event_needed"):
        norm(data)
    assert norm(data, event="Beta").players == ()


@needs_shared
@pytest.mark.parametrize("folder", ["trf", "crosstables", "pgn"])
def test_real_files_give_an_answer_or_a_message(folder):
    for path in (SHARED / "samples" / folder).iterdir():
        for args in (["norm"], ["need", "--norm", "IM", "--player", "#2", "--from"]):
            run = elo(*args, path)
            assert run.status in (0, 2)
            assert "norm_" not in run.out + run.err


def card(above="", below=""):
    """Six of the nine opponents are Spanish: one too many for a Spaniard (1.4.4)."""
    lines = ["Abierto", above, "Nombre\tAlfil, Inés", "Elo\t2400", below]
    lines.append("Rd.\tNo.Ini.\t\tNombre\tElo\tFED\tRes.")
    for n, federation in enumerate(["ESP"] * 6 + FOREIGN, start=1):
        lines.append(f"{n}\t{n}\tGM\tRival {n}\t2500\t{federation}\t1")
    return "\n".join(lines).encode()


@pytest.mark.parametrize(
    ("labels", "achieved"),
    [
        ({"below": "Federación\tPOR"}, True),
        ({"below": "Federation\tESP"}, False),
        ({"below": "Federación\tEspaña"}, None),
        ({"above": "Federación\tPOR"}, None),
        ({"above": "Federación\tEspaña ( ESP )", "below": "Federación\tPOR"}, True),
    ],
)
def test_a_card_gives_its_players_federation_and_not_the_hosts(labels, achieved):
    assert norm(card(**labels), event_kind="swiss").norms["GM"].achieved is achieved


def test_a_federation_that_is_given_replaces_the_cards():
    result = norm(card(below="Federación\tESP"), federation="POR")
    assert result.norms["GM"].achieved
    assert "norm_federation_replaced" in codes(result)
