"""FIDE's original report of a tournament: a block of rounds for each player."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from elocuente.core.games import Kind, Score
from elocuente.core.reasons import InputError
from elocuente.core.text import clean_name, folded
from elocuente.core.tournaments import Player, Tournament
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.ledger import Fate, Ledger
from elocuente.formats.sheets.cells import Row, is_prose
from elocuente.formats.sheets.results import values
from elocuente.formats.tables import table as tables
from elocuente.formats.tables.cards import CardOwner, CardRound, tournament_of_cards
from elocuente.formats.tables.saved_page import marked_white
from elocuente.formats.tables.table import FoundTable, TableReader
from elocuente.formats.typed.dates import parse_date
from elocuente.formats.typed.time_controls import inferred_rate
from elocuente.formats.typed.titles import best_title
from elocuente.formats.typed.values import decimal_number, parse_result

_PLAYER_HEADER, _ROUNDS_HEADER = ["ID", "Name", "Country"], ["Round", "Opp. name"]
_WIDTH = 7  # an id or a round, a name, a federation, two titles, a rating and a score
_EVENT = re.compile(r"(.*?) ?\[\d+\](?: ?\(([A-Z]{3})\b.*\))? ?Start: ?([\d-]{10})")
_ROUND = re.compile(r"([1-9]\d{0,2})(?:\s+(\S*))?")
_FORFEITS = {"forfeit (+)": Score.WIN, "forfeit (-)": Score.LOSS}


def _is_header(header: Row, sample: Sequence[Row]) -> bool | None:
    has_rounds = any(row.cells[:2] == _ROUNDS_HEADER for row in sample)
    return (header.cells[:3] == _PLAYER_HEADER and has_rounds) or None


def _read(table: FoundTable, _: bool, options: ReadOptions, ledger: Ledger) -> Tournament:
    if options.national:
        raise format_texts.no_national_ratings().at("ratings")
    entries = ledger.entries(table.below, _entry, _WIDTH - 1)
    return tournament_of_cards(entries, _event(table.above), only_played=True)


def _event(above: Sequence[Row]) -> Tournament:
    found = next(filter(None, (_EVENT.match(row.text[:500]) for row in above)), None)
    if found is None:
        return Tournament(())
    rate, notes = inferred_rate("", found[1])
    event = Tournament((), clean_name(found[1]) or None, _day(found[3]), None, rate, found[2])
    return replace(event, notes=notes, rate_notes=notes)


def _entry(row: Row) -> CardOwner | CardRound | Fate:
    tables.check_not_joined(row, _WIDTH)
    if is_prose(row) or row.cells[:3] == _PLAYER_HEADER or row.cells[:2] == _ROUNDS_HEADER:
        return Fate.HEADING
    if not row.cell(0)[:1].isdigit() or len(row.cells) < _WIDTH - 1:
        return Fate.OMISSION
    first, name, federation, title, womens_title, rating, score = map(row.cell, range(_WIDTH))
    player = Player(
        values.parse_name(name),
        values.parse_listed_rating(rating),
        (),
        best_title(title, womens_title),
        federation=federation or None,
    )
    # A round names the opponent with no id, so their rating tells namesakes apart.
    who = CardOwner(row.line, (player.name, player.rating), player)
    round_ = _ROUND.fullmatch(first)
    if round_ is None or (round_[2] is None and len(first) > 2):
        fide_id, total = values.parse_listed_id(first), decimal_number(score)
        return who._replace(player=replace(player, fide_id=fide_id, printed_points=total))
    forfeit = _FORFEITS.get(folded(score))
    points, kind = parse_result(score) if forfeit is None else (forfeit, Kind.FORFEIT)
    if not player.name:
        return CardRound(row.line, int(round_[1]), points, Kind.BYE)
    white = marked_white(name, white="white_note", black="black_note")
    return CardRound(row.line, int(round_[1]), points, kind, who, white, _day(f"20{round_[2]}"))


def _day(text: str) -> datetime.date | None:
    with suppress(InputError):
        return parse_date(text)
    return None


READER = TableReader(Format.CARDS_PAGE, _is_header, _read)
