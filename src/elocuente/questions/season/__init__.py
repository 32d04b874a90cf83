"""The `season` question: a player's rating now and on the next list, and the way to a target."""

from elocuente.core.reasons import N_
from elocuente.questions import options
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.questions.season import layout
from elocuente.questions.season.answer import season
from elocuente.questions.season.exports import EXPORTS
from elocuente.questions.season.result import SeasonResult, SquadResult
from elocuente.questions.shared.norms.facts import NORM_FACTS

_SQUAD_HELP = N_("A sheet of players: name and, if known, id, rating, born and aliases.")
_MONTH_HELP = N_("The list that RATING is on. By default, the one in force at the first game.")
_AS_OF_HELP = N_("The day on which the season is looked at. By default, today.")
_PLAYER_HELP = N_("The player, in files of whole tournaments. Repeat it for a squad.")
_PREFER_HELP = N_("The file that is right, where two disagree about a game.")
_NORM_HELP = N_("An earlier norm: its title, games and date, as IM:10:2024-08-15. Repeat it.")
_RATE_HELP = N_("The rate of play that leads, and that RATING is for. By default, standard.")

QUESTION = Question[SeasonResult | SquadResult](
    season,
    N_(
        "A rating from list to list, for one player or a squad. "
        "Give any mix of sheets, pasted pages, tournament files and folders."
    ),
    layout.blocks,
    folds_working=True,
    exports=EXPORTS,
    form=N_("[RATING] FILE…"),
    examples=[
        N_("elo season 1850 games.csv --born 2010 --target 2000 -o season.csv"),
        N_("elo season tournaments --squad juniors.csv -o squad.xlsx"),
    ],
    arguments=options.RATING_AND_GAMES,
    options=[
        Option("month", N_("YYYY-MM"), _MONTH_HELP),
        Option("as_of", N_("YYYY-MM-DD"), _AS_OF_HELP),
        Option("since", N_("YYYY-MM-DD"), N_("Also give the figures of the games since that day.")),
        options.EVENT._replace(help=N_("Also give the figures of that event.")),
        options.TARGET,
        options.PLAYER._replace(help=_PLAYER_HELP, takes=OptionKind.SEVERAL),
        Option("squad", N_("FILE"), _SQUAD_HELP, takes=OptionKind.FILES),
        *options.OWN_K,
        *NORM_FACTS[:2],
        Option("title", N_("TITLE"), N_("The title that the player holds already.")),
        Option("norm", N_("NORM"), _NORM_HELP, takes=OptionKind.SEVERAL),
        options.RATE._replace(help=_RATE_HELP),
        options.FROM,
        Option("prefer", N_("FILE"), _PREFER_HELP, takes=OptionKind.SEVERAL),
        *options.SHEET_READING,
        options.DATE._replace(help=N_("The start of any event that has no date.")),
    ],
)
