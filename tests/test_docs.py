import copy
import importlib
import json
import re
import subprocess
import sys

import pytest

from common.cli.main import main, make_parser
from common.dev.load import load_game
from docs.make_reference import reference
from tests.support.desktop import ROOT

KIT = (ROOT / "docs/kit.md").read_text(encoding="utf-8")
REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")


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
    listed = re.findall(r"^- `(\w+)", REFERENCE, re.M)
    assert [name for name in exported if name not in listed] == []


def test_the_reference_is_up_to_date():
    assert reference() == REFERENCE, "run: python docs/make_reference.py"


def tutorial(language):
    page = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", page, re.S)


def test_the_tutorials_edits_are_taken_live_and_give_the_game_that_it_describes(
    workshop, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert main(tutorial("sh")[0].split("\n")[0].split()[1:]) == 0
    bench = workshop(tmp_path / "comet/__main__.py")
    bench.press("d")
    for listing in tutorial("diff"):
        lines = listing.splitlines(keepends=True)
        bench.edit(*("".join(line[1:] for line in lines if line[0] == sign) for sign in "-+"))
        bench.frames(2)
        assert bench.host.error is None, bench.texts()
    speed = bench.world.ship.speed_x
    bench.press("space")
    bench.frames(1)
    assert bench.world.ship.speed_x > 2 * speed
    assert bench.app.mixer._music_goal == {"tune": 0.6}
    bench.world.mines.append(copy.copy(bench.world.ship))
    bench.frames(5)
    assert "Stars 0 · Lives 2" in bench.texts()


def test_the_tutorials_commands_are_ones_that_the_hub_takes():
    commands = [line.split()[1:] for block in tutorial("sh") for line in block.splitlines()]
    assert {words[0] for words in commands} == {"new", "dev", "sim", "play", "replay", "export"}
    assert all(make_parser().parse_args(words).run for words in commands)


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
