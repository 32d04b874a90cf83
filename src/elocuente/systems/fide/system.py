"""FIDE's rules as a system, with their working and the textbook's figure beside theirs."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import replace

from elocuente.core.games import (
    UNPLAYED,
    Event,
    Hundredths,
    KFactor,
    Rate,
    Rating,
    RoundKind,
    Score,
    Status,
)
from elocuente.core.numbers import as_points, from_hundredths, is_half
from elocuente.core.people import Person
from elocuente.core.reasons import N_, Note, Phrase
from elocuente.core.text import quoted
from elocuente.systems import texts as system_texts
from elocuente.systems.fide import editions, texts
from elocuente.systems.fide.change import RatedEvent, Ruling, notes_of
from elocuente.systems.fide.editions import Edition, edition_notes, edition_on, floor_notes
from elocuente.systems.fide.k_factor import choose_k
from elocuente.systems.fide.lists import is_long
from elocuente.systems.fide.period import Period, PeriodEvent, exact_total, rate_period
from elocuente.systems.fide.printed import compare_with_page, fitting_k, prints_changes
from elocuente.systems.logistic.system import Logistic
from elocuente.systems.settings import Settings
from elocuente.systems.system import (
    ChosenK,
    EventToRate,
    GameTerm,
    RatingUpdate,
    RulesBasis,
    System,
    TextbookTotal,
)

# The rules, other than the table, that set FIDE's figure apart from the textbook's.
_BEYOND_THE_TABLE = {
    Ruling.GAP_CAPPED: Phrase(N_("the 400-point rule")),
    Ruling.K_LOWERED: Phrase(N_("the limit of 700 on K × games")),
    Ruling.GAP_OF_600: Phrase(N_("the 600-point rule")),
    Ruling.GAP_OF_735: Phrase(N_("the limit of 735 on a gap")),
}


class Fide(System):
    name = "fide"
    title = N_("FIDE's rules")
    description = N_("FIDE")
    ladder_label = N_("FIDE's rules, by month")
    uses = frozenset({"k", "period", "date", "lists", "first_rating"})
    any_scale = False
    decimals = 0

    def rate(self, person: Person, status: Status, entries: Sequence[EventToRate]) -> RatingUpdate:
        period, chosen = _rate_entries(person, status, entries)
        rated = with_working(period, entries)
        long_events = long_event_notes([each.event for each in entries])
        return rated._replace(
            notes=[*chosen.notes, *long_events, *rated.notes],
            after=_status_after(status, period),
            k_source=chosen.source,
        )

    def rate_game(
        self, person: Person, status: Status, entry: EventToRate, *, decided: bool
    ) -> RatingUpdate:
        period, chosen = _rate_entries(person, status, [entry])
        textbook = Logistic().rate(person, Status(period.rating, chosen.k), [entry])
        period = period if decided else period._replace(change=Hundredths(0))
        articles, [game] = period.edition.articles, entry.event.games
        [term] = _terms(period.events[0], period.k)
        steps = []
        if term.expected is not None:
            gap = period.rating - (game.opponent or 0)
            lookup = texts.table_expected(gap=gap, expected=term.expected).citing(articles.table)
            formula = system_texts.change_formula(period.k, term.expected).citing(articles.change)
            _, worked = _steps(period.events, period.k, period.edition)
            steps = [lookup, worked if decided else formula]
        rulings = [*period.gap_rulings, *period.k_rulings]
        notes = [*chosen.notes, *notes_of(rulings), *floor_notes([game.opponent], period.edition)]
        if decided:
            steps.append(rounding_step(period))
            notes += _textbook_notes(period, _textbook_total(textbook, [entry]))
        elif not period.floor_rulings:
            lost = replace(entry.event, games=(replace(game, score=Score.LOSS),))
            if_lost = notes_of(
                _rate_entries(person, status, [entry._replace(event=lost)])[0].floor_rulings
            )
            notes += (texts.with_a_loss(remark=each).citing(each.article) for each in if_lost)
        return RatingUpdate(
            period.total,
            [term],
            period.k,
            steps,
            notes + notes_of(period.floor_rulings),
            basis=_basis(entry),
            textbook=_textbook_total(textbook, [entry]) if decided else None,
            rulings=dict(rulings + period.floor_rulings),
            after=_status_after(status, period),
            k_source=chosen.source,
        )

    def one_k(self, settings: Settings) -> float | None:
        return settings.k

    def ladder_steps(self, settings: Settings) -> Iterator[Note]:
        yield texts.ladder_fide(period=settings.each_period, rate=settings.rate or Rate.STANDARD)
        yield system_texts.ladder_one_k(k=settings.k) if settings.k else texts.ladder_fide_k()

    def ladder_notes(self, first: datetime.date | None) -> list[Note]:
        return edition_notes(first) if first else []


def with_working(period: Period, entries: Sequence[EventToRate]) -> RatingUpdate:
    """Return the rated period with its steps, its notes and the textbook formula's figure."""
    with_own_ks = [each._replace(k=k) for each, k in zip(entries, period.own_ks, strict=True)]
    textbook = Logistic().rate(Person(), Status(period.rating, period.k), with_own_ks)
    events = list(map(_event_update, entries, period.events, period.ks, textbook.events))
    notes, textbook_total = notes_of(period.k_rulings), _textbook_total(textbook, entries)
    checks: list[Note] = []
    for number, (entry, event) in enumerate(zip(entries, events, strict=True), start=1):
        place = entry.event.name or number
        event_checks = [each.within(place) if entries[1:] else each for each in event.checks]
        notes += [*(each for each in event.notes if each not in event.checks), *event_checks]
        checks += event_checks
    notes += [*notes_of(period.floor_rulings), *_textbook_notes(period, textbook_total)]
    by_k: dict[KFactor, list[RatedEvent]] = {}
    for k, rated in zip(period.ks, period.events, strict=True):
        by_k.setdefault(k, []).append(rated)
    steps = [step for k, same_k in by_k.items() for step in _steps(same_k, k, period.edition)]
    return RatingUpdate(
        period.total,
        [term for event in events for term in event.terms],
        period.k,
        [*steps, rounding_step(period)],
        notes,
        events,
        _basis(max(entries, key=lambda entry: entry.start)),
        textbook_total,
        dict([*period.gap_rulings, *period.k_rulings, *period.floor_rulings]),
        checks,
    )


