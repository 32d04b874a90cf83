"""The kinds of file that hold games."""

from enum import Enum

from elocuente.formats import texts


class Format(Enum):
    """A kind of file. Each value is the note that tells the user how the file was read."""

    TRF = texts.read_trf()
    PGN = texts.read_pgn()
    CROSSTABLE = texts.read_crosstable()
    PAIRINGS_PAGE = texts.read_pairings_page()
    TEAM_BOARDS = texts.read_team_boards()
    CARDS_PAGE = texts.read_cards_page()
    RESULTS_SHEET = texts.read_results_sheet()
    PLAYER_CARD = texts.read_player_card()
    FIDE_PAGE = texts.read_fide_page()
    GAME_SHEET = texts.read_sheet()
    GAME_LIST = texts.read_list()
    FIDE_PROFILE = texts.read_fide_profile()
    CLUB_SHEET = texts.read_club_sheet()
    SEASON_RECORD = texts.read_season_record()
