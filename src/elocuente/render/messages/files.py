"""What was read from a file of everyone's games, what was repaired, and what was wrong."""

from elocuente.core.notes import N_
from elocuente.render.language import Template, plural

MESSAGES: dict[str, Template] = {
    "field_file_rating": N_("a player's rating"),
    "read_trf": N_("Read as a TRF file."),
    "read_pgn": N_("Read as a PGN file, by its tags."),
    "read_crosstable": N_("Read as a crosstable."),
    "read_results_sheet": N_("Read as a sheet of results."),
    # Choosing an event and a player
    "events_merged": N_(
        "The file has {count} events, taken here as one: {names}. FIDE rates each by itself, so "
        "pick one (--event)."
    ),
    "rates_merged": N_(
        "The games are at different rates of play ({rates}), and each has its own rating. They "
        "are taken here as one standard event, so pick a rate (--rate)."
    ),
    "rate_inferred": N_(
        'The rate of play is taken to be {rate}, from "{clue}". If it is another, say so (--rate).'
    ),
    "one_player_file": N_(
        "This holds one player's games, not everyone's. Rate them as that player's tournament "
        "(`elo tournament --from FILE`)."
    ),
    "player_needed": N_(
        "The file has {count} players. Say which one, by name or number (--player). They "
        "are: {names}"
    ),
    "player_in_doubt": N_(
        '"{value}" fits several players. Give more of the name, or the number ({names}).'
    ),
    "player_not_in_file": N_('Nobody in the file is called "{value}". Did you mean {names:or}?'),
    "no_such_place": N_("There is no player {value}. The file's go from #1 to #{count}."),
    # Ratings
    "file_without_ratings": N_("The file gives no ratings, so every player counts as unrated."),
    "ratings_online": N_(
        "These games come from an online site ({site}), whose ratings are not FIDE's. FIDE's "
        "rules will not give the site's figures."
    ),
    "ratings_national": N_("These ratings seem to be national ones, so FIDE's figures may differ."),
    "ratings_of_variant": N_(
        'Some games are of a variant, "{variant}". They are counted, but FIDE does not rate them.'
    ),
    "ratings_below_floor": plural(
        "{count} rating is below {floor}, FIDE's lowest at the time. The file's ratings may be "
        "national or online ones.",
        "{count} ratings are below {floor}, FIDE's lowest at the time. The file's ratings may be "
        "national or online ones.",
    ),
    "ratings_too_high": N_(
        "A rating of {rating} is above any of FIDE's. The file's ratings may be online ones."
    ),
    "ratings_vary": plural(
        "The rating of {name} changes within the file. The earliest is used for all games.",
        "The ratings of {count} players, such as {name}, change within the file. Each one's "
        "earliest is used for all games.",
    ),
    # Repairs and doubts
    "more_notes": plural(
        "{count} more note like these is not shown.",
        "{count} more notes like these are not shown.",
    ),
    "names_joined": N_('"{spelling}" and "{name}" are taken to be one player.'),
    "game_repeated": N_("Line {line} repeats the game of line {other}. Both are counted."),
    "byes_left_out": plural(
        "{count} bye is not a game, and is left out.",
        "{count} byes are not games, and are left out.",
    ),
    "future_byes": N_("Byes for rounds after round {round}, the last one paired, are left out."),
    "game_short_of_a_point": N_(
        "Lines {line} and {other} give {name} and {opponent} less than one point between them. "
        "Each keeps the score written: check that the arbiter meant it."
    ),
    "same_colour": N_(
        "Lines {line} and {other} give {name} and {opponent} the same colour in their game. "
        "That changes no rating."
    ),
    "points_differ": N_(
        "Line {line} gives {name} {printed} points, but the results add up to {points}. The "
        "results are used."
    ),
    "points_on_other_scale": N_(
        "The points of {count} players are not the sum of their results, as with 3-1-0 scoring "
        "or match points. The results are used."
    ),
    "players_missing": N_(
        "The file announces {stated} players and has {count}. Check that it is complete."
    ),
    "trf_line_shifted": N_("Line {line} is out of its columns, and was realigned."),
    "date_unreadable": N_('The start date, "{value}", cannot be read. Give it (--date).'),
    "date_order_assumed": N_(
        'The start date, "{value}", is read as {date}. If that is wrong, give it (--date).'
    ),
    "date_incomplete": N_('The date "{value}" is incomplete, and is taken as {date}.'),
    "pgn_dates_unreadable": plural(
        'The date "{value}", in the game at line {line}, cannot be read and is left out.',
        'The dates of {count} games cannot be read and are left out. The first is "{value}", in '
        "the game at line {line}.",
    ),
    "pgn_players_unknown": plural(
        "The game at line {line} does not name both players, and is left out.",
        "{count} games do not name both players, and are left out. The first is at line {line}.",
    ),
    "pgn_result_in_moves": plural(
        "The game at line {line} has no Result tag, so the result after its moves is used.",
        "{count} games have no Result tag, so the result after their moves is used. The first is "
        "at line {line}.",
    ),
    "pgn_without_moves": N_(
        "Games with no moves are counted as played. PGN has no mark for a forfeit, so check that "
        "none of them was one."
    ),
    "columns_guessed": N_(
        "The sheet has no header, so its columns are taken to be {columns}, with the result from "
        "the first player's side. If they are not, name them (--columns)."
    ),
    "header_skipped": N_('Line {line} is taken to be a heading, not a game: "{text}".'),
    "result_was_date": N_(
        'Line {line} has a date, "{value}", as its result. It is read as ½, since spreadsheets '
        "turn 1/2 into that date."
    ),
    "sheets_left_out": N_(
        "Sheets read: {names}. Left out: {others}. To read another, save it as a file of its own."
    ),
    "sheets_joined": N_("The sheets {names} are laid out alike, and are read together."),
    # Errors in tournament files
    "lines_disagree": N_(
        "This line and line {other} disagree about the game between {name} and {opponent}. "
        "Correct the one that is wrong."
    ),
    "number_repeated": N_(
        "Line {other} also has the number {number}. Give each player a number of their own."
    ),
    "opponent_without_row": N_(
        "Opponent {number} is not among the file's {players} players. Export the whole "
        "tournament again, or correct the number."
    ),
    "crosstable_cut": N_(
        "The table stops at {players} rows, and {count} games are against players beyond them. "
        "On chess-results, choose to show the complete list, and save it again."
    ),
    "crosstable_without_tabs": N_(
        "This crosstable has lost the tabs between its columns. Copy it again from the browser, "
        "or use its Excel export."
    ),
    "crosstable_cell_unreadable": N_(
        '"{value}" is not a round of a crosstable. Write it as 12w1: the opponent, the colour '
        "and the result."
    ),
    "grid_not_square": N_(
        "The grid has {columns} columns of results and {players} players. Copy the whole table."
    ),
    "plays_themselves": N_("{name} is on both sides of a game. Correct one of them."),
    "trf_line_unreadable": N_(
        "This player's line is not in a TRF's columns. Export the file again, and do not change "
        "its spaces."
    ),
    "trf_result_unknown": N_(
        '"{value}" is not a round of a TRF. Its result must be 1, =, 0, +, -, W, D or L, or for '
        "a bye F, H, Z or U."
    ),
    "pgn_tag_unreadable": N_('"{value}" is not a PGN tag. Write it as [Name "value"].'),
    "pgn_comment_not_closed": N_(
        "A comment in this game is never closed, and hides the games after it. Close its brace."
    ),
    "pgn_game_too_long": N_(
        "This game is longer than {limit} characters. Look for a comment that is never closed."
    ),
    # Errors in sheets
    "columns_not_understood": N_(
        "The columns are not known ones. Found: {names}. Head them white, black and result, or "
        "for one player's games opponent_rating and result; or name them in order (--columns "
        "date,white,black,result)."
    ),
    "result_column_missing": N_(
        "No column holds the result. Found: {names}. Head one result, or name them in order "
        "(--columns date,white,black,result)."
    ),
    "column_unknown": N_(
        '"{value}" is not the name of a column. Choose {choices:or}; a dash skips a column.'
    ),
    "player_columns_missing": N_(
        "The columns must include both players: white and black, or winner and loser."
    ),
    "too_few_columns": N_(
        "You named {count} columns, and no row has them. Check the list, and that the cells are "
        "separated by commas, semicolons or tabs."
    ),
    "quote_not_closed": N_(
        "A quotation mark is not closed, and hides the rows after it. Close it, or remove it."
    ),
    "player_missing": N_("{name} has no opponent here. Write the opponent's name, or bye."),
    "name_too_long": N_('"{value}" is longer than {limit} characters, the limit for a name.'),
    "not_a_game_result": N_(
        '"{value}" is not the result of a game. Write 1-0, ½-½ or 0-1, or a score such as 3-1; '
        "+/- and -/+ are forfeits."
    ),
    "not_a_side_score": N_('"{value}" is not a score. Give each player a number, such as 3 and 1.'),
    "winner_not_playing": N_(
        'The winner, "{value}", is neither of the players. Write one of their names, or draw.'
    ),
    "result_became_date": N_(
        'The result "{value}" is a date: a spreadsheet turns 1/2 or 3-1 into one. Format the '
        "column as text, and type those results again."
    ),
    # Errors in the file as a whole
    "table_too_large": N_(
        "The table has more than {players} players or {rounds} rounds, the limit. Check that "
        "this is the right file."
    ),
    "too_many_games_in_file": N_(
        "It has more than {limit} games, the limit for a tournament. Export only the event that "
        "you need, or use a ladder (`elo ladder`)."
    ),
    "too_many_sheet_cells": N_(
        "It has more than {limit} cells, the limit for a workbook or a page. Save it as CSV."
    ),
    "too_many_lines": N_(
        "It has more than {limit} lines, the limit for its kind. Check that this is the right file."
    ),
    "page_in_workbook": N_(
        "A spreadsheet rewrites the figures of FIDE's page. Paste the page as plain text."
    ),
    "file_is_pdf": N_(
        "A PDF cannot be read reliably. Export the tournament as TRF or Excel, or copy the table "
        "from its web page."
    ),
    "file_is_rating_list": N_(
        "This is FIDE's list of players, and has no games. Import it (`elo players import`)."
    ),
    "file_damaged": N_(
        "It is damaged, incomplete or protected by a password. Download or save it again."
    ),
    "archive_unsupported": N_("It is packed as {kind}. Unpack it, or pack it as zip or gzip."),
    "archive_not_one_file": N_(
        "The archive must hold one file, and has {count} ({names}). Unpack it, and give the one "
        "that you need."
    ),
    "archive_too_dense": N_(
        "It unpacks to more than {ratio} times its size, which no real file of games does. "
        "Check where it came from."
    ),
    "no_known_table": N_(
        "The page has no crosstable, player card or table of results that can be read. Open one "
        "of those, in English or Spanish, and save it again."
    ),
}
