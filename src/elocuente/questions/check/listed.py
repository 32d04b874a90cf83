"""The players of a file, beside FIDE's list."""

from collections.abc import Iterator, Sequence

from elocuente.core.people import Likeness, PlayerKey
from elocuente.core.reasons import N_, Note, Phrase
from elocuente.core.text import quoted
from elocuente.core.tournaments import Player
from elocuente.formats.typed.titles import best_title
from elocuente.inputs.listed_field import listed_by_id, listed_by_name
from elocuente.inputs.look_up import listed_at, month_notes
from elocuente.inputs.rules import Rules
from elocuente.players.index import Index, ListedPlayer, open_index
from elocuente.questions.check import texts
from elocuente.questions.check.reading import Participant, Problem, doubt, fault

_NONE = Phrase(N_("none"))


def list_problems(
    participants: Sequence[Participant], rules: Rules, notes: list[Note]
) -> list[Problem]:
    with open_index() as index:
        months = [month for rate, month in index.months.items() if rate is rules.rate]
        notes += month_notes(months or list(index.months.values()), [rules])
        return [problem for each in participants for problem in _compared(each, rules, index)]


def _compared(participant: Participant, rules: Rules, index: Index) -> Iterator[Problem]:
    player, name, line = participant.player, participant.name, participant.line
    entry = listed_by_id(player, index)
    if entry is None:
        if player.fide_id and (owner := index.by_id(player.fide_id)):
            yield fault(texts.id_of_another(name, owner.id, quoted(owner.name)), line)
        elif player.fide_id:
            yield doubt(texts.id_not_in_list(name, player.fide_id), line)
        if namesake := listed_by_name(player, index):
            yield doubt(texts.id_by_name(name, namesake.id), line)
        return
    if not _is_same_name(participant, entry):
        yield doubt(texts.name_differs(name, quoted(entry.name)), line)
    if not _is_same_title(player, entry):
        yield doubt(texts.title_differs(name, player.title or _NONE, entry.title or _NONE), line)
    rating = listed_at(entry, rules.rate, index).rating
    if player.rating not in (rating, entry.rating_and_k(rules.rate)[0]):
        yield doubt(texts.rating_differs(name, player.rating or _NONE, rating or _NONE), line)
    for differs, ours, theirs in (
        (texts.federation_differs, player.federation, entry.federation),
        (texts.sex_differs, player.sex, entry.sex),
        (texts.birth_differs, player.born, entry.born),
    ):
        if ours and theirs and ours != theirs:
            yield doubt(differs(name, ours, theirs), line)


def _is_same_name(participant: Participant, entry: ListedPlayer) -> bool:
    """A TRF cuts a long name short."""
    listed = (entry.name, entry.name[:33], entry.name[:32])
    return any(
        participant.player.key.likeness(PlayerKey(each)) >= Likeness.TURNED for each in listed
    )


def _is_same_title(player: Player, entry: ListedPlayer) -> bool:
    """Of a woman's two titles the index keeps the better, and a file may give the other."""
    if not (player.title and entry.title) or entry.sex != "f":
        return player.title == entry.title
    is_other_kind = player.title.startswith("W") != entry.title.startswith("W")
    is_lesser = is_other_kind and best_title(player.title, entry.title) == entry.title
    return player.title == entry.title or is_lesser
