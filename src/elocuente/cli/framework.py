"""Click, made to speak the user's language: its help and its complaints are worded here.

Every value reaches a question as the text that was typed, so that the command, the page and the
library read it alike.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

import click

from elocuente.cli.aliases import command_name, listed_names, with_local_command
from elocuente.core.reasons import N_, InputError, Names, error, note
from elocuente.core.text import name_list, quoted
from elocuente.questions.question import Option, OptionKind
from elocuente.render.language import LANGUAGES, Words
from elocuente.render.wording import word_note


@error('There is no command "{value}". Choose {choices:or}.')
def unknown_command(value: str, choices: Names) -> None: ...
@error("There is no option {value}. See them all with `{command} --help`.")
def unknown_option(value: str, command: str) -> None: ...
@error("There is no option {value}. Did you mean {choices:or}?")
def misspelt_option(value: str, choices: tuple[str | None, ...]) -> None: ...
@error("{value} needs a value after it. See `{command} --help`.")
def option_needs_value(value: str, command: str) -> None: ...
@error("{value} takes no value. Write it alone.")
def option_takes_no_value(value: str) -> None: ...
@error("{value} is missing. The form is: {usage}")
def argument_missing(value: str, usage: str) -> None: ...
@error('"{value}" is more than this command takes. The form is: {usage}')
def extra_arguments(value: str, usage: str) -> None: ...
@error("The command was not understood. The form is: {usage}")
def bad_usage(usage: str) -> None: ...
@error("The example takes no file. To write it somewhere else, name a folder{@output}.")
def ladder_example_alone() -> None: ...
@error("There is not enough memory to finish. Close other programs, or split the file.")
def out_of_memory() -> None: ...
@error("The answer could not be written in full ({cause}).")
def answer_not_written(cause: str) -> None: ...
@error("{flag} takes one value, and was given {values}. Run the command once for each.")
def option_repeated(flag: str, values: Names) -> None: ...
@note("{flag} was given more than once. The last, {value}, is used.")
def option_overridden(flag: str, value: str) -> None: ...
@error('"{path}" is given for two different files. Give each a name of its own.')
def one_path_twice(path: str) -> None: ...


HELP_NAMES = ["-h", "--help"]


class Command(click.Command):
    """A command whose summary, form, examples and option texts are translated when shown."""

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
            whole = with_each_name(with_whole_points(args, self.options), self.options)
            rest = super().parse_args(ctx, with_bare_values(whole, self.options))
        except click.NoSuchOption as error:
            if re.match(r"-[\d.,]", error.option_name) and not ctx.ignore_unknown_options:
                ctx.ignore_unknown_options = True  # a negative number is a value
                return self.parse_args(ctx, args)
            raise self._complaint(error, ctx) from None
        except click.UsageError as error:
            raise self._complaint(error, ctx) from None
        if rest and not ctx.resilient_parsing and not isinstance(self, click.Group):
            raise extra_arguments(value=quoted(" ".join(rest)), usage=self._form(ctx))
        return rest

    def _complaint(self, error: click.UsageError, ctx: click.Context) -> InputError:
        command = ctx.command_path
        if isinstance(error, click.NoSuchOption):
            name = quoted(error.option_name)
            from difflib import get_close_matches

            # Click's own guesses count the dashes as a likeness, and so offer --json for --born.
            flags = (flag for param in self.params for flag in param.opts if flag[0] == "-")
            known = {flag.lstrip("-"): flag for flag in flags}
            if close := get_close_matches(name.lstrip("-"), known, cutoff=0.7):
                return misspelt_option(value=name, choices=tuple(map(known.get, close)))
            return unknown_option(value=name, command=command)
        if isinstance(error, click.BadOptionUsage):
            switches = (param for param in self.get_params(ctx) if getattr(param, "is_flag", False))
            if any(error.option_name in param.opts for param in switches):
                return option_takes_no_value(value=error.option_name)
            return option_needs_value(value=error.option_name, command=command)
        if isinstance(error, click.MissingParameter) and error.param is not None:
            name = ctx.obj.say(error.param.human_readable_name)
            return argument_missing(value=name, usage=self._form(ctx)).at(error.param.name)
        return bad_usage(usage=self._form(ctx))

    def _form(self, ctx: click.Context) -> str:
        say: Words = ctx.obj.say
        parts = (ctx.command_path, self.form and say(self.form), say("[OPTIONS]"))
        return " ".join(part for part in parts if part)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        say: Words = ctx.obj.say
        formatter.write(say("Usage:") + f" {self._form(ctx)}\n\n")
        formatter.write_text(say(str(self.help)))
        sections = {say("Commands"): self._command_rows(ctx, say), **self._option_rows(say)}
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)
        if self.examples:
            with formatter.section(say("Examples")):
                for example in self.examples:
                    formatter.write(f"  {with_local_command(say(example), say.language)}\n")

    def _command_rows(self, ctx: click.Context, say: Words) -> list[tuple[str, str]]:
        return []

    def _option_rows(self, say: Words) -> dict[str, list[tuple[str, str]]]:
        """Return the help's rows for the options, by group, with the ungrouped options first."""
        usual = say("Options")
        groups: dict[str, list[tuple[str, str]]] = {usual: []}
        options = (option for option in self.params if isinstance(option, click.Option))
        for declared, option in zip(self.options, options, strict=False):
            value = f" {say(option.metavar)}" if option.metavar else ""
            rows = groups.setdefault(say(declared.group) if declared.group else usual, [])
            rows.append((", ".join(option.opts) + value, say(str(option.help))))
        groups[usual].append((", ".join(HELP_NAMES), say("Show this help.")))
        return groups


