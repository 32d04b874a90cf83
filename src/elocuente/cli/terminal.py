"""Writes answers, errors and progress to the terminal, or to a pipe or file."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import click

from elocuente.cli.aliases import with_local_command
from elocuente.core.reasons import InputError
from elocuente.core.text import printable
from elocuente.questions import COMMANDS
from elocuente.questions.question import Option
from elocuente.render.document import Block, Chart
from elocuente.render.json_data import as_data, error_data
from elocuente.render.language import Front, Words
from elocuente.render.text import as_text
from elocuente.render.wording import word_error

_WIDEST_PROSE = 100
_VIRTUAL_TERMINAL = 4  # a mode of Windows' console
_STYLES: dict[str, dict[str, Any]] = {
    "strong": {"bold": True},
    "faint": {"dim": True},
    "good": {"bold": True, "fg": "green"},
    "bad": {"bold": True, "fg": "red"},
}


class Flags(Front):
    """The front whose texts name the flags of the running command."""

    def __init__(self) -> None:
        self.options: Mapping[str, Option] = {}

    def option(self, keyword: str, value: str, say: Words) -> str | None:
        declared = self.options.get(keyword)
        return declared and f"{declared.all_flags[0]} {value}".strip()

    def cure(self, keyword: str, value: str, say: Words) -> str | None:
        # Double quotes serve every shell, until the value has a sign that they leave active.
        typed = (
            shlex.quote(each) if re.search(r'["$`\\]|!(?!=)', each) else f'"{each}"'
            for each in value.split("\n")
        )
        return " ".join(filter(None, (self.option(keyword, each, say) for each in typed)))

    def question(self, function: str, say: Words, export: str = "") -> str:
        file = say("FILE")
        saving = f" {file} --{export.replace('_', '-')} club.csv" if export else ""
        return f"`{with_local_command(f'elo {COMMANDS[function]}', say.language)}{saving}`"

    def own_text(self, code: str) -> None:
        return None


class Output(NamedTuple):
    """The answer's language and format, which are known before the command line is parsed."""

    say: Words
    json: bool


def current_output() -> Output:
    output: Output = click.get_current_context().obj
    return output


def show(result: object, text: Callable[[], str]) -> None:
    output = current_output()
    if output.json:
        _write_json(as_data(result, output.say))
    else:
        click.echo(text(), color=_is_terminal() and _takes_colour())


def terminal_text(blocks: Iterable[Block]) -> str:
    if not _takes_unicode():  # A chart's bars would come out as question marks.
        blocks = (block for block in blocks if not isinstance(block, Chart))
    if not _is_terminal():
        return as_text(blocks)
    width = min(os.get_terminal_size().columns or _WIDEST_PROSE, _WIDEST_PROSE)
    return as_text(blocks, width, _paint)


def show_error(error: InputError, output: Output) -> None:
    say = output.say
    lines = say("Error: {text}", text=word_error(error, say)).split("\n")
    click.echo("\n  ".join(map(printable, lines)), err=True)
    if output.json:
        _write_json(error_data(error, say))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Show a bar, and yield a function to call with the share that is done, from 0 to 1."""
    hidden = not (sys.stderr and sys.stderr.isatty())
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=hidden, width=0) as bar:
        yield lambda share: bar.update(int(100 * share) - bar.pos)


def _paint(text: str, role: str) -> str:
    return click.style(text, **_STYLES[role])


def _is_terminal() -> bool:
    if sys.stdout is None or not sys.stdout.isatty():
        return False
    try:
        os.get_terminal_size()
    except OSError:  # Windows calls NUL a terminal too.
        return False
    return True


def _takes_colour() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        # The classic console prints the escapes as text, until it is told to obey them.
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(1))
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        return bool(kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL))
    return True


def _takes_unicode() -> bool:
    # A stream in memory has no encoding, and takes any text.
    return sys.stdout is not None and (sys.stdout.encoding or "utf-8").lower() == "utf-8"


def _write_json(data: object) -> None:
    import json

    # Escapes are the same JSON in every encoding. Indenting is for people, and is ten times slower.
    is_terminal = _is_terminal()
    unicode = is_terminal and _takes_unicode()
    text = json.dumps(data, ensure_ascii=not unicode, indent=2 if is_terminal else None)
    click.echo("\n".join(map(printable, text.split("\n"))))
