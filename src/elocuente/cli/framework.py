"""Click, made to speak the user's language: its help and its complaints are worded here.

Every value reaches a question as the text that was typed, so that the command, the page and the
library read it alike.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import click

from elocuente.cli import texts
from elocuente.cli.aliases import command_name, in_language, names_of
from elocuente.cli.parameters import as_arguments, as_option, with_bare_values, with_whole_points
from elocuente.core.reasons import N_, InputError
from elocuente.core.text import quoted
from elocuente.questions.question import Option
from elocuente.render.language import Words

HELP_NAMES = ["-h", "--help"]


class Command(click.Command):
    """`summary`, `form`, `examples` and the options' texts are translated when shown."""

    allow_extra_args = True

    def __init__(
        self,
        name: str,
        summary: str,
        *,
        form: str = "",
        examples: Sequence[str] = (),
        arguments: Sequence[Option] = (),
        options: Sequence[Option] = (),
        **kwargs: Any,
    ) -> None:
        params = [*as_arguments(arguments), *map(as_option, options)]
        super().__init__(name, help=summary, params=params, **kwargs)
        self.options = options
        self.form = form
        self.examples = examples

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.obj.say.front.options = {each.keyword: each for each in self.options}
        try:
            whole = with_whole_points(args, self.options)
            rest = super().parse_args(ctx, with_bare_values(whole, self.options))
        except click.NoSuchOption as error:
            if re.match(r"-[\d.,]", error.option_name) and not ctx.ignore_unknown_options:
                ctx.ignore_unknown_options = True  # a negative number is a value
                return self.parse_args(ctx, args)
            raise self._complaint(error, ctx) from None
        except click.UsageError as error:
            raise self._complaint(error, ctx) from None
        if rest and not ctx.resilient_parsing and not isinstance(self, click.Group):
            raise texts.extra_arguments(value=quoted(" ".join(rest)), usage=self._form(ctx))
        return rest

    def _complaint(self, error: click.UsageError, ctx: click.Context) -> InputError:
        command = ctx.command_path
        if isinstance(error, click.NoSuchOption):
            name = quoted(error.option_name)
            from difflib import get_close_matches

            # Click's own guesses count the dashes as a likeness, and so offer --json for --born.
            flags = (flag for each in self.params for flag in each.opts if flag[0] == "-")
            known = {flag.lstrip("-"): flag for flag in flags}
            if close := get_close_matches(name.lstrip("-"), known, cutoff=0.7):
                return texts.misspelt_option(value=name, choices=tuple(map(known.get, close)))
            return texts.unknown_option(value=name, command=command)
        if isinstance(error, click.BadOptionUsage):
            switches = (each for each in self.get_params(ctx) if getattr(each, "is_flag", False))
            if any(error.option_name in each.opts for each in switches):
                return texts.option_takes_no_value(value=error.option_name)
            return texts.option_needs_value(value=error.option_name, command=command)
        if isinstance(error, click.MissingParameter) and error.param is not None:
            name = ctx.obj.say(error.param.human_readable_name)
            return texts.argument_missing(value=name, usage=self._form(ctx)).at(error.param.name)
        return texts.bad_usage(usage=self._form(ctx))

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
                for example in self.examples:
                    formatter.write(f"  {in_language(say(example), say.language)}\n")

    def _command_rows(self, ctx: click.Context, say: Words) -> list[tuple[str, str]]:
        return []

    def _option_rows(self, ctx: click.Context, say: Words) -> list[tuple[str, str]]:
        rows = []
        for each in self.params:
            if isinstance(each, click.Option):
                value = f" {say(each.metavar)}" if each.metavar else ""
                rows.append((", ".join(each.opts) + value, say(str(each.help))))
        return [*rows, (", ".join(HELP_NAMES), say("Show this help."))]


class Group(Command, click.Group):
    """Holds commands, each of which is made only when it is used."""

    def __init__(
        self, name: str, summary: str, makers: Mapping[str, Callable[[], Command]], **kwargs: Any
    ) -> None:
        super().__init__(name, summary, form=N_("COMMAND …"), **kwargs)
        self.makers = makers

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.makers)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        make = self.makers.get(command_name(cmd_name))
        return make() if make else None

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
        candidates = words if args[0].startswith("-") else words[:1]
        name = next((each for each in candidates if command_name(each) in names), None)
        if name is None:
            raise texts.unknown_command(value=quoted(words[0]), choices=tuple(names))
        place = args.index(name)
        return super().parse_args(ctx, [name, *args[:place], *args[place + 1 :]])

    def _command_rows(self, ctx: click.Context, say: Words) -> list[tuple[str, str]]:
        commands = ((name, self.get_command(ctx, name)) for name in self.list_commands(ctx))
        return [
            (names_of(name, say.language), say(str(each.help)).partition(". ")[0].rstrip(".") + ".")
            for name, each in commands
            if each is not None
        ]