class Group(Command, click.Group):
    """A group of commands, each of which is built only when it is used."""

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
            word
            for before, word in zip(["", *args], args, strict=False)
            if not word.startswith("-") and before != "--lang"
        ]
        if not words:
            return super().parse_args(ctx, [*args, "--help"])
        # Options work anywhere on the line, so those before the command are moved behind it.
        candidates = words if args[0].startswith("-") else words[:1]
        name = next((word for word in candidates if command_name(word) in names), None)
        if name is None:
            raise unknown_command(value=quoted(words[0]), choices=tuple(names))
        place = args.index(name)
        return super().parse_args(ctx, [name, *args[:place], *args[place + 1 :]])

    def _command_rows(self, ctx: click.Context, say: Words) -> list[tuple[str, str]]:
        commands = ((name, self.get_command(ctx, name)) for name in self.list_commands(ctx))
        return [
            (
                listed_names(name, say.language),
                say(str(command.help)).partition(". ")[0].rstrip(".") + ".",
            )
            for name, command in commands
            if command is not None
        ]


_FILES = (OptionKind.FILE, OptionKind.FILES, OptionKind.PATH, OptionKind.GAMES)
_REST_OF_LINE = (OptionKind.FILES, OptionKind.WORDS, OptionKind.GAMES, OptionKind.NAMES)

# `main` has read these two already; they are declared so that they are accepted and shown.
LANGUAGE = Option("lang", "|".join(LANGUAGES), N_("The language. By default, the system's."))
JSON = Option("json", help=N_("Answer in JSON, with English keys."), takes=OptionKind.NOTHING)
FORCE = Option(
    "force", help=N_("Write over files that this command did not write."), takes=OptionKind.NOTHING
)


def as_arguments(declared: Iterable[Option]) -> Iterator[click.Argument]:
    """Yield Click's positional arguments. An argument with no `metavar` is optional."""
    for argument in declared:
        if argument.takes is not OptionKind.FIRST_WORD:
            yield click.Argument(
                ["file" if argument.takes is OptionKind.FILE else argument.keyword],
                metavar=argument.metavar or None,
                required=bool(argument.metavar),
                nargs=-1 if argument.takes in _REST_OF_LINE else 1,
                shell_complete=partial(_completions, argument),
            )


def as_option(declared: Option) -> click.Option:
    is_switch, bare = declared.takes is OptionKind.NOTHING, declared.bare
    keeps_all = declared.takes in (OptionKind.FILES, OptionKind.SEVERAL, OptionKind.NAMES)
    return click.Option(
        [*declared.all_flags, declared.keyword],
        metavar=declared.metavar or "|".join(declared.choices) or None,
        help=declared.help,
        # False makes Click accept the option with its value left out.
        **({"is_flag": False, "flag_value": bare} if bare else {"is_flag": is_switch or None}),
        multiple=not is_switch,
        callback=None if is_switch or keeps_all else partial(_last_value, declared),
        expose_value=declared not in (LANGUAGE, JSON),
        shell_complete=partial(_completions, declared),
    )


def with_whole_points(args: Sequence[str], options: Iterable[Option]) -> list[str]:
    """Join a score that the shell split in two, as in `--points 3 1/2`."""
    for flag in (each.all_flags[0] for each in options if each.takes is OptionKind.POINTS):
        if flag in args[:-2] and args[(at := args.index(flag) + 1) + 1].startswith(("1/2", "½")):
            args = [*args[:at], " ".join(args[at : at + 2]), *args[at + 2 :]]
    return list(args)


def with_each_name(args: Sequence[str], options: Iterable[Option]) -> list[str]:
    """Repeat the flag before each name of `--places Ana Bo`, as Click takes one value a flag."""
    flags = {each.all_flags[0] for each in options if each.takes is OptionKind.NAMES}
    words, flag = list[str](), None
    for word in args:
        if word.startswith("--") or word in HELP_NAMES:
            flag = word if word in flags else None
        elif flag and words[-1] != flag:
            words.append(flag)
        words.append(word)
    return words


def with_bare_values(args: Sequence[str], options: Iterable[Option]) -> list[str]:
    """Spell out a bare flag's value, so that `--prizes open.trf` does not swallow the file."""
    bare = {each.all_flags[0]: each.bare for each in options if each.bare}

    def is_file(word: str) -> bool:
        return "." in word and os.path.isfile(word)  # noqa: PTH113 (pathlib is slow to import)

    pairs = zip_longest(args, args[1:], fillvalue="")
    return [
        f"{typed}={bare[typed]}" if typed in bare and is_file(following) else typed
        for typed, following in pairs
    ]


def _last_value(
    declared: Option, ctx: click.Context, _: click.Parameter, values: Names
) -> str | None:
    """Return an option's last value. Refuse or warn of a repeat, which Click would ignore."""
    if len(set(values)) > 1 and declared is not LANGUAGE and not ctx.resilient_parsing:
        flag, shown = declared.all_flags[-1], name_list(values)
        if declared.takes in (OptionKind.ONE, OptionKind.PATH):
            raise option_repeated(flag=flag, values=shown).at(declared.keyword)
        warning = option_overridden(flag=flag, value=quoted(values[-1]))
        click.echo(word_note(warning, ctx.obj.say), err=True)
    return values[-1] if values else None


def _completions(declared: Option, _ctx: object, _param: object, typed: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    if declared.takes in _FILES:
        return [CompletionItem(typed, type="file")]
    choices = declared.choices or (declared.metavar.split("|") if "|" in declared.metavar else ())
    return [str(each) for each in choices if each.startswith(typed)]
