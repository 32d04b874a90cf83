"""Programs rely on the codes of notes and errors, and people on their texts."""

import datetime
import inspect
import json
import re
import typing
from decimal import Decimal

import pytest

import elocuente
from elocuente.cli.terminal import Flags
from elocuente.core import fields
from elocuente.core.games import Rate
from elocuente.core.reasons import Field, InputError, Keyword, Note, Phrase, Reason
from elocuente.questions import COMMANDS, load_question
from elocuente.render.language import LANGUAGES, Front, Words
from elocuente.render.wording import word_error, word_note
from elocuente.systems.fide import texts
from elocuente.web.bridge import answer
from elocuente.web.bridge.front import PAGE_TEXTS, FieldNames
from tests.support import elo, elo_json, modules

REASONS = {each for module in modules() for each in vars(module).values() if type(each) is Reason}
OPTIONS = {name for each in COMMANDS for name in load_question(each).by_keyword}
SAMPLES = {
    int: 2,
    float: 0.5,
    Decimal: Decimal("1.50"),
    str: "text",
    object: "text",
    datetime.date: datetime.date(2026, 3, 1),
    Rate: Rate.RAPID,
    Note: texts.starred(),
    Phrase: Phrase("Each day"),
    Keyword: Keyword("k"),
    Field: fields.K,
    InputError: InputError("text"),
}


def sample(kind):
    inner = typing.get_args(kind)
    if typing.get_origin(kind) is tuple:
        return sample(inner[0]), sample(inner[0])
    return sample(inner[0]) if inner else SAMPLES[kind]


def test_each_code_has_one_meaning():
    assert len({each.code for each in REASONS}) == len(REASONS)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("front", [Front(), Flags(), FieldNames("need")], ids=type)
def test_every_reason_is_worded_from_the_values_that_it_declares(language, front):
    for reason in REASONS:
        declared = inspect.signature(reason.declaration).parameters.values()
        values = {each.name: sample(each.annotation) for each in declared}
        for count in (1, 2):
            made = reason(**values | ({"count": count} if "count" in values else {}))
            word = word_note if isinstance(made, Note) else word_error
            text = word(made, Words(language, front))
            assert not re.search(r"[{}]|--(?!help|club-sheet club)[a-z]|\(\)(?!`)", text), text
            assert language == "en" or text != word(made, Words("en", front)) or len(text) < 20


def test_every_cure_names_an_option_or_a_question_that_exists():
    templates = " ".join(str(each.template) for each in REASONS)
    named = {name for names in re.findall(r"\{@([\w,]+)", templates) for name in names.split(",")}
    commands_own = {"example", "force", "output", "players_sheet", "port"}
    assert named - OPTIONS == commands_own
    assert set(re.findall(r"\{>(\w+)", templates)) <= COMMANDS.keys()


def test_the_pages_own_texts_stand_in_for_real_ones():
    assert PAGE_TEXTS.keys() <= {each.code for each in REASONS}


def test_a_reason_cannot_be_made_without_its_values():
    with pytest.raises(TypeError, match="peak"):
        texts.k_top()


def test_each_front_names_the_cure_in_its_own_way():
    def k_note(notes):
        return next(each["text"] for each in notes if each["code"] == "k_assumed")

    def on_the_page(language):
        request = {"question": "game", "args": {"rating": "1500", "opponent": "1600"}}
        return json.loads(answer(json.dumps(request | {"lang": language})))["answer"]["notes"]

    assert "(--born, --games, --peak)" in k_note(elo_json("game", 1500, 1600)["notes"])
    assert "(born=…, games_played=…, peak=…)" in elocuente.game(1500, 1600).notes[0].text
    assert 'Set your K ("Your K")' in k_note(on_the_page("en"))
    assert "(«Tu K»)" in k_note(on_the_page("es"))


def test_an_error_names_a_value_and_a_question_in_each_fronts_way():
    assert "(--method logistic)" in elo("game", "1500.5", 1600).err
    assert "(`elo first`)" in elo("game", "unrated", 1600).err
    for rating, cure in (("1500.5", '(method="logistic")'), ("unrated", "(`first_rating()`)")):
        with pytest.raises(elocuente.InputError) as caught:
            elocuente.game(rating, 1600)
        assert cure in str(caught.value)
        assert cure in elocuente.explain(caught.value, "es")


def test_a_cure_that_the_question_does_not_have_is_left_out():
    assert elo("k", "1500.5").err.endswith("textbook formula.\n")


def test_a_glicko_rating_far_out_of_range():
    assert "cannot be the opponent's rating" in elo("glicko", "1500/200", "9999999/30:1").err
