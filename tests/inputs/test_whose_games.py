"""A player who is asked for is found, or the answer says that they were not."""

import pytest

import elocuente
from tests.support import ROOT, codes

EVENT, OTHER_EVENT = (ROOT / "examples" / name for name in ("open.trf", "spring-open.trf"))


@pytest.mark.parametrize("typed", ["99000045", "id:99000045"])
def test_an_id_serves_in_every_question(typed):
    names = {
        elocuente.tournament(source=EVENT, player=typed).player,
        elocuente.report(EVENT, player=typed).players[0].name,
        elocuente.norm(EVENT, player=typed).player,
        elocuente.season(source=[EVENT, OTHER_EVENT], player=typed).name,
        elocuente.ladder(EVENT, player=typed).history.name,
    }
    assert names == {"O'Gambit, Nora"}


def test_a_number_that_is_nobodys_id_is_refused_among_several_files():
    with pytest.raises(elocuente.InputError) as caught:
        elocuente.season(source=[EVENT, OTHER_EVENT], player="4")
    assert caught.value.field == "player"


def test_someone_elses_file_is_refused(tmp_path):
    elocuente.season(source=EVENT, player="Nora").save(own := tmp_path / "own.csv")
    with pytest.raises(elocuente.InputError, match="only the games of O'Gambit, Nora"):
        elocuente.performance(source=own, player="Ana Ruiz")
    assert elocuente.performance(source=own, player="gambit").fide


def test_a_squad_points_to_someone_with_the_surname_and_the_initial():
    result = elocuente.season(source=EVENT, squad=[{"name": "Nona O'Gambit", "rating": 1800}])
    assert "O'Gambit, Nora" in result.notes[codes(result).index("names_not_taken")].text
    assert result.players[0].game_count == 0
