"""Games from the tags of a PGN."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from elocuente.core.games import Rate, RoundKind, TimeControl
from elocuente.core.reasons import InputError, Names, Note
from elocuente.core.text import clean_name, folded, quoted
from elocuente.core.tournaments import ANYONE, Pairing, PlayerDetails
from elocuente.formats import texts as format_texts
from elocuente.formats.files.sources import ReadOptions
from elocuente.formats.ledger import BadRows, Ledger
from elocuente.formats.pgn import texts
from elocuente.formats.pgn.tags import RESULT_AFTER_MOVES, unescaped
from elocuente.formats.roster import EventGame, as_online
from elocuente.formats.sheets.results import values
from elocuente.formats.sheets.results.values import BoardResult, remembered
from elocuente.formats.typed import time_controls
from elocuente.formats.typed.dates import (
    DAY_SECONDS,
    is_ambiguous,
    known_date,
    parse_date,
    time_of_day,
)
from elocuente.formats.typed.titles import known_title
from elocuente.formats.words import is_nobody
from elocuente.systems.fide.editions import UNEQUAL_ARTICLE

_SETTING_TAGS = ("Event", "Site", "TimeControl", "Date", "UTCDate")
_GAME_TAGS = ("Round", "White", "Black", "WhiteElo", "BlackElo", "Result", "Termination")
_ID_TAGS = ("WhiteFideId", "BlackFideId", "GameId", "Link")
_PAIRING_TAGS = (*_SETTING_TAGS, *_GAME_TAGS, "UTCTime", RESULT_AFTER_MOVES, *_ID_TAGS)
_PERSON_TAGS = ("WhiteTitle", "WhiteFed", "BlackTitle", "BlackFed")
_CHANGE_TAGS = ("WhiteRatingDiff", "BlackRatingDiff")
_END_TAGS = ("EndDate", "EndTime")
_RECORD_TAGS = (*_PERSON_TAGS, "EventDate", "Variant", "PlyCount", *_END_TAGS, *_CHANGE_TAGS)
_NOT_PLAYED = re.compile(
    r"unplayed|not played|(?<!time )forfeit|default|walkover|no.?show|incompar"
)
_PLAIN_CHESS = ("", "?", "standard", "chess", "normal", "from position")
_LICHESS_TOURNAMENT = re.compile(r"lichess .*(arena|swiss|battle)")
_PARTIAL_DATE = re.compile(r"(\d{4})(?:[./-](\d\d|\?\?)(?:[./-](?:\?\?|00))?)?")

_Tags = tuple[int, Sequence[str]]
TagSource = Callable[[Sequence[str]], Iterable[_Tags]]  # yields the named tags of each game
_Notes = tuple[Note, ...]


class _Doubts:
    """A count of each kind of doubt, so that a file of any size leaves only a few notes."""

    def __init__(self) -> None:
        self._counts: Counter[object] = Counter()
        self._first: dict[object, partial[Note]] = {}

    def add(self, doubt: partial[Note], line: int) -> None:
        self._counts[doubt.func] += 1
        self._first.setdefault(doubt.func, partial(doubt, line=line))

    def notes(self) -> list[Note]:
        return [doubt(count=self._counts[kind]) for kind, doubt in self._first.items()]


class _TagDate(NamedTuple):
    date: datetime.date | None
    doubt: partial[Note] | None = None  # a note that lacks only its line and count


def pgn_pairings(tags: TagSource, options: ReadOptions, ledger: Ledger) -> Iterator[Pairing]:
    """Yield each game as a pairing. A bye has an empty `black`."""
    return _pairings(tags(_PAIRING_TAGS), options, ledger)


def pgn_records(source: TagSource, options: ReadOptions, ledger: Ledger) -> Iterator[EventGame]:
    names = (*_PAIRING_TAGS, *_RECORD_TAGS)
    latest: dict[str, str] = {}

    def games() -> Iterator[_Tags]:
        for line, tags in source(names):
            latest.update(zip(names, tags, strict=True))
            yield line, tags[: len(_PAIRING_TAGS)]

    person_of, start_of = remembered(_person), remembered(partial(_event_start, options=options))
    notes_of = remembered(partial(_event_notes, for_fide=options.for_fide))
    series_of = cache(time_controls.series_of)
    control_of, why_unrated = remembered(_control), remembered(_why_unrated)
    for pairing in _pairings(games(), options, ledger):
        white, black = (
            person_of(latest[f"{side}FideId"], latest[f"{side}Title"], latest[f"{side}Fed"])
            for side in ("White", "Black")
        )
        if not pairing.black and not _name(latest["White"]):
            white = black
        edition, start = start_of(latest["EventDate"])
        no_moves = latest["PlyCount"] == "0" and pairing.kind is RoundKind.PLAYED
        setting = latest["Event"], _site(latest["Site"]), latest["TimeControl"]
        has_ids = bool(white.fide_id or black.fide_id)
        game = pairing._replace(white_person=white, black_person=black)
        notes, rate_notes = notes_of(setting, has_ids, no_moves)
        control = control_of(*setting[1:])
        site = time_controls.online_site(setting[1])
        series = series_of(site, setting[0], setting[2]) if site and not has_ids else None
        if series and options.for_record:
            yield _as_online(game, series, latest)
            continue
        causes = why_unrated(latest["Variant"], control, game.rate) if options.for_fide else ()
        if causes := causes or (
            (texts.played_online(site),) if site and options.for_record else ()
        ):
            kind = RoundKind.NOT_RATED if game.kind is RoundKind.PLAYED else game.kind
            game, notes = game._replace(kind=kind), (*notes, *causes)
        yield EventGame(game, edition, start, notes, rate_notes, control, series)


def _as_online(game: Pairing, series: str, tags: Mapping[str, str]) -> EventGame:
    """Return a game as its site rates it: at the time it ended, and in its variant's series."""
    if (ended := time_of_day(tags["EndTime"].partition(" ")[0])) is not None:
        game = game._replace(time=ended, date=known_date(tags["EndDate"]) or game.date)
    (site, _, speed), event = series.partition(" "), tags["Event"]
    if (variant := folded(tags["Variant"])) not in _PLAIN_CHESS:
        series = f"{site} {'daily-' * (speed == 'daily')}{'-'.join(variant[:30].split())}"
    changes = [tags[name] for name in _CHANGE_TAGS]
    # Only a change tells a rated game of one of Lichess's tournaments from a casual one.
    if not any(changes) and _LICHESS_TOURNAMENT.fullmatch(f"{site} {folded(event)}"):
        event = "casual"
    return as_online(game, series, event, *changes)


