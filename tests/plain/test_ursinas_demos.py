"""The demos at the end of Ursina's own prefabs: each runs, reloads and replays under the hub."""

import ast
import importlib.util
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from common.core.scripts import is_main_guard
from tests.support.desktop import wait_until
from tests.support.plain_app import frame_number, wait_for_frames

PREFABS = Path(importlib.util.find_spec("ursina").origin).with_name("prefabs")
QUICK = {"button", "first_person_controller", "slider"}
ADDED = "    from ursina import Text as Added; Added('{}', add_to_scene_entities=False)\n"


def demos():
    for path in sorted(PREFABS.glob("*.py")):
        if any(map(is_main_guard, ast.parse(path.read_bytes()).body)):
            marks = () if path.stem in QUICK else pytest.mark.soak
            yield pytest.param(path, id=path.stem, marks=marks)


def poke(desktop):
    width, height = desktop.front()["size"]
    desktop.click_at(width // 2, height // 2)
    desktop.run("xdotool", "mousedown", 1, "mousemove_relative", 40, 15, "sleep", 0.2, "mouseup", 1)
    desktop.tap("w", "d", "space", "1")
    wait_for_frames(desktop, 10)


def skip_unless_it_runs_alone(desktop, script):
    with desktop.log.open("w") as log:
        command = [sys.executable, script]
        alone = subprocess.Popen(
            command, cwd=script.parent, env=desktop.env, stderr=log, stdout=log
        )
    with alone:
        wait_until(lambda: alone.poll() is not None or desktop.front())
        if alone.poll() is None:
            try:
                poke(desktop)
            except (AssertionError, KeyError):
                time.sleep(1)
        has_ended = alone.poll() is not None
        alone.kill()
    if has_ended:
        pytest.skip(f"alone it ends with: {desktop.output().splitlines()[-1]}")
    desktop.log.write_text("")


@pytest.mark.thorough
@pytest.mark.parametrize("demo", list(demos()))
def test_it_runs_reloads_and_replays(demo, desktop, open_hub, hub, tmp_path):
    (tmp_path / "demo").mkdir()
    script = Path(shutil.copy(demo, tmp_path / "demo"))
    if demo.stem not in QUICK:
        skip_unless_it_runs_alone(desktop, script)
    game = open_hub("dev", script, "--size=640x360", "--record=run.json")
    poke(desktop)
    desktop.tap("ctrl+F5")
    desktop.wait_for("paused")
    frame = frame_number(desktop)
    desktop.tap("ctrl+F9")
    saved = desktop.wait_for("is saved in ").partition("is saved in ")[2]
    verified = hub("replay", saved, "--verify", "--game", script)
    assert verified.returncode == 0, verified.stdout + verified.stderr
    source = script.read_text(encoding="utf-8")
    before, running, after = source.rpartition("    app.run()")
    script.write_text(before + ADDED.format("one more") + running + after, encoding="utf-8")
    desktop.wait_for("one more")
    desktop.wait_for(f"frame {frame} ")
    desktop.close_window()
    assert game.wait(30) == 0 and "Traceback" not in desktop.output()
    assert (tmp_path / "run.json").read_text() == Path(saved).read_text()
