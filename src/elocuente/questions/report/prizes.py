"""Prizes: their categories as an event's rules write them, who wins each, and their table."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from elocuente.core.people import YOUNGEST_PLAYER
from elocuente.core.reasons import Names, Note, error, note, warning
from elocuente.core.text import folded, name_list, quoted
from elocuente.core.tournaments import Player
from elocuente.questions.report.changes import ReportedPlayer
from elocuente.render.document import PlayerName, Table
from elocuente.render.language import Words
from elocuente.systems.fide.tiebreaks.formulas import counted_games


@warning("Prizes are not limited to one each, so some players win several{@one_prize_each}.")
def prizes_add_up() -> None: ...
@note("""Ages are those reached in {year}, as in FIDE's championships: under 12 takes in those who
    turn 12 that year.""")
def prizes_ages(year: int) -> None: ...
@note("Unrated players are in no rating band. To take them in, start it at 0, as in 0-1599.")
def prizes_without_unrated() -> None: ...
@note(
    "The prize for performance takes {count} game against a rated opponent.",
    "The prize for performance takes {count} games against rated opponents, over half the rounds.",
)
def prizes_performance(count: int) -> None: ...
@warning("""Some winners are level, and all of them are named: {categories}. The event's tie-breaks
    may separate them{@tiebreaks}.""")
def prizes_shared(categories: Names) -> None: ...
@warning(
    """Some prizes have no winner yet, since the file lacks the year of birth or the sex of {count}
    player who might win: {names}. Add it.""",
    """Some prizes have no winner yet, since the file lacks the year of birth or the sex of {count}
    players who might win: {names}. Add them.""",
)
def prizes_in_doubt(count: int, names: Names) -> None: ...


@error(""""{value}" is not a category of prize. Write them between commas, such as top3, u2000,
    1600-1799, unrated, u12, 50+, women, u16 women or performance. u2000:2 gives two.""")
def not_a_prize(value: str) -> None: ...
@error("There are more than {limit} categories of prize, the limit. Give fewer at a time.")
def too_many_prizes(limit: int) -> None: ...


USUAL = "usual"
MOST_CATEGORIES, MOST_WINNERS = 100, 100

_OLDEST_JUNIOR, _LOWEST_RATING = 30, 100  # what tells an age from a rating
_USUAL_BANDS = [f"{low}-{low + 199}" for low in range(2200, 1200, -200)]
_USUAL_AGES = ["65+", "50+", *(f"u{age}" for age in range(18, 6, -2))]
_USUAL = ["top3", "women", *_USUAL_BANDS, "u1400", "unrated", *_USUAL_AGES, "performance"]
_WORDS = {
    "best|mejor(?:es)?": "",
    "overall|general|absoluto|absoluta": "top",
    "women|woman|female|girls?|f|w|femenin[oa]s?|feminas?|mujeres": "women",
    "men|male|boys?|m|masculin[oa]s?|hombres": "men",
    "unrated|sin elo": "unrated",
    "performance|perf|rendimiento": "performance",
    "juniors?|juvenil(?:es)?": "u20",
    "seniors?|veteran[oa]?s?": "50+",
    "supraveteran[oa]s?|superveteran[oa]s?": "65+",
}
_TERM = re.compile(
    r" ?(?:(?P<low>\d{1,4}) ?- ?(?P<high>\d{3,4})"
    r"|(?P<side>under|sub|u|<|over|o|supra|\+|s)[ -]?(?P<limit>\d{1,4})"
    r"|(?P<least>\d{2,4})\+"
    r"|top ?(?P<top>\d{1,3})?"
    r"|(?P<word>women|men|unrated|performance))(?!\d)"
)


class Category(NamedTuple):
    text: str  # as it was given
    winners: int = 1
    lowest: int | None = None  # of the ratings, where 0 takes in the unrated
    highest: int | None = None
    under: int | None = None  # of the ages
    over: int | None = None
    woman: bool | None = None
    unrated: bool = False
    by_performance: bool = False
    optional: bool = False  # The category is left out if nobody is in it.

    def takes(self, player: Player, year: int) -> bool | None:
        """Tell whether the player is in the category, or None if the file lacks the sex or age."""
        # A year of birth that no player could have is a slip, and decides no prize.
        is_possible = player.born is not None and player.born <= year - YOUNGEST_PLAYER
        rating, born = player.rating, player.born if is_possible else None
        if rating is None:
            is_band = self.lowest is not None or self.highest is not None
            fits = [self.lowest == 0 or not is_band]
        else:
            fits = [not self.unrated, (self.lowest or 0) <= rating <= (self.highest or rating)]
        personal: list[bool | None] = []
        # As in FIDE's championships: under that age on 1 January, or that age by 31 December.
        if self.under is not None:
            personal.append(None if born is None else year - born <= self.under)
        if self.over is not None:
            personal.append(None if born is None else year - born >= self.over)
        if self.woman is not None:
            personal.append(None if player.is_woman is None else player.is_woman == self.woman)
        if False in (*fits, *personal):
            return False
        return None if None in personal else True


def parse_categories(given: str | Sequence[str]) -> tuple[Category, ...]:
    written = re.split("[,;\n]", given if isinstance(given, str) else ",".join(given))
    if len(written) > MOST_CATEGORIES:
        raise too_many_prizes(limit=MOST_CATEGORIES).at("prizes")
    return tuple(each for text in written if text.strip() for each in _categories(quoted(text)))


def _categories(text: str) -> Iterator[Category]:
    if folded(text) in (USUAL, "habituales"):
        yield from (_category(each)._replace(optional=True) for each in _USUAL)
    else:
        yield _category(text)


def _category(text: str) -> Category:
    terms, colon, count = (each.strip() for each in folded(text).partition(":"))
    terms = re.sub(r"(?<!\d)(\d)\.(?=\d{3}(?!\d))", r"\1", terms)  # sub-2.000
    for words, word in _WORDS.items():
        terms = re.sub(rf"(?<![a-z])(?:{words})\b", word, terms)
    facts = [fact for term in _TERM.finditer(terms) for fact in _facts(term)]
    if colon:
        facts.append(("winners", int(count) if re.fullmatch(r"\d{1,3}", count) else 0))
    category = Category(text)._replace(**dict(facts))  # type: ignore[arg-type]
    is_whole = terms and not _TERM.sub("", terms) and len(dict(facts)) == len(facts)
    is_empty = (category.lowest or 0) > (category.highest or category.lowest or 0)
    if not is_whole or is_empty or not 1 <= category.winners <= MOST_WINNERS:
        raise not_a_prize(value=text).at("prizes")
    return category


def _facts(term: re.Match[str]) -> list[tuple[str, int]]:
    if term["low"]:
        return [("lowest", int(term["low"])), ("highest", int(term["high"]))]
    if word := term["word"]:
        name = {"performance": "by_performance", "unrated": "unrated"}.get(word, "woman")
        return [(name, word != "men")]
    if not (written := term["limit"] or term["least"]):
        return [("winners", int(term["top"]))] if term["top"] else []
    limit = int(written)
    # S12 and S2000 are Spain's "sub", and S50 is FIDE's "senior".
    is_senior = term["side"] == "s" and _OLDEST_JUNIOR < limit < _LOWEST_RATING
    if is_senior or term["side"] in (None, "over", "o", "supra", "+"):
        return [("over" if limit < _LOWEST_RATING else "lowest", limit)]
    return [("under", limit) if limit < _LOWEST_RATING else ("highest", limit - 1)]


@dataclass(frozen=True, slots=True)
class Winner:
    rank: int  # in the category. Those who are level share one.
    number: int = field(repr=False)
    name: str
    place: int
    rating: int | None = field(repr=False)
    event_points: Decimal = field(repr=False)
    performance: int | None = field(repr=False)


@dataclass(frozen=True, slots=True)
class Prize:
    category: str
    winners: tuple[Winner, ...]
    _category: Category = field(repr=False)
    _in_doubt: bool = field(repr=False)  # A fact that the file lacks could change its winners.


class _Contender(NamedTuple):
    number: int
    name: str
    rank: int  # the best that they could have


class PrizeList:
    """An event's prizes, awarded in the categories' order, which matters if nobody wins twice."""

    def __init__(
        self, players: Sequence[Player], rows: Sequence[ReportedPlayer], year: int, rounds: int
    ) -> None:
        self._players, self._year = players, year
        self._rows = [r for r in rows if any(g.over_the_board for g in players[r.number - 1].games)]
        # One lucky game would otherwise beat any whole tournament.
        self._least_games = rounds // 2 + 1
        self._names_in_doubt: dict[int, str] = {}

    def award(
        self, categories: Sequence[Category], *, once: bool
    ) -> tuple[tuple[Prize, ...], list[Note]]:
        prizes, taken, unsure = [], set[int](), set[int]()
        for category in categories:
            left = [row for row in self._rows if row.number not in taken]
            possible, contenders = self._winners(category, left, unsure)
            if category.optional and not possible:
                continue
            self._names_in_doubt |= {
                number: name for number, name, _ in contenders if number not in unsure
            }
            # Nobody is named whom a player in doubt might beat.
            winners = tuple(
                each for each in possible if not contenders or each.rank < contenders[0].rank
            )
            if once:
                taken |= {each.number for each in winners}
                unsure |= {each.number for each in possible} | {each.number for each in contenders}
            prizes.append(Prize(category.text, winners, category, bool(contenders)))
        return tuple(prizes), self._notes(prizes)

    def _winners(
        self, category: Category, rows: Sequence[ReportedPlayer], unsure: Container[int]
    ) -> tuple[list[Winner], list[_Contender]]:
        """Return the category's winners, and the players who might be among them.

        `unsure` has the numbers of the players who may have won an earlier prize.
        """
        if category.by_performance:
            keys = {r.number: -gain for r in rows if (gain := self._gain(r)) > 0}
        else:
            keys = {row.number: row.place for row in rows}
        order = sorted((row for row in rows if row.number in keys), key=lambda r: keys[r.number])
        winners: list[Winner] = []
        contenders = []
        for _, level in groupby(order, key=lambda row: keys[row.number]):
            if (rank := len(winners) + 1) > category.winners:
                break
            for row in level:
                is_in = category.takes(self._players[row.number - 1], self._year)
                if is_in and row.number not in unsure:
                    figures = row.place, row.rating, row.event_points, row.performance
                    winners.append(Winner(rank, row.number, row.name, *figures))
                elif is_in is not False:
                    contenders.append(_Contender(row.number, row.name, rank))
        return winners, contenders

    def _gain(self, row: ReportedPlayer) -> int:
        games = counted_games(self._players[row.number - 1].games)
        if row.rating is None or row.performance is None or len(games) < self._least_games:
            return 0
        return row.performance - row.rating

    def _notes(self, prizes: Sequence[Prize]) -> list[Note]:
        numbers = [each.number for prize in prizes for each in prize.winners]
        notes = [prizes_add_up()] if len(set(numbers)) < len(numbers) else []
        categories = [each._category for each in prizes]
        if any(each.under or each.over for each in categories):
            notes.append(prizes_ages(year=self._year))
        has_bands = any(each.lowest is None and each.highest for each in categories)
        if has_bands and any(row.rating is None for row in self._rows):
            notes.append(prizes_without_unrated())
        if any(each.by_performance for each in categories):
            notes.append(prizes_performance(count=self._least_games))
        level = (p for p in prizes if len({each.rank for each in p.winners}) < len(p.winners))
        if shared := name_list(each.category for each in level):
            notes.append(prizes_shared(categories=shared))
        if self._names_in_doubt:
            notes.append(
                prizes_in_doubt(len(self._names_in_doubt), name_list(self._names_in_doubt.values()))
            )
        return notes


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
