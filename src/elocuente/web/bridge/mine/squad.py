"""Every player whom the page keeps: their table, and the record of them all."""

from collections import Counter

from elocuente.core.games import Rate
from elocuente.core.reasons import InputError, Note
from elocuente.core.text import folded, quoted
from elocuente.formats.seasons.record.writer import record_header, record_rows
from elocuente.questions import load_question
from elocuente.questions.season.answer import season_of, squad_of
from elocuente.questions.season.result import SeasonResult
from elocuente.render.sheets import Sheet, as_csv
from elocuente.web import texts
from elocuente.web.bridge.mine.season import at_rate
from elocuente.web.bridge.record.players import read_player
from elocuente.web.bridge.replies import Reply, exported, form_error, saved, shown, with_players
from elocuente.web.bridge.requests import FormError, Request


def answer(request: Request) -> Reply:
    question, say = load_question("season"), request.say
    seasons: dict[str, SeasonResult] = {}
    notes: list[Note] = []
    for player in request.players:
        try:
            card = at_rate(read_player(player, request.today).card, Rate.STANDARD)
            seasons[player["id"]] = season_of(card, Rate.STANDARD, request.today, None, ())
        except (FormError, InputError) as trouble:
            cause = trouble.cause if isinstance(trouble, FormError) else trouble
            notes.append(texts.player_left_out(quoted(player["fields"]["name"]), cause))
    players = list(seasons.values())
    if request.download:
        players = [players[place] for place in request.order] or players
    result = squad_of(players, Rate.STANDARD, request.today, notes)
    if request.download:
        return exported(question, result, say("Squad") + f" {request.today}", request)
    reply = shown(question.blocks(result, say))
    by_rate = ([key for key, each in seasons.items() if rate in each.rates] for rate in Rate)
    for place, keys in enumerate(filter(None, by_rate)):
        reply = with_players(reply, keys, column=0, place=place)
    return reply


def record(request: Request) -> Reply:
    """It needs no figure to be worked out, so a season that still lacks a rating can be saved.
    Where a sheet cannot hold what was typed, the reply has the file and that error too.
    """
    kept = [read_player(each, request.today) for each in request.players]
    cards = [each.card for each in kept]
    names = Counter((folded(card.name or ""), card.fide_id) for card in cards)
    if twin := next((c for c in cards if names[folded(c.name or ""), c.fide_id] > 1), None):
        raise texts.players_share_a_name(name=quoted(twin.name))
    say = request.say
    sheet = Sheet("", record_header(say.language), list(record_rows(cards, say.language)))
    whose = say("Squad") if cards[1:] else cards[0].name or say("My season")
    reply = saved(as_csv(sheet, say), f"elocuente {whose} {request.today}", request)
    trouble = next((trouble for each in kept for trouble in each.left_out), None)
    return reply | (form_error(trouble, say) if trouble else {})
