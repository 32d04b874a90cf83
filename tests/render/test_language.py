from decimal import Decimal

import pytest

from elocuente.render.language import Words, system_language


@pytest.mark.parametrize(
    ("value", "spec", "english"),
    [
        (Decimal("12.80"), "+", "+12.80"),
        (Decimal("0.00"), "+", "0.00"),
        (-0.001, "+", "0.00"),
        (-7.199, "+", "-7.20"),
        (1500.0, "", "1500"),
        (12.5, "", "12.5"),
        (None, "", "–"),
    ],
)
def test_numbers(value, spec, english):
    assert Words("en").number(value, spec) == english
    assert Words("es").number(value, spec) == english.replace(".", ",")


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANGUAGE": "ca:es:en", "LANG": "ca_ES.UTF-8"}, "es"),
    ],
)
def test_the_systems_language(monkeypatch, environment, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert system_language() == language


@pytest.mark.parametrize(
    ("named", "language"),
    [("Spanish_Spain", "es"), ("es_MX", "es"), ("Estonian_Estonia", "en"), (None, "en")],
)
def test_the_language_of_windows(monkeypatch, named, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("locale.getlocale", lambda: (named, "1252"))
    assert system_language() == language
