"""A results sheet and a settings file that work as they are, for an organiser to start from."""

import shlex
import textwrap
from pathlib import Path

from elocuente.formats.files.sources import writing
from elocuente.formats.ladder_settings.reader import VERSION
from elocuente.questions.ladder import texts
from elocuente.questions.question import Example
from elocuente.render.language import Words
from elocuente.render.saving.files import is_taken, made_folder, save_file
from elocuente.render.sheets import Sheet, as_csv

_GAMES = """\
2026-01-09|Ana Ruiz|{tom}|1
2026-01-09|{lena}|{omar}|0.5
2026-01-23|{omar}|Ana Ruiz|0
2026-01-23|{tom}|{lena}|0
2026-02-06|Ana Ruiz|{lena}|0.5
2026-02-06|{tommy}|{omar}|1
2026-02-20|{lena}|Ana Ruiz|1
2026-02-20|{omar}|{tom}|0
2026-03-06|{mei}|{omar}|1
2026-03-06|{tom}|Ana Ruiz|0.5
2026-03-20|{lena}|{mei}|0
2026-03-20|Ana Ruiz|{omar}|1"""


def write_example(folder: str, say: Words, force: bool) -> Example:
    """Write the example's results and settings into a folder: both files, or neither."""
    paths = Path(folder, say("results.csv")), Path(folder, say("settings.toml"))
    with writing(folder, field="output"), made_folder(Path(folder)):
        for path in paths:
            if is_taken(path) and not force:
                raise texts.ladder_example_exists(path=str(path)).at("output")
        is_new = not paths[0].exists()
        try:
            save_file(paths[0], _results(say))
            save_file(paths[1], _settings(say).encode())
        except BaseException:
            if is_new:
                paths[0].unlink(missing_ok=True)
            raise
    named = {"results": str(paths[0]), "settings": str(paths[1])}
    line = shlex.join(["elo", "ladder", named["results"], "--settings", named["settings"]])
    advice = say("Wrote {results} and {settings}. Try them with:", **named)
    return Example(named, advice, line)


def _names(say: Words) -> dict[str, str]:
    return {
        "tom": say("Tom Baker"),
        "tommy": say("Tommy"),
        "lena": say("Lena Novak"),
        "omar": say("Omar Haddad"),
        "mei": say("Mei Chen"),
    }


def _results(say: Words) -> bytes:
    # Results are written as numbers, since a spreadsheet takes `1-0` for a date.
    games = (line.split("|") for line in _GAMES.format_map(_names(say)).splitlines())
    rows = [(date, white, black, float(score)) for date, white, black, score in games]
    columns = [say("Date"), say("White"), say("Black"), say("Result")]
    return as_csv(Sheet("", columns, rows), say)


def _settings(say: Words) -> str:
    title = say("Club ladder")
    sections = {
        say("The settings of a ladder. Only the version is required."): (
            f'version = {VERSION}\ntitle = "{title}"'
        ),
        say("The system is logistic, fide, glicko2, lichess or fit. To set K, add k = 32."): (
            'system = "logistic"\nstart = 1500'
        ),
        say("To rank only the regulars, and show each week's changes, remove the # below."): (
            '# min_games = 3\n# active_since = "12 months"\n# since = "7 days"'
        ),
        say("Newcomers move faster, and the strongest slower. The first rule that fits wins."): (
            "[[k_schedule]]\ngames_under = 10\nk = 40\n\n[[k_schedule]]\nrating_from = 2000\nk = 10"
        ),
        say("Starting ratings and other spellings. Players who are not listed are newcomers."): (
            '[players."Ana Ruiz"]\nrating = 1720\n\n'
            '[players."{tom}"]\nrating = 1480\ngames = 4\naliases = ["{tommy}"]'
        ).format_map(_names(say)),
    }
    return "\n".join(
        f"{textwrap.indent(textwrap.fill(comment, 78), '# ')}\n{body}\n"
        for comment, body in sections.items()
    )
