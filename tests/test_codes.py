"""Programs rely on the codes of notes and errors, and people on their texts."""

import re

import pytest

from elocuente.render.language import LANGUAGES, words
from elocuente.render.wording import message_areas
from tests.support import FIXTURES

MESSAGES = {code: text for area in message_areas() for code, text in area.items()}


def test_the_codes_are_those_promised():
    promised = set((FIXTURES / "codes.txt").read_text(encoding="utf-8").split())
    assert {code for code in MESSAGES if not code.startswith(("field_", "cause_"))} == promised


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_worded(language):
    for template in MESSAGES.values():
        names = re.findall(r"\{(\w+)(:or)?", str(template))
        values = {"count": 2} | {name: ("a", "b") if series else 7 for name, series in names}
        assert not re.search("[{}]", words(language).fill(template, values))
