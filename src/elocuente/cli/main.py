"""The entry point: it settles the language, runs a command, and turns trouble into a message."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from elocuente import __version__
from elocuente.cli.framework import HELP_NAMES, Group, Output, option
from elocuente.cli.options import OUTPUT
from elocuente.cli.terminal import show_error
from elocuente.core.errors import InputError, cause_of
from elocuente.core.notes import N_
from elocuente.formats.typed.values import parse_choice
from elocuente.render.language import LANGUAGES, system_language, words

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

_CALCULATORS = "game tournament period performance k first need norm"
COMMANDS = f"{_CALCULATORS} report players ladder glicko web completion".split()


def _show_version(ctx: click.Context, _param: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        click.echo(f"elo (Elocuente) {__version__}")
        ctx.exit()


elo = Group(
    "elo",
    lazy=COMMANDS,
    help=N_("A chess rating calculator that gives FIDE's figure and explains it."),
    examples=[N_("elo game 1500 1600 win --k 20"), "elo tournament --help"],
    params=[
        *OUTPUT,
        option(
            "--version",
            text=N_("Show the version."),
            callback=_show_version,
            is_eager=True,
            expose_value=False,
        ),
    ],
    context_settings={"help_option_names": HELP_NAMES},
)


def main(args: Sequence[str]) -> int:
    output = Output(words(system_language()), json="--json" in args)
    try:
        output.say = words(_language(args))
        if instruction := os.environ.get("_ELO_COMPLETE"):
            from click.shell_completion import shell_complete

            return shell_complete(elo, {"obj": output}, "elo", "_ELO_COMPLETE", instruction)
        with elo.make_context("elo", list(args), obj=output) as ctx:
            elo.invoke(ctx)
    except click.exceptions.Exit as done:
        return done.exit_code
    except InputError as error:
        trouble = error
    except MemoryError:
        trouble = InputError("out_of_memory")  # shown below, once the memory is free again
    except KeyboardInterrupt:
        say = output.say
        click.echo(say("Interrupted."), err=True)
        return INTERRUPTED
    else:
        return 0
    show_error(trouble, output)
    return BAD_INPUT


def run() -> None:
    if sys.stdout is not None:
        # Buffered, or what does not fit on a full disk would be dropped without an error.
        encoding = sys.stdout.encoding
        sys.stdout = open(1, "w", encoding=encoding, errors="replace", closefd=False)  # noqa: SIM115
    args = sys.argv[1:]
    try:
        sys.exit(main(args))
    except BrokenPipeError:
        status = PIPE_CLOSED
    except OSError as error:
        if error.filename is not None:
            raise
        status, trouble = BAD_INPUT, InputError("answer_not_written", cause=cause_of(error))
        with suppress(InputError, OSError):
            show_error(trouble, Output(words(_language(args)), json=False))
    os._exit(status)  # On its way out, Python would try the stream that failed once more.


def _language(args: Sequence[str]) -> str:
    asked = None
    for before, word in zip(["", *args], args, strict=False):
        if before == "--lang":
            asked = word
        elif word.startswith("--lang="):
            asked = word.partition("=")[2]
    return system_language() if asked is None else parse_choice(asked, "lang", LANGUAGES)
