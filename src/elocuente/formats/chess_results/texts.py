from elocuente.core.reasons import error, warning


@warning("""Line {line} gives the match as {printed}, but its boards add up to {points}. The boards
    are used: check that none is missing.""")
def match_score_differs(line: int, printed: str, points: str) -> None: ...


@error("""This crosstable has lost the tabs between its columns. Copy it again from the browser, or
    use its Excel export.""")
def crosstable_without_tabs() -> None: ...
@error("""This card has no column of ratings. Type the opponents' ratings, or use the tournament's
    crosstable.""")
def card_without_ratings() -> None: ...
@error("""This card has lost the tabs between its columns. Copy it again from the browser, and paste
    it directly.""")
def card_without_tabs() -> None: ...
