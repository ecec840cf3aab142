"""The VHDL package is valid, and declares each module as the Verilog does."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

RTL = Path(os.environ["AES_ISE_TOP"], "rtl")
PACKAGE = RTL / "adapters/aes_ise_components.vhd"


@pytest.mark.parametrize("standard", ["93", "08"])
def test_it_is_vhdl(tmp_path: Path, standard: str) -> None:
    subprocess.run(
        ["ghdl", "-a", f"--std={standard}", "-Werror", PACKAGE], cwd=tmp_path, check=True
    )


@pytest.mark.parametrize("path", ["adapters/aes_ise_leon", "src/aes_ise_pipeline", "src/aes_ise"])
def test_a_component_is_its_module(path: str) -> None:
    name = Path(path).name
    script = f"read_verilog -lib -Isrc {path}.v; write_json"
    output = subprocess.check_output(["yosys", "-q", "-p", script], cwd=RTL)
    module = json.loads(output)["modules"][name]
    text = re.search(rf"component {name}\n(.*?)end component", PACKAGE.read_text(), re.S)[1]

    generics = {key: int(value) for key, value in re.findall(r"(\w+) +: .* := (\d+)", text)}
    assert generics == {k: int(v, 2) for k, v in module["parameter_default_values"].items()}
    ports = re.findall(r"(\w+) +: (in|out) +std_logic(?:_vector\((\d+) downto 0\))?", text)
    assert [(port, f"{way}put", int(top or 0) + 1) for port, way, top in ports] == [
        (port, facts["direction"], len(facts["bits"])) for port, facts in module["ports"].items()
    ]
