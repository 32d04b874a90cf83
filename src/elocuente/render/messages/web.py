"""What can go wrong with the page and its server."""

from elocuente.core.notes import N_
from elocuente.render.language import Template

MESSAGES: dict[str, Template] = {
    "field_port": N_("the port"),
    "port_unavailable": N_(
        "Port {port} cannot be used ({cause}). If the page is already running, open "
        "http://127.0.0.1:{port}/; if not, choose another port (--port)."
    ),
    "page_fault": N_(
        "The page could not finish this calculation ({cause}). If the file is very large, use the "
        "elo command; if not, the fault is ours, so please report it."
    ),
    "file_changed": N_("It has changed or moved since it was chosen. Choose it again."),
    "file_too_large_for_page": N_(
        "It is larger than {megabytes} MB, the limit on this page. Split it, or use the elo "
        "command."
    ),
}
