"""`dev` on a plain app, in a real window, with real keys and real saves."""

import shutil

import pytest

from tests.support.desktop import ROOT, wait_until
from tests.support.plain_app import frame_number, play_a_little, wait_for_frames, write_app
from tests.support.workshop import rewrite


def test_functions_methods_and_constants_are_live_with_all_else_as_it_was(
    open_hub, desktop, walker
):
    open_hub("dev", "walker", "--hard", "7")
    assert desktop.wait_for("flags") == "flags ['--hard', '7']"
    rest = play_a_little(desktop)
    window = desktop.front()["window"]
    rewrite(walker / "walker_tuning.py", '"steps"\nCOIN_VALUE = 1', '"paces"\nCOIN_VALUE = 100')
    desktop.wait_for(f"paces 2 coins 1 {rest}")
    rewrite(walker / "walker_hero.py", "+= self.stride", "+= 10 * self.stride")
    rewrite(walker / "walker_hero.py", "stride = 1", "stride = 3")
    rewrite(walker / "main.py", "} coins {", "} gold {")
    desktop.wait_for("gold 1 ")
    desktop.tap("space", "c")
    desktop.wait_for(f"paces 32 gold 101 {rest}")
    assert (desktop.front()["window"], desktop.output()) == (window, "")


@pytest.mark.thorough
def test_a_change_to_the_scene_runs_again_and_replays_to_the_same_moment(open_hub, desktop, walker):
    open_hub("dev", "walker")
    rest = play_a_little(desktop)
    desktop.tap("F5")
    desktop.wait_for("paused")
    frame, window = frame_number(desktop), desktop.front()["window"]
    for file, old, new, shown in [
        ("walker_tuning.py", "WIDTH = 8", "WIDTH = 9", "level one of 9"),
        ("level.txt", "one", "two", "level two of 9"),
        ("main.py", "level {", "stage {", "stage two of 9"),
    ]:
        rewrite(walker / file, old, new)
        desktop.wait_for(shown)
        desktop.wait_for(f"frame {frame} ")
        assert desktop.wait_for("steps") == f"steps 2 coins 1 {rest}"
    rewrite(walker / "walker_hero.py", "self.steps = 0", "self.steps = 50")
    desktop.wait_for(f"steps 52 coins 1 {rest}")
    assert len([text for text in desktop.texts() if " of 9" in text]) == 1
    assert (desktop.front()["window"], desktop.output()) == (window, "")


@pytest.mark.thorough
def test_a_long_replay_shows_its_progress_and_a_key_starts_fresh(open_hub, desktop, walker):
    open_hub("dev", "walker")
    play_a_little(desktop)
    slow = "status = Text(y=0.3)\nEntity(update=lambda: held_keys['x'] or time.sleep(0.5))"
    rewrite(walker / "main.py", "status = Text(y=0.3)", slow)
    assert desktop.wait_for("Replaying the input: ").endswith("%")
    desktop.wait_for("Shift+F5 starts fresh")
    desktop.tap("shift+F5")
    desktop.wait_without("Replaying")
    assert desktop.wait_for("steps 0 coins 0").endswith("at 0.000")


LITTERS = """
from ursina.prefabs.first_person_controller import FirstPersonController
from ursina.shaders import camera_grayscale_shader
Text.size = 0.05
Entity.mine = 1
FirstPersonController(eternal=True)
Entity(model="cube", add_to_scene_entities=False)
Sky(), DirectionalLight(), Button("old button", eternal=True)
render.attach_new_node("raw")
camera.shader = camera_grayscale_shader
camera.orthographic = True
camera.ui.y = 0.2
window.color = color.red
application.time_scale = 3
input_handler.bind("a", "b")
Sequence(0.1, lambda: Text("old timer"), loop=True).start()
app.taskMgr.do_method_later(9999, lambda task: None, "old")
"""
LOOKS = """
def update():
    tasks = app.taskMgr.getTasksNamed("old")
    state = (len(scene.entities), len(scene.collidables), len(application.sequences), len(tasks))
    state += (render.count_num_descendants(), camera.ui.get_num_children(), camera.ui.y, Text.size)
    state += (camera.parent == scene, camera.position, camera.fov, camera.orthographic)
    state += (mouse.locked, application.time_scale, input_handler.rebinds, hasattr(Entity, "mine"))
    state += (str(render.get_state()), window.color, len(app.graphicsEngine.windows), Sky.instances)
    if not seen.text:
        seen.text = f"state {state}".replace("<", "")
seen = Text()
"""


