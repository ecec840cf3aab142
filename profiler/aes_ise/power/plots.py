"""Pictures of the t-test and of the attack."""

from pathlib import Path

from aes_ise.power.cpa import Attack
from aes_ise.power.t_test import THRESHOLD, TTest
from aes_ise.reports.pictures import save_picture


def plot_t_test(test: TTest, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 1 + 1.7 * len(test.models)), layout="constrained")
    for index, name in enumerate(test.models):
        axes = figure.add_subplot(len(test.models), 1, index + 1)
        axes.plot(test.t[:, index], linewidth=0.6)
        for limit in -THRESHOLD, THRESHOLD:
            axes.axhline(limit, color="firebrick", linestyle="--", linewidth=0.8)
        axes.set_ylabel(f"t, {name}")
        axes.margins(x=0)
    figure.suptitle(f"Fixed against random, {test.traces:,} traces")
    figure.supxlabel("point: the instructions in the order that they run")
    save_picture(figure, path)


def plot_attack(attack: Attack, path: Path) -> None:
    from matplotlib import colormaps
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 5.6), layout="constrained")
    axes = figure.add_subplot()
    for byte in range(len(attack.key)):
        ranks = [looks[byte].rank for looks in attack.looks.values()]
        axes.loglog(list(attack.looks), ranks, label=str(byte), color=colormaps["tab20"](byte))
    axes.set(xlabel="traces", ylabel="rank of the right guess", ylim=(0.9, 280))
    axes.grid(alpha=0.25)
    figure.legend(title="key byte", loc="outside right")
    save_picture(figure, path)
