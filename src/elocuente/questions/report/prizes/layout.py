"""The table of prizes."""

from collections.abc import Sequence

from elocuente.questions.report.prizes.awards import Prize, Winner
from elocuente.questions.report.prizes.categories import Category
from elocuente.render.document import PlayerName, Table
from elocuente.render.language import Words


def prizes_table(prizes: Sequence[Prize], say: Words) -> Table:
    columns = [say("Prize"), say("Name"), say("Place"), say("Rating"), say("Pts"), say("Perf.")]
    rows = []
    for prize in prizes:
        rows += [_row(prize._category, each, say) for each in prize.winners]
        if prize._in_doubt or not prize.winners:
            nobody = say("the file does not say") if prize._in_doubt else say("nobody")
            rows.append([category_name(prize._category, say), nobody, "", "", "", ""])
    return Table(columns, rows, "llrrrr", say("Prizes"))


def category_name(category: Category, say: Words) -> str:
    lowest, highest = category.lowest, category.highest
    parts = [say("performance above rating")] if category.by_performance else []
    if lowest is not None and highest is not None:
        parts.append(say("rated {lowest} to {highest}", lowest=lowest, highest=highest))
    elif highest is not None:
        parts.append(say("rated under {rating}", rating=highest + 1))
    elif lowest is not None:
        parts.append(say("rated {rating} or more", rating=lowest))
    if category.unrated:
        parts.append(say("without a rating"))
    if category.under is not None:
        parts.append(say("under {age}", age=category.under))
    if category.over is not None:
        parts.append(say("{age} and over", age=category.over))
    if category.woman is not None:
        parts.append(say("women") if category.woman else say("men"))
    name = ", ".join(parts) or say("overall")
    return name[0].upper() + name[1:]


def _row(category: Category, winner: Winner, say: Words) -> list[str]:
    name, performance = category_name(category, say), say.number(winner.performance)
    if category.by_performance and winner.performance and winner.rating:
        performance += f" ({winner.performance - winner.rating:+})"
    return [
        f"{name} · {winner.rank}" if category.winners > 1 else name,
        PlayerName(winner.name, f"#{winner.number}"),
        str(winner.place),
        say.number(winner.rating),
        say.number(winner.event_points),
        performance,
    ]
