"""The questions about the players whom the page keeps."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypedDict

from elocuente.questions import load_question
from elocuente.questions.season import layout
from elocuente.questions.season.answer import season
from elocuente.questions.season.exports import EXPORTS, backup
from elocuente.questions.season.importing import import_games
from elocuente.questions.season.layout import TournamentSummary
from elocuente.questions.season.result import SeasonResult
from elocuente.questions.shared.event_result import TournamentResult
from elocuente.questions.tournament import blocks_and_checks
from elocuente.records.record import PlayerRecord
from elocuente.records.schema import Fields, SavedPlayer, read_player, saved_player
from elocuente.render.wording import word_error, word_note
from elocuente.web.bridge.calculators import norm_with_outlook, typed_events
from elocuente.web.bridge.protocol import AnswerReply, Download, KnownFacts, Request
from elocuente.web.bridge.replies import (
    answer_reply,
    blocks_reply,
    download_reply,
    export_reply,
    in_order,
)

_LOWEST_WITH_NORMS = 1900


class Overview(AnswerReply):
    tournaments: Mapping[str, TournamentSummary]
    norms: Sequence[str]  # the ids of the tournaments that made a norm
    seeks_title: bool  # whether the player is strong enough to have earlier norms


class TournamentReply(AnswerReply, KnownFacts):
    """An answer whose `known` has the rating and K that the season gives the tournament."""


class ChecksReply(TournamentReply):
    checks: Sequence[str]  # how our figures compare with those of a pasted page


class ImportReply(TypedDict):
    """An `ImportOutcome`, with its notes in words and its players in the page's saved form."""

    players: Sequence[SavedPlayer]
    added: int
    tournament: str | None
    notes: Sequence[str]
    choices: Sequence[str]
    stranger: str | None
    conflicts: Sequence[str]


def overview(request: Request) -> Overview | Download:
    result, say = _season(request), request.say
    if request.download:
        title = " ".join(filter(None, (result.name, say("My season"), str(result.as_of))))
        return export_reply(EXPORTS, result, title, request)
    made = {each.event_id: None for title in result.titles for each in title.norms}
    return Overview(
        **blocks_reply(*layout.overview(result, say)),
        tournaments=layout.summaries(result, say),
        norms=list(filter(None, made)),
        seeks_title=bool(result.titles) or (result.peak or 0) >= _LOWEST_WITH_NORMS,
    )


def standing(request: Request) -> KnownFacts:
    return {"known": layout.standing(_season(request))}


def squad(request: Request) -> AnswerReply | Download:
    args = {"as_of": request.today, "rate": "standard"} | request.arguments(season)
    question, say = load_question("season"), request.say
    result = question.function(source=list(map(read_player, request.players)), **args)
    if request.download:
        result = replace(result, players=in_order(result.players, request))
        return export_reply(EXPORTS, result, say("Squad") + f" {request.today}", request)
    return blocks_reply(question.blocks(result, say))


def record(request: Request) -> Download:
    records, say = list(map(read_player, request.players)), request.say
    whose = say("Squad") if records[1:] else records[0].person.name or say("My season")
    return download_reply(backup(records, say), f"elocuente {whose} {request.today}", request)


def tournament(request: Request) -> ChecksReply:
    result = _tournament(request)
    blocks, checks = blocks_and_checks(result, request.say)
    return ChecksReply(
        **answer_reply(result, blocks, request.say), known=_starting_facts(result), checks=checks
    )


def need(request: Request) -> TournamentReply:
    question, known = load_question("need"), _starting_facts(_tournament(request))
    args = request.arguments(question.function) | {"date": request.today}
    result = question.function(**args | _event_arguments(request))
    return TournamentReply(
        **answer_reply(result, question.blocks(result, request.say), request.say), known=known
    )


def norm(request: Request) -> TournamentReply:
    args = request.arguments(load_question("norm").function) | _event_arguments(request)
    reply = norm_with_outlook(args, {"date": request.today}, request.say)
    return TournamentReply(**reply, known=_starting_facts(_tournament(request)))


def imported(request: Request) -> ImportReply:
    records, events = list(map(read_player, request.players)), typed_events(request)
    records, offered = (records, events) if records else ([PlayerRecord(events=events)], ())
    args, say = request.arguments(import_games), request.say
    outcome = import_games(
        records, request.files(), request.day, request.tournament, offered, **args
    )
    return {
        "players": [
            saved_player(e, in_rows=args["into"] == "calculation") for e in outcome.records
        ],
        "added": outcome.games_added,
        "tournament": outcome.event_id,
        "notes": [word_note(each, say) for each in outcome.notes],
        "choices": outcome.choices,
        "stranger": outcome.stranger,
        "conflicts": [word_error(each, say) for each in outcome.conflicts],
    }


def _season(request: Request) -> SeasonResult:
    player = read_player(request.players[0])
    args = {"as_of": player.first_day(request.day), "rate": "standard"} | request.arguments(season)
    result: SeasonResult = load_question("season").function(source=player, **args)
    return result


def _event_arguments(request: Request) -> dict[str, Any]:
    return {"source": read_player(request.players[0]), "event": request.tournament}


def _tournament(request: Request) -> TournamentResult:
    result: TournamentResult = load_question("tournament").function(**_event_arguments(request))
    return result


def _starting_facts(result: TournamentResult) -> Fields:
    """Return a tournament's starting rating and K.

    `alone` is set if the tournament's games are all that its list adds to that rating.
    """
    first, *others = result.lists or [None]
    is_alone = first and not (others or first.other_events) and first.rating == result.rating
    return {
        "rating": str(result.rating or 0),
        "k": str((first and first.k) or ""),
        "alone": "1" * bool(is_alone),
    }
