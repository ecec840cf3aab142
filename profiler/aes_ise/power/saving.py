"""Traces as .npy files, which grow by a batch at a time."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aes_ise.errors import AesIseError
from aes_ise.power.simulation import Batch


def check_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise AesIseError(f"{folder} is in the way; --save needs a new or empty folder")
    if not os.access(folder if folder.exists() else folder.parent, os.W_OK):
        raise AesIseError(f"cannot save traces in {folder}")


def _append(path: Path, rows: NDArray[Any], total: int) -> None:
    with path.open("ab") as file:
        if not file.tell():
            header = {"descr": rows.dtype.str, "fortran_order": False}
            np.lib.format.write_array_header_1_0(  # type: ignore[no-untyped-call]
                file, header | {"shape": (total, *rows.shape[1:])}
            )
        file.write(rows.tobytes())


def saving(
    batches: Iterable[Batch], folder: Path, models: Sequence[str], traces: int
) -> Iterator[Batch]:
    """Passes the batches on.  The files get their names only once they are whole."""
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as partial:
        for batch in batches:
            keys, inputs, is_fixed, _ = batch.records
            arrays: dict[str, NDArray[Any]] = {"keys": keys, "inputs": inputs, "fixed": is_fixed}
            arrays |= {name: batch.samples[:, :, index] for index, name in enumerate(models)}
            for name, rows in arrays.items():
                _append(Path(partial, f"{name}.npy"), rows, traces)
            yield batch
        np.save(Path(partial, "addresses.npy"), np.array(batch.path, np.uint32))
        for path in list(Path(partial).iterdir()):
            path.replace(folder / path.name)
