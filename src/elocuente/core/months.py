"""A calendar month, which is also the name of a rating list."""

import datetime
from typing import NamedTuple


class Month(NamedTuple):
    year: int
    number: int

    @classmethod
    def of(cls, day: datetime.date) -> "Month":
        return cls(day.year, day.month)

    def after(self, months: int = 1) -> "Month":
        years, index = divmod(self.number - 1 + months, 12)
        return Month(self.year + years, index + 1)

    def since(self, earlier: "Month") -> int:
        return 12 * (self.year - earlier.year) + self.number - earlier.number

    @property
    def first_day(self) -> datetime.date:
        return datetime.date(min(self.year, datetime.MAXYEAR), self.number, 1)

    def __str__(self) -> str:
        return f"{self.year:04}-{self.number:02}"
