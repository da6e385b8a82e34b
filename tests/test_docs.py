import importlib
import json
import re
import subprocess
import sys

import pytest

from common.dev.load import load_game
from tests.support.desktop import ROOT

KIT = (ROOT / "docs/kit.md").read_text(encoding="utf-8")


def test_the_example_game_plays_with_and_without_a_window(drive, tmp_path):
    script = tmp_path / "__main__.py"
    script.write_text(re.search(r"```python\n(.*?)```", KIT, re.S)[1])
    command = [sys.executable, ROOT / "hub.py", "sim", tmp_path, "--matches=1", "--json"]
    assert json.loads(subprocess.check_output(command))["matches"][0]["score"] > 3
    screen = drive(load_game(script), demo=True)
    screen.run(3)
    assert screen.texts() == ["1"]


@pytest.mark.parametrize("package", ["", ".sim", ".input", ".audio", ".gfx", ".hud"])
def test_every_export_is_listed(package):
    exported = importlib.import_module(f"common{package}").__all__
    assert [name for name in exported if f"`{name}`" not in KIT] == []


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
