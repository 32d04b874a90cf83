"""The checks of who the players are: in the file itself, and beside FIDE's list."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from elocuente.core.people import YOUNGEST_PLAYER, Likeness, PlayerKey
from elocuente.core.reasons import N_, Note, Phrase
from elocuente.core.text import quoted
from elocuente.core.tournaments import Player
from elocuente.formats.typed.titles import best_title
from elocuente.inputs.files import ABOVE_ANY_FIDE_RATING
from elocuente.inputs.listed_field import listed_by_id, listed_by_name
from elocuente.inputs.look_up import listed_at, month_notes
from elocuente.inputs.rules import Rules
from elocuente.players.index import Index, ListedPlayer, open_index
from elocuente.questions.check import texts
from elocuente.questions.check.reading import Participant, Problem, error_at, warning_at
from elocuente.systems.fide.editions import Edition
from elocuente.systems.fide.federations import FEDERATIONS

_NONE = Phrase(N_("none"))
_NO_BIRTH = re.compile(r"[0?\s./-]*")


def id_problems(participants: Sequence[Participant]) -> Iterator[Problem]:
    lacking = [entrant for entrant in participants if not entrant.written.fide_id.strip("0")]
    yield from _each_or_all(lacking, participants, texts.id_missing, texts.ids_missing(), error_at)
    holders: dict[int, Participant] = {}
    for entrant in participants:
        if (fide_id := entrant.player.fide_id) is None:
            if entrant.written.fide_id.strip("0"):
                yield error_at(
                    texts.id_unreadable(entrant.name, quoted(entrant.written.fide_id)), entrant.line
                )
        elif (first := holders.setdefault(fide_id, entrant)) is not entrant:
            yield error_at(
                texts.id_repeated(entrant.name, fide_id, first.name, first.line), entrant.line
            )


def place_problems(participants: Sequence[Participant], count: int) -> Iterator[Problem]:
    lacking = [each for each in participants if each.player.printed.place is None]
    yield from _each_or_all(
        lacking, participants, texts.place_missing, texts.places_missing(), error_at
    )
    for each in participants:
        if (place := each.player.printed.place) and place > count:
            yield warning_at(texts.place_past_last(each.name, place, count), each.line)


def federation_problems(participants: Sequence[Participant]) -> Iterator[Problem]:
    """Check the federations. Every problem is a warning, since FIDE admits new federations."""
    lacking = [each for each in participants if each.player.federation is None]
    everyone = texts.federations_missing()
    yield from _each_or_all(lacking, participants, texts.federation_missing, everyone, warning_at)
    counts = Counter(each.player.federation for each in participants)
    for each in participants:
        if (code := each.player.federation) and code not in FEDERATIONS and code in counts:
            yield warning_at(texts.federation_unknown(quoted(code), counts.pop(code)), each.line)


def newcomer_problems(participants: Sequence[Participant]) -> Iterator[Problem]:
    """Check that each unrated player has the date of birth and sex that FIDE registers.

    A player with an id is registered already, and gets only a warning.
    """
    unrated = [entrant for entrant in participants if not entrant.written.rating.strip("0")]
    lacking = [
        each for each in unrated if _NO_BIRTH.fullmatch(each.written.birth) or not each.written.sex
    ]
    if len(lacking) == len(participants) > 1:
        registered = all(entrant.player.fide_id for entrant in lacking)
        yield (warning_at if registered else error_at)(texts.newcomers_incomplete())
        return
    for entrant in lacking:
        severity = warning_at if entrant.player.fide_id else error_at
        if _NO_BIRTH.fullmatch(entrant.written.birth):
            yield severity(texts.newcomer_without_birth(entrant.name), entrant.line)
        if not entrant.written.sex:
            yield severity(texts.newcomer_without_sex(entrant.name), entrant.line)


def field_problems(participants: Sequence[Participant], today: datetime.date) -> Iterator[Problem]:
    """Check each player's name, sex, title and date of birth. FIDE only warns of these."""
    for entrant in participants:
        written, player = entrant.written, entrant.player
        if not written.name:
            yield warning_at(texts.name_missing(), entrant.line)
        if written.sex and player.sex is None:
            yield warning_at(texts.sex_unknown(entrant.name, quoted(written.sex)), entrant.line)
        if player.sex == "m" and (player.title or "").startswith("W"):
            yield warning_at(texts.title_of_a_woman(entrant.name, player.title or ""), entrant.line)
        if written.title and player.title is None:
            yield warning_at(texts.title_unknown(entrant.name, quoted(written.title)), entrant.line)
        if not (_NO_BIRTH.fullmatch(written.birth) or _is_possible_birth(entrant, today)):
            yield warning_at(
                texts.birth_impossible(entrant.name, quoted(written.birth)), entrant.line
            )


