"""A question's options, as Click's."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

import click

from elocuente.cli import texts
from elocuente.core.reasons import N_, Names
from elocuente.core.text import name_list, quoted
from elocuente.questions.question import Option, Takes
from elocuente.render.language import LANGUAGES
from elocuente.render.wording import word_note

_FILES = (Takes.FILE, Takes.FILES, Takes.PATH, Takes.GAMES)
_REST_OF_LINE = (Takes.FILES, Takes.WORDS, Takes.GAMES)

# `main` has read these two already; they are declared so that they are accepted and shown.
LANGUAGE = Option("lang", "|".join(LANGUAGES), N_("The language. By default, the system's."))
JSON = Option("json", help=N_("Answer in JSON, with English keys."), takes=Takes.NOTHING)
FORCE = Option(
    "force", help=N_("Write over files that this command did not write."), takes=Takes.NOTHING
)


def as_arguments(declared: Iterable[Option]) -> Iterator[click.Argument]:
    """One with no `metavar` may be left out."""
    for each in declared:
        if each.takes is not Takes.FIRST_WORD:
            yield click.Argument(
                ["file" if each.takes is Takes.FILE else each.keyword],
                metavar=each.metavar or None,
                required=bool(each.metavar),
                nargs=-1 if each.takes in _REST_OF_LINE else 1,
                shell_complete=partial(_completions, each),
            )


def as_option(declared: Option) -> click.Option:
    is_switch, bare = declared.takes is Takes.NOTHING, declared.bare
    keeps_all = declared.takes in (Takes.FILES, Takes.SEVERAL)
    return click.Option(
        [*declared.all_flags, declared.keyword],
        metavar=declared.metavar or "|".join(declared.choices) or None,
        help=declared.help,
        # False makes Click accept the option with its value left out.
        **({"is_flag": False, "flag_value": bare} if bare else {"is_flag": is_switch or None}),
        multiple=not is_switch,
        callback=None if is_switch or keeps_all else partial(_last, declared),
        expose_value=declared not in (LANGUAGE, JSON),
        shell_complete=partial(_completions, declared),
    )


def with_whole_points(args: Sequence[str], options: Iterable[Option]) -> list[str]:
    """The shell splits `--points 3 1/2` in two."""
    for flag in (each.all_flags[0] for each in options if each.takes is Takes.POINTS):
        if flag in args[:-2] and args[(at := args.index(flag) + 1) + 1].startswith(("1/2", "½")):
            args = [*args[:at], " ".join(args[at : at + 2]), *args[at + 2 :]]
    return list(args)


def with_bare_values(args: Sequence[str], options: Iterable[Option]) -> list[str]:
    """In `--prizes open.trf`, the file is not the option's value."""
    bare = {each.all_flags[0]: each.bare for each in options if each.bare}

    def is_file(word: str) -> bool:
        return "." in word and os.path.isfile(word)  # noqa: PTH113 (pathlib is slow to import)

    pairs = zip_longest(args, args[1:], fillvalue="")
    return [f"{a}={bare[a]}" if a in bare and is_file(after) else a for a, after in pairs]


def _last(declared: Option, ctx: click.Context, _: click.Parameter, values: Names) -> str | None:
    """Click would keep the last in silence."""
    if len(set(values)) > 1 and declared is not LANGUAGE and not ctx.resilient_parsing:
        flag, shown = declared.all_flags[-1], name_list(values)
        if declared.takes in (Takes.ONE, Takes.PATH):
            raise texts.option_repeated(flag=flag, values=shown).at(declared.keyword)
        warning = texts.option_overridden(flag=flag, value=quoted(values[-1]))
        click.echo(word_note(warning, ctx.obj.say), err=True)
    return values[-1] if values else None


def _completions(declared: Option, _ctx: object, _param: object, typed: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    if declared.takes in _FILES:
        return [CompletionItem(typed, type="file")]
    choices = declared.choices or (declared.metavar.split("|") if "|" in declared.metavar else ())
    return [str(each) for each in choices if each.startswith(typed)]
