from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elocuente.core.people import Likeness, PlayerKey, identify


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("Inés Muñoz Vidal", True),
        ("MUNOZ VIDAL INES", True),
        ("Vidal Muñoz, Inés", False),
        ("Muñoz Muñoz Vidal, Inés", False),
        ("Muñoz, Inés", False),
        ("", False),
    ],
)
def test_the_same_name(text, same):
    assert (PlayerKey(text).likeness(PlayerKey("Munoz Vidal, Ines")) >= Likeness.TURNED) is same


@pytest.mark.parametrize(
    ("text", "could"), [("Muñoz,I", True), ("Муньос", True), ("Silva, I", False)]
)
def test_a_name_that_could_go_with_the_id(text, could):
    assert PlayerKey(text).may_be(PlayerKey("Munoz Vidal, Ines I"), Likeness.SHARED_WORD) is could


def people(*keys, met=(), listed=()):
    keys = [PlayerKey(*key) if isinstance(key, tuple) else PlayerKey(key) for key in keys]
    return identify(keys, lambda some: [pair for pair in met if some >= set(pair)], listed)


@pytest.mark.parametrize(
    "other",
    ["JOSE PEREZ", "Pérez, José", " josé  pérez.", "José\u200e Pérez\u202e", "José\x07Pérez"],
)
def test_one_person(other):
    assert people("José Pérez", other) == [0, 0]


@pytest.mark.parametrize(
    "names",
    [
        ("Thomas Martin", "Martin Thomas"),
        ("C", "C++"),
        ("C", "C#"),
        ("Bot*", "Bot?"),
        ("カト", "ガト"),
        ("♔", "♕"),
        "?!",
    ],
)
def test_two_people(names):
    assert people(*names) == [0, 1]


@pytest.mark.parametrize("names", [*permutations(["Ana Ruiz", "Ruiz Ana", "Ruiz, Ana"])])
def test_a_comma_joins_both_orders_wherever_it_comes(names):
    assert people(*names) == [0, 0, 0]


def test_the_id_comes_before_the_name():
    assert people(("Ana", 1), ("Ana", 2), ("Anita", 2), "ANA") == [0, 1, 1, 0]


def test_two_who_met_or_are_listed_apart_are_two():
    assert people("Ana", "ANA", "ana", met=[(0, 1), (0, 2)]) == [0, 1, 1]
    assert people(("Ana", 1), ("Bo", 1), met=[(0, 1)]) == [0, 1]
    assert people("Ana", "Bo", ("Ana", 1), ("Bo", 1), listed=[["Ana"], ["Bo"]]) == [0, 1, 0, 1]


def test_an_alias_joins_two_ids():
    assert people("Ana", ("Ana", 1), ("Ana", 2), listed=[["Ana"]]) == [0, 0, 2]
    assert people("Ana", ("Ana", 1), ("Ana", 2), listed=[["Ana", "Ana #2"]]) == [0, 0, 0]


@given(st.data())
def test_nobody_is_their_own_opponent_or_has_two_ids(data):
    names = st.sampled_from(["Ana Ruiz", "ANA RUIZ", "Ruiz, Ana", "Ruiz Ana", "Bo"])
    key = st.tuples(names, st.sampled_from([None, 1, 2]))
    keys = data.draw(st.lists(key, min_size=2, unique=True))
    met = data.draw(st.lists(st.sampled_from([*combinations(range(len(keys)), 2)]), max_size=4))
    found = people(*keys, met=met)
    assert all(found[one] != found[other] for one, other in met)
    ids = {(person, key[1]) for person, key in zip(found, keys, strict=True) if key[1]}
    assert len(ids) == len(dict(ids))
