"""Changes to a club that are typed on the page: a result, new members or a member's facts."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from elocuente.core.games import Score
from elocuente.core.matches import (
    PLACES_OF,
    Match,
    Places,
    check_sides,
    in_finishing_order,
    places_from,
)
from elocuente.core.reasons import InputError, error
from elocuente.core.text import folded, quoted
from elocuente.formats.club_sheet import read_result
from elocuente.formats.ladder_settings import players_sheet
from elocuente.formats.ladder_settings.texts import listed_without_name
from elocuente.formats.sheets.headers import parse_header
from elocuente.formats.sheets.people import person_meaning
from elocuente.formats.sheets.results.values import parse_name
from elocuente.formats.typed.dates import parse_date
from elocuente.ladders.predictions import require_system_for
from elocuente.questions.ladder.club_copies import lineup
from elocuente.questions.ladder.names import alike_members
from elocuente.questions.ladder.saved_club import (
    ClubChange,
    OpenClub,
    day_of,
    read_member,
    read_places,
    rename_in_results,
    saved_member,
    saved_result,
)
from elocuente.records.schema import Fields
from elocuente.systems.registry import LADDER_SYSTEMS
from elocuente.systems.settings import Member

MOST_MEMBERS = 2000
_LONGEST_SCORE = 30  # characters for each side
_FIRST_DAY = datetime.date(1920, 1, 1)  # An earlier date is taken for a slip in the year.
_WIN, _DRAW, _LOSS = (PLACES_OF[each] for each in (Score.WIN, Score.DRAW, Score.LOSS))


@error("{date} cannot be the day of a result. Give the day on which it was played.")
def not_a_day_played(date: datetime.date) -> None: ...
@error(""""{value}" is not a final score, such as 3-1 or 6-4 6-2. A forfeit or a retirement is not
    rated: to count it all the same, give no score.""")
def score_not_final(value: str) -> None: ...
@error("""In "{value}", is {figure} a rating or a year? For a rating, write {name}={figure}. If it
    is a year, delete it.""")
def rating_or_year(value: str, name: str, figure: str) -> None: ...
@error(""""{value}" gives another result. Write the winner's figure first, or say in the settings
    that the lowest score wins.""")
def score_disagrees(value: str) -> None: ...
@error("A score can have up to {limit} characters. Shorten it.")
def score_too_long(limit: int) -> None: ...
@error('"{name}" is another member. If the two are one person, merge them.')
def member_name_taken(name: str) -> None: ...
@error(""""{name}" is in the list twice. If they are two people, add a surname or an initial to
    each. If not, delete one.""")
def member_listed_twice(name: str) -> None: ...
@error(""""{name}" is another name of the member {member}. For a different person, add a surname or
    an initial.""")
def name_is_alias(name: str, member: str) -> None: ...
@error(""""{name}" and "{other}" were in the same match, so they are two people. If that result is
    wrong, correct it first.""")
def members_have_met(name: str, other: str) -> None: ...
@error("A club on this page can have up to {limit} members. For more, use the elo command.")
def too_many_members(limit: int) -> None: ...


def typed_result(club: OpenClub, typed: Fields, today: datetime.date) -> Match:
    """Read a match from the fields `sides` and `places` (in saved form), `score` and `date`."""
    check_sides(sides := club.sides(typed["sides"].split("\t")))
    require_system_for(sides, LADDER_SYSTEMS[club.settings.system])
    # A correction (which has an `id`) may stay undated. A new result defaults to today.
    day = typed_day(typed, today) or (None if "id" in typed else today)
    match = Match(sides, places_from(read_places(typed["places"])), date=day)
    try:
        return _with_score(match, typed.get("score", ""), club.settings.numbers)
    except InputError as trouble:
        raise trouble.at("score") from None


def typed_day(typed: Fields, today: datetime.date) -> datetime.date | None:
    day = parse_date(typed["date"]) if "date" in typed else None
    if day and not _FIRST_DAY <= day <= today:
        raise not_a_day_played(day).at("date")
    return day


def _with_score(match: Match, typed: str, numbers: str | None) -> Match:
    """Return the match with its typed score, which for two sides must agree with the places.

    With three or more sides, the text has a score or a dash for each side.
    """
    sides, places = match[:2]
    if len(score := " ".join(typed.replace("|", " ").split())) > _LONGEST_SCORE * len(sides):
        raise score_too_long(_LONGEST_SCORE * len(sides))
    if len(sides) > 2:
        return in_finishing_order(match._replace(written=score))
    if not score:
        return match
    score_places: Places = ()
    with suppress(InputError):
        score_places, written = read_result(
            re.sub(r"^([\d.,]+) ([\d.,]+)$", r"\1-\2", score), 2, numbers
        )
    if not score_places:
        raise score_not_final(quoted(score))
    # People say a score from the winner's side, whichever side that is.
    if (score_places, places) == (_WIN, _LOSS):
        return Match(sides[::-1], score_places, written, match.date)
    if score_places not in (places, _DRAW):  # A shoot-out may decide a level score.
        raise score_disagrees(quoted(score))
    return match._replace(written=written)


def record_result(club: OpenClub, match: Match, key: str = "") -> ClubChange:
    """Return the change that saves a match. With a `key`, the match replaces that result."""
    gone = [] if key else [*fixtures_played(club, [match])]
    return {"results": [saved_result(match, key)], "results_gone": gone}


def fixtures_played(club: OpenClub, matches: Iterable[Match]) -> Iterator[str]:
    """Yield the keys of the fixtures that these matches fulfil: same sides, and already due."""
    waiting: dict[object, list[Match]] = {}
    for fixture in (each for each in club.matches if not (each.places or each.written)):
        waiting.setdefault(lineup(fixture), []).append(fixture)
    for match in (each for each in matches if each.places):
        if (fixtures := waiting.get(lineup(match))) and day_of(fixtures[0]) <= day_of(match):
            yield club.key_of(fixtures.pop(0))


class NameJoin(NamedTuple):
    change: ClubChange
    names: list[str]  # as the club spells them, whether they are new or not
    alike: list[str]  # the members whom a lone new name may mean


def listed_members(text: str) -> list[Member]:
    """Read a pasted list of members, or a players sheet.

    A line holds one name, such as `Ruiz, Ana`, unless it is plainly a list.
    """
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_MEMBERS:
        raise too_many_members(MOST_MEMBERS)
    header = lines[0].split("\t") if lines else []
    if header[1:] and "name" in (person_meaning(parse_header(each)) for each in header):
        return [*players_sheet.read_players_sheet(text.encode(errors="replace"), [])]
    separators = (r"[;,](?!\d)" if len(lines) == 1 or e.count(",") > 1 else ";" for e in lines)
    parts = chain(*map(re.split, separators, lines))
    # A list from a chat may have numbers, bullets and dividing lines.
    bare = (re.sub(r"^\s*(\d{1,3}([.)-] *(?=\D)|\t)|[-*•] )", "", each) for each in parts)
    return [typed_member(each) for each in bare if any(map(str.isalnum, each))]


def typed_member(text: str) -> Member:
    """Read a name, which a starting rating may follow, as in `Ana=1700` or `Ana 1700`."""
    name, *cells = text.strip().split("\t")
    name = " ".join([name, *[each for each in cells if re.fullmatch(r"\d{3,4}", each)][:1]])
    rated = re.fullmatch(r"(.+?)(?:=(.*)|,? \(?(\d{3,4})\)?)", name)
    if rated and _FIRST_DAY.year < int(rated[3] or 0) <= datetime.date.today().year:
        raise rating_or_year(quoted(name), quoted(rated[1]), rated[3])
    facts = {"rating": rated[2] or rated[3] or ""} if rated else {}
    return read_member(_clean_name(rated[1] if rated else name), facts)


def join_members(club: OpenClub, members: Sequence[Member], point: str) -> NameJoin:
    """Return the change that lists those of the members whom the club does not have yet."""
    if len(club.names) + len(members) > MOST_MEMBERS:
        raise too_many_members(MOST_MEMBERS)
    _check_namesakes(club, members)
    new = [member for member in members if not club.find(member.name)]
    names = [club.find(member.name) or member.name for member in members]
    known = [*map(Member.of, club.names)]
    alike = chain(*alike_members(names[0], known)) if len(members) == len(new) == 1 else ()
    change: ClubChange = {"members": [saved_member(each, point) for each in new]}
    return NameJoin(change, names, [*dict.fromkeys(alike)])


def _check_namesakes(club: OpenClub, members: Sequence[Member]) -> None:
    """Refuse a name that may be a second person's, whose games would go to the first."""
    counts = Counter(folded(member.name) for member in members)
    for member in members:
        if counts[folded(member.name)] > 1:
            raise member_listed_twice(quoted(member.name))
    if len(members) == 1 and (owner := club.find(name := members[0].name)):
        aliases = {*map(folded, club.aliases.get(owner, ()))} - {folded(owner)}
        if folded(name) in aliases:
            raise name_is_alias(quoted(name), quoted(owner))


