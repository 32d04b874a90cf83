"""What a paste or a file would add to the page's record. The page decides, and may ask first."""

from contextlib import suppress
from itertools import chain
from typing import Any

from elocuente.core.games import Rate
from elocuente.core.reasons import InputError, Note, warnings_apart, without_excess, without_repeats
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.kinds import Format
from elocuente.formats.seasons.squad_sheet import read_squad
from elocuente.inputs.seasons.finding import Finder
from elocuente.inputs.seasons.folders import SeasonFile, read_files
from elocuente.inputs.seasons.repeats import Copy, without_repeated
from elocuente.inputs.selection import Selection
from elocuente.render.wording import word_note
from elocuente.web import texts
from elocuente.web.bridge.importing.events import tournaments_of
from elocuente.web.bridge.importing.owners import Owner, Owners
from elocuente.web.bridge.importing.twins import proposal, readable
from elocuente.web.bridge.record import writer
from elocuente.web.bridge.record.players import read_player
from elocuente.web.bridge.replies import Reply
from elocuente.web.bridge.requests import FormError, Request

_MOST_NOTES_ALIKE = 5


def answer(request: Request) -> Reply:
    """`bare` says that it is just some games, and `choices` that a player has to be picked."""
    args, notes = request.args, list[Note]()
    reading = {name: args[name] for name in ("columns", "date_order", "ratings") if name in args}
    selection = Selection(**reading, any_scale=request.any_scale)
    options = selection.read_options()._replace(by_list=args["into"] != "calculation")
    finder = Finder(_files(request, options, notes))
    owners = Owners(finder, request, notes)
    if choices := owners.choices():
        return {"choices": choices}
    found = [_found(e, finder, request, notes) for e in owners.found]
    events = [each["fields"] for owner in found for each in owner["tournaments"]]
    bare = len(events) == 1 and not events[0] and not found[0]["fields"]
    is_dated = args["into"] == "calculation" or (bare and request.tournament is not None)
    if not is_dated and not all("date" in each for each in events):
        notes.append(texts.import_undated(date=request.today))
    notes += (each for file in finder.files for each in file.notes)
    said = chain(*warnings_apart(without_excess(without_repeats(notes), _MOST_NOTES_ALIKE)))
    return {"found": found, "bare": bare, "notes": [word_note(e, request.say) for e in said]}


def _files(request: Request, options: ReadOptions, notes: list[Note]) -> list[SeasonFile]:
    """A squad also takes the sheet that lists its players."""
    files = []
    for place, file in enumerate(request.files()):
        try:
            files += read_files([file], options, (), notes)
        except InputError as error:
            if request.args["into"] != "squad":
                raise
            try:
                cards = read_squad(request.files()[place], notes)
            except InputError as trouble:
                # A fault in a row shows that its header was a squad's.
                is_squad = trouble.line and (error.field == "columns" or not error.line)
                raise (trouble if is_squad else error) from None
            files.append(SeasonFile(file.name, Format.SEASON_RECORD, cards, ()))
    return files


def _found(owner: Owner, finder: Finder, request: Request, notes: list[Note]) -> dict[str, Any]:
    cards = [card for _, card in owner.cards]
    copies = [
        Copy(event, number, finder.files[number].kind)
        for number, card in owner.cards
        for event in tournaments_of(card, request.args)
    ]
    events = without_repeated(copies, notes) if cards[1:] else [each.event for each in copies]
    events.sort(key=lambda each: str(each.start))
    have = readable(owner.player["tournaments"] if owner.player else (), request.any_scale)
    openings = [each for card in cards for each in card.openings]
    listings = [each for card in cards for each in card.listings]
    if owner.player and not owner.unsure and (openings or listings):
        with suppress(FormError):  # What it says already, perhaps in other fields, is no news.
            known = read_player(owner.player, request.today).card
            openings = [each for each in openings if each not in known.openings]
            listings = [each for each in listings if each not in known.listings]
    ratings = {each.rate or Rate.STANDARD: writer.opening_fields(each) for each in openings}
    return {
        "player": owner.player and owner.player["id"],
        "unsure": owner.unsure,
        "fields": {k: v for card in reversed(cards) for k, v in writer.person_fields(card).items()},
        "ratings": {rate: fields for rate, fields in ratings.items() if fields},
        "lists": [{"fields": writer.listing_fields(each)} for each in listings],
        "tournaments": [proposal(event, have, notes) for event in events],
    }
