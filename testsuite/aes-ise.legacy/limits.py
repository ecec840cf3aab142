"""Holds the profile of cycles.c against the published LEON2 figures of the Lowell extensions.

Usage: limits.py PROFILE.json
"""

import json
import sys
from pathlib import Path

CBC_BLOCKS = 16
LIMITS = {
    "des_desperm": {"encrypt": 4215, "decrypt": 4215},
    "des_desf": {"encrypt": 252, "decrypt": 252, "set_enc_key_aligned": 9},
    # A block is published at 133; 60 is this project's own limit.
    "des_desperm_desf": {"encrypt": 60, "decrypt": 60, "cbc_encrypt": 144, "cbc_decrypt": 144},
    "des3_desperm": {"encrypt": 12648, "decrypt": 12648},
    "des3_desf": {"encrypt": 752, "decrypt": 752, "set_enc_key_aligned": 24},
    "des3_desperm_desf": {"encrypt": 396, "decrypt": 396, "cbc_encrypt": 407, "cbc_decrypt": 407},
    "idea_mmul16": {
        "encrypt": 337,
        "decrypt": 337,
        "cbc_encrypt": 365,
        "cbc_decrypt": 365,
        "set_dec_key": 5510,
    },
}

functions = {f["name"]: f for f in json.loads(Path(sys.argv[1]).read_text())["functions"]}
for backend, limits in LIMITS.items():
    for call, limit in limits.items():
        function = functions[f"legacy_{backend}_{call}"]
        cycles = function["total_cycles"] / function["calls"] / (CBC_BLOCKS if "cbc" in call else 1)
        verdict = "PASS" if cycles <= limit else "FAIL"
        print(f"{verdict}: {backend} {call} takes at most {limit} cycles\n  {cycles:.0f}")
