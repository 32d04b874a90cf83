"""A ladder as a static site: the standings, and a page for each player."""

import hashlib
import re
from collections.abc import Iterable, Iterator

from elocuente.core.text import folded
from elocuente.questions.ladder import layout, texts
from elocuente.questions.ladder.answer import LadderResult, histories_of
from elocuente.questions.ladder.player_layout import history_blocks, rating_chart
from elocuente.questions.ladder.settings import method_steps
from elocuente.questions.parts import reasons
from elocuente.render.charts import MOST_SERIES
from elocuente.render.document import Block
from elocuente.render.html import Link, as_html
from elocuente.render.language import Words

MOST_SITE_PLAYERS, MOST_SITE_GAMES = 10_000, 250_000
_LONGEST_SLUG = 50


def site_pages(result: LadderResult, say: Words) -> Iterator[tuple[str, bytes]]:
    """Each page's file name and content. Warnings are for the organiser, and are left out."""
    if len(result.players) > MOST_SITE_PLAYERS or result.game_count > MOST_SITE_GAMES:
        raise texts.ladder_site_too_large(MOST_SITE_PLAYERS, MOST_SITE_GAMES).at("output")
    title = result.title or say("Standings")
    links = _links(each.name for each in result.players)
    histories = histories_of(result)
    index: list[Block] = [
        layout.summary(result, say),
        layout.standings_table(result, say, list(links.values())),
        *layout.movement_legend(result, say),
        rating_chart(say("The leaders' ratings"), histories[:MOST_SERIES], say),
        *reasons(list(method_steps(result._replay)), (), say),
    ]
    for standing, history in zip(result.players, histories, strict=True):
        page = list(history_blocks(result, standing, history, say, links))
        page.insert(2, rating_chart(say("Rating over time"), [history], say))
        page += reasons(history._steps, (), say)
        back = Link(title, "index.html")
        yield links[history.name].href, as_html(history.name, page, say, back=back)
    yield "index.html", as_html(title, index, say)


def _links(names: Iterable[str]) -> dict[str, Link]:
    """Addresses come from the names alone, so that they last from one export to the next."""
    links = {}
    for name in names:
        slug = "-".join(re.findall("[a-z0-9]+", folded(name)))[:_LONGEST_SLUG]
        mark = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:8]
        links[name] = Link(name, f"player-{slug}-{mark}.html")
    return links
