"""Small charts as SVG. They carry classes and no style, so that a page's own theme colours them."""

import math
from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple

from elocuente.core.text import printable, shortened
from elocuente.render.document import Chart

_WIDTH, _HEIGHT = 360, 190
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 346, 16, 164
_MOST_LABELS = 12
MOST_SERIES = 5  # as many as the themes have colours for
_NAMES_WIDTH, _NAME_HEIGHT, _LONGEST_NAME = 74, 11, 13
_LEAST_RANGE = 10  # so that an axis of ratings has whole numbers
_BLOCKS, _MOST_BLOCKS = "▁▂▃▄▅▆▇█", 60

Point = tuple[float, float]
Tick = tuple[float, str]


class Bar(NamedTuple):
    label: str
    value: float
    text: str  # the value, in the reader's language


class Series(NamedTuple):
    label: str
    points: Sequence[Point]


def bar_chart(title: str, bars: Sequence[Bar]) -> Chart:
    """Draw bars above and below zero. If there are too many to label, some labels are left out."""
    values = [0, *(bar.value for bar in bars)]
    y = _scale(min(values), max(values), _BOTTOM - 14, _TOP + 4)
    left = _WIDTH - _RIGHT
    step = (_RIGHT - left) / max(len(bars), 1)
    width = min(step * 0.7, 34)
    label_step = math.ceil(len(bars) / _MOST_LABELS)
    shapes = [_line("axis", (left, y(0)), (_RIGHT, y(0)))]
    for index, bar in enumerate(bars):
        middle = left + step * (index + 0.5)
        top, height = min(y(bar.value), y(0)), abs(y(bar.value) - y(0))
        shapes.append(
            f'<rect class="{"good" if bar.value >= 0 else "bad"}" x="{middle - width / 2:.1f}" '
            f'y="{top:.1f}" width="{width:.1f}" height="{height:.1f}" rx="2">'
            f"<title>{escape(bar.label)}: {escape(bar.text)}</title></rect>"
        )
        if label_step == 1:
            shapes.append(_text(bar.text, middle, top - 4 if bar.value >= 0 else top + height + 12))
        if index % label_step == 0:
            shapes.append(_text(bar.label, middle, _HEIGHT - 6))
    return _chart(title, shapes)


def line_chart(
    title: str,
    series: Sequence[Series],
    x_ticks: Sequence[Tick],
    y_ticks: Sequence[Tick],
    mark: tuple[Point, str] | None = None,
) -> Chart:
    """Draw lines within the ticks. If there are several, each is labelled at the right edge."""
    right = _RIGHT - _NAMES_WIDTH * (len(series) > 1)
    x = _scale(x_ticks[0][0], x_ticks[-1][0], _LEFT, right)
    y = _scale(y_ticks[0][0], y_ticks[-1][0], _BOTTOM, _TOP)
    shapes = []
    for value, label in y_ticks:
        shapes.append(_line("grid", (_LEFT, y(value)), (right, y(value))))
        shapes.append(_text(label, _LEFT - 6, y(value) + 4, "end"))
    for value, label in x_ticks:
        anchor = "end" if x(value) > _RIGHT - 10 and len(label) > 5 else "middle"
        shapes.append(_text(label, x(value), _HEIGHT - 6, anchor))
    numbered = list(enumerate(series, start=1))
    for number, line in reversed(numbered):  # The first is drawn last, and so on top.
        path = " ".join(f"{x(across):.1f},{y(up):.1f}" for across, up in line.points)
        shapes.append(f'<polyline class="curve series-{number}" fill="none" points="{path}"/>')
    if mark is not None:
        (across, up), label = mark
        shapes.append(f'<circle class="mark" cx="{x(across):.1f}" cy="{y(up):.1f}" r="4.5"/>')
        shapes.append(_text(label, x(across) - 4, max(y(up) - 9, 11), "end"))
    if len(series) > 1:
        numbered.sort(key=lambda pair: y(pair[1].points[-1][1]))
        heights = _spread([y(line.points[-1][1]) + 3 for _, line in numbered])
        for (number, (label, _)), height in zip(numbered, heights, strict=True):
            short = shortened(label, _LONGEST_NAME)
            shapes.append(
                f'<text class="label series-{number}" x="{right + 5}" y="{height:.1f}">'
                f"{escape(short)}<title>{escape(label)}</title></text>"
            )
    return _chart(title, shapes)


def rating_chart(
    title: str, points: Sequence[Point], ticks: Sequence[Tick], current: Point | None
) -> Chart:
    ratings = [rating for _, rating in points]
    heights = round_ticks(min(ratings), max(*ratings, min(ratings) + _LEAST_RANGE))
    mark = current and (current, str(current[1]))
    chart = line_chart(title, [Series("", points)], ticks, [(e, f"{e:.0f}") for e in heights], mark)
    return chart._replace(sketch=f"{ratings[0]} {sparkline(ratings)} {ratings[-1]}")


def sparkline(values: Sequence[float | None]) -> str:
    """Return a block for each value, and a blank for None. A very long series is thinned."""
    known = [each for each in values if each is not None]
    height = _scale(min(known), max(known), 0, len(_BLOCKS) - 1)
    shown = values[:: -math.ceil(len(values) / _MOST_BLOCKS)][::-1]
    return "".join(" " if each is None else _BLOCKS[round(height(each))] for each in shown)


def round_ticks(low: float, high: float) -> list[float]:
    """Return a few round numbers that cover the range from `low` to `high`."""
    rough = max(high - low, 1) / 4
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    return [step * each for each in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _spread(heights: Sequence[float]) -> list[float]:
    """Move labels' heights, given from the top down, so that none overlaps or leaves the plot."""
    spread: list[float] = []
    for place, height in enumerate(heights):
        lowest = _BOTTOM + 3 - _NAME_HEIGHT * (len(heights) - 1 - place)
        spread.append(min(max(height, spread[-1] + _NAME_HEIGHT) if spread else height, lowest))
    return spread


def _scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    if low == high:
        return lambda _: (start + end) / 2
    return lambda value: start + (value - low) * (end - start) / (high - low)


def _line(role: str, start: Point, end: Point) -> str:
    return (
        f'<line class="{role}" x1="{start[0]:.1f}" y1="{start[1]:.1f}" '
        f'x2="{end[0]:.1f}" y2="{end[1]:.1f}"/>'
    )


def _text(text: str, x: float, y: float, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _chart(title: str, shapes: Sequence[str]) -> Chart:
    return Chart(
        title,
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        f'role="img" aria-label="{escape(title)}">{printable("".join(shapes))}</svg>',
    )
