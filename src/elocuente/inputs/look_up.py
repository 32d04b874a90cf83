"""Looking up a FIDE id or a name given in place of a rating. Only then is the index loaded."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from elocuente.core.games import KFactor, Rate, Rating
from elocuente.core.people import Likeness, PlayerKey
from elocuente.core.reasons import Note
from elocuente.core.text import quoted
from elocuente.formats.typed.values import Number, known_id, names_a_player
from elocuente.inputs import texts
from elocuente.inputs.rules import Rules
from elocuente.systems.fide.editions import STANDARD_RATING_STANDS_IN
from elocuente.systems.fide.k_factor import NEWCOMER_K

if TYPE_CHECKING:
    from elocuente.players.index import Index, ListedPlayer

MOST_NAMESAKES = 500
_CANDIDATES_SHOWN = 6


class ListEntry(NamedTuple):
    """A player's rating and K at one rate of play, as the index gives them."""

    player: "ListedPlayer"
    rating: Rating | None
    k: KFactor | None
    rate: Rate  # of the list that the rating is from
    month: str | None  # of that list
    notes: tuple[Note, ...] = ()


def look_up(value: Number | None, rate: Rate, field: str) -> ListEntry | None:
    """Look up a FIDE id or a name. Return None for a rating, or if no index can be asked."""
    if not isinstance(value, str) or not names_a_player(value):
        return None
    from importlib.util import find_spec

    if find_spec("platformdirs") is None:  # as in a browser
        return None
    from elocuente.players.index import has_index, open_index

    if known_id(value) is None and not has_index():
        return None
    with open_index() as index:
        listed = listed_at(_only_player(index, value, field), rate, index)
        notes = [_source_note(listed)]
    if listed.rate is not rate:
        names = (listed.player.name or value,)
        notes.append(texts.listed_stands_in(names).citing(STANDARD_RATING_STANDS_IN))
    return listed._replace(notes=tuple(notes))


def listed_at(player: "ListedPlayer", rate: Rate, index: "Index") -> ListEntry:
    rating, k = player.rating_and_k(rate)
    for needed in (rate, Rate.STANDARD) if rating is None else ():
        if needed not in index.months:
            raise texts.index_lacks_rate(rate=needed).at("rate")
    if rating is None and player.standard is not None:
        # R&B 7.2.1: the standard rating stands in. At this rate the player is a newcomer.
        rating, k, rate = player.standard, k or NEWCOMER_K, Rate.STANDARD
    return ListEntry(player, rating, k, rate, index.months.get(rate))


def month_notes(months: Sequence[str | None], rules: Iterable[Rules]) -> list[Note]:
    """Warn of each list that is not the one in force when an event starts."""
    return [
        texts.list_of_other_month(month=month, event=event)
        if month
        else texts.list_month_unknown(event=event)
        for event in dict.fromkeys(each.date.isoformat()[:7] for each in rules)
        for month in dict.fromkeys(months)
        if month != event
    ]


def _source_note(listed: ListEntry) -> Note:
    who = _described(listed.player)
    if listed.rating is None:
        return texts.unrated_in_list(player=who, rate=listed.rate)
    return texts.rating_from_list(player=who, rating=listed.rating, rate=listed.rate)


def _only_player(index: "Index", text: str, field: str) -> "ListedPlayer":
    if (fide_id := known_id(text)) is not None:
        if player := index.by_id(fide_id):
            return player
        raise texts.id_not_listed(value=fide_id).at(field)
    candidates = index.by_name(text, MOST_NAMESAKES)
    # A full name is not made doubtful by longer ones that hold it; a lone surname is.
    is_full = len(text.replace(",", " ").split()) > 1 and len(candidates) < MOST_NAMESAKES
    key = PlayerKey(text)
    exact = [each for each in candidates if key.likeness(PlayerKey(each.name)) >= Likeness.TURNED]
    candidates = exact if is_full and exact else candidates
    if len(candidates) == 1:
        return candidates[0]
    if not candidates:
        raise texts.name_not_listed(value=quoted(text)).at(field)
    shown = tuple(_described(each) for each in candidates[:_CANDIDATES_SHOWN])
    raise texts.name_not_unique(value=quoted(text), players=shown).at(field)


def _described(player: "ListedPlayer") -> str:
    facts = (f"id:{player.id}", player.federation, player.born)
    return f"{player.name} ({' '.join(str(each) for each in facts if each)})".strip()
