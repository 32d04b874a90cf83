"""A coach's squad: a row for each player, with whatever is known of them as the season begins."""

from collections.abc import Mapping
from dataclasses import replace

from elocuente.core.games import Rate
from elocuente.core.reasons import Note, located
from elocuente.formats.files.sources import Source, source_name
from elocuente.formats.ladder_settings import texts as listed_texts
from elocuente.formats.sheets.given_rows import GivenRows
from elocuente.formats.sheets.people import read_people_file
from elocuente.records import schema, texts
from elocuente.records.record import PlayerRecord
from elocuente.records.schema import SavedPlayer, SavedStatus
from elocuente.records.sheet import MOST_PLAYERS

_COLUMNS = "name aliases id born sex federation title rating rapid blitz peak k games month".split()


def read_squad(source: Source | GivenRows, notes: list[Note]) -> list[PlayerRecord]:
    """`rating`, `k`, `games` and `peak` are those of the rate of play that is followed."""
    records: list[PlayerRecord] = []

    def add(own: Mapping[str, str]) -> None:
        own = dict(own)
        own["fide_id"] = own.pop("id", "")
        person = {key: own[key] for key in schema.PERSON if key in own}
        facts = {key: own[key] for key in schema.STATUS if key in own}
        typed = [facts | {"games_played": own.get("games", "")}]
        typed += (
            {"rate": rate, "month": own.get("month", ""), "rating": own[rate]}
            for rate in (Rate.RAPID, Rate.BLITZ)
            if own.get(rate)
        )
        statuses = [SavedStatus(id="", fields=each) for each in typed if any(each.values())]
        saved = SavedPlayer(id="", fields=person, statuses=statuses, lists=(), tournaments=())
        record = replace(schema.read_player(saved), source=source_name(source) or "")
        record.check_read()
        if record.person.name is None:
            raise listed_texts.listed_without_name()
        if len(records) == MOST_PLAYERS:
            raise texts.squad_too_large(limit=MOST_PLAYERS)
        records.append(record)

    missing = texts.not_a_squad().at("squad")
    read_people_file(source, _COLUMNS, add, notes, missing)
    if not records:
        with located(file=source_name(source)):
            raise missing
    return records
