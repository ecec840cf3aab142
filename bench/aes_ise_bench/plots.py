"""Cycles or time, against bytes or area."""

import math
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from aes_ise.commands.common import say
from aes_ise.errors import AesIseError
from aes_ise.reports.escaping import for_plot
from aes_ise.reports.pictures import save_picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_PANELS = 24


@dataclass(frozen=True)
class Point:
    label: str
    series: str
    x: float | None
    y: float | None
    """Either is None if it is not known."""


def pareto_front(points: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    """From left to right, the points that no other beats on one axis and matches on the other."""
    front: list[tuple[float, float]] = []
    for x, y in sorted(points):
        if not front or y < front[-1][1]:
            front.append((x, y))
    return front


def _placed(points: list[Point]) -> list[tuple[Point, tuple[float, float]]]:
    return [(p, (p.x, p.y)) for p in points if p.x is not None and p.y is not None]


def _draw(axes: "Axes", points: list[Point], by_area: bool) -> None:
    from matplotlib.ticker import LogLocator, NullFormatter, StrMethodFormatter

    placed = _placed(points)
    for number, series in enumerate(dict.fromkeys(point.series for point, _ in placed)):
        xs, ys = zip(*(place for point, place in placed if point.series == series), strict=True)
        axes.scatter(xs, ys, label=series, marker="os^Dv"[number % 5], zorder=3)
    if placed:
        xs, ys = zip(*pareto_front(place for _, place in placed), strict=True)
        axes.step(xs, ys, where="post", color="grey", linewidth=1, label="Pareto front")
        axes.scatter(xs, ys, s=150, facecolors="none", edgecolors="grey")
        axes.legend()
    axes.set(xscale="log", yscale="log")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5)))
    if by_area:
        # No units is no gates, which a plain logarithmic axis cannot show.
        axes.set_xscale("symlog", linthresh=300, linscale=0.25)
        axes.set_xticks([0, 500, 1000, 2000, 5000, 10000, 20000])
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        axis.set_minor_formatter(NullFormatter())
    axes.margins(0.12)
    axes.grid(alpha=0.25)


def _label(axes: "Axes", points: list[Point]) -> None:
    """Puts each label where it covers the fewest others."""
    from matplotlib.transforms import Bbox

    centres = [axes.transData.transform(place) for _, place in _placed(points)]
    taken = [Bbox.from_bounds(x - 4, y - 4, 8, 8) for x, y in centres]
    for point, place in _placed(points):
        labels = [
            axes.annotate(
                point.label,
                place,
                (dx, dy),
                textcoords="offset points",
                ha="left" if dx > 0 else "right",
                va="center",
                fontsize=8,
            )
            for dy in (0, 6, -6, 10, -10)
            for dx in (7, -7)
        ]
        best = min(labels, key=lambda label: label.get_window_extent().count_overlaps(taken))
        taken.append(best.get_window_extent())
        for label in labels:
            if label is not best:
                label.remove()


def plot(path: Path, panels: dict[str, list[Point]], by_area: bool, y_label: str) -> None:
    """Whatever cannot be drawn is named, both in the picture and on standard error."""
    from matplotlib.figure import Figure

    x_label = "gates (NAND2 equivalents)" if by_area else "bytes of code and data"
    if not any(map(_placed, panels.values())):
        raise AesIseError(f"{path}: no result has a figure for {x_label}")
    shown = list(panels.items())[:MOST_PANELS]
    columns = min(len(shown), 2)
    lines = math.ceil(len(shown) / columns)
    figure = Figure(figsize=(9 * columns, 5.6 * lines), layout="constrained")
    if unshown := list(panels)[MOST_PANELS:]:
        figure.suptitle(f"{len(unshown)} more tables are not drawn")
        say(f"{path} has no room for: {'; '.join(unshown)}")
    for index, (title, points) in enumerate(shown):
        axes = figure.add_subplot(lines, columns, index + 1)
        _draw(axes, points, by_area)
        axes.set(title=for_plot(title), xlabel=x_label, ylabel=y_label)
        if unknown := dict.fromkeys(p.label for p in points if None in (p.x, p.y)):
            note = f"not drawn, for lack of a figure: {', '.join(unknown)}"
            axes.set_xlabel("\n".join([x_label, *textwrap.wrap(note, 100)]))
            say(f"{path}: {title}: {note}")
    figure.draw_without_rendering()
    for axes, (_, points) in zip(figure.axes, shown, strict=True):
        _label(axes, points)
    save_picture(figure, path)
