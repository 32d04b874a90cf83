"""Writing to the terminal, or to whatever stands in its place."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from elocuente.cli.framework import Output, current_output
from elocuente.core.errors import InputError
from elocuente.core.text import printable
from elocuente.render.document import lay_out
from elocuente.render.text import as_text
from elocuente.render.wording import word_error

_WIDEST_PROSE = 100
_STYLES: dict[str, dict[str, Any]] = {
    "strong": {"bold": True},
    "faint": {"dim": True},
    "good": {"bold": True, "fg": "green"},
    "bad": {"bold": True, "fg": "red"},
}


def show(result: object) -> None:
    output = current_output()
    if output.json:
        from elocuente.render.json_data import as_data

        _write_json(as_data(result, output.say))
        return
    blocks = lay_out(result, output.say)
    if not _for_a_person():
        click.echo(as_text(blocks))
        return
    width = min(os.get_terminal_size().columns or _WIDEST_PROSE, _WIDEST_PROSE)
    coloured = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    click.echo(as_text(blocks, width, _paint), color=coloured)


def show_error(error: InputError, output: Output) -> None:
    say = output.say
    click.echo(printable(say("Error: {text}", text=word_error(error, say))), err=True)
    if output.json:
        from elocuente.render.json_data import error_data

        _write_json(error_data(error, say))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done, from 0 to 1."""
    hidden = not (sys.stderr and sys.stderr.isatty())
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=hidden, width=0) as bar:
        yield lambda share: bar.update(int(100 * share) - bar.pos)


def _paint(text: str, role: str) -> str:
    return click.style(text, **_STYLES[role])


def _for_a_person() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def _write_json(data: object) -> None:
    import json

    # Escapes are the same JSON in every encoding. Indenting is for people, and is ten times slower.
    for_person = _for_a_person()
    unicode = for_person and sys.stdout.encoding.lower() == "utf-8"
    text = json.dumps(data, ensure_ascii=not unicode, indent=2 if for_person else None)
    click.echo("\n".join(map(printable, text.split("\n"))))
