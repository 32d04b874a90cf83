"""The commands' Spanish names. They work in either language, so a script never depends on it."""

from elocuente.core.text import folded

SPANISH_NAMES = {
    "game": "partida",
    "tournament": "torneo",
    "period": "periodo",
    "season": "temporada",
    "first": "primero",
    "need": "necesito",
    "norm": "norma",
    "report": "informe",
    "check": "revisar",
    "players": "jugadores",
    "import": "importar",
    "update": "actualizar",
    "find": "buscar",
    "ladder": "ranking",
    "add": "anotar",
    "predict": "pronostico",
    "pair": "emparejar",
}
_COMMANDS = {spanish: name for name, spanish in SPANISH_NAMES.items()}


def command_name(word: str) -> str:
    return _COMMANDS.get(folded(word), word)


def with_local_command(line: str, language: str) -> str:
    """Translate the command's name in a line that starts with `elo`."""
    if language != "es":
        return line
    words = line.split(" ")
    count = 3 if words[1:2] == ["players"] else 2
    return " ".join([*(SPANISH_NAMES.get(each, each) for each in words[:count]), *words[count:]])


def listed_names(command: str, language: str) -> str:
    """Return the command's names as the help lists them, with the Spanish name first."""
    alias = SPANISH_NAMES.get(command) if language == "es" else None
    return f"{alias}, {command}" if alias else command