def _clean_name(typed: str) -> str:
    """Clean a name of " / " and ";", which in a sheet separate partners and aliases."""
    if not (name := parse_name(typed).replace(" / ", "/").replace(";", ",")):
        raise listed_without_name()
    return name


def edit_member(club: OpenClub, old: str, typed: Fields, point: str) -> ClubChange:
    """Return the change that gives a member the typed name and facts.

    Another member who is named in the field `merged`, or as an alias, is merged into this one.
    """
    try:
        name = old if typed.get("name") == old else _clean_name(typed.get("name", ""))
        if name != old and club.find(name) not in (None, old):
            raise member_name_taken(quoted(club.find(name)))
    except InputError as trouble:
        raise trouble.at("name") from None
    old_names = [old, *filter(None, [typed.get("merged")])]
    change = replace_member(club, read_member(name, typed), old_names, point)
    # Unlike a merge, a rename rewrites the results, so removing the old name cannot split them.
    results = [*rename_in_results(club.saved["results"], old, name)] if name != old else []
    return change | {"results": results}


def replace_member(
    club: OpenClub, member: Member, old_names: Sequence[str], point: str
) -> ClubChange:
    """Return the change that saves a member in place of `old_names` and of their aliases.

    Results keep the names that they were saved with, so taking an alias away undoes a merge.
    """
    spellings = {*map(folded, member.person.aliases)}
    gone = [
        e for e in club.names if e != member.name and (e in old_names or folded(e) in spellings)
    ]
    if together := next((each for each in club.met([*gone, *old_names]) if len(each) > 1), None):
        raise members_have_met(*map(quoted, sorted(together)[:2])).at("aliases")
    aliases, facts = [*member.person.aliases], member.facts
    for name in gone:
        # What was typed for the member stands, even where it empties a fact.
        other = Member.of(name) if name == old_names[0] else club.member(name)
        aliases += name.replace(";", ","), *other.person.aliases
        facts = other.facts | facts
    kept = tuple(each for each in dict.fromkeys(aliases) if each != member.name)
    member = Member.of(member.name, kept, **facts)
    owners = {
        spelling: name
        for name in club.names
        if name not in (member.name, *gone)
        for spelling in (name, *club.aliases.get(name, ()))
    }
    try:
        players_sheet.claim_names(member, owners)
    except InputError as trouble:
        raise trouble.at("aliases") from None
    return {"members": [saved_member(member, point)], "members_gone": gone}
