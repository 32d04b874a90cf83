"""A ladder as it was read: the games, the players under their proper names, and the doubts."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from elocuente.core.games import Rate, RoundKind
from elocuente.core.matches import Match
from elocuente.core.people import PlayerKey, Roster
from elocuente.core.reasons import InputError, Names, Note
from elocuente.core.text import CUT_SHORT, quoted
from elocuente.core.tournaments import ANYONE, Pairing, PlayerDetails
from elocuente.formats.sheets.results.values import is_to_be_played, player_name, typed_score
from elocuente.ladders import texts
from elocuente.ladders.games import MARKS, ROUND_SPAN, UNDATED, Lineups, Placing, mark_of, no_games
from elocuente.systems.settings import Settings

MOST_LISTED = 10
MOST_PLAYERS, MOST_FIXTURES = 500_000, 10_000
_MOST_SCORES = (1 << 16) - 1
NO_SIGN = "none"  # the value of `split_at` that keeps every name whole
PARTNER_SIGNS = ("/", " & ", " + ")
_MOST_EVENTS = (1 << 31) // ROUND_SPAN
_SHORTEST_WORLD_ID = 8
_PLAYED = RoundKind.PLAYED  # An enum's member is slow to look up.


def capped_warnings(notes: Iterable[Note], count: int, examples: int = 3) -> list[Note]:
    """Warn of the first few of `count` slips and count the rest, of which some follow as notes."""
    listed = list(islice(notes, MOST_LISTED))
    more = [texts.ladder_more_alike(count - examples)] if count > examples else []
    return [*listed[:examples], *more, *(each.as_routine() for each in listed[examples:])]


def capped_list(items: Iterable[Note], count: int) -> tuple[Note | str, ...]:
    """Return the first few of `count` items, with a mark at the end if some are left out."""
    listed = tuple(islice(items, MOST_LISTED))
    return listed if count == len(listed) else (*listed, CUT_SHORT)


def partner_pattern(sign: str | None) -> re.Pattern[str]:
    """Return the pattern that splits partners. A word such as `y` needs blanks around it."""
    word = "[ye]" if sign == "y" else sign  # Marta e Inés
    asked = [rf"(?i:\s{word}\s)" if sign.isalpha() else re.escape(sign)] if sign else []
    return re.compile("|".join([*map(re.escape, PARTNER_SIGNS), *asked]))


class _OddRows:
    """The first few of the rows that have something in common, and how many there are."""

    def __init__(self) -> None:
        self.count = 0
        self.first: list[tuple[int, int, str]] = []  # the file, the line and a name

    def add(self, file: int, line: int, name: str = "") -> None:
        self.count += 1
        if self.count <= MOST_LISTED:
            self.first.append((file, line, name))


class LadderRecord:
    def __init__(self, files: Sequence[str | None], settings: Settings) -> None:
        members = settings.players
        self.files, self.settings = list(files), settings
        self.lineups = Lineups()
        self.keeps_whole = settings.split_at == NO_SIGN
        self.splits_all = (settings.teams or bool(settings.split_at)) and not self.keeps_whole
        self.is_club = False  # A club's members are listed before they have played.
        self.scores = [""]  # as they were typed
        self.fixtures: list[Match] = []
        self.single: set[int] = set()  # the players whose names are known not to be of partners
        self.first_placing: tuple[int, int] | None = None  # the file and line of a match of several
        self.first_split: tuple[int, int] | None = None  # the file and line of a side of several
        self.by_teams = self.splits_all  # A sheet's header may turn this on too.
        self.first_day = settings.starting.toordinal() if settings.starting else UNDATED
        self.games = no_games()
        self.names = [each.name for each in members]
        self.listed = dict(enumerate(members))
        self.file_ratings: dict[int, tuple[int, int]] = {}  # each player's earliest: day, rating
        self.fide_ids: dict[int, int] = {}
        self.born: dict[int, int] = {}
        self.file_ks: dict[int, dict[int, int]] = {}  # each player's, by day
        self.colours = True  # whether every game says who had White
        self.rates: set[Rate] = set()
        self.first_undated: tuple[int, int] | None = None  # the file and line of a dateless game
        self.any_dated = False
        self.unplayed: set[tuple[PlayerKey, PlayerKey]] = set()  # pairs in games that are not rated
        self._numbers = {name: n for n, each in enumerate(members) for name in each.spellings}
        self._roster = Roster((n, each.spellings) for n, each in enumerate(members))
        self._score_numbers: dict[str, int] = {}
        self._with_ids: dict[PlayerKey, int] = {}
        self._between_partners = partner_pattern(settings.split_at)
        self._not_rated = _OddRows()
        self._self_games = _OddRows()
        self._copies = _OddRows()
        self._ids: set[int] = set()
        self._events: dict[str | None, int] = {}
        self.undated_files: set[int] = set()
        self._dated_from_above = _OddRows()
        self._latest = (-1, UNDATED)  # the file and day of the last game that had a date

    def number(self, name: str, fide_id: int | None = None) -> int:
        """Return a player's number. A new spelling or id gets its own until `join_spellings`."""
        new = len(self.names)
        if fide_id is not None:
            player = self._with_ids.setdefault(PlayerKey(name, fide_id), new)
            self.fide_ids[player] = fide_id
        elif (player := self._numbers.get(name, new)) == new:
            # What the settings list is known at once, so that an alias never meets its owner.
            listed = self._roster.find(name)
            player = self._numbers[name] = new if listed is None else listed
        if player == new:
            if new == MOST_PLAYERS:
                raise texts.ladder_too_many_players(limit=MOST_PLAYERS).at("file")
            self.names.append(name)
        return player

    def renumber(self, numbers: Sequence[int], names: list[str]) -> None:
        """Renumber all but the games. Where players are joined, keep the earliest rating."""
        self.names, ratings, ks = names, self.file_ratings, self.file_ks
        self.fide_ids = {numbers[player]: each for player, each in self.fide_ids.items()}
        self.born = {numbers[player]: year for player, year in self.born.items()}
        self.file_ratings, self.file_ks = {}, {}
        for player, (day, rating) in sorted(ratings.items(), key=lambda item: item[1]):
            self.saw_rating(numbers[player], day, rating)
        for player, by_day in ks.items():
            self.file_ks.setdefault(numbers[player], {}).update(by_day)

    def add(self, game: Pairing, file: int) -> None:
        """Add a game. This is a large file's hot loop, so the usual game takes a short cut."""
        (line, first, second, score, kind, date, round_, _, white_rating, black_rating, rate,
         colours, white_person, black_person, black_score, time, board, teams, written, id_,
         stage, match) = game  # fmt: skip
        # One score cannot tell a game that the arbiter scored ½-0.
        if kind is not _PLAYED or score is None or black_score is not None:
            self._leave_out(game, file)
            return
        if id_ and not self._is_new(game, file):
            self._copies.add(file, line)
            return
        white, black = self._numbers.get(first), self._numbers.get(second)
        are_anyone = white_person is ANYONE and black_person is ANYONE
        is_usual = are_anyone and not (teams or self.splits_all or match)
        if not is_usual or white is None or black is None or white == black:
            if (sides := self._sides(game, file)) is None:
                return
            white, black = sides
        if date is None:
            day = self._day_from_above(file, line)
        else:
            self._latest, self.any_dated = (file, day := date.toordinal()), True
        whites, blacks, scores, days, times, rounds, marks, files, lines, typed = self.games
        if time is None:  # The game stays behind the one that was read before it.
            time = times[-1] if files and days[-1] == day and files[-1] == file else 0
        whites.append(white)
        blacks.append(black)
        scores.append(score)
        days.append(day)
        times.append(time)
        round_ = stage or round_
        rounds.append(self.round_number(game.event, round_) if round_ else 0)
        marks.append((mark_of(id_ or written) + (board or 0)) % MARKS)
        files.append(file)
        lines.append(line)
        number = self._score_numbers.get(written)
        if number is None:
            number = 0 if match and match.sides[2:] else self.score_number(written)
        typed.append(number)
        if not colours:
            self.colours = False
        if rate is not None:
            self.rates.add(rate)
        if white_rating is not None:
            self.saw_rating(white, day, white_rating)
        if black_rating is not None:
            self.saw_rating(black, day, black_rating)
        if not are_anyone:
            self._saw_person(white, day, white_person)
            self._saw_person(black, day, black_person)

    def round_number(self, event: str | None, round_: int) -> int:
        number = self._events.setdefault(event, len(self._events)) % _MOST_EVENTS
        return number * ROUND_SPAN + min(round_, ROUND_SPAN - 1)

    def score_number(self, written: str) -> int:
        """Return a typed score's number, or 0 if it is a bare result or the column is full."""
        if written not in self._score_numbers and len(self._score_numbers) < _MOST_SCORES:
            shown = typed_score(written)
            self._score_numbers[written] = len(self.scores) if shown else 0
            self.scores += [shown] * bool(shown)
        return self._score_numbers.get(written, 0)

    def players_in(self, side: str) -> Names:
        """Return the names in a side as it is written, by the signs that this ladder has."""
        return (self.by_teams and tuple(self._partners(side))) or (side,)

    def _leave_out(self, game: Pairing, file: int) -> None:
        self.unplayed.add(game.players)
        is_waiting = game.kind is RoundKind.OPEN and is_to_be_played(game.written)
        if is_waiting and game.white != game.black and len(self.fixtures) < MOST_FIXTURES:
            self.by_teams |= game.teams and not self.keeps_whole
            sides = game.match.sides if game.match else ((game.white,), (game.black,))
            self.fixtures.append(Match(sides, date=game.date, line=game.line))
        else:
            self._not_rated.add(file, game.line)

    def _is_new(self, game: Pairing, file: int) -> bool:
        # With no date, another file's game 7 is another game.
        is_local = game.date is None and len(game.id) < _SHORTEST_WORLD_ID
        key, count = hash((game.identity, is_local and file)), len(self._ids)
        self._ids.add(key)
        return len(self._ids) > count

    def saw_rating(self, player: int, day: int, rating: int) -> None:
        is_earliest = player not in self.file_ratings or day < self.file_ratings[player][0]
        if is_earliest and player >= 0 and day >= self.first_day:
            self.file_ratings[player] = day, rating

    def saw_date(self, file: int, day: int) -> None:
        self._latest = file, day
        self.any_dated = True

    def saw_no_date(self, file: int, line: int) -> int:
        """Note an undated game, and return a day that keeps it after the game read before."""
        self.undated_files.add(file)
        self.first_undated = self.first_undated or (file, line)
        return self._latest[1]

    def require_dates(self, error: InputError) -> None:
        if self.first_undated is not None:
            file, line = self.first_undated
            error.file, error.line = self.files[file], line if self.any_dated else None
            raise error

    def add_sheet(self, file: int, name: str) -> int:
        """Number a workbook's sheet as a file of its own, since it numbers its own rows."""
        self.files.append(f"{self.files[file] or ''} [{quoted(name)}]".lstrip())
        return len(self.files) - 1

    def file_name(self, file: int) -> str:
        return self.files[file] or f"#{file + 1}"

    def row(self, place: int) -> Note:
        return self._row(self.games.file[place], self.games.line[place])

    def notes(self) -> Iterator[Note]:
        self_games = self._self_games
        notes = (
            texts.ladder_self_game(self._row(f, line), name) for f, line, name in self_games.first
        )
        yield from capped_warnings(notes, self_games.count)
        for reason, odd_rows in (
            (texts.ladder_not_rated, self._not_rated),
            (texts.ladder_copies, self._copies),
            (texts.ladder_date_from_above, self._dated_from_above),
        ):
            if count := odd_rows.count:
                rows = (self._row(file, line) for file, line, _ in odd_rows.first)
                yield reason(count=count, rows=capped_list(rows, count))
        if len(self.rates) > 1:
            yield texts.ladder_mixed_rates(rates=tuple(r for r in Rate if r in self.rates))
        if self.first_undated is not None and self.any_dated:
            yield texts.ladder_partly_dated(row=self._row(*self.first_undated))

    def _sides(self, game: Pairing, file: int) -> tuple[int, int] | None:
        """Return the numbers of a game's two sides, or None if a player is on both."""
        if game.match:
            return self._sides_of_match(game.match, file)
        if self.splits_all or (game.teams and not self.keeps_whole):
            self.by_teams = True
            white = self._side(game.white, game.white_person)
            black = self._side(game.black, game.black_person)
            both = set(self.lineups.members(white)).intersection(self.lineups.members(black))
            twice = min(both, default=None)
            if self.lineups.has_teams:
                self.first_split = self.first_split or (file, game.line)
        else:
            white = self.number(game.white, game.white_person.fide_id)
            black = self.number(game.black, game.black_person.fide_id)
            twice = white if white == black else None
        if twice is None and not (white in self.fide_ids and PlayerKey.is_surely(*game.players)):
            return white, black
        self._self_games.add(file, game.line, quoted(self.names[white if twice is None else twice]))
        return None

    def _sides_of_match(self, match: Match, file: int) -> tuple[int, int] | None:
        sides = tuple(tuple(map(self.number, side)) for side in match.sides)
        players = Counter(chain(*sides))
        if len(players) < players.total():
            self._self_games.add(file, match.line, quoted(self.names[players.most_common(1)[0][0]]))
            return None
        self.single.update(players)
        if len(players) > len(sides):
            self.by_teams, self.first_split = True, self.first_split or (file, match.line)
        if len(sides) > 2:
            self.first_placing = self.first_placing or (file, match.line)
        return self.lineups.sides_of(Placing(sides, match.places, match.written))

    def split_sides(self, sign: str, players: Iterable[int]) -> None:
        """Turn those players, whose names have proved to be of partners, into sides."""
        self._between_partners, self.by_teams = partner_pattern(sign), True
        sides = {player: self._side(self.names[player], ANYONE) for player in players}
        games, members, kept = self.games, self.lineups.members, []
        for column in games[:2]:
            column[:] = array(column.typecode, (sides.get(each, each) for each in column))
        for place, (white, black) in enumerate(zip(games.white, games.black, strict=True)):
            row = games.file[place], games.line[place]
            if both := set(members(white)).intersection(members(black)):
                self._self_games.add(*row, quoted(self.names[min(both)]))
                continue
            kept.append(place)
            if any(self.lineups.placing(games, place).sides[at][1:] for at in (0, 1)):
                self.first_split = self.first_split or row
        games.put_in_order(0, kept)
        games.keep_first(len(kept))
        for player in sides:
            self.file_ratings.pop(player, None)

    def _side(self, written: str, person: PlayerDetails) -> int:
        names = self._partners(written)
        if len(names) < 2:
            return self.number(names[0] if names else written, person.fide_id)
        return self.lineups.number(map(self.number, names))

    def _partners(self, written: str) -> list[str]:
        return [*filter(None, map(player_name, self._between_partners.split(written)))]

    def _saw_person(self, player: int, day: int, person: PlayerDetails) -> None:
        if player < 0:
            return  # In a side of several, the details are no single player's.
        if person.born is not None:
            self.born[player] = person.born
        if person.k is not None:
            self.file_ks.setdefault(player, {})[day] = person.k

    def _day_from_above(self, file: int, line: int) -> int:
        if self._latest[0] != file:
            return self.saw_no_date(file, line)
        # People write the date on a club night's first row only.
        self._dated_from_above.add(file, line)
        return self._latest[1]

    def _row(self, file: int, line: int) -> Note:
        if len(self.files) == 1:
            return texts.ladder_row(line=line)
        return texts.ladder_row_of_file(line=line, file=self.file_name(file))
