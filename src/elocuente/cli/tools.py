"""The commands that answer no question: `elo web` and `elo completion`."""

from contextlib import suppress
from threading import Thread

import click

from elocuente.cli.framework import Command
from elocuente.cli.parameters import FORCE, LANGUAGE
from elocuente.cli.terminal import current_output
from elocuente.core import fields
from elocuente.core.reasons import N_
from elocuente.formats.typed.values import parse_choice, whole_number
from elocuente.questions.question import Option, Takes

_HIGHEST_PORT = 65535
_SHELLS = ("bash", "zsh", "fish")


def _web(port: str | None, no_open: bool, export: str | None, force: bool) -> None:
    # Here, so that `elo --help` does not wait for them.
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
            # In a thread: a text browser would keep the server from ever starting.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _completion(shell: str) -> None:
    from click.shell_completion import shell_complete

    elo = click.get_current_context().find_root()
    chosen = parse_choice(shell, fields.SHELL, _SHELLS)
    shell_complete(elo.command, {}, "elo", "_ELO_COMPLETE", f"{chosen}_source")


def web_command() -> Command:
    export = N_("Write the page as static files, for any web host.")
    return Command(
        "web",
        N_("The calculators as a page in your browser. Nothing leaves this computer."),
        examples=["elo web", "elo web --export site"],
        options=[
            Option("port", "N", N_("Another port than 8064. Each has its own saved data.")),
            Option("no_open", help=N_("Do not open the browser."), takes=Takes.NOTHING),
            Option("export", N_("FOLDER"), export, takes=Takes.PATH),
            FORCE,
            LANGUAGE,
        ],
        callback=_web,
    )


def completion_command() -> Command:
    return Command(
        "completion",
        N_("Print the script for shell completion."),
        form="|".join(_SHELLS),
        examples=['eval "$(elo completion bash)"'],
        arguments=[Option("shell", "SHELL")],
        options=[LANGUAGE],
        callback=_completion,
    )
