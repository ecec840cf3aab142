"""Lets the tests import the packages of the prefix on PATH."""

import shutil
import sys
from pathlib import Path

PREFIX = Path(shutil.which("aes-ise") or "aes-ise is not on PATH").resolve().parents[1]
sys.path.insert(0, str(PREFIX / "lib/aes-ise/python"))