def long_event_notes(events: Sequence[Event]) -> list[Note]:
    """Warn of the long events that cannot be divided by month."""
    whole = (each for each in events if is_long(each.start, each.end) and not each.listed)
    return [texts.long_event_undated(event=quoted(each.name or each.start)) for each in whole]


def period_event(entry: EventToRate) -> PeriodEvent:
    edition, k = edition_on(entry.start, entry.rate), entry.k and KFactor(int(entry.k))
    return PeriodEvent(
        entry.event.games, entry.start, edition, Rating(int(entry.rating)), k or None
    )


def choose_ks(
    person: Person, status: Status, entries: Sequence[EventToRate]
) -> tuple[ChosenK, list[EventToRate]]:
    """Return the latest event's K, and the entries each with the K at its start (8.3.3)."""
    order = sorted(range(len(entries)), key=lambda place: entries[place].start)
    last_shown = next((entries[at].event.k for at in reversed(order) if entries[at].event.k), None)
    settled, highest = list(entries), 0
    for place in order:
        event, rating, start, rate, k = entries[place]
        # With no peak given, the ratings that the events were played from are all that is known.
        highest, edition, shown = max(highest, int(rating)), edition_on(start, rate), event.k
        if not shown and prints_changes(event):
            shown = fitting_k(event, Rating(int(rating)), edition)
        status_then = status if status.peak else status._replace(rating=highest)
        chosen = choose_k(person, status_then, start.year, edition, shown or last_shown)
        settled[place] = entries[place]._replace(k=k or chosen.k)
    if len({each.k for each in settled}) > 1:
        differ = texts.ks_differ(k=chosen.k).citing(edition.articles.k)
        chosen = chosen._replace(notes=(differ, *chosen.notes))
    return chosen, settled


def _rate_entries(
    person: Person, status: Status, entries: Sequence[EventToRate]
) -> tuple[Period, ChosenK]:
    chosen, settled = choose_ks(person, status, entries)
    stages = list(map(period_event, settled))
    return rate_period(Rating(int(status.rating or 0)), KFactor(int(chosen.k)), stages), chosen


