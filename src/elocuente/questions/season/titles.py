"""A player's road to a title: the norms in their events, and what the title still needs."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from elocuente.core.games import Event, Rate, Status
from elocuente.core.reasons import N_, InputError, Note, plural, warning
from elocuente.core.text import folded, shortened
from elocuente.inputs.gather import gather
from elocuente.inputs.gathered import Scope
from elocuente.inputs.selection import Selection
from elocuente.questions.parts import TableColumn, remarks, table_of
from elocuente.questions.shared.norms.attempts import NormSetting
from elocuente.questions.shared.norms.facts import norm_facts
from elocuente.questions.shared.norms.notes import missing_notes
from elocuente.records.record import PlayerRecord
from elocuente.records.schema import yes_or_no
from elocuente.render.document import Block, Heading, Paragraph, Remark, Remarks
from elocuente.render.language import Words
from elocuente.systems.fide.k_factor import NEWCOMER_GAMES, NEWCOMER_K
from elocuente.systems.fide.lists import last_day
from elocuente.systems.fide.norms.checks import is_eight_of_nine, worth
from elocuente.systems.fide.norms.field import is_strong_enough
from elocuente.systems.fide.norms.requirements import (
    TITLES,
    USUAL_GAMES,
    EventKind,
    Exemption,
    Title,
    cite,
)
from elocuente.systems.fide.norms.verdict import NormStatus, judge, judge_each
from elocuente.systems.fide.season.milestones import RatingReached, ratings_reached
from elocuente.systems.fide.season.step import MonthlyList
from elocuente.systems.fide.titles import (
    GAMES_BY_NORMS,
    GAMES_BY_RATING,
    OPEN_TITLES,
    TITLE_RATINGS,
    WOMENS_TITLES,
    Condition,
    Norm,
    best_set,
    holds,
    serves,
)

_SINGLE_DAYS = 3  # B.01 1.1.3a
WITHIN_REACH = 100  # rating points, on either side of a title's
_LONGEST_NAME = 40


@warning('"{event:date}" cannot be checked for a norm. {cause}')
def norm_not_checked(event: str, cause: InputError) -> None: ...
@warning("An entered norm is left out. {cause}")
def norm_left_out(cause: InputError) -> None: ...
@warning("The norm of {date} is after {as_of}, and is left out.")
def norm_after(date: datetime.date, as_of: datetime.date) -> None: ...


class EventNorm(NamedTuple):
    """A norm for one title, or an event that may yet be one."""

    norm: Norm
    event: Event | None  # None for an entered norm that matches no event
    status: NormStatus = NormStatus.ACHIEVED
    missing: tuple[str, ...] = ()  # the facts that would settle it


def _norms_of(
    record: PlayerRecord, titles: Sequence[str], as_of: datetime.date, notes: list[Note]
) -> list[EventNorm]:
    """Return the norms made or still possible in the record's events, with those entered.

    An entered norm replaces the one found in its event, since its worth may differ.
    """
    notes += (norm_left_out(cause=each.unread.error) for each in record.norms if each.unread)
    read = [each.norm for each in record.norms if not each.unread]
    entered = [each for each in read if each.date and each.date <= as_of]
    notes += (norm_after(each.date, as_of) for each in read if each.date and each.date > as_of)
    wanted, norms = [TITLES[each] for each in titles if each in TITLES], list[EventNorm]()
    for event in record.events:
        is_standard = not event.series and event.rate in (None, Rate.STANDARD)
        if is_standard and event.start and event.start <= as_of and not event.unread:
            try:
                norms += _norms_in_event(event, record, wanted, as_of)
            except InputError as error:
                notes.append(norm_not_checked(event=event.label, cause=error.with_traceback(None)))
    for norm in sorted(entered, key=lambda each: -list(TITLES).index(each.title or "")):
        for title in (each.name for each in wanted if serves(norm.title or "", each.name)):
            same = next(
                (e for e in norms if e.norm.title == title and _is_same_event(norm, e)), None
            )
            stated = {name: fact for name, fact in norm._asdict().items() if fact is not None}
            combined = (same.norm if same else Norm())._replace(**stated)._replace(title=title)
            if same and title != norm.title:  # The entered worth is for a higher title.
                combined = combined._replace(worth=max(combined.worth or 0, same.norm.worth or 0))
            norms = [*(e for e in norms if e is not same), EventNorm(combined, same and same.event)]
    return sorted(norms, key=lambda each: each.norm.date or datetime.date.min)


def _is_same_event(norm: Norm, event_norm: EventNorm) -> bool:
    """Return whether an entered norm belongs to the event of a norm that was found.

    Its date must fall within the event or, if the names differ, on the event's first day.
    """
    known, event = event_norm.norm, event_norm.event
    if not (norm.date and known.date):
        return False
    is_other = norm.name and known.name and folded(norm.name) != folded(known.name)
    last = max([last_day(event, known.date), *event.days]) if event else known.date
    return known.date <= norm.date <= (known.date if is_other else last)


def _norms_in_event(
    event: Event, record: PlayerRecord, titles: Sequence[Title], as_of: datetime.date
) -> Iterator[EventNorm]:
    """Yield the norms made or still possible in an event, judged as the `norm` question would."""
    games = tuple(game for game in event.games if (game.date or as_of) <= as_of)
    if not (titles := [each for each in titles if is_strong_enough(games, each)]):
        return
    alone = replace(record, events=(replace(event, games=games),))
    gathered = gather(None, alone, Selection(), Scope.IN_PROGRESS)
    facts = norm_facts(stored=gathered.stored)
    attempt = NormSetting(gathered, facts).own_attempt()
    is_listed = facts.exemption is Exemption.NATIONAL or facts.event_kind is EventKind.WORLD_CUP
    listed, single_days = (
        yes_or_no(event.goals.get(each, "")) for each in ("listed_event", "single_days")
    )
    event_facts = Norm(
        date=event.start,
        name=event.name,
        listed_event=is_listed or listed,
        single_days=_has_single_days(event) if single_days is None else single_days,
    )
    for title, verdict in judge_each(attempt, titles).items():
        norm = event_facts._replace(title=title.name)
        if verdict.achieved:
            plain = replace(attempt, exemption=None, exempt=False)
            unaided = plain == attempt or judge(plain, title).achieved
            norm = norm._replace(
                worth=worth(attempt, title, verdict.choice),
                exempt=None if unaided is None else not unaided,
                eight_games=is_eight_of_nine(attempt, verdict.choice),
            )
        if verdict.achieved is not False:
            yield EventNorm(norm, event, verdict.status, verdict.choice.missing)


def _has_single_days(event: Event) -> bool | None:
    """Return whether three days had a single round (B.01 1.1.3a), or None if it is not known.

    A lone date is often the event's start, written for every game. An undated round, such as a bye,
    may have had a day to itself.
    """
    rounds = Counter(game.date for game in event.games if game.date)
    undated = len(event.games) - rounds.total()
    singles = list(rounds.values()).count(1)
    if len(rounds) < 2:
        return None
    if singles - undated >= _SINGLE_DAYS:
        return True
    return None if undated else False


@dataclass(frozen=True, slots=True)
class TitleCondition:
    code: str
    article: str
    met: bool | None


@dataclass(frozen=True, slots=True)
class SeasonNorm:
    name: str | None  # of its event
    date: datetime.date | None
    games_worth: int | None  # None while it is not made
    status: str  # as `norm` gives it
    event_id: str | None = field(repr=False)  # None for an entered norm with no event
    missing: tuple[str, ...] = field(repr=False)  # the facts that would settle it


@dataclass(frozen=True, slots=True)
class TitleProgress:
    name: str
    norms: tuple[SeasonNorm, ...]  # the norms that count
    games_worth: int
    rating_reached: bool
    missing: tuple[str, ...]  # the codes of the conditions that are not met
    unknown: tuple[str, ...]  # the codes of the conditions that turn on a missing fact
    rating: int = field(repr=False)  # the rating that the title needs
    highest: int | None = field(repr=False)  # the player's highest rating
    conditions: tuple[TitleCondition, ...] = field(repr=False)
    open_norms: tuple[SeasonNorm, ...] = field(repr=False)  # the events that may yet be norms


def titles_of(
    record: PlayerRecord, lists: Sequence[MonthlyList], as_of: datetime.date, notes: list[Note]
) -> Iterator[TitleProgress]:
    """Yield the progress to each title worth showing. `lists` are the standard lists, if any."""
    # B.02 8.3.3: a K under 40 shows 30 games, unless it was only assumed.
    given: list[Status | Event] = [*record.statuses, *record.events]
    stated = (each.k for each in given if each.rate in (None, Rate.STANDARD))
    is_seasoned = lists and lists[0].status.k in set(stated) - {None, NEWCOMER_K}
    held = record.person.title
    reached = list(ratings_reached(lists, NEWCOMER_GAMES if is_seasoned else 0))
    named = held, *(each.norm.title for each in record.norms)
    is_woman = record.person.sex == "f" or any(each in WOMENS_TITLES for each in named)
    roads = [OPEN_TITLES, WOMENS_TITLES] if is_woman else [OPEN_TITLES]
    sought = [[title for title in road if not holds(held, title)] for road in roads]
    norms = _norms_of(record, [title for road in sought for title in road], as_of, notes)
    starting_peak = lists[0].status.peak if lists else None
    for road in sought:
        yield from _titles_to_show(
            [_progress(title, norms, reached) for title in road], starting_peak
        )


def _titles_to_show(
    road: Sequence[TitleProgress], starting_peak: int | None
) -> list[TitleProgress]:
    """Pick the highest title earned, the next within reach, and any higher one with a norm."""

    def is_near(title: TitleProgress) -> bool:
        is_passed_here = (starting_peak or 0) < title.rating <= (title.highest or 0)
        return is_passed_here or abs((title.highest or 0) - title.rating) <= WITHIN_REACH

    def is_pending(title: TitleProgress) -> bool:
        return bool(title.missing) if title.name in TITLES else not title.rating_reached

    shown: list[TitleProgress] = []
    for title in road:
        is_next = is_near(title) and not any(map(is_pending, shown))
        if title.norms or title.open_norms or is_next:
            shown = [*shown, title] if is_pending(title) else [title]
    return shown


def _progress(
    title: str, all_norms: Sequence[EventNorm], reached: Sequence[RatingReached]
) -> TitleProgress:
    needed = TITLE_RATINGS[title]
    for_title = [each for each in all_norms if each.norm.title == title]
    made = [each for each in for_title if each.status is NormStatus.ACHIEVED]
    enough = [each for each in reached if each.rating >= needed]
    if title in TITLES:
        norms, (games, *others) = best_set(title, [each.norm for each in made])
        conditions = [games, Condition("rating", "1.5.3", bool(enough)), *others]
        made = [each for each in made if any(each.norm is kept for kept in norms)]
    else:
        # The games count as they stood when the rating was reached, or as they stand now.
        counts = [each.has_played(GAMES_BY_RATING) for each in enough or reached[-1:]]
        played = True if any(counts) else None if None in counts or not counts else False
        conditions = [
            Condition("rating", "1.3", bool(enough)),
            Condition("rated_games", "1.3", played),
        ]
    return TitleProgress(
        name=title,
        norms=tuple(map(_season_norm, made)),
        games_worth=sum(each.norm.worth or 0 for each in made),
        rating_reached=bool(enough),
        missing=tuple(each.code for each in conditions if each.met is False),
        unknown=tuple(each.code for each in conditions if each.met is None),
        rating=needed,
        highest=max((each.rating for each in reached), default=None),
        conditions=tuple(TitleCondition(e.code, cite(e.article), e.met) for e in conditions),
        open_norms=tuple(_season_norm(e) for e in for_title if e.status is not NormStatus.ACHIEVED),
    )


def _season_norm(event_norm: EventNorm) -> SeasonNorm:
    norm, event, status, missing = event_norm
    return SeasonNorm(
        norm.name, norm.date, norm.worth, status.value, event.id if event else None, missing
    )


_NORMS = plural("{count} norm, {worth} of {games} games", "{count} norms, {worth} of {games} games")
_CONDITIONS = {
    "games": N_("norms worth 27 games"),
    "rating": N_("a rating of {rating}"),
    "rated_games": N_("30 rated games by the time of that rating"),
    "one_short_norm": N_("nine games played in every norm but one"),
    "no_exemption": N_("a norm with no exemption from the rules on federations"),
    "single_days": N_("a norm from an event with three days of a single round"),
    "listed_event": N_("a norm from a listed event"),
}
_IN_FULL = {"listed_event": N_("a norm from a listed event, unless all are from before July 2022")}
_HELP = {
    "rating": N_("Your highest so far is {highest}. If it was higher before, give it{@peak}."),
    "rated_games": N_("Give the games that you had played{@games_played}."),
    "listed_event": N_(
        "Listed are the Olympiad, a national final, FIDE's own individual events and qualifiers, "
        "and a Swiss whose best 40 players average 2000 in every round."
    ),
}
_STATES = {True: N_("met"), False: N_("missing"), None: N_("not known")}
_OPEN = {
    NormStatus.SAFE: N_("safe, once its games are played"),
    NormStatus.POSSIBLE: N_("still possible"),
    NormStatus.UNKNOWN: N_("turns on a fact that is missing"),
}


def summary(title: TitleProgress, say: Words) -> str:
    def needed(code: str) -> str:
        if code == "games" and title.norms:
            more = GAMES_BY_NORMS - title.games_worth
            is_last = more <= USUAL_GAMES
            return (
                say("one more norm")
                if is_last
                else say("norms worth {count} more games", count=more)
            )
        return say(_CONDITIONS[code], rating=title.rating)

    figures = {"count": len(title.norms), "worth": title.games_worth, "games": GAMES_BY_NORMS}
    so_far = [say(_NORMS, **figures)] if title.name in TITLES else []
    if title.rating_reached:
        so_far.append(say("{rating} reached", rating=title.rating))
    elif title.highest:
        so_far.append(say("highest rating {rating}", rating=title.highest))
    parts = [", ".join(so_far)]
    if title.missing:
        # With no norm yet, what the norms must be like can wait.
        shown = [e for e in title.missing if title.norms or e in ("games", "rating", "rated_games")]
        parts.append(say("still needed: {list}", list=tuple(map(needed, shown))))
    elif title.unknown:
        parts.append(say("nothing is known to be missing"))
    else:
        parts.append(say("appears to meet the requirements"))
    if title.unknown and (title.norms or title.rating_reached):
        parts.append(say("not known: {list}", list=tuple(map(needed, title.unknown))))
    return f"{say.title(title.name)}: {'; '.join(filter(None, parts))}."


def title_blocks(titles: Sequence[TitleProgress], say: Words) -> Iterator[Block]:
    if titles:
        yield Heading(say("The road to a title"))
    for title in titles:
        yield Paragraph(summary(title, say))
        if title.norms or title.open_norms:
            yield from _norm_blocks(title, say)
        elif title.rating_reached and title.unknown == ("rated_games",):
            yield Paragraph(say(_HELP["rated_games"]))
    if any((t.norms and t.unknown) or any(norm.missing for norm in t.open_norms) for t in titles):
        yield Paragraph(say("To settle what is not known, enter that norm with its facts{@norm}."))


def _norm_blocks(title: TitleProgress, say: Words) -> Iterator[Block]:
    norms = *title.norms, *title.open_norms
    states = [say(_OPEN[NormStatus(e.status)]) if e in title.open_norms else "" for e in norms]
    columns = [
        TableColumn(say("Date"), [say.date(each.date) for each in norms], "l"),
        TableColumn(
            say("Tournament"), [shortened(norm.name or "", _LONGEST_NAME) for norm in norms], "l"
        ),
        TableColumn(say("Games"), [say.number(each.games_worth) for each in norms]),
        TableColumn(say("Note"), states, "l"),
    ]
    yield table_of(columns, say("{title:title} norms", title=title.name))
    if lacking := missing_notes(each.missing for each in title.open_norms):
        yield remarks(say("Missing facts"), lacking, say)

    def remark(each: TitleCondition) -> Remark:
        text = say(_IN_FULL.get(each.code, _CONDITIONS[each.code]), rating=title.rating)
        has_help = not each.met and each.code in _HELP and (title.highest or each.code != "rating")
        more = say(_HELP[each.code], highest=title.highest) if has_help else ""
        return Remark(
            f"{say(_STATES[each.met]).capitalize()}: {text}. {more}".strip(), each.article
        )

    if title.norms:
        yield Remarks(say("Conditions"), list(map(remark, title.conditions)))
