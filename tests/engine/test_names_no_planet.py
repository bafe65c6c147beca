"""The shared rules serve any planet. LUNA is a robot as well as a planet, so she may be named."""

import re
from pathlib import Path

import pytest

GAME = Path(__file__).parents[2] / "game"
PLANETARY = r"strannos|game\.planets|planet\.(name|title)|tempest|nexus|affinity|\"[LS]\d+\""


@pytest.mark.parametrize("package", ["engine", "framework"])
def test_the_shared_rules_name_no_planet_and_never_ask_which_it_is(package):
    sources = {path.name: path.read_text("utf-8") for path in (GAME / package).rglob("*.py")}
    assert len(sources) > 1
    assert [name for name, text in sources.items() if re.search(PLANETARY, text, re.I)] == []
