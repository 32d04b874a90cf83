"""How texts speak on the page: of its fields and screens, and of nothing that it lacks."""

from elocuente.core.reasons import N_, Template
from elocuente.questions import COMMANDS, load_question
from elocuente.questions.options import SHEET_READING
from elocuente.questions.question import Option
from elocuente.render.language import Front, Words
from elocuente.web.screens import PLACES, SCREENS
from elocuente.web.texts import PAGE_TEXTS

_ASKED_AS = {
    "my_tournament": "tournament",
    "my_need": "need",
    "my_norm": "norm",
    "event_checks": "check",
    "event_norms": "norm",
    "event_prizes": "report",
}
# A tournament's file has these for each player, on their card.
_ON_CARDS = {"event_norms": ("federation", "sex")}


class SavedFileFront(Front):
    """A file that is saved from the page is read away from any field."""

    def option(self, keyword: str, value: str, say: Words) -> str | None:
        return None

    def cure(self, keyword: str, value: str, say: Words) -> None:
        """The page has a button for each."""

    def question(self, function: str, say: Words, export: str = "") -> str:
        if function == "check":  # It is a view of the Tournament place.
            return say('"{name}"', name=say("Checks"))
        own = "tournament" if function == "period" else function
        screen = next((each for each in SCREENS if each.questions[0] == own), None)
        if screen is None:
            return f"`elo {COMMANDS[function]}`"
        is_whole_place = own in ("season", "tournament")
        return say('"{name}"', name=say(PLACES[screen.place] if is_whole_place else screen.label))

    def own_text(self, code: str) -> Template | None:
        return PAGE_TEXTS.get(code)


class FieldNames(SavedFileFront):
    """Texts name the fields of the screen that asked."""

    def __init__(self, asked: str, *, of_one_player: bool = False) -> None:
        name = "ladder" if asked.startswith("club_") else _ASKED_AS.get(asked, asked)
        if name in COMMANDS:
            options = tuple(load_question(name).by_keyword.values())
        else:
            options = SHEET_READING if name == "import" else ()
        here = (each for each in options if each.keyword not in _ON_CARDS.get(asked, ()))
        self.labelled: dict[str, Option] = {each.keyword: each for each in here if each.label}
        if asked == "report" and of_one_player:
            self.labelled["k"] = self.labelled["k"].labelled(N_("This player's K"))

    def option(self, keyword: str, value: str, say: Words) -> str | None:
        if (found := self.labelled.get(keyword)) is None:
            return None
        label = say('"{name}"', name=say(found.label))
        return f"{label}: {say(found.choices[value])}" if value in found.choices else label
