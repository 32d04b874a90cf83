"""The lines of a TRF that describe the event."""

import re
from collections.abc import Sequence

from elocuente.core.games import TimeControl
from elocuente.formats.typed.time_controls import time_control


def trf_lines(text: str) -> list[str]:
    return [each.strip() for each in text.replace("\xa0", " ").split("\n")]


class Records:
    """The first line of each type, by its code."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.written: dict[str, str] = {}  # with its columns kept
        self.lines: dict[str, int] = {}  # also of those that are empty
        for number, line in enumerate(lines, start=1):
            if len(line) >= 3 and line[:3] not in self.written:
                self.lines[line[:3]] = number
                if len(line) > 4:
                    self.written[line[:3]] = line[4:]

    def first(self, *codes: str) -> str:
        """The first of these that the file has."""
        return next((code for code in codes if code in self.written), codes[0])

    def text(self, *codes: str) -> str:
        return self.written.get(self.first(*codes), "").strip()

    def count(self, *codes: str) -> int | None:
        found = re.match(r"\d{1,6}", self.text(*codes))
        return int(found[0]) if found else None

    @property
    def planned_rounds(self) -> int | None:
        found = re.fullmatch(r"\d{1,3}", self.text("142", "XXR"))
        return int(found[0]) if found else None

    @property
    def control(self) -> TimeControl | None:
        return time_control(self.text("222", "122"), in_seconds="222" in self.written)

    @property
    def system(self) -> str:
        return f"{self.text('192')} {self.text('092')}"
