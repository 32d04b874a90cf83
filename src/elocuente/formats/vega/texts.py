from elocuente.core.reasons import error


@error("""A paste of this Vega page loses its colours and forfeits, and splits its rows. Save the
    page (Ctrl+S), and give that file.""")
def vega_page_pasted() -> None: ...
@error("This card does not say whose it is. Copy or save the whole page, from its top.")
def vega_card_unnamed() -> None: ...
