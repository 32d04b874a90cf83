"""The entry point: it settles the language, runs a command, and turns trouble into a message."""

import errno
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

import click

from elocuente import __version__
from elocuente.cli import texts
from elocuente.cli.asking import question_command
from elocuente.cli.framework import HELP_NAMES, Command, Group
from elocuente.cli.parameters import JSON, LANGUAGE
from elocuente.cli.terminal import Flags, Output, show_error
from elocuente.cli.tools import completion_command, web_command
from elocuente.cli.words import with_wildcards_expanded
from elocuente.core import fields
from elocuente.core.reasons import N_, InputError, cause_of
from elocuente.formats.typed.values import parse_choice
from elocuente.questions import COMMANDS
from elocuente.render.language import LANGUAGES, Words, system_language

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
ON_WINDOWS = sys.platform == "win32"


def _commands(*group: str) -> Iterator[tuple[str, Callable[[], Command]]]:
    """Those whose name starts with the group's, in the registry's order."""
    for name, line in COMMANDS.items():
        *path, last = line.split()
        if tuple(path) == group:
            yield last, partial(question_command, name)
        elif not group:
            yield "players", _players


def _players() -> Group:
    return Group(
        "players",
        N_("Keep FIDE's list at hand. Then an id or a name works in place of a rating."),
        dict(_commands("players")),
        examples=["elo players update", "elo game id:1503014 id:2016192 1"],
        options=[JSON, LANGUAGE],
    )


elo = Group(
    "elo",
    N_("A chess rating calculator that gives FIDE's figure and explains it."),
    {**dict(_commands()), "web": web_command, "completion": completion_command},
    examples=[N_("elo game 1500 1600 win --k 20"), "elo tournament --help"],
    options=[JSON, LANGUAGE],
    context_settings={"help_option_names": HELP_NAMES},
)
_VERSION_HELP = N_("Show the version.")
click.version_option(__version__, message="elo (Elocuente) %(version)s", help=_VERSION_HELP)(elo)


def main(args: Sequence[str]) -> int:
    output = Output(Words(system_language(), Flags()), "--json" in args)
    try:
        output = output._replace(say=Words(_language(args), Flags()))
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
        trouble = texts.out_of_memory()  # shown below, once the memory is free again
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
    args = with_wildcards_expanded(sys.argv[1:]) if ON_WINDOWS else sys.argv[1:]
    try:
        sys.exit(main(args))
    except OSError as error:
        if error.filename is not None:
            raise
        if _is_closed_pipe(error):
            status = PIPE_CLOSED
        else:
            status, trouble = BAD_INPUT, texts.answer_not_written(cause=cause_of(error))
            with suppress(InputError, OSError):
                show_error(trouble, Output(Words(_language(args)), json=False))
    os._exit(status)  # On its way out, Python would try the stream that failed once more.


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (ON_WINDOWS and error.errno == errno.EINVAL)


def _language(args: Sequence[str]) -> str:
    asked = None
    for before, word in zip(["", *args], args, strict=False):
        if before == "--lang":
            asked = word
        elif word.startswith("--lang="):
            asked = word.partition("=")[2]
    return system_language() if asked is None else parse_choice(asked, fields.LANG, LANGUAGES)
