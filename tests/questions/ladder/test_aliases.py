"""Likely aliases, and the players sheet in which the organiser confirms them."""

import pytest

from elocuente.formats.ladder_settings.reader import overridden, read_settings
from elocuente.questions.ladder.answer import ladder
from elocuente.questions.ladder.exports import PLAYERS_SHEET
from elocuente.render.language import LANGUAGES, Words
from elocuente.systems.settings import Settings
from tests.ladder_support import ratings, toml, undated
from tests.support import codes, elo, elo_error, elo_json


def against_one(*names):
    return undated(*(f'"{name}",Zoe Quill,1' for name in names))


def likely(games, **options):
    return {each.alias: each.names for each in ladder(games, **options).likely_aliases}


@pytest.mark.parametrize(
    ("name", "alias"),
    [
        ("José María Pérez", "J. M. Pérez"),
        ("José María Pérez Gil", "Perez, Jose M."),
        ("María José Vidal", "Mª José Vidal"),
        ("Ana Ruiz", "Ana"),
        ("Ana Ruiz", "Ruiz"),
        ("Francisco de la Torre", "Fran Torre"),
        ("Lena Novak", "Lena Nowak"),
    ],
)
def test_the_fuller_or_more_used_name_is_the_players(name, alias):
    assert likely(against_one(alias, name, name)) == {alias: (name,)}


@pytest.mark.parametrize(
    "names",
    [
        ("Ana Ruiz", "Ana Gil"),
        ("Mario García", "María García"),
        ("Daniela Gil", "Daniel Gil"),
        ("Stockfish", "Stockfish 17"),
        ("Player 1", "Player 12"),
        ("A", "Ana"),
    ],
)
def test_names_that_are_two_peoples(names):
    assert likely(against_one(*names)) == {}


def test_two_who_met_are_two_and_so_are_their_aliases():
    assert likely(undated("Ana,Ana Ruiz,1")) == {}
    assert likely(undated("Ana/Ana Ruiz,Bo/Cy,1"), teams=True) == {}
    assert likely(undated("Ana,A. Ruiz,1", "Ana Ruiz,Bo,1")) == {"A. Ruiz": ("Ana Ruiz",)}


def test_a_name_that_fits_two_is_given_to_neither():
    games = against_one("Ana", "Ana Ruiz", "Ana Gil")
    assert likely(games) == {"Ana": ("Ana Gil", "Ana Ruiz")}
    assert likely(games, settings=toml("[players]\nAna = 1500")) == {}
    text = PLAYERS_SHEET.content(ladder(games), "csv", Words("en")).decode()
    assert 'Ana,,,"May be Ana Gil or Ana Ruiz.' in text


def test_aliases_between_commas_are_noticed():
    listed = b'name,aliases\nAna Ruiz,"Ana, Anita"\n'
    assert "ladder_alias_with_commas" in codes(ladder(against_one("Anita"), settings=listed))


def test_a_listed_name_keeps_its_place():
    listed = toml("[players]\nAna = 1500")
    assert likely(against_one("Ana", "Ana Ruiz"), settings=listed) == {"Ana Ruiz": ("Ana",)}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_sheet_goes_back_in_as_it_is_and_loses_no_fact(language, kind):
    facts = "rating = 1720.5\ngames = 0\nk = 16\nborn = 1990\npeak = 1800\ndeviation = 80"
    stated = toml(f'[players."Ana Ruiz"]\n{facts}\nvolatility = 0.05\naliases = ["Anita"]')
    games = against_one("Ana", "Ana Ruiz", "Anita", "J. M. Pérez", "José María Pérez")
    saved = PLAYERS_SHEET.content(ladder(games, settings=stated), kind, Words(language))
    (before,) = overridden(Settings(), read_settings(stated, [])).players
    ana, *others = overridden(Settings(), read_settings(saved, [])).players
    assert (ana.facts, ana.person.aliases) == (before.facts, ("Anita", "Ana"))
    assert len(ana.facts) == 7
    assert [each.spellings for each in others] == [
        ("José María Pérez", "J. M. Pérez"),
        ("Zoe Quill",),
    ]
    for settings in (saved, [stated, saved]):
        result = ladder(games, settings=settings)
        assert ratings(result).keys() == {"Ana Ruiz", "José María Pérez", "Zoe Quill"}
        assert "ladder_likely_aliases" not in codes(result)


def test_the_command_never_writes_over_a_players_sheet(tmp_path):
    results, players = tmp_path / "results.csv", tmp_path / "players.csv"
    results.write_bytes(against_one("Ana", "Ana Ruiz"))
    assert "(--players-sheet)" in elo("ladder", results, "--players-sheet", players).out
    assert len(elo_json("ladder", results, "--settings", players)["players"]) == 2
    written = players.read_bytes()
    for code, *more in (["output_taken"], ["output_is_input", "--settings", players, "--force"]):
        error = elo_error("ladder", results, "--players-sheet", players, *more)
        assert (error["code"], players.read_bytes()) == (code, written)
    both = "--players-sheet", tmp_path / "new.csv", "-o", tmp_path / "new.csv"
    assert elo_error("ladder", results, *both)["code"] == "one_path_twice"
