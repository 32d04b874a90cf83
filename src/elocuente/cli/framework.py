"""Click, made to speak the user's language: its help and its complaints are worded here.

Every value reaches `answers` as the text that was typed, so that the command, the page and the
library read it alike.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any

import click

from elocuente.core.errors import InputError
from elocuente.core.notes import N_
from elocuente.core.text import quoted
from elocuente.render.language import Words

HELP_NAMES = ["-h", "--help"]


class Output:
    """The language and the form of the answer. They are known before the line is parsed."""

    def __init__(self, say: Words, *, json: bool) -> None:
        self.say = say
        self.json = json


def current_output() -> Output:
    output: Output = click.get_current_context().obj
    return output


class Command(click.Command):
    """`help`, `form`, `examples` and the options' texts are marked, and translated when shown."""

    allow_extra_args = True

    def __init__(
        self, *args: Any, form: str = "", examples: Sequence[str] = (), **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.form = form
        self.examples = examples

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            rest = super().parse_args(ctx, list(args))
        except click.NoSuchOption as error:
            if re.match(r"-[\d.,]", error.option_name) and not ctx.ignore_unknown_options:
                ctx.ignore_unknown_options = True  # a negative number is a value
                return self.parse_args(ctx, args)
            raise self._complaint(error, ctx) from None
        except click.UsageError as error:
            raise self._complaint(error, ctx) from None
        if rest and not ctx.resilient_parsing and not isinstance(self, click.Group):
            raise InputError("extra_arguments", value=quoted(" ".join(rest)), usage=self._form(ctx))
        return rest

    def _complaint(self, error: click.UsageError, ctx: click.Context) -> InputError:
        command = ctx.command_path
        if isinstance(error, click.NoSuchOption):
            name = quoted(error.option_name)
            from difflib import get_close_matches

            # Click's own guesses count the dashes as a likeness, and so offer --json for --born.
            known = {
                flag.lstrip("-"): flag
                for each in self.params
                for flag in each.opts
                if flag[0] == "-"
            }
            if close := get_close_matches(name.lstrip("-"), known, cutoff=0.7):
                return InputError(
                    "misspelt_option", value=name, choices=tuple(map(known.get, close))
                )
            return InputError("unknown_option", value=name, command=command)
        if isinstance(error, click.BadOptionUsage):
            flags = [
                n for p in self.get_params(ctx) if getattr(p, "is_flag", False) for n in p.opts
            ]
            code = "option_takes_no_value" if error.option_name in flags else "option_needs_value"
            return InputError(code, value=error.option_name, command=command)
        if isinstance(error, click.MissingParameter) and error.param is not None:
            name = ctx.obj.say(error.param.human_readable_name)
            return InputError(
                "argument_missing", field=error.param.name, value=name, usage=self._form(ctx)
            )
        return InputError("bad_usage", usage=self._form(ctx))

    def _form(self, ctx: click.Context) -> str:
        say: Words = ctx.obj.say
        parts = (ctx.command_path, self.form and say(self.form), say("[OPTIONS]"))
        return " ".join(part for part in parts if part)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        say: Words = ctx.obj.say
        formatter.write(say("Usage:") + f" {self._form(ctx)}\n\n")
        formatter.write_text(say(str(self.help)))
        sections = (
            (say("Commands"), self._command_rows(ctx, say)),
            (say("Options"), self._option_rows(ctx, say)),
        )
        for title, rows in sections:
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)
        if self.examples:
            with formatter.section(say("Examples")):
                formatter.write("".join(f"  {say(example)}\n" for example in self.examples))

    def _command_rows(self, ctx: click.Context, say: Words) -> list[tuple[str, str]]:
        return []

    def _option_rows(self, ctx: click.Context, say: Words) -> list[tuple[str, str]]:
        rows = [
            (
                ", ".join(each.opts) + (f" {say(each.metavar)}" if each.metavar else ""),
                say(str(each.help)),
            )
            for each in self.params
            if isinstance(each, click.Option)
        ]
        return [*rows, (", ".join(HELP_NAMES), say("Show this help."))]


class Group(Command, click.Group):
    """Holds commands; those named in `lazy` are imported from `cli.commands` only when used."""

    def __init__(self, *args: Any, lazy: Sequence[str] = (), **kwargs: Any) -> None:
        super().__init__(*args, form=N_("COMMAND …"), **kwargs)
        self.lazy = lazy

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.lazy, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.lazy:
            return self.commands.get(cmd_name)
        found: click.Command = import_module(f"elocuente.cli.commands.{cmd_name}").command
        return found

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        names = self.list_commands(ctx)
        words = [
            each
            for before, each in zip(["", *args], args, strict=False)
            if not each.startswith("-") and before != "--lang"
        ]
        if not words:
            return super().parse_args(ctx, [*args, "--help"])
        # Options work anywhere on the line, so those before the command are moved behind it.
        name = next((each for each in words if each in names), None) if args[0][:1] == "-" else None
        name = name or words[0]
        if name not in names:
            raise InputError("unknown_command", value=quoted(name), choices=tuple(names))
        place = args.index(name)
        return super().parse_args(ctx, [name, *args[:place], *args[place + 1 :]])

    def _command_rows(self, ctx: click.Context, say: Words) -> list[tuple[str, str]]:
        commands = ((name, self.get_command(ctx, name)) for name in self.list_commands(ctx))
        return [
            (name, say(str(each.help)).partition(". ")[0].rstrip(".") + ".")
            for name, each in commands
            if each is not None
        ]


def define(
    name: str,
    summary: str,
    *,
    form: str = "",
    examples: Sequence[str] = (),
    params: Iterable[click.Parameter] = (),
    kind: type[Command] = Command,
) -> Callable[[Callable[..., None]], Command]:
    """Makes a command of a function. The list of commands shows the summary's first sentence."""
    return lambda callback: kind(
        name, callback=callback, params=list(params), help=summary, form=form, examples=examples
    )


def option(*names: str, metavar: str | None = None, text: str, **more: Any) -> click.Option:
    """With no `metavar` it is a flag."""
    # Never is_flag=False, which makes Click accept the option with its value left out.
    return click.Option(names, metavar=metavar, help=text, is_flag=metavar is None or None, **more)


def choice(*names: str, among: Iterable[str], text: str, **more: Any) -> click.Option:
    """The choices are shown and completed here, and checked by `answers`."""
    choices = [str(each) for each in among]
    return option(
        *names,
        metavar="|".join(choices),
        text=text,
        shell_complete=lambda _ctx, _param, typed: [c for c in choices if c.startswith(typed)],
        **more,
    )


def complete_file(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    return [CompletionItem(typed, type="file")]
