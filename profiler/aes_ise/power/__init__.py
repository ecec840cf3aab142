"""Simulated power traces, and the test and the attack that `aes-ise power` runs on them."""

from importlib.util import find_spec

from aes_ise.errors import AesIseError

if not find_spec("numpy"):
    raise AesIseError(
        "power needs numpy, and the toolchain has it only for the Python that built it: "
        "apt-get install python3-numpy, or pip install numpy"
    )
