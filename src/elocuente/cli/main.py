"""The commands of `elo`, and the entry point that runs one and turns an error into a message."""

import errno
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from threading import Thread

import click

from elocuente import __version__
from elocuente.cli.asking import question_command, with_wildcards_expanded
from elocuente.cli.framework import (
    FORCE,
    HELP_NAMES,
    JSON,
    LANGUAGE,
    Command,
    Group,
    answer_not_written,
    out_of_memory,
)
from elocuente.cli.terminal import Flags, Output, current_output, show_error
from elocuente.core import fields
from elocuente.core.reasons import N_, InputError, cause_of
from elocuente.formats.typed.values import parse_choice, whole_number
from elocuente.questions import COMMANDS
from elocuente.questions.question import Option, OptionKind
from elocuente.render.language import LANGUAGES, Words, system_language

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
ON_WINDOWS = sys.platform == "win32"
_HIGHEST_PORT = 65535
_SHELLS = ("bash", "zsh", "fish")


def _web(port: str | None, no_open: bool, export: str | None, force: bool) -> None:
    # These are imported here, so that `elo --help` does not wait for them.
    import signal
    import webbrowser

    from elocuente.render.saving.files import save_folder
    from elocuente.web.export import site_files
    from elocuente.web.server import DEFAULT_PORT, LOOPBACK, page_server

    say = current_output().say
    if export is not None:
        save_folder(export, site_files().items(), "web", force=force)
        click.echo(say("The page is in {folder}, ready to publish.", folder=export))
        return
    number = DEFAULT_PORT if port is None else whole_number(port, fields.PORT, 0, _HIGHEST_PORT)
    with suppress(KeyboardInterrupt), page_server(site_files(), number) as server:
        for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):  # so that its files are removed
            signal.signal(getattr(signal, name), signal.default_int_handler)
        address = f"http://{LOOPBACK}:{server.server_port}/"
        click.echo(say("The page is at {address} (Ctrl-C stops it).", address=address))
        if not no_open:
            # Without a thread, a text browser would keep the server from ever starting.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _completion(shell: str) -> None:
    from click.shell_completion import shell_complete

    elo = click.get_current_context().find_root()
    chosen = parse_choice(shell, fields.SHELL, _SHELLS)
    shell_complete(elo.command, {}, "elo", "_ELO_COMPLETE", f"{chosen}_source")


def _web_command() -> Command:
    export = N_("Write the page as static files, for any web host.")
    return Command(
        "web",
        N_("The calculators as a page in your browser. Nothing leaves this computer."),
        examples=["elo web", "elo web --export site"],
        options=[
            Option("port", "N", N_("Another port than 8064. Each has its own saved data.")),
            Option("no_open", help=N_("Do not open the browser."), takes=OptionKind.NOTHING),
            Option("export", N_("FOLDER"), export, takes=OptionKind.PATH),
            FORCE,
            LANGUAGE,
        ],
        callback=_web,
    )


def _completion_command() -> Command:
    return Command(
        "completion",
        N_("Print the script for shell completion."),
        form="|".join(_SHELLS),
        examples=['eval "$(elo completion bash)"'],
        arguments=[Option("shell", "SHELL")],
        options=[LANGUAGE],
        callback=_completion,
    )


def _commands(*group: str) -> Iterator[tuple[str, Callable[[], Command]]]:
    """Yield the name and loader of each command in a group, in the registry's order."""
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
    {**dict(_commands()), "web": _web_command, "completion": _completion_command},
    examples=[N_("elo game 1500 1600 win --k 20"), "elo tournament --help"],
    options=[JSON, LANGUAGE],
    context_settings={"help_option_names": HELP_NAMES},
)
_VERSION_HELP = N_("Show the version.")
click.version_option(__version__, message="elo (Elocuente) %(version)s", help=_VERSION_HELP)(elo)


def main(args: Sequence[str]) -> int:
    """Run a command line, show any error, and return the exit status."""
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
        failure = error
    except MemoryError:
        failure = out_of_memory()  # shown below, once the memory is free again
    except KeyboardInterrupt:
        say = output.say
        click.echo(say("Interrupted."), err=True)
        return INTERRUPTED
    else:
        return 0
    show_error(failure, output)
    return BAD_INPUT


def run() -> None:
    """Run `elo` as a process, and handle output that cannot be written."""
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
            status, failure = BAD_INPUT, answer_not_written(cause=cause_of(error))
            with suppress(InputError, OSError):
                show_error(failure, Output(Words(_language(args)), json=False))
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
