"""Lets the tests import the packages of the prefix on PATH, and the manual's writer."""

import os
import shutil
import sys
from pathlib import Path

PREFIX = Path(shutil.which("aes-ise") or "aes-ise is not on PATH").resolve().parents[1]
sys.path[:0] = [str(PREFIX / "lib/aes-ise/python"), str(Path(os.environ["AES_ISE_TOP"], "bench"))]
