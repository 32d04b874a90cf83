from datetime import date

import pytest

from elocuente.core.games import Rate
from elocuente.core.reasons import InputError
from elocuente.inputs.files import find_player
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.selection import Selection
from tests.support import FIXTURES, ROOT, codes, elo_json, field_of

TRF = ROOT / "examples" / "open.trf"


def game(event, day, black, rating=1900, **tags):
    tags = {"Event": event, "Date": day, "White": "Ana", "Black": black, "Result": "1-0", **tags}
    tags |= {"WhiteElo": rating, "BlackElo": 1800}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()).encode()


SEASON = game("Otoño", "2026.10.20", "Eva", 1950) + game("Verano", "2026.07.01", "Luis")
BLITZ = game("Noche", "2026.11.01", "Eva", TimeControl="180+2")


@pytest.mark.parametrize("name", ["ines munoz alfil", "MUÑOZ", "Alfil I", "#2", "id:99000011"])
def test_finding_a_player(name):
    assert find_player(field_of(TRF), name) == 1


@pytest.mark.parametrize(
    ("name", "code"),
    [("al", "player_in_doubt"), ("Munos", "player_not_in_file"), (None, "player_needed")],
)
def test_candidates_are_listed(name, code):
    with pytest.raises(InputError, match=code) as caught:
        gather(None, TRF, Selection(name), Scope.BY_EVENT)
    assert "#2 Muñoz Alfil, Inés" in caught.value.values["names"]


def test_several_events_are_joined_only_by_a_name_that_they_share():
    with pytest.raises(InputError, match="event_needed") as caught:
        field_of(SEASON)
    assert caught.value.choices == ("Otoño", "Verano")
    tournament = field_of(SEASON.replace(b'Event "', b'Event "Liga, '), event="Liga")
    assert {"events_merged", "ratings_vary"} <= set(codes(tournament))
    assert (tournament.players[0].rating, tournament.start) == (1900, date(2026, 7, 1))


def test_a_period_keeps_the_events_apart():
    card = gather(None, SEASON, Selection(), Scope.BY_EVENT).card
    assert [(each.name, each.rating) for each in card.events] == [("Otoño", 1950), ("Verano", 1900)]


def test_options_pick_an_event_or_a_rate():
    with pytest.raises(InputError, match="mixed_rates"):
        field_of((SEASON + BLITZ).replace(b'Event "', b'Event "Liga, '), event="Liga")
    assert field_of(SEASON + BLITZ, event="otono").name == "Otoño"
    assert field_of(SEASON + BLITZ, rate="blitz").name == "Noche"
    assert field_of(BLITZ, rate="rapid").rate is Rate.RAPID


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ({"rating": 579}, "ratings_below_floor"),
        ({"Site": "Chess.com"}, "ratings_online"),
        ({"Variant": "Chess960"}, "variant_not_rated"),
    ],
)
def test_ratings_that_are_not_fides(tags, code):
    assert code in codes(field_of(game("X", "2026.01.01", "Eva", **tags)))


def test_one_players_file_is_no_tournament():
    with pytest.raises(InputError, match="one_player_file"):
        field_of(FIXTURES / "files" / "card.txt")


def test_the_command():
    # 1650 counts as 400 below: 20 * (1 - 0.92). 2305 is 165 above: 20 * (0.5 - 0.28).
    assert elo_json("tournament", "--from", TRF, "--player", "ines")["change"] == 1.6 + 4.4
