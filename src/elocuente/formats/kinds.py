"""The kinds of file that hold games."""

from enum import Enum

from elocuente.core.notes import note


class Format(Enum):
    """Each with the note that tells the user."""

    TRF = note("read_trf")
    PGN = note("read_pgn")
    CROSSTABLE = note("read_crosstable")
    RESULTS_SHEET = note("read_results_sheet")
    PLAYER_CARD = note("read_player_card")
    FIDE_PAGE = note("read_fide_page")
    GAME_SHEET = note("read_sheet")
    GAME_LIST = note("read_list")