@pytest.mark.thorough
def test_nothing_of_the_old_scene_stays(open_hub, desktop, tmp_path):
    script = write_app(tmp_path, LOOKS)
    clean = script.read_text()
    open_hub("dev", "app")
    before = desktop.wait_for("state ")
    early = clean.replace("app = ", "Text.size = 1\nEntity(model='cube')\napp = ")
    script.write_text(early.replace(LOOKS, LITTERS))
    desktop.wait_for("old timer")
    wait_until(lambda: desktop.front()["locked"])
    script.write_text(clean)
    assert desktop.wait_for("state ") == before
    wait_for_frames(desktop, 20)
    assert not [text for text in desktop.texts() if "old" in text]
    assert not desktop.front()["locked"]


def test_what_a_script_did_before_its_window_opened_goes_too(open_hub, desktop, tmp_path):
    script = write_app(tmp_path, "Text(f'size {Text.size} kept {len(scene.children)}')")
    clean = script.read_text()
    script.write_text(clean.replace("app = ", "Text.size = 0.04\nEntity(model='cube')\napp = "))
    open_hub("dev", "app")
    kept = int(desktop.wait_for("size 0.04").split()[-1])
    script.write_text(clean)
    desktop.wait_for(f"size 0.025 kept {kept - 1}")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("file", "good", "bad", "heading"),
    [
        ("walker_hero.py", "stride = 1", "stride = = 1", "SyntaxError in walker_hero.py, line 5"),
        ("walker_hero.py", "* time.dt", "* time.td", "AttributeError in walker_hero.py, line 12"),
        ("walker_tuning.py", "VALUE = 1", "VALUE = ONE", "NameError in walker_tuning.py, line 2"),
        ("main.py", "hero = Hero(", "hero = Zero(", "NameError in main.py, line 10"),
        ("main.py", "app.run()", "app.run", "main.py ends before it reaches `app.run()`"),
        (
            "main.py",
            "import sys",
            "import sys\ntry: import absent\nexcept ImportError: sys.exit(1)",
            "ModuleNotFoundError in main.py, line 3",
        ),
    ],
)
def test_an_error_shows_its_line_and_the_next_good_save_carries_on(
    open_hub, desktop, walker, file, good, bad, heading
):
    open_hub("dev", "walker")
    rest = play_a_little(desktop)
    rewrite(walker / file, good, bad)
    desktop.wait_for(heading)
    rewrite(walker / file, bad, good)
    desktop.wait_without(heading)
    desktop.wait_for("steps 2")
    desktop.wait_without("Replaying")
    desktop.tap("space")
    desktop.wait_for(f"steps 3 coins 1 {rest}")
    assert desktop.output().count("Error: ") == 1


def test_a_script_that_is_broken_from_the_start_opens_once_it_is_mended(open_hub, desktop, walker):
    rewrite(walker / "main.py", "import sys", "import sys(")
    open_hub("dev", "walker")
    desktop.wait_for("SyntaxError in main.py, line 2")
    rewrite(walker / "main.py", "import sys(", "import sys")
    play_a_little(desktop)
    assert desktop.front()["size"] == [640, 360]


@pytest.mark.thorough
def test_an_endless_loop_is_broken_off_by_the_save_that_mends_it(open_hub, desktop, walker):
    open_hub("dev", "walker")
    rest = play_a_little(desktop)
    rewrite(walker / "main.py", "def update():", "def update():\n    while True: pass")
    frames = []
    wait_until(lambda: frames.append(desktop.front()["frame"]) or frames[-20:] == frames[-1:] * 20)
    rewrite(
        walker / "main.py", '    while True: pass\n    status.text = f"', '    status.text = f"on '
    )
    desktop.wait_for(f"on steps 2 coins 1 {rest}")
    assert desktop.output() == ""


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("from time import perf_counter as now; now()", "reads the clock"),
        ("import datetime; datetime.datetime.now()", "reads the clock"),
        ("import secrets; secrets.randbits(8)", "draws random numbers from the system"),
        ("import threading; threading.Thread(target=tick, daemon=True).start()", "uses threads"),
    ],
)
def test_an_app_that_cannot_repeat_is_told_so_and_starts_fresh(
    open_hub, desktop, walker, line, cause
):
    ticking = "def tick():\n    while True: time.sleep(0.01)\n"
    rewrite(walker / "main.py", "coins = 0\n", f"coins = 0\n{ticking}{line}\n")
    open_hub("dev", "walker")
    play_a_little(desktop)
    desktop.wait_for(f"cannot repeat: it {cause} (main.py, line 15)")
    assert f"cannot be replayed exactly: it {cause} (main.py, line 15)" in desktop.output()
    counted = "Text(f'threads {sum(t.name.endswith(\"(tick)\") for t in threading.enumerate())}')"
    rewrite(walker / "main.py", "coins = 0\n", f"coins = 0\nimport threading\n{counted}\n")
    desktop.wait_for("threads 0")
    desktop.wait_for("steps 0 coins 0")


