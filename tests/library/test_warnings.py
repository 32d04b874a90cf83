"""A script that never reads `notes` still hears of a warning."""

import warnings

import pytest

import elocuente

CUT = b"date,white,black,result\n2026-01-09,Ana Ruiz,Bo,1-0\n2026-01-10,Ana Ruis,Bo,1-0\n"


def test_a_warning_goes_through_warnings_from_the_callers_line():
    with pytest.warns(elocuente.InputWarning) as caught:
        result = elocuente.ladder(CUT)
    first = caught[0]
    assert (first.message.code, str(first.message)) == (result.notes[0].code, result.notes[0].text)
    assert first.filename == __file__


def test_a_sure_answer_has_none():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert elocuente.game(1500, 1600, 1, k=20).rounded_rating == 1513
        assert elocuente.expected_score(1500, 1600) == 0.36
        assert elocuente.ladder([("Ana", "Bo", 1)]).players[0].rating == 1510


def test_a_new_rating_that_is_given_back_gets_both_cures():
    with pytest.raises(elocuente.InputError, match=r'rounded_rating.*method="logistic"'):
        elocuente.game(elocuente.game(1500, 1600, 1).new_rating, 1600, 1)
