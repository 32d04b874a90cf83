"""What free text says of an event: its rate of play, its system, and whether it was online."""

import re

from elocuente.core.games import Rate, TimeControl
from elocuente.core.reasons import Note
from elocuente.core.text import clean_name, folded, quoted
from elocuente.formats.typed import texts

_SITES = re.compile(
    r"lichess|(?<![\w-])chess\.com|chess24|playchess|chessclub\.com|freechess|\bfics\b"
)
_PERIOD = re.compile(r"(?:\d{1,3}/)?(\d{1,6})(?: ?\+ ?(\d{1,3}))?")
# Each pair rewrites another spelling as the one that the rest of this module reads.
_SPELLINGS = (
    (r"(\d) ?h ?([0-5]\d)(?: ?m(?:ins?|n)?\b)?(?![\d'’]| ?(?:min|mov|jug|coup))", r"\1 h \2 min"),
    # A clock's 1:30 is in hours, but its 3:00 may be in minutes.
    (r"^([0-2]):(?!00(?!:00| ?h))([0-5]\d)(?::00)?(?: ?h\b)?(?![\d:])", r"\1 h \2 min"),
    (r"\b(?:g|sd|game) ?(?:/|in )?(\d{1,3})\b(?: ?min\w*)?", r"\1 min"),  # US Chess's G/25
    (r"^\d\d/(\d{2,3}),? (?=\d+ min)", r"\1 min "),
    (r"(?<=min)[ ,;]*(?:d|inc) ?/?(\d\d?)$", r" + \1"),
    (r"^(\d\d/\d{2,3}), ?(\d\d)$", r"\1:\2"),
)
_BY_COLOUR = re.compile(r"w ?(\d[\d/+:]*) ?[-/:] ?b ?(\d[\d/+:]*)", re.IGNORECASE)
_BARE_INCREMENT = re.compile(r"\+ ?(\d\d?)(?:$| (?:from|per|desde|por|incr?\w*)\b)")
_UNITS = (
    (r"h\b|hours?|hor[ae]s?|heures?|ore\b|stunden?|std\b|hrs?\b", 3600),
    (r"min|m\b|mn\b", 60),
    (r"sec|seg|sek|s\b", 1),
)
_NAMES = (
    (r"\b(blitz|bullet|ultrabullet|relampago)\b", Rate.BLITZ),
    (r"\b(rapid|rapido|semirrapid[oa]s?|activ[oa]s?)\b", Rate.RAPID),
    (r"\b(standard|estandar|classical|correspondence)\b", Rate.STANDARD),
)
# This matches a clock such as `10+5` in an event's name, unless the numbers are ages.
_CLOCK_IN_NAME = re.compile(r"(?<![\w+-])(?<!sub )\d{1,3} ?\+ ?(?:[0-35]|[1-3]0|15)(?![\w+])")
# Each site's speeds, by the seconds under which a clock and 40 increments must stay.
_SPEEDS = {
    "lichess": {"ultrabullet": 30, "bullet": 180, "blitz": 480, "rapid": 1500, "classical": 10**7},
    "chess.com": {"bullet": 180, "blitz": 600, "rapid": 10**7},
}
_FIXED_PAIRINGS = "robin|berger|scheveningen|schiller|to[dt]o?s contra to[dt]o?s|rundenturnier"
_SWISS = "swiss|suizo|suico|suis|svizzer|schweizer|dutch|dubov|burstein|fide_team"
_LONGEST = 200
# Over the board, "90+30" is in minutes whatever the format says, and "180+2" is in seconds.
_MOST_MINUTES = 150


def online_site(text: str) -> str | None:
    """Return the online site that the text names, if any.

    Lichess also relays games played over the board, and those keep their FIDE ratings.
    """
    site = _SITES.search(text.casefold())
    return site[0] if site and "/broadcast/" not in text and "/study/" not in text else None


def is_round_robin(kind: str) -> bool | None:
    """Tell whether the pairings are fixed in advance, or return None if `kind` does not say.

    `kind` is free text, or a code of TRF26's record 192.
    """
    words = folded(kind[:_LONGEST])
    if re.search(_FIXED_PAIRINGS, words):
        return True
    return False if re.search(_SWISS, words) or is_knockout(words) else None


def is_scheveningen(kind: str) -> bool:
    return re.search("scheveningen|schiller", folded(kind[:_LONGEST])) is not None


def is_knockout(kind: str) -> bool:
    return re.search("knock.?out", folded(kind[:_LONGEST])) is not None