def test_a_level_that_a_menu_builds_later_counts_as_the_scene(open_hub, desktop, tmp_path):
    body = """
def start():
    destroy(button)
    for row in range(6):
        Text(f"wall {row}", y=row / 20)
button = Button("Start", scale=0.2, on_click=start)
"""
    script = write_app(tmp_path, body)
    open_hub("dev", "app")
    desktop.click("Start")
    desktop.wait_for("wall 5")
    rewrite(script, "wall", "fence")
    desktop.wait_for("fence 5")
    assert not {"wall 5", "Start"} & set(desktop.texts())


def test_a_script_that_steps_its_own_loop_replays_too(open_hub, desktop, tmp_path):
    script = write_app(tmp_path, "text = Text()\nheld = 0")
    loop = (
        "while True:\n    held += held_keys['d']\n    text.text = f'held {held}.'\n    app.step()"
    )
    rewrite(script, "app.run()", loop)
    open_hub("dev", "app")
    desktop.hold("d")
    desktop.wait_without("held 0.")
    desktop.release("d")
    wait_for_frames(desktop)
    held = desktop.wait_for("held ")
    rewrite(script, "'held", "'was held")
    desktop.wait_for(f"was {held}")


def test_a_package_with_its_own_common_and_queue_runs(open_hub, desktop, tmp_path):
    (folder := tmp_path / "pack").mkdir()
    (folder / "common.py").write_text("NAME = 'mine'")
    (folder / "queue.py").write_text("NAME = 'line'")
    (folder / "part.py").write_text("NAME = 'near'")
    body = "import common, queue\nfrom . import part\nText(common.NAME + queue.NAME + part.NAME)"
    write_app(folder, body, "__main__.py")
    open_hub("dev", "pack")
    desktop.wait_for("minelinenear")
    rewrite(folder / "common.py", "mine", "ours")
    desktop.wait_for("ourslinenear")
    desktop.tap("F9")
    desktop.wait_for("is saved in")


@pytest.mark.thorough
def test_a_change_to_the_kit_restarts_and_replays(desktop, walker, tmp_path):
    kit = shutil.copytree(ROOT / "common", tmp_path / "common")
    shutil.copy(ROOT / "hub.py", tmp_path)
    desktop.start("hub.py", "dev", "walker", cwd=tmp_path)
    rest = play_a_little(desktop)
    rewrite(kit / "dev/inspector/panels.py", "F1 keys", "F1 help")
    desktop.wait_for("F1 help")
    desktop.wait_for(f"steps 2 coins 1 {rest}")


@pytest.mark.thorough
def test_a_rerun_and_a_replay_find_the_save_file_as_it_first_was(open_hub, desktop, hub, tmp_path):
    body = """
save = Path("coins.txt")
coins = int(save.read_text()) if save.exists() else 0
shown = Text(f"has {coins}")
def input(key):
    global coins
    if key == "space":
        coins += 1
        save.write_text(str(coins))
        shown.text = f"has {coins}"
"""
    script = write_app(tmp_path, body)
    game = open_hub("dev", "app", "--record=run.json")
    desktop.tap("space", "space", "space")
    desktop.wait_for("has 3")
    for old, new in (("has", "holds"), ("holds", "owns")):
        rewrite(script, old, new)
        desktop.wait_for(f"{new} 3")
    desktop.tap("shift+F5")
    wait_for_frames(desktop, 20)
    desktop.tap("space")
    desktop.wait_for("owns 4")
    desktop.close_window()
    game.wait(30)
    hub("replay", "run.json", "--verify")
    assert (tmp_path / "coins.txt").read_text() == "4"


def test_the_hubs_flags_do_not_trouble_a_script_with_a_parser(open_hub, desktop, tmp_path):
    body = "import argparse\nflags = argparse.ArgumentParser()\nflags.add_argument('--hard')\n"
    write_app(tmp_path, body + "Text(f'hard {flags.parse_args().hard}')")
    open_hub("dev", "app", "--seed", "3", "--hard", "yes", "--mute", "--size=500x300")
    desktop.wait_for("hard yes")
    assert desktop.front()["size"] == [500, 300]


def test_an_edit_that_leaves_old_entities_as_they_were_says_how_to_apply_it(
    open_hub, desktop, tmp_path
):
    script = write_app(tmp_path, "def input(key):\n    if key == 'space':\n        Text('one')")
    open_hub("dev", "app")
    desktop.tap("space")
    desktop.wait_for("one")
    rewrite(script, "'one'", "'two'")
    desktop.wait_for("Shift+F8 applies it")
    desktop.tap("shift+F8")
    desktop.wait_for("two")
