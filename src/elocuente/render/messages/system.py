"""Trouble with the computer: its disk, its memory and its streams."""

from elocuente.core.notes import N_
from elocuente.render.language import Template

MESSAGES: dict[str, Template] = {
    "out_of_memory": N_(
        "There is not enough memory to finish. Close other programs, or split the file."
    ),
    "answer_not_written": N_("The answer could not be written in full ({cause})."),
    "output_taken": N_(
        '"{path}" is not an earlier export of this command, so it is left as it is. Choose '
        "another name, or write over it (--force)."
    ),
    "folder_in_use": N_(
        "{path} already holds other files. Name a new or empty folder, or write among them "
        "(--force)."
    ),
}
