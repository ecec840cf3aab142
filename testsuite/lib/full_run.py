"""Whether the slow tests run too, as under ./build.sh test --full."""

import os

import pytest

IS_FULL = os.environ.get("AES_ISE_TEST_FULL") == "1"
needs_full = pytest.mark.skipif(not IS_FULL, reason="needs --full")
