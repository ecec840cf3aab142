"""The files that plots go to.  matplotlib is needed only if one is asked for."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from aes_ise.errors import AesIseError
from aes_ise.reports.destinations import write_file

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
    warnings.filterwarnings("ignore", "Glyph .* missing from")


def save_picture(figure: "Figure", path: Path) -> None:
    """Without a date or random identifiers, the same figures give the same file."""
    import matplotlib

    picture, kind = io.BytesIO(), path.suffix.lower()[1:]
    with matplotlib.rc_context({"svg.hashsalt": "aes-ise", "svg.fonttype": "none"}):
        figure.savefig(picture, format=kind, metadata={"Date": None} if kind == "svg" else None)
    write_file(path, picture.getvalue())