def time_control(text: str, *, in_seconds: bool = False) -> TimeControl | None:
    """Read a time control, or return None where none is stated.

    A text that was cut short may have lost a period, so it is given no length.
    """
    text = clean_name(text[:_LONGEST])
    if not text.strip("?-*"):
        return None
    seconds = None if text.endswith(("...", "…")) else _seconds(text, in_seconds) or None
    moves, sides = re.match(r"[Ww]?(\d{1,3})/\d{2,}", text), _BY_COLOUR.fullmatch(text)
    unequal = sides is not None and sides[1] != sides[2]
    return TimeControl(text, seconds, int(moves[1]) if moves else None, unequal)


def rate_of_control(text: str, *, in_seconds: bool = False) -> Rate | None:
    """Go by the time for 60 moves: blitz up to 10 minutes, rapid under 60 (Laws, A.1 and B.1)."""
    seconds = _seconds(text, in_seconds)
    if not seconds:
        return None
    if seconds <= 600:
        return Rate.BLITZ
    return Rate.RAPID if seconds < 3600 else Rate.STANDARD


def rate_of_name(text: str) -> Rate | None:
    """Return the rate that an event's name states, or None for a name such as "Rapid & Blitz"."""
    words = folded(text[:_LONGEST])
    rates = [rate for pattern, rate in _NAMES if re.search(pattern, words)]
    if not rates and (clock := _CLOCK_IN_NAME.search(words)):
        return rate_of_control(clock[0])
    return rates[0] if len(rates) == 1 else None


def series_of(site: str, event: str, control: str) -> str:
    """Return the site's own rating that a game counts for, such as "lichess blitz"."""
    speeds = _SPEEDS.get(site, _SPEEDS["lichess"])
    # Lichess has moved its limits over the years, so the speed that it names comes first.
    if named := re.match(rf"(?:rated|casual) ({'|'.join(speeds)})\b", folded(event[:_LONGEST])):
        return f"{site} {named[1]}"
    if (word := folded(control)) in speeds:
        return f"{site} {word}"
    # A person writes minutes, where a site's 15+0 or 60+1 is in seconds.
    if typed := re.fullmatch(r"(\d\d?) ?min|([1-9]|10|15(?=\+10)) ?[+|] ?(\d\d?)", word):
        control = f"{60 * int(typed[1] or typed[2])}+{typed[3] or 0}"
    if clock := re.fullmatch(r"(\d{1,6})(?:\+(\d{1,3}))?", control.strip()):
        seconds = int(clock[1]) + 40 * int(clock[2] or 0)
        return f"{site} {next(speed for speed in speeds if seconds < speeds[speed])}"
    return f"{site} {'daily' if site == 'chess.com' else 'correspondence'}"


def inferred_rate(
    control: str, name: str, *, in_seconds: bool = False
) -> tuple[Rate | None, tuple[Note, ...]]:
    """Infer the rate from the time control, or else the name, with a note unless it is standard."""
    rate, clue = rate_of_control(control, in_seconds=in_seconds), control
    if rate is None:
        rate, clue = rate_of_name(name), name
    if rate in (None, Rate.STANDARD):
        return rate, ()
    return rate, (texts.rate_inferred(rate=rate, clue=quoted(clue)),)


def _seconds(text: str, in_seconds: bool) -> int | None:
    text = text[:_LONGEST].strip().lower()
    if sides := _BY_COLOUR.fullmatch(text):
        return min(_coded_seconds(each, in_seconds) or 0 for each in sides.groups())
    for spelling, plain in _SPELLINGS:
        text = re.sub(spelling, plain, text)
    return _coded_seconds(text, in_seconds) or _worded_seconds(text)


def _coded_seconds(text: str, in_seconds: bool) -> int | None:
    parts = text.split(":")
    periods = [period for part in parts if (period := _PERIOD.fullmatch(part))]
    # "90:30" may be minutes and an increment, and not two periods.
    if len(periods) < len(parts) or (len(parts) > 1 and "/" not in parts[0]):
        return None
    unit = 1 if in_seconds or int(periods[0][1]) > _MOST_MINUTES else 60
    return unit * sum(int(period[1]) for period in periods) + 60 * int(periods[0][2] or 0)


def _worded_seconds(text: str) -> int | None:
    marked = re.sub(r"['’\xb4]{2}|[\"”\u2033]", " s ", text)
    words = folded(re.sub(r"['’\xb4\u2032]", " m ", marked))
    hours, minutes, increments = (
        [
            float(number.replace(",", ".")) * unit
            for number in re.findall(rf"(\d{{1,4}}(?:[.,]\d)?) ?(?:{names})", words)
        ]
        for names, unit in _UNITS
    )
    if not hours and not minutes:
        return None
    increments = increments or [int(each) for each in _BARE_INCREMENT.findall(words)]
    return int(sum(hours) + sum(minutes) + 60 * max(increments, default=0))
