"""A ladder as a static site: the standings and the news, and a page for each player."""

import hashlib
import re
from collections.abc import Iterable, Iterator

from elocuente.core.text import folded
from elocuente.questions.ladder import layout, tables, texts
from elocuente.questions.ladder.answer import LadderResult, histories_of, ranked
from elocuente.questions.ladder.settings import method_steps
from elocuente.questions.ladder.tables import TableStyle
from elocuente.questions.parts import reasons
from elocuente.render.charts import MOST_SERIES
from elocuente.render.document import Block, Heading, Paragraph
from elocuente.render.html import Link, as_html
from elocuente.render.language import Words

MOST_SITE_PLAYERS, MOST_SITE_GAMES = 10_000, 250_000
_LONGEST_SLUG = 50
_KIND = "ladder"


def site_pages(result: LadderResult, say: Words) -> Iterator[tuple[str, bytes]]:
    """Yield each page's file name and content. Warnings are for the organiser, and are left out."""
    if len(result.players) > MOST_SITE_PLAYERS or result.game_count > MOST_SITE_GAMES:
        raise texts.ladder_site_too_large(MOST_SITE_PLAYERS, MOST_SITE_GAMES).at("output")
    title, links = result.title or say("Standings"), _links(each.name for each in result.players)
    style, histories = TableStyle.of(result, say, links), histories_of(result)
    for standing, history in zip(result.players, histories, strict=True):
        page = [
            *layout.player_opening(result, standing, history, style),
            *layout.rating_charts(say("Rating over time"), [history], style),
            *layout.history_tables(history, style),
            # The working is left out where it has ratings with decimals, which the site hides.
            *reasons(() if style.system.any_scale else history._steps, (), say, folded=True),
        ]
        back = Link(title, "index.html")
        yield (
            links[history.name].href,
            as_html(history.name, page, say, back=back, kind=f"{_KIND} player"),
        )
    leaders = histories[: min(MOST_SERIES, len(ranked(result)))]
    index = [
        _opening(result, style),
        Heading(say("Standings")),
        *tables.ranked_blocks(result, style),
        *_news(result, style),
        *tables.unranked_blocks(result, style),
        *layout.rating_charts(say("The leaders' ratings"), leaders, style),
        *reasons(list(method_steps(result._replay)), (), say, folded=True),
    ]
    yield "index.html", as_html(title, index, say, kind=_KIND, with_contents=True)


def _news(result: LadderResult, style: TableStyle) -> Iterator[Block]:
    say = style.say
    if result.fixtures:
        yield Heading(say("Still to be played"))
        yield from tables.fixture_blocks(result.fixtures, "", style)
    if not result.game_count:
        return
    yield Heading(say("Latest results"))
    yield from tables.latest_results(result, style)
    yield Heading(say("Movers"))
    yield from tables.movers(result, style)


def _opening(result: LadderResult, style: TableStyle) -> Paragraph:
    say = style.say
    counts = {say("Players"): len(result.players), style.games: result.game_count}
    parts = [f"{label}: {count}" for label, count in counts.items()]
    if result.starting:
        parts.append(say("Season from {date}", date=result.starting))
    if result.date:
        parts.insert(0, say("Standings on {date}", date=result.date))
    return Paragraph(" · ".join([*parts, layout.system_name(result.system, result.k, say)]))


def _links(names: Iterable[str]) -> dict[str, Link]:
    """Return each player's link. It depends on the name alone, so it lasts between exports."""
    links = {}
    for name in names:
        slug = "-".join(re.findall("[a-z0-9]+", folded(name)))[:_LONGEST_SLUG]
        mark = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:8]
        links[name] = Link(name, f"player-{slug}-{mark}.html")
    return links
