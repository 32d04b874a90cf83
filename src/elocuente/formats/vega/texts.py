from elocuente.core.reasons import error, note


@note("""Vega's FIDE cards have only the games played against rated players, so the points here may
    not be the event's. Its crosstable has them all.""")
def vega_cards_rated_only() -> None: ...


@error("""A paste of this Vega page loses its colours and forfeits, and splits its rows. Save the
    page (Ctrl+S), and give that file.""")
def vega_page_pasted() -> None: ...
@error("This card does not say whose it is. Copy or save the whole page, from its top.")
def vega_card_unnamed() -> None: ...
