"""The layout of a search in the player index."""

from collections.abc import Iterator

from elocuente.core.games import Rate
from elocuente.players.index import ListedPlayer
from elocuente.questions.find_players.answer import FindPlayersResult
from elocuente.render.document import Block, Paragraph, Table
from elocuente.render.language import Words
from elocuente.render.wording import RATES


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