def rating_problems(participants: Sequence[Participant], edition: Edition) -> Iterator[Problem]:
    low = [each for each in participants if 0 < (each.player.rating or 0) < edition.floor]
    if low:
        under = texts.rating_under_floor(len(low), low[0].name, edition.floor)
        yield warning_at(under.citing(edition.articles.floor), low[0].line)
    for each in participants:
        if (rating := each.player.rating) and rating >= ABOVE_ANY_FIDE_RATING:
            yield warning_at(texts.rating_too_high(each.name, rating), each.line)


def _is_possible_birth(participant: Participant, today: datetime.date) -> bool:
    """Tell whether the date of birth is possible. Day and month may be in either order, or 00."""
    born = participant.player.born
    others = sorted(
        map(int, re.findall(r"\d+", participant.written.birth.replace(str(born), " ", 1)))
    )
    is_date = len(others) != 2 or (others[0] <= 12 and others[1] <= 31)
    return born is not None and born <= today.year - YOUNGEST_PLAYER and is_date


def _each_or_all(
    lacking: Sequence[Participant],
    participants: Sequence[Participant],
    note_for_one: Callable[[str], Note],
    note_for_all: Note,
    severity: Callable[[Note, int | None], Problem],
) -> Iterator[Problem]:
    """Yield a problem for each player who lacks a fact, or just one if every player lacks it."""
    if len(lacking) == len(participants) > 1:
        yield severity(note_for_all, None)
    else:
        yield from (severity(note_for_one(each.name), each.line) for each in lacking)


def list_problems(
    participants: Sequence[Participant], rules: Rules, notes: list[Note]
) -> list[Problem]:
    with open_index() as index:
        months = [month for rate, month in index.months.items() if rate is rules.rate]
        notes += month_notes(months or list(index.months.values()), [rules])
        return [
            problem
            for each in participants
            for problem in _differences_from_list(each, rules, index)
        ]


def _differences_from_list(
    participant: Participant, rules: Rules, index: Index
) -> Iterator[Problem]:
    player, name, line = participant.player, participant.name, participant.line
    entry = listed_by_id(player, index)
    if entry is None:
        if player.fide_id and (owner := index.by_id(player.fide_id)):
            yield error_at(texts.id_of_another(name, owner.id, quoted(owner.name)), line)
        elif player.fide_id:
            yield warning_at(texts.id_not_in_list(name, player.fide_id), line)
        if namesake := listed_by_name(player, index):
            yield warning_at(texts.id_by_name(name, namesake.id), line)
        return
    if not _is_same_name(participant, entry):
        yield warning_at(texts.name_differs(name, quoted(entry.name)), line)
    if not _is_same_title(player, entry):
        yield warning_at(
            texts.title_differs(name, player.title or _NONE, entry.title or _NONE), line
        )
    rating = listed_at(entry, rules.rate, index).rating
    if player.rating not in (rating, entry.rating_and_k(rules.rate)[0]):
        yield warning_at(texts.rating_differs(name, player.rating or _NONE, rating or _NONE), line)
    for differs, ours, theirs in (
        (texts.federation_differs, player.federation, entry.federation),
        (texts.sex_differs, player.sex, entry.sex),
        (texts.birth_differs, player.born, entry.born),
    ):
        if ours and theirs and ours != theirs:
            yield warning_at(differs(name, ours, theirs), line)


def _is_same_name(participant: Participant, entry: ListedPlayer) -> bool:
    """Compare the name with the list's, allowing for a TRF's cutting a long name short."""
    listed = (entry.name, entry.name[:33], entry.name[:32])
    return any(
        participant.player.key.likeness(PlayerKey(each)) >= Likeness.TURNED for each in listed
    )


def _is_same_title(player: Player, entry: ListedPlayer) -> bool:
    """Compare the title with the list's, allowing a woman's lesser title.

    The index keeps the better of her two titles, and a file may give the other.
    """
    if not (player.title and entry.title) or entry.sex != "f":
        return player.title == entry.title
    is_other_kind = player.title.startswith("W") != entry.title.startswith("W")
    is_lesser = is_other_kind and best_title(player.title, entry.title) == entry.title
    return player.title == entry.title or is_lesser
