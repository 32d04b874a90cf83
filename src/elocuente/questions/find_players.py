"""Who is this player, and what is their rating?"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from elocuente.core import fields
from elocuente.core.games import Rate
from elocuente.core.reasons import N_, error, note
from elocuente.core.text import as_written
from elocuente.formats.typed.values import Number, known_id, whole_number
from elocuente.players.index import Index, ListedPlayer, open_index
from elocuente.questions.answers import Answer
from elocuente.questions.question import Option, OptionKind, Question
from elocuente.render.document import Block, Paragraph, Table
from elocuente.render.language import Words
from elocuente.render.wording import RATES


@note("Nobody in the index matches. Try the surname alone, or its first letters.")
def nobody_listed() -> None: ...
@note("More players match than the {limit} shown. Add a word, or ask for more{@limit}.")
def more_listed(limit: int) -> None: ...


@error("Give a name or a FIDE id to look for.")
def search_missing() -> None: ...


USUAL_LIMIT = 20
_HIGHEST_LIMIT = 10_000


@dataclass(frozen=True, slots=True)
class FindPlayersResult(Answer):
    """The players who match a search, and the month of each list in the index."""

    players: tuple[ListedPlayer, ...]
    months: Mapping[Rate, str | None] = field(repr=False, hash=False)  # of the lists imported

    _main_table = "players"


def find_players(text: str | int, *, limit: Number = USUAL_LIMIT) -> FindPlayersResult:
    """Search the player index by FIDE id, or by name regardless of accents, case and order.

    Whole words come before beginnings of words, and within each the best rated first.
    """
    most = whole_number(limit, fields.LIMIT, 1, _HIGHEST_LIMIT)
    wanted = as_written(text).strip()
    if not wanted:
        raise search_missing().at("text")
    with open_index() as index:
        players = _search(index, wanted, most + 1)
    notes = [] if players else [nobody_listed()]
    if len(players) > most:
        notes.append(more_listed(limit=most))
    return FindPlayersResult(tuple(players[:most]), index.months, steps=(), notes=tuple(notes))


def _search(index: Index, text: str, limit: int) -> list[ListedPlayer]:
    fide_id = known_id(text) or known_id(f"id:{text}")
    if fide_id is not None:
        return [player] if (player := index.by_id(fide_id)) else []
    players = index.by_name(text, limit)
    if len(players) < limit:
        players += index.by_name(text, limit, beginnings=True)
    return list(dict.fromkeys(players))


def blocks(result: FindPlayersResult, say: Words) -> Iterator[Block]:
    rates = list(result.months)
    if result.players:
        columns = [say("FIDE id"), say("Name"), say("Title"), say("Fed."), say("Born")]
        columns += [each for rate in rates for each in (say(RATES[rate]).capitalize(), "K")]
        rows = [_cells(player, rates, say) for player in result.players]
        align = "rlllr" + "rr" * len(rates)
        if any(player.inactive for player in result.players):
            columns, align = [*columns, say("Note")], align + "l"
        yield Table(columns, [row[: len(columns)] for row in rows], align)
    unknown = say("month unknown")
    lists = tuple(
        f"{say(RATES[rate])} ({say.date(result.months[rate]) or unknown})" for rate in rates
    )
    yield Paragraph(say("Lists in the index: {lists}.", lists=lists))


def _cells(player: ListedPlayer, rates: list[Rate], say: Words) -> list[str]:
    who = str(player.id), player.name, say.title(player.title), player.federation or ""
    figures = player.born, *(each for rate in rates for each in player.rating_and_k(rate))
    return [*who, *map(say.number, figures), say("inactive") if player.inactive else ""]


QUESTION = Question(
    find_players,
    N_("Search the index by name or FIDE id."),
    blocks,
    form=N_("TEXT"),
    examples=["elo players find carlsen magnus", "elo players find 2016192"],
    arguments=[Option("text", takes=OptionKind.WORDS)],
    options=[Option("limit", "N", N_("Show up to N players. By default, 20."))],
)