def _status_after(before: Status, period: Period) -> Status:
    """Return the status after the period. K is left out, since the next list derives it again."""
    rating = period.total.rounded_rating
    games = None if before.games is None else before.games + period.counted
    return Status(rating, games=games, peak=before.peak and max(before.peak, rating))


def _event_update(
    entry: EventToRate, rated: RatedEvent, k: KFactor, textbook: RatingUpdate
) -> RatingUpdate:
    edition = edition_on(entry.start, entry.rate)
    checks = compare_with_page(entry.event, rated, k)
    notes = [*edition_notes(entry.start), *notes_of(rated.rulings), *_game_notes(entry, rated)]
    return RatingUpdate(
        exact_total(Rating(int(entry.rating)), Hundredths(k * rated.surplus), edition),
        _terms(rated, k),
        k,
        _steps([rated], k, edition),
        notes + checks,
        basis=_basis(entry),
        textbook=_textbook_total(textbook, [entry]),
        checks=checks,
    )


def _terms(rated: RatedEvent, k: KFactor) -> list[GameTerm]:
    return [
        GameTerm(None, None, game.reason)
        if game.expected is None
        else GameTerm(from_hundredths(game.expected), from_hundredths(k * game.surplus))
        for game in rated.games
    ]


def _basis(entry: EventToRate) -> RulesBasis:
    return RulesBasis(entry.start, entry.rate, edition_on(entry.start, entry.rate).starts)


def _textbook_total(textbook: RatingUpdate, entries: Sequence[EventToRate]) -> TextbookTotal | None:
    if any(game.starred for each in entries for game in each.event.games):
        return None  # The formula has no cap, and so needs the real rating.
    change, new_rating, rounded = textbook.total
    return TextbookTotal(float(change), float(new_rating), rounded)


def _steps(rated: Sequence[RatedEvent], k: KFactor, edition: Edition) -> list[Note]:
    expected = sum(game.expected or 0 for event in rated for game in event.games)
    surplus, count = sum(event.surplus for event in rated), sum(event.counted for event in rated)
    points, expected_points = as_points(expected + surplus), from_hundredths(expected)
    lookup = texts.table_expected_sum(count=count, expected=expected_points)
    change = system_texts.change(
        k, points, expected=expected_points, change=from_hundredths(k * surplus)
    )
    return [lookup.citing(edition.articles.table), change.citing(edition.articles.change)]


def rounding_step(period: Period) -> Note:
    (change, _, after), before = period.total, period.rating
    how = N_("once")
    if is_half(period.change):
        is_up = period.edition.halves_go_up
        how = N_("once, a half going up,") if is_up else N_("once, a half going away from zero,")
    step = texts.rounding(change, Phrase(how), after - before, rating=before, new_rating=after)
    return step.citing(period.edition.articles.rounding)


def _game_notes(entry: EventToRate, rated: RatedEvent) -> Iterator[Note]:
    edition, games = edition_on(entry.start, entry.rate), entry.event.games
    articles = edition.articles
    if any(game.starred for game in games):
        yield texts.starred().citing(articles.gap)
    if any(game.kind in UNPLAYED for game in games):
        yield texts.unplayed_not_counted().citing(articles.unplayed)
    if any(game.kind is RoundKind.PLAYED and game.opponent is None for game in games):
        yield texts.unrated_not_counted().citing(articles.gap)
        if entry.rate is not Rate.STANDARD:
            yield texts.standard_rating_stands_in().citing(editions.STANDARD_RATING_STANDS_IN)
    counted = (game for game, each in zip(games, rated.games, strict=True) if not each.reason)
    yield from floor_notes((game.opponent for game in counted if not game.starred), edition)


def _textbook_notes(period: Period, textbook: TextbookTotal | None) -> list[Note]:
    """Return a note with the causes, if the textbook formula rounds to another rating."""
    fide = period.total.rounded_rating
    if textbook is None or textbook.rounded_rating == fide:
        return []
    applied = dict([*period.gap_rulings, *period.k_rulings])
    causes = (
        Phrase(N_("its table of expected scores")),
        *(cause for rule, cause in _BEYOND_THE_TABLE.items() if rule in applied),
    )
    return [texts.textbook_differs(textbook.change, textbook.rounded_rating, fide, causes)]
