"""`elo web`."""

from contextlib import suppress
from threading import Thread

import click

from elocuente.cli.framework import complete_file, current_output, define, option
from elocuente.cli.options import FORCE, LANGUAGE
from elocuente.core.notes import N_
from elocuente.formats.typed.values import whole_number

_HIGHEST_PORT = 65535


@define(
    "web",
    N_("The calculators as a page in your browser. Nothing leaves this computer."),
    examples=["elo web", "elo web --export site"],
    params=[
        option(
            "--port", metavar="N", text=N_("Another port than 8064. Each has its own saved data.")
        ),
        option("--no-open", text=N_("Do not open the browser.")),
        option(
            "--export",
            metavar=N_("FOLDER"),
            text=N_("Write the page as static files, for any web host."),
            shell_complete=complete_file,
        ),
        FORCE,
        LANGUAGE,
    ],
)
def command(port: str | None, no_open: bool, export: str | None, force: bool) -> None:
    # Here, so that `elo --help` does not wait for them.
    import signal
    import webbrowser

    from elocuente.web.export import export_site, site_files
    from elocuente.web.server import DEFAULT_PORT, LOOPBACK, page_server

    say = current_output().say
    if export is not None:
        export_site(export, force=force)
        click.echo(say("The page is in {folder}, ready to publish.", folder=export))
        return
    number = DEFAULT_PORT if port is None else whole_number(port, "port", 0, _HIGHEST_PORT)
    for name in ("SIGTERM", "SIGHUP"):  # so that the server's files are removed
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with suppress(KeyboardInterrupt), page_server(site_files(), number) as server:
        address = f"http://{LOOPBACK}:{server.server_port}/"
        click.echo(say("The page is at {address} (Ctrl-C stops it).", address=address))
        if not no_open:
            # In a thread: a text browser would keep the server from ever starting.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
