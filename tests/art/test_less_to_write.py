"""What a small game gets with no code, mouse look, and a bad file in a whole run."""

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace

import fontpkg
import pytest
import soundfile

from common import Game
from common.audio import RATE, tone
from common.sim import Buttons, Match, Outcome, checksum, press
from common.sim.recording import read_recording, write_recording
from common.sim.tape import Tape
from tests.support import art
from tests.support.desktop import ROOT
from tests.support.plain_app import write_app
from tests.support.workshop import rewrite

EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/assets.md").read_text("utf-8"), re.S)


@dataclass
class World:
    yaw: float = 0
    age: int = 0


def step(world, buttons):
    world.yaw += buttons[0].look[0]
    world.age += 1
    return []


BARE = Game(
    title="Bare", new_world=lambda *_: World(), step=step, controls=[{}], view=lambda _: None
)


def test_a_game_needs_no_cpu_and_no_outcome(drive):
    screen = drive(BARE, demo=True)
    screen.run(1)
    assert (screen.world.age, screen.app.match.outcome.over) == (60, False)


@pytest.mark.parametrize(("winner", "title"), [(1, "YOU WIN"), (None, "GAME OVER")])
def test_the_usual_ending_says_who_won_and_can_return_to_the_menu(drive, winner, title):
    game = replace(BARE, outcome=lambda world: Outcome(world.age > 5, winner=winner))
    screen = drive(game)
    screen.run(2)
    assert title in screen.texts() and "Menu" not in screen.texts()
    screen = drive(replace(game, menu=lambda session: None))
    screen.app.start()
    screen.run(2)
    screen.click("Menu")
    assert screen.app.in_menu


def test_the_right_stick_looks_and_is_taped(drive, tmp_path):
    screen = drive(BARE)
    pad = screen.plug_in()
    pad.axis("right_x", 1.0)
    screen.frames(10, draw=False)
    assert (screen.world.yaw, screen.app.match.buttons[0].right_stick) == (35, (1, 0))
    pad.axis("right_x", 0.2)
    screen.frames(10, draw=False)
    write_recording(screen.app.match, "bare", tmp_path / "a.json")
    assert read_recording(tmp_path / "a.json").begin(BARE).tape.buttons == list(
        map(tuple, screen.app.match.tape.buttons)
    )
    assert screen.world.yaw == 35


def test_a_look_survives_a_recording(tmp_path):
    match = Match(BARE, 0, {}, tape=Tape())
    match.advance([buttons := Buttons(look=(0.12, -3.0))])
    write_recording(match, "bare", tmp_path / "a.json")
    assert list(read_recording(tmp_path / "a.json").begin(BARE).tape.buttons[0]) == [buttons]


def test_a_world_that_holds_buttons_has_the_checksum_that_it_had_in_version_1():
    assert [checksum(world) for world in ([press("a")], {(1, 2): press("a")})] == [
        "ec9b725af14050e8",
        "8a8ac4de43f4b066",
    ]
    assert checksum([Buttons(look=(1, 0))]) != checksum([Buttons()])


@pytest.fixture
def studio(tmp_path):
    """A folder with each file that the page names."""
    (folder := tmp_path / "studio").mkdir()
    for name in ("jump.wav", "tune.ogg"):
        soundfile.write(folder / name, tone("sine", 440, 0.2).samples, RATE)
    art.write_tiles(folder / "hero.png")
    art.write_aseprite(folder / "bat.json", [{"name": "fly", "from": 0, "to": 2}])
    worth = '<properties><property name="worth" type="int" value="5"/></properties>'
    things = f'<object name="start" x="8" y="8"/><object class="coin" x="9" y="9">{worth}</object>'
    layers = art.tile_layer([[0] * 9] * 5 + [[1] * 9])
    layers += "".join(art.tile_layer([[0] * 9] * 6, name) for name in ("Ledges", "Vines"))
    art.write_tmx(folder / "cave.tmx", f"{layers}<objectgroup>{things}</objectgroup>", 9, 6)
    art.write_floor(folder / "yard.obj")
    art.Gltf().animate("wave", 0, "scale", [(1, 1, 1), (2, 1, 1)]).write(folder / "robot.glb")
    shutil.copy(fontpkg.path("Russo One"), folder / "runes.ttf")
    return folder


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.split("\n")[0].split()[-1])
def test_the_pages_examples_run_in_a_kit_game(example, studio, drive):
    names = {}
    screen = drive(
        replace(BARE, view=lambda _: exec(compile(example, studio / "main.py", "exec"), names))
    )
    screen.frames(3)
    assert names


def test_they_all_run_in_a_plain_app_reload_and_keep_the_last_good_file(desktop, studio):
    speaks = "from common import Speaker\nSpeaker(sounds).play('jump')\nText(f'wide {LEVEL.width}')"
    write_app(studio, "\n".join([*EXAMPLES, speaks]), "main.py")
    desktop.start(ROOT / "hub.py", "dev", studio)
    desktop.wait_for("Привет!")
    desktop.wait_for("wide 144")
    good = (studio / "cave.tmx").read_text()
    (studio / "cave.tmx").write_text(good[:200])
    desktop.wait_for("The last good one stays")
    desktop.wait_for("wide 144")
    (studio / "cave.tmx").write_text(good.replace('tilewidth="16"', 'tilewidth="32"'))
    desktop.wait_for("wide 288")
    assert desktop.output().count("\n") == 1 and "cave.tmx: it is damaged" in desktop.output()


def test_a_kit_game_takes_a_saved_level_and_outlasts_a_bad_one(workshop, studio):
    from tests.support.workshop import COUNTER

    (script := studio / "main.py").write_text(COUNTER)
    rewrite(
        script,
        'CAPTION = "at"',
        "from common.sim import Level\nCAPTION = Level.load('cave.tmx').width",
    )
    bench = workshop(script)
    bench.edit('tilewidth="16"', 'tilewidth="32"', studio / "cave.tmx")
    assert "288 0" in bench.texts()
    bench.edit("</map>", "", studio / "cave.tmx")
    bench.frames(3)
    assert "288 0" in bench.texts() and bench.shows("cave.tmx: it is damaged")
    assert bench.host.error is None


def test_a_missing_file_is_one_line_and_status_2_from_any_directory(studio, tmp_path):
    (studio / "main.py").write_text(
        "from common.sim import Level\nLevel.load('cave.tmx')\nLevel.load('b.tmx')"
    )
    done = subprocess.run(
        [sys.executable, studio / "main.py"], cwd=ROOT, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (2, f"error: {studio}/b.tmx: there is no such file\n")