def _pairings(games: Iterable[_Tags], options: ReadOptions, ledger: Ledger) -> Iterator[Pairing]:
    """Yield the pairings. This is the hot loop, so each distinct value is parsed only once."""
    name_of, round_of, time_of = remembered(_name), remembered(_round), remembered(time_of_day)
    day_of, event_of = remembered(partial(_day, options=options)), remembered(_event_and_rate)
    rating_of = remembered(partial(values.parse_listed_rating, any_scale=options.any_scale))
    result_of, outcome_of = remembered(values.parse_outcome), remembered(_outcome)
    person_of, doubts = remembered(_person), _Doubts()
    make = tuple.__new__  # three times as fast as calling the class
    last_setting = None
    with BadRows() as bad:
        for line, tags in games:
            (event, site, clock, date, utc, round_, white_tag, black_tag, white_elo, black_elo,
             result, termination, utc_time, ending, white_id, black_id, game_id,
             link) = tags  # fmt: skip
            try:
                if (setting := (event, site, clock, date, utc)) != last_setting:
                    name, rate = event_of(event, _site(site), clock)
                    day, doubt = day_of(utc if utc and day_of(date).date is None else date)
                    last_setting, midnight = setting, _utc_midnight(day, utc)
                white, black = name_of(white_tag), name_of(black_tag)
                if termination or ending:
                    outcome = outcome_of(result or ending, termination)
                else:
                    outcome = result_of(result)
                if not (white and black):
                    if white is None or black is None or not (white or black):
                        doubts.add(partial(texts.pgn_players_unknown), line)
                        continue
                    outcome = values.as_bye(outcome, swapped=bool(black))
                    if black:
                        white, black, white_elo = black, "", black_elo
                if ending:
                    doubts.add(partial(texts.pgn_result_in_moves), line)
                if doubt:
                    doubts.add(doubt, line)
                (score, kind, black_score), (number, board) = outcome, round_of(round_)
                if (time := time_of(utc_time) if utc_time else None) is not None:
                    time += midnight
                game_id = game_id or link or _lichess_game_id(site)
                fields = (line, white, black, score, kind, day, number, name, rating_of(white_elo),
                          rating_of(black_elo), rate, True, person_of(white_id),
                          person_of(black_id), black_score, time, board, False, "", game_id, None,
                          None)  # fmt: skip
            except InputError as error:
                bad.add(error, line)
                continue
            yield make(Pairing, fields)
    ledger.notes += doubts.notes()


