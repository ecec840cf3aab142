"""Checks the rows that extensions add to libaes."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from aes_ise_extension.host import TOP, Mistake, attempt
from aes_ise_extension.table import Extension, raw_rows


def check(extensions: Sequence[Extension], units: Collection[str], work: Path) -> None:
    folders = [each.folder for each in extensions if (each.folder / "libaes").is_dir()]
    if not folders:
        return
    places = {}
    for folder in folders:
        table = folder / "libaes/backends.def"
        for place, _, (name, *fields) in raw_rows(table, ["BACKEND", "GHASH"]):
            places[str(table), name] = place
            needed = re.match(r'\\"(.*?)\\"', ",".join(fields))
            for unit in {*needed[1].split(",")} - {*units, "none"} if needed else ():
                raise Mistake(f"{place}: {name}: there is no unit '{unit}'")

    # libaes's own build knows the rest of the rules.
    options = "-DLIBAES_ONLY_EXTENSIONS=ON", f"-DLIBAES_EXTENSIONS={';'.join(map(str, folders))}"
    done = attempt("cmake", "-G", "Ninja", "-S", TOP / "libaes", "-B", work / "libaes", *options)
    if done.returncode:
        message = " ".join(done.stderr.partition(":\n")[2].partition("Call Stack")[0].split())
        for (path, name), place in places.items():
            if message.startswith(f"{path}:") and name in message.removeprefix(path).split():
                message = place + message.removeprefix(path)
        raise Mistake(message)
