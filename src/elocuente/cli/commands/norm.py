"""`elo norm`."""

from typing import Any

from elocuente.cli import options
from elocuente.cli.framework import choice, define
from elocuente.cli.norm_options import NORM_FACTS, ROUNDS
from elocuente.cli.terminal import show
from elocuente.core.errors import InputError
from elocuente.core.notes import N_
from elocuente.questions.norm.answer import norm
from elocuente.systems.fide.norms.requirements import TITLES


@define(
    "norm",
    N_(
        "Check GM, IM, WGM and WIM norms. FILE is a tournament, or a sheet with the columns "
        "opponent_rating, title, federation and result. Without --player, a tournament gives "
        "everyone who made a norm or still can."
    ),
    form=N_("FILE"),
    examples=[
        N_("elo norm games.csv --federation ESP --sex f --event-kind swiss"),
        N_("elo norm open.trf --player Quiroga"),
    ],
    params=[
        options.WORDS,
        choice("--title", among=TITLES, text=N_("The one norm to explain, or to look for.")),
        *NORM_FACTS,
        ROUNDS,
        *options.FROM_FILE,
        *options.RULES,
        *options.OUTPUT,
    ],
)
def command(words: tuple[str, ...], files: tuple[str, ...], **request: Any) -> None:
    games, sources = options.games_and_files(words, files)
    if len(sources) > 1:
        raise InputError("norm_of_several_files", field="file")
    if not sources and not games:
        raise InputError("norm_file_missing", field="file")
    show(norm(sources[0] if sources else None, games=games, **request))
