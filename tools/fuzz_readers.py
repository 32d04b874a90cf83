"""Fuzzes the readers with atheris (`pip install atheris`). Only an InputError may come out.

python tools/fuzz_readers.py EMPTY_FOLDER tests/fixtures/files -max_total_time=300

A folder with files of one format keeps it on that format's reader. tests/layouts.py writes one for
each site. A refusal for rows that a reader forgot is a fault too.
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["elocuente"]):
    from elocuente.core import fields
    from elocuente.core.reasons import InputError
    from elocuente.formats.fide_list.reader import FideList
    from elocuente.formats.files.sources import ReadOptions
    from elocuente.formats.ladder_settings.reader import overridden, read_settings
    from elocuente.formats.registry import FileInfo, read_file, read_pairings
    from elocuente.formats.roster import merged
    from elocuente.formats.typed.dates import parse_date
    from elocuente.formats.typed.games import read_typed
    from elocuente.formats.typed.strengths import parse_encounters, parse_strength
    from elocuente.library import explain
    from elocuente.questions.check.answer import check
    from elocuente.questions.ladder.answer import ladder
    from elocuente.questions.norm.answer import norm
    from elocuente.questions.report.answer import report
    from elocuente.questions.season.answer import season
    from elocuente.systems.settings import Settings


def read(data: bytes) -> None:
    options = ReadOptions(any_scale=len(data) % 5 == 0, national=len(data) % 11 == 0)
    text = data[:60].decode(errors="replace")
    with suppress(InputError):
        parse_date(text)
    with suppress(InputError):
        read_typed(text, options)
    with suppress(InputError):
        parse_strength(text, fields.RATING)
    with suppress(InputError):
        parse_encounters(text)
    with suppress(InputError):
        overridden(Settings(), read_settings(data, []))
    with suppress(InputError):
        list(FideList(data).batches(lambda _share: None))
    with suppress(InputError):
        season(source=data, rating=(None, 1800, "unrated")[len(data) % 3], target=2000)
    with suppress(InputError):
        season(source=b"1800:1", squad=data)
    with suppress(InputError):
        explain(check(data))
    with suppress(InputError):
        explain(norm(data, player=(None, "#1")[len(data) % 2]))
    with suppress(InputError):
        explain(report(data, prizes="usual", player=(None, "#1")[len(data) % 2]))
    with suppress(InputError):
        system = ("logistic", "fit")[len(data) % 2]
        explain(ladder(data, system=system, teams=len(data) % 3 == 0, min_games=2, compare=True))
    try:
        _, content = read_file(data, options)
        if isinstance(content, tuple):
            merged(content)
            list(read_pairings(data, options, FileInfo()))
    except InputError as error:
        if error.code == "rows_unaccounted":
            raise


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
