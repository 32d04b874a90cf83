"""Is this TRF ready to be sent to FIDE?"""

from collections.abc import Iterator, Sequence

from elocuente.core.reasons import N_, Template, warnings_apart
from elocuente.formats import texts as format_texts
from elocuente.questions import options
from elocuente.questions.check.answer import CheckResult, check
from elocuente.questions.check.reading import Problem, Severity
from elocuente.questions.parts import heading
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.render.document import Block, Figure, Headline, Paragraph, Remark, Remarks
from elocuente.render.language import Words
from elocuente.render.wording import word_note

_MOST_OF_A_KIND = 10


def blocks(result: CheckResult, say: Words) -> Iterator[Block]:
    yield from heading(None, result.name)
    yield Paragraph(" ".join(word_note(each, say) for each in warnings_apart(result.notes)[1]))
    errors = Figure(say("Errors"), str(result.error_count), tone="bad" * bool(result.error_count))
    yield Headline([errors, Figure(say("Warnings"), str(result.warning_count))])
    for severity, title in ((Severity.ERROR, say("Errors")), (Severity.WARNING, say("Warnings"))):
        if problems := [each for each in result.problems if each.severity is severity]:
            yield Remarks(title, list(_remarks(problems, say)), urgent=severity is Severity.ERROR)
    if not result.problems:
        yield Paragraph(say("These checks find nothing missing, and no contradiction."))


def _remarks(problems: Sequence[Problem], say: Words) -> Iterator[Remark]:
    """Group the problems by kind, since a kind has one cure. Past ten, give only their lines."""
    kinds: dict[Template, list[Problem]] = {}
    for problem in problems:
        kinds.setdefault(problem.template, []).append(problem)
    for kind in kinds.values():
        for problem in kind[:_MOST_OF_A_KIND]:
            text = word_note(problem, say)
            placed = (
                say("Line {line}: {text}", line=problem.line, text=text) if problem.line else text
            )
            yield Remark(placed, problem.article)
        if lines := tuple(dict.fromkeys(str(problem.line) for problem in kind[_MOST_OF_A_KIND:])):
            yield Remark(word_note(format_texts.same_in_lines(len(lines), lines), say))


_LIST_HELP = N_("Also compare names, titles and ratings with FIDE's list (elo players).")

QUESTION = Question(
    check,
    N_(
        "List what FIDE requires of a TRF and the file lacks or contradicts. "
        "The exit status is 1 if there is an error."
    ),
    blocks,
    notes=lambda _: (),  # The layout shows the notes, since they qualify the counts.
    fails=lambda result: result.error_count > 0,
    form=N_("FILE"),
    examples=[N_("elo check open.trf --list")],
    arguments=[options.ONE_FILE],
    options=[
        Option("use_list", help=_LIST_HELP, takes=OptionKind.NOTHING, flags=("--list",)),
        options.RATE,
    ],
)