def _lichess_game_id(site: str) -> str:
    """Return a game's id from its Lichess address, which older exports have in place of an id."""
    return site[-8:] if site[:-8] == "https://lichess.org/" else ""


def _round(text: str) -> tuple[int | None, int | None]:
    return values.parse_round(text), values.parse_board(text)


def _utc_midnight(day: datetime.date | None, utc: str) -> int:
    """Return UTC's midnight in seconds from the start of `day`, the local day, which may differ."""
    with suppress(InputError):
        if day and utc:
            return DAY_SECONDS * max(-1, min((parse_date(utc) - day).days, 1))
    return 0


def _name(value: str) -> str | None:
    """Return a player's name: empty for a bye, and None for an unknown player."""
    name = values.parse_name(unescaped(value))
    if not name.strip("?, "):
        return None
    return "" if is_nobody(name) else name


def _site(value: str) -> str:
    """Return a Site tag without the part of an address that differs for each game."""
    return value[: value.rfind("/") + 1] if value.count("/") > 2 else value


def _outcome(result: str, termination: str) -> BoardResult:
    outcome = values.parse_outcome(result)
    # "Time forfeit" is a game that was played, and lost on time.
    unplayed = _NOT_PLAYED.search(folded(termination).rpartition(" won ")[2])
    return (
        outcome._replace(kind=RoundKind.FORFEIT)
        if unplayed and outcome.kind is RoundKind.PLAYED
        else outcome
    )


def _day(text: str, options: ReadOptions) -> _TagDate:
    if not text.strip(" ?.-/0") or text.startswith("?"):
        return _TagDate(None)
    try:
        if known := _PARTIAL_DATE.fullmatch(text.strip()):
            month = (known[2] or "").strip("?").lstrip("0") or "1"
            first = parse_date(f"{known[1]}-{month}-1")
            return _TagDate(first, partial(texts.date_incomplete, value=quoted(text), date=first))
        return _TagDate(parse_date(text, options.date_order))
    except InputError:
        if options.date_order is None and is_ambiguous(text):
            raise
        return _TagDate(None, partial(texts.pgn_dates_unreadable, value=quoted(text)))


def _event_start(text: str, options: ReadOptions) -> tuple[str, datetime.date | None]:
    """Return the edition that tells an event from its namesakes, and its start if fully known."""
    day, doubt = _day(text, options)
    if day is None:
        return "", None
    return (str(day.year), None) if doubt else (day.isoformat(), day)


def _event_and_rate(event: str, site: str, control: str) -> tuple[str | None, Rate | None]:
    name = clean_name(unescaped(event))
    return name if name.strip("?") else None, _rate(event, site, control)[0]


def _rate(event: str, site: str, control: str) -> tuple[Rate | None, _Notes]:
    online = time_controls.online_site(site) is not None
    # A site draws its own lines between the rates, and names the event after them.
    if online and time_controls.rate_of_name(event):
        control = ""
    return time_controls.inferred_rate(unescaped(control), event, in_seconds=online)


def _control(site: str, control: str) -> TimeControl | None:
    return time_controls.time_control(
        unescaped(control), in_seconds=time_controls.online_site(site) is not None
    )


def _person(fide_id: str, title: str = "", federation: str = "") -> PlayerDetails:
    code = federation.strip().upper() if re.fullmatch(r"\s*[A-Za-z]{3}\s*", federation) else None
    person = PlayerDetails(known_title(title), values.parse_listed_id(fide_id), code)
    return ANYONE if person == ANYONE else person  # A ladder skips ANYONE by identity.


def _event_notes(
    setting: Names, has_ids: bool, no_moves: bool, for_fide: bool
) -> tuple[_Notes, ...]:
    """Return all the notes on a game's event, and separately those about the rate of play."""
    _, rate_notes = _rate(*setting)
    notes = list(rate_notes)
    # Reports of online events give FIDE's ids, and FIDE's ratings with them.
    if for_fide and (site := time_controls.online_site(setting[1])) and not has_ids:
        notes.append(format_texts.ratings_online(site=site))
    if no_moves:
        notes.append(texts.pgn_without_moves())
    return tuple(notes), rate_notes


def _why_unrated(variant: str, control: TimeControl | None, rate: Rate | None) -> _Notes:
    if folded(variant) not in _PLAIN_CHESS:
        return (texts.variant_not_rated(variant=quoted(variant)),)
    is_unequal = control and control.unequal and rate is not Rate.STANDARD
    return (format_texts.clocks_unequal().citing(UNEQUAL_ARTICLE),) if is_unequal else ()
