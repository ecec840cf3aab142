"""Cycles against bytes, and against area."""

import math
from dataclasses import dataclass
from pathlib import Path

from aes_ise.errors import AesIseError

FORMATS = (".png", ".svg", ".pdf")
MAX_PANELS = 12


@dataclass(frozen=True)
class Point:
    label: str
    series: str
    x: float
    cycles: float


def check_possible(path: Path) -> None:
    """Fails before the measurements, and not after them."""
    if path.suffix.lower() not in FORMATS:
        raise AesIseError(f"{path}: a plot's name ends in one of {', '.join(FORMATS)}")
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise AesIseError(
            "plots need matplotlib: apt-get install python3-matplotlib, or pip install matplotlib"
        ) from None


def plot(path: Path, panels: dict[str, list[Point]], by_area: bool, y_label: str) -> None:
    """Draws the first MAX_PANELS panels."""
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.ticker import LogLocator, NullFormatter, StrMethodFormatter
    from matplotlib.transforms import Bbox

    x_label = "gates (NAND2 equivalents)" if by_area else "bytes of code and data"
    shown = [(title, points) for title, points in panels.items() if points][:MAX_PANELS]
    if not shown:
        raise AesIseError(f"{path}: no result has a figure for {x_label}")
    columns = min(len(shown), 2)
    lines = math.ceil(len(shown) / columns)
    figure = Figure(figsize=(9 * columns, 5.6 * lines), layout="constrained")
    drawn = []
    for index, (title, points) in enumerate(shown):
        axes = figure.add_subplot(lines, columns, index + 1)
        for number, series in enumerate(dict.fromkeys(point.series for point in points)):
            members = [point for point in points if point.series == series]
            xs, ys = [p.x for p in members], [p.cycles for p in members]
            axes.scatter(xs, ys, label=series, marker="os^Dv"[number % 5], zorder=3)
        axes.set(title=title, xlabel=x_label, ylabel=y_label, xscale="log", yscale="log")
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
        axes.legend()
        drawn.append((axes, points))

    figure.draw_without_rendering()
    for axes, points in drawn:
        centres = [axes.transData.transform((point.x, point.cycles)) for point in points]
        taken = [Bbox.from_bounds(x - 4, y - 4, 8, 8) for x, y in centres]
        for point in points:
            labels = [
                axes.annotate(
                    point.label,
                    (point.x, point.cycles),
                    (dx, dy),
                    textcoords="offset points",
                    ha="left" if dx > 0 else "right",
                    va="center",
                    fontsize=8,
                )
                for dy in (0, 6, -6, 10, -10)
                for dx in (5, -5)
            ]
            best = min(labels, key=lambda label: label.get_window_extent().count_overlaps(taken))
            taken.append(best.get_window_extent())
            for label in labels:
                if label is not best:
                    label.remove()

    # Without a date or random identifiers, the same figures give the same file.
    with matplotlib.rc_context({"svg.hashsalt": "aes-ise", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
