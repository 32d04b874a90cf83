"""`elo completion`."""

import click
from click.shell_completion import shell_complete

from elocuente.cli.framework import define
from elocuente.cli.options import LANGUAGE
from elocuente.core.notes import N_
from elocuente.formats.typed.values import parse_choice

_SHELLS = ("bash", "zsh", "fish")


@define(
    "completion",
    N_("Print the script for shell completion."),
    form="|".join(_SHELLS),
    examples=['eval "$(elo completion bash)"'],
    params=[click.Argument(["shell"]), LANGUAGE],
)
def command(shell: str) -> None:
    elo = click.get_current_context().find_root().command
    shell_complete(
        elo, {}, "elo", "_ELO_COMPLETE", f"{parse_choice(shell, 'shell', _SHELLS)}_source"
    )
