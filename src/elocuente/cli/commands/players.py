"""`elo players`. Each command loads its own part, so that `find` starts fast."""

from typing import Any

import click

from elocuente.cli.framework import Group, choice, complete_file, current_output, define, option
from elocuente.cli.options import OUTPUT, source
from elocuente.cli.terminal import progress_bar, show
from elocuente.core.games import Rate
from elocuente.core.notes import N_


@define(
    "import",
    N_("Make the index from a list that you downloaded from FIDE. It may be a zip, TXT or XML."),
    form=N_("FILE"),
    examples=["elo players import players_list.zip"],
    params=[
        click.Argument(["file"], metavar=N_("FILE"), shell_complete=complete_file),
        choice("--rate", among=Rate, text=N_("A one-rate list's rate, if its name does not say.")),
        option("--month", metavar=N_("YYYY-MM"), text=N_("The list's month. By default, its own.")),
        *OUTPUT,
    ],
)
def _import(file: str, **request: Any) -> None:
    from elocuente.questions.import_players.answer import import_players

    say = current_output().say
    with progress_bar(say("Importing the list")) as advance:
        result = import_players(source(file), progress=advance, **request)
    show(result)


@define(
    "update",
    N_("Download FIDE's current list and make the index from it."),
    params=[
        option("--url", metavar="URL", text=N_("Download from this address instead.")),
        *OUTPUT,
    ],
)
def _update(url: str | None) -> None:
    from elocuente.questions.update_players.answer import update_players

    say = current_output().say
    with progress_bar(say("Downloading and importing")) as advance:
        result = update_players(url=url, progress=advance)
    show(result)


@define(
    "find",
    N_("Search the index by name or FIDE id."),
    form=N_("TEXT"),
    examples=["elo players find carlsen magnus", "elo players find 2016192"],
    params=[
        click.Argument(["text"], nargs=-1),
        option("--limit", metavar="N", text=N_("Show up to N players. By default, 20.")),
        *OUTPUT,
    ],
)
def _find(text: tuple[str, ...], limit: str | None) -> None:
    from elocuente.questions.find_players.answer import USUAL_LIMIT, find_players

    show(find_players(" ".join(text), limit=USUAL_LIMIT if limit is None else limit))


command = Group(
    "players",
    commands=[_import, _update, _find],
    help=N_("Keep FIDE's list at hand. Then an id or a name works in place of a rating."),
    examples=["elo players update", "elo game id:1503014 id:2016192 1"],
    params=list(OUTPUT),
)
