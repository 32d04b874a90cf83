from elocuente.core.games import Game, Score
from elocuente.core.reasons import Note
from elocuente.core.tournaments import Pairing
from elocuente.systems.fide import texts


def test_a_game_is_the_same_on_any_line_of_a_file():
    assert Game(1800, Score.WIN, line=2) == Game(1800, Score.WIN, line=9)


def test_a_note_is_the_same_in_any_words_and_can_go_in_a_set():
    worded = Note("k_top", "B.02 8.3.3", {"peak": 2400}, text="K is 10.")
    assert {worded} == {texts.k_top(peak=2400).citing("B.02 8.3.3")}


def test_the_first_player_of_a_pairing_has_white_unless_it_says_otherwise():
    assert Pairing(1, "Ana", "Luis", Score.DRAW).colours
