"""What the user says of single players, in arguments such as `k#12` for the twelfth one's K."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import starmap
from typing import Any, NamedTuple

from elocuente.core import fields
from elocuente.core.games import EARLIEST_BIRTH, Game, KFactor
from elocuente.core.reasons import N_, InputError
from elocuente.core.text import name_list
from elocuente.core.tournaments import Tournament
from elocuente.formats.sheets.results.values import parse_listed_rating
from elocuente.formats.typed.titles import parse_title
from elocuente.formats.typed.values import parse_k, parse_sex, whole_number
from elocuente.questions.shared.norms.facts import parse_federation
from elocuente.render.document import Table
from elocuente.render.language import Words
from elocuente.web import texts
from elocuente.web.bridge.requests import FormError, Request


class _Fact(NamedTuple):
    label: str  # marked
    parse: Callable[[str], object]


class Corrections:
    def __init__(self, request: Request) -> None:
        year = request.today.year
        self._facts = {
            "k": _Fact("K", parse_k),
            "rating": _Fact(N_("Rating"), parse_listed_rating),
            "born": _Fact(N_("Born"), lambda t: whole_number(t, fields.BORN, EARLIEST_BIRTH, year)),
            "sex": _Fact(N_("Sex"), parse_sex),
            "federation": _Fact(N_("Fed."), lambda text: parse_federation(text, "federation")),
            "title": _Fact(N_("Title"), parse_title),
        }
        self._given: dict[int, dict[str, Any]] = {}  # by the player's place in the file
        self._refused: dict[int, InputError] = {}
        for name, text in request.args.items():
            fact, _, number = name.partition("#")
            if fact in self._facts and number.isdecimal() and text.strip():
                try:
                    value = self._facts[fact].parse(text)
                except InputError as error:
                    # With its card shut, an error would take away the table that leads back to it.
                    if request.args.get("player") == f"#{number}":
                        raise FormError(error, {"field": name}) from None
                    self._refused[int(number) - 1] = error
                else:
                    self._given.setdefault(int(number) - 1, {})[fact] = value

    @property
    def own_ks(self) -> dict[int, KFactor]:
        return {at: facts["k"] for at, facts in self._given.items() if "k" in facts}

    def applied(self, tournament: Tournament) -> Tournament:
        """Each player's opponents see the corrected facts too."""
        everyone = list(enumerate(tournament.players))
        refused = ((p.name, self._refused[at]) for at, p in everyone if at in self._refused)
        notes = (*tournament.notes, *starmap(texts.correction_not_applied, refused))
        players = [replace(p, **self._given[at]) if at in self._given else p for at, p in everyone]
        if not (names := [p.name for at, p in enumerate(players) if at in self._given]):
            return replace(tournament, notes=notes)

        def seen(game: Game) -> Game:
            at = game.opponent_index
            is_corrected = at is not None and at in self._given
            return replace(game, **players[at or 0].as_opponent(at or 0)) if is_corrected else game

        mended = tuple(replace(each, games=tuple(map(seen, each.games))) for each in players)
        note = texts.players_corrected(names=name_list(names))
        return replace(tournament, players=mended, notes=(*notes, note))

    def shown_in(self, table: Table, say: Words) -> Table:
        """With a last column for them, if any of its players has one."""
        places = (int(key[1:]) - 1 for key in table.player_keys)
        cells = [", ".join(self._worded(self._given.get(at, {}), say)) for at in places]
        if not any(cells):
            return table
        rows = [[*row, cell] for row, cell in zip(table.rows, cells, strict=True)]
        columns = [*table.columns, say("Corrected")]
        return table._replace(columns=columns, rows=rows, align=f"{table.align}l")

    def _worded(self, facts: Mapping[str, object], say: Words) -> Iterator[str]:
        for fact, value in facts.items():
            if fact == "sex":
                yield say("Woman") if value == "f" else say("Man")
            else:
                yield f"{say(self._facts[fact].label)} {value or '–'}"
