"""The page's wording: texts name its fields and screens, and nothing that the page lacks."""

from elocuente.core.reasons import N_, Template, error
from elocuente.questions import COMMANDS, load_question
from elocuente.questions.options import SHEET_READING
from elocuente.questions.question import Option
from elocuente.render.language import Front, Words
from elocuente.web.screens import PLACES, SCREENS


@error("""The page could not finish this calculation ({cause}). If the file is very large, use the
    elo command; if not, the fault is ours, so please report it.""")
def page_fault(cause: str) -> None: ...
@error("It has changed or moved since it was chosen. Choose it again.")
def file_changed() -> None: ...
@error("""It is larger than {megabytes} MB, the limit on this page. Split it, or use the elo
    command.""")
def file_too_large_for_page(megabytes: int) -> None: ...


# These texts replace the usual ones, and are keyed by the note's or the error's code.
PAGE_TEXTS: dict[str, Template] = {
    "volatility_assumed": N_(
        "No volatility was given, so a newcomer's is assumed: {volatility}. "
        "It says how erratic the results are."
    ),
    "several_events": N_("These are {count} events, added up as one rating period."),
    "no_games": N_("There are no games. Add one, or paste a page."),
    "rating_missing": N_("Your rating is missing. Give it, or 0 if you have none."),
    "file_is_rating_list": N_(
        "This is FIDE's list of players, and has no games. Choose a tournament's file."
    ),
    "start_missing": N_(
        "Your rating on the list of {month:date} is missing. Give it, or 0 if you had none."
    ),
    "start_of_missing": N_(
        "The rating of {name} on the list of {month:date} is missing. "
        "Give it, or 0 if there was none."
    ),
    "season_k_assumed": N_(
        "The season begins with K {k}, which is assumed. Give K, or {facts} in {>k_factor}."
    ),
    "k_from_file": N_("K {k} is the one that was typed or read for the tournament."),
    "season_stands_in": N_(
        "No {rate} rating is known, so the standard one stands in: {rating}, with K {k}. "
        "If there was one, type it in the tournament."
    ),
    "start_replaced": N_(
        "Another rating than your {rating} is given for the list of {month:date}, among those that "
        "FIDE published. The season begins from that one."
    ),
    "lists_guessed": N_(
        "A list marked ? is guessed: the first one after the event's end and two more days. "
        "To correct it, open the tournament, or paste the table of your FIDE profile."
    ),
    "long_event_undated": N_(
        '"{event:date}" is long, so FIDE rates it month by month. '
        "Its games have no dates, and are rated here as one event: give each its date."
    ),
    "names_not_taken": N_(
        'Some names are like "{name}", but their games are not counted: {names}. '
        "For one that is theirs, add it to the player's other names."
    ),
    "games_differ": N_('In "{event:date}" there is {mine}, and what you gave has {theirs}.'),
    "facts_differ": N_(
        'For "{event:date}", {fact} is {mine:date}, and what you gave has {theirs:date}.'
    ),
    "event_without_date": N_('"{event:date}" has no date. When did it start?'),
    "name_fits_several": N_(
        '"{name}" fits several people: {names}. Give the player more of the name, or a FIDE id.'
    ),
    "rate_from_name": N_(
        'By its name, "{event:date}" is taken to be {rate}. If it is not, change its rate of play.'
    ),
    "ladder_fide_k": N_(
        "K is FIDE's: 40 for the first 30 games and for juniors, then 20, and 10 after reaching "
        "2400. A player who brings a rating is no newcomer."
    ),
    **dict.fromkeys(
        ("ladder_needs_dates", "ladder_as_of_needs_dates", "ladder_setting_needs_dates"),
        N_("This needs a day for every result. Give one to those that have none, in the settings."),
    ),
    "ladder_system_without_teams": N_("Only Elo rates teams. Choose it in the settings."),
    "ladder_namesake": N_(
        'Two players are called "{name}", and are rated apart: the second is shown as "{tagged}".'
    ),
    "ladder_could_be_faster": N_(
        "A ladder of this size is worked out much faster by the elo command."
    ),
}


_ASKED_AS = {
    "my_tournament": "tournament",
    "my_need": "need",
    "my_norm": "norm",
    "event_checks": "check",
    "event_norms": "norm",
    "event_prizes": "report",
}
# These options are set on each player's card, so the screen has no field for them.
_ON_CARDS = {"event_norms": ("federation", "sex")}


class SavedFileFront(Front):
    """The front for files saved from the page, whose readers have no field to set."""

    def option(self, keyword: str, value: str, say: Words) -> str | None:
        return None

    def cure(self, keyword: str, value: str, say: Words) -> None:
        """Return no text, since the page shows each cure as a button."""

    def question(self, function: str, say: Words, export: str = "") -> str:
        if function == "check":  # `check` is a view of the Tournament place.
            return say('"{name}"', name=say("Checks"))
        name = "tournament" if function == "period" else function
        screen = next((each for each in SCREENS if each.questions[0] == name), None)
        if screen is None:
            return f"`elo {COMMANDS[function]}`"
        is_whole_place = name in ("season", "tournament")
        return say('"{name}"', name=say(PLACES[screen.place] if is_whole_place else screen.label))

    def own_text(self, code: str) -> Template | None:
        return PAGE_TEXTS.get(code)


class FieldNames(SavedFileFront):
    """The front that names the fields of the screen that asked."""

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
        if (option := self.labelled.get(keyword)) is None:
            return None
        label = say('"{name}"', name=say(option.label))
        return f"{label}: {say(option.choices[value])}" if value in option.choices else label
