"""The files that plots go to.  matplotlib is needed only if one is asked for."""

from pathlib import Path
from typing import TYPE_CHECKING

from aes_ise.errors import AesIseError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = (".png", ".svg", ".pdf")


def check_picture(path: Path) -> None:
    """Fails before the measurements, and not after them."""
    if path.suffix.lower() not in FORMATS:
        raise AesIseError(f"{path}: a plot's name ends in one of {', '.join(FORMATS)}")
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise AesIseError(
            "plots need matplotlib: apt-get install python3-matplotlib, or pip install matplotlib"
        ) from None


def save_picture(figure: "Figure", path: Path) -> None:
    """Without a date or random identifiers, the same figures give the same file."""
    import matplotlib

    with matplotlib.rc_context({"svg.hashsalt": "aes-ise", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
