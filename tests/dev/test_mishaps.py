"""What else goes on around a kit game in `dev`, in a real window."""

import shutil
import subprocess
import time

import pytest

from tests.support.desktop import ROOT, wait_until
from tests.support.plain_app import wait_for_frames
from tests.support.workshop import rewrite

HUB = ROOT / "hub.py"
COUNTS_ITS_LOADS = "open({!r}, 'a').write('x')\nSPEED = 1"


def start(desktop, script, *flags):
    return desktop.start(HUB, "dev", script, "--size=640x360", *flags, cwd=script.parents[1])


@pytest.mark.thorough
def test_a_game_starts_in_its_own_folder_and_its_own_writing_reloads_nothing(desktop, script):
    script.with_name("word.txt").write_text("by")
    rewrite(script, '"at"', "open('word.txt').read()")
    rewrite(script, "SPEED = 1", COUNTS_ITS_LOADS.format("save.json"))
    start(desktop, script)
    desktop.wait_for("by 0")
    script.with_name("word.txt").write_text("to")
    desktop.wait_for("to 0")
    wait_for_frames(desktop, 60)
    assert script.with_name("save.json").read_text() == "xx"


@pytest.mark.thorough
def test_a_loose_script_at_home_crashes_once_and_minds_only_its_own_files(
    desktop, script, tmp_path
):
    loose = script.rename(tmp_path / "comet.py")
    rewrite(loose, "    return []", "    return [1 / (world.age < 9)][:0]")
    rewrite(loose, "SPEED = 1", COUNTS_ITS_LOADS.format(str(tmp_path / ".loads")))
    desktop.start(HUB, "dev", loose, "--size=640x360")
    desktop.wait_for("ZeroDivisionError")
    (tmp_path / "other.py").write_text("x = (")
    (tmp_path / "notes.txt").write_text("x")
    wait_for_frames(desktop, 60)
    assert len(list(tmp_path.rglob("comet-crash*"))) == 1
    assert (tmp_path / ".loads").read_text() == "x"
    rewrite(loose, "world.age < 9", "True")
    desktop.wait_without("Error")


@pytest.mark.thorough
@pytest.mark.skipif(not shutil.which("git"), reason="it needs git")
def test_saves_are_seen_after_a_stash_and_its_pop(desktop, script, tmp_path):
    def git(*words):
        named = ("-c", "user.name=x", "-c", "user.email=x@localhost")
        subprocess.run(["git", *named, *words], cwd=repository, check=True, capture_output=True)

    (repository := tmp_path / "repository").mkdir()
    script = script.parent.rename(repository / "counter") / script.name
    script.with_name("word.txt").write_text("at")
    rewrite(script, '"at"', "open('word.txt').read()")
    git("init")
    git("commit", "--allow-empty", "-m", "Begin")
    start(desktop, script)
    desktop.wait_for("at 0")
    git("stash", "-u")
    desktop.wait_for("No such file")
    git("stash", "pop")
    desktop.wait_without("No such file")
    script.with_name("word.txt").write_text("by")
    desktop.wait_for("by 0")


@pytest.mark.thorough
def test_a_second_save_during_a_slow_reload_is_no_error(desktop, script, tmp_path):
    start(desktop, script)
    desktop.wait_for("at 0")
    slow = f"import time\nopen({str(tmp_path / 'began')!r}, 'w')\ntime.sleep(4.5)\nSPEED = 1"
    rewrite(script, "SPEED = 1", slow)
    wait_until((tmp_path / "began").exists)
    time.sleep(0.2)
    rewrite(script, 'time.sleep(4.5)\nSPEED = 1\nCAPTION = "at"', 'SPEED = 1\nCAPTION = "by"')
    desktop.wait_for("by 0")
    assert desktop.output() == ""


def test_an_error_in_the_first_view_is_printed_alone(desktop, script):
    rewrite(script, "Hud().add(Label())", "Hud().add(Lable())")
    start(desktop, script)
    desktop.wait_for("NameError in __main__.py, line 46")
    wait_for_frames(desktop, 30)
    assert desktop.output().count("Error") == 1


@pytest.mark.thorough
@pytest.mark.parametrize("command", ["play", "dev"])
def test_a_game_may_have_its_own_wave(desktop, script, command):
    script.with_name("wave.py").write_text("CAPTION = 'surf'")
    rewrite(script, 'CAPTION = "at"', "from wave import CAPTION")
    desktop.start(HUB, command, script, "--size=640x360")
    desktop.wait_for("surf 0")
    wait_for_frames(desktop, 30)
    assert desktop.output() == ""


@pytest.mark.parametrize("name", ["random", "queue", "platform"])
def test_a_file_that_hides_a_module_which_the_kit_needs_is_named(desktop, hub, script, name):
    script.with_name(f"{name}.py").write_text("SIZE = 3")
    done = hub("play", script, env=desktop.env | {"PYTHONPATH": ""}, timeout=60)
    assert f"The game's {name}.py hides Python's own `{name}`" in done.stderr


def test_files_that_nothing_imports_neither_halt_nor_reload(desktop, script, tmp_path):
    rewrite(script, "SPEED = 1", COUNTS_ITS_LOADS.format(str(tmp_path / "loads")))
    start(desktop, script)
    for name in ("scratch.py", "__main__ (copy).py", "notes.md", "__main__.py___jb_tmp___"):
        script.with_name(name).write_text("x = (")
    wait_for_frames(desktop, 40)
    rewrite(script, '"at"', '"by"')
    desktop.wait_for("by 0")
    assert (tmp_path / "loads").read_text() == "xx"


@pytest.mark.thorough
def test_a_picture_that_panda_writes_at_each_load_is_soon_passed_over(desktop, script, tmp_path):
    rewrite(script, "SPEED = 1", COUNTS_ITS_LOADS.format(str(tmp_path / "loads")))
    rewrite(
        script, "SPEED = 1", "from panda3d.core import PNMImage\nPNMImage(2, 2).write('made.png')"
    )
    rewrite(script, "SPEED * ", "")
    start(desktop, script)
    wait_for_frames(desktop, 150)
    assert len((tmp_path / "loads").read_text()) <= 4
