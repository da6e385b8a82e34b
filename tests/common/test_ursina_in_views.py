"""Ursina's own pieces inside a kit game's view."""

from dataclasses import replace

import numpy as np
import pytest

from common import Theme, gfx
from common.audio import tone
from common.engine import Entity, ursina
from common.hud import Hud, Label
from tests.support.desktop import ROOT, wait_until
from tests.support.plain_app import wait_for_frames
from tests.support.tiny_game import GAME
from tests.support.workshop import COUNTER, rewrite

VIEW = """
from ursina import *
from ursina.prefabs.first_person_controller import FirstPersonController
def view(session):
    notes = []
    shown = Text(position=(-0.8, 0.45), ignore=False)
    shown.input = lambda key: notes.append(key) if key[0] == "q" and "hold" not in key else None
    def update():
        shown.text = f"notes {{' '.join(notes)}}. {{state()}}"
    shown.update = update
    {}
"""
MOUSE = """Button("Press", x=0.4, scale=0.2, on_click=lambda: notes.append("button"))
    Entity(model="cube", collider="box", name="crate", on_click=lambda: notes.append("crate"))
    orbit = EditorCamera()
    Entity(update=lambda: mouse.velocity.x > 0 and "moved" not in notes and notes.append("moved"))
    state = lambda: f"over {mouse.hovered_entity} turned {orbit.rotation_y > 1}"
"""
FIRST_PERSON = """Entity(model="plane", scale=99, collider="box")
    player = FirstPersonController()
    state = lambda: f"turned {player.rotation_y > 1} walked {player.z != 0} q {held_keys['q']}"
"""


@pytest.fixture
def play(desktop, tmp_path):
    def play(body):
        source = COUNTER.replace("\nrun(", VIEW.format(body) + "run(")
        (script := tmp_path / "game.py").write_text(source.replace("view=View", "view=view"))
        desktop.start(ROOT / "hub.py", "play", script, "--size=640x360")
        desktop.wait_for("notes")
        return desktop

    return play


def nudge_until(desktop, phrase):
    wait_until(
        lambda: (
            desktop.run("xdotool", "mousemove_relative", 9, 0)
            or phrase in desktop.wait_for("notes")
        ),
        desktop.output,
    )


def test_buttons_clicks_hovering_and_the_editor_camera(play):
    desktop = play(MOUSE)
    desktop.point_at(100, 300)
    desktop.click("Press")
    desktop.wait_for("moved button")
    desktop.click_at(320, 180)
    desktop.wait_for("button crate. over crate turned False")
    desktop.run("xdotool", "mousedown", 3)
    nudge_until(desktop, "turned True")
    desktop.run("xdotool", "mouseup", 3)
    desktop.point_at(20, 340)
    desktop.wait_for("over None")
    assert desktop.output() == ""


def test_a_first_person_controller_looks_walks_rests_in_a_pause_and_restarts(play):
    desktop = play(FIRST_PERSON)
    wait_until(lambda: desktop.front()["locked"])
    desktop.wait_for("turned False walked False")
    nudge_until(desktop, "turned True")
    desktop.hold("w", "q")
    desktop.wait_for("walked True q 1")
    desktop.tap("Escape")
    desktop.wait_for("PAUSED")
    desktop.wait_for("notes q q up. turned True walked True q 0")
    desktop.release("w", "q")
    desktop.tap("q")
    wait_for_frames(desktop)
    assert not desktop.front()["locked"]
    desktop.wait_for("notes q q up. ")
    desktop.click("Restart")
    desktop.wait_for("notes . turned False walked False")
    wait_until(lambda: desktop.front()["locked"])
    nudge_until(desktop, "turned True")
    assert desktop.output() == ""


def showing(view, **changes):
    return replace(GAME, view=view, **changes)


def test_picking_is_paid_for_only_while_something_has_a_collider(drive, monkeypatch):
    screen = drive(GAME)
    casts = []
    monkeypatch.setattr("common.input.ursina_pointer.real_pointer_pixel", lambda: (640, 360))
    monkeypatch.setattr(ursina.mouse, "unhover_everything_not_hit", lambda: None)
    ray = type("Ray", (), {"set_from_lens": lambda *anything: casts.append(1)})
    monkeypatch.setattr(ursina.mouse, "_pickerRay", ray())
    screen.frames(5)
    assert not casts
    Entity(model="cube", collider="box")
    screen.frames(5)
    assert casts


def test_an_ending_frees_a_locked_pointer(drive):
    screen = drive(showing(lambda session: setattr(ursina.mouse, "locked", True)), demo=True)
    mode = lambda: screen.frames(2) or screen.base.win.get_properties().mouse_mode  # noqa: E731
    wait_until(lambda: mode() != 0)
    screen.play_to_the_end()
    assert mode() == 0


def test_time_scale_and_paused_reach_the_rules_and_end_with_the_scene(drive):
    screen = drive(GAME)
    ursina.application.time_scale = 0.5
    screen.frames(60, draw=False)
    assert screen.app.match.tick in (29, 30)
    assert ursina.time.dt == pytest.approx(1 / 120)
    ursina.application.paused = True
    screen.tap("escape")
    screen.frames(30, draw=False)
    assert screen.app.pause_screen.get_sa() == 1
    screen.tap("escape")
    screen.frames(30, draw=False)
    assert screen.app.match.tick in (29, 30)
    screen.app.start()
    screen.frames(61, draw=False)
    assert screen.app.match.tick in (59, 60, 61)


def test_pads_reach_held_keys_and_input_but_not_in_a_pause(drive):
    heard = []
    screen = drive(showing(lambda session: Entity(input=heard.append)))
    first, second = screen.plug_in(), screen.plug_in()
    first.button("face_a")
    first.axis("right_x", 0.5)
    second.button("dpad_up")
    names = ("gamepad a", "gamepad right stick x", "gamepad_1 dpad up")

    def held():
        screen.frames(2, draw=False)
        return [ursina.held_keys[name] for name in names]

    assert (held(), heard) == ([1, 0.5, 1], ["gamepad a", "gamepad_1 dpad up"])
    screen.app.pause()
    first.tap("face_x")
    assert held() == [0, 0, 0] and "gamepad x" not in heard
    screen.app.resume()
    assert held() == [0, 0.5, 0]
    screen.unplug(first)
    assert held() == [0, 0, 0]


def test_a_sky_is_seen_behind_a_follow_camera(drive):
    def view(session):
        gfx.FollowCamera().follow((0, 2, -8), (0, 2, 0))
        ursina.Sky()

    assert np.asarray(drive(showing(view)).picture())[:200].min() > 30


def test_fog_and_lights_work_and_end_with_their_scene(drive):
    def middle():
        return screen.picture().getpixel((640, 360))

    screen = drive(showing(lambda session: Entity(model="cube")))
    ursina.scene.fog_color = ursina.color.rgb(1, 0, 0)
    ursina.scene.fog_density = (1, 5)
    ursina.AmbientLight(color=ursina.color.black)
    assert middle() == (255, 0, 0)
    screen.app.start()
    assert middle() == (255, 255, 255)


def test_a_hud_takes_the_games_theme(drive):
    theme = Theme(text="#f80", panel=ursina.color.red)
    screen = drive(showing(lambda session: Hud().add(Label("hi")), theme=theme))
    assert (screen.label("hi").color, theme.panel) == ("#ff8800", "#ff0000ff")


@pytest.mark.parametrize(
    "color", ["#88f", "#88FF", "#8888ff", ursina.color.hex("#8888ff")], ids=str
)
def test_a_colour_may_be_short_or_ursinas(drive, color):
    screen = drive(GAME, size=(400, 400))
    gfx.FlatCamera(100, 100)
    gfx.Flat(gfx.rect(0, 0, 100, 100, color), gfx.Layer())
    Hud().add(Label("hi", color=color), "top")
    assert screen.picture().getpixel((200, 200)) == (136, 136, 255)
    assert gfx.fade(color, 0).lower() == "#8888ff00"


@pytest.mark.parametrize("color", ["red", "#12345", 7, (1, 2)])
def test_any_other_colour_is_refused_by_name(color):
    with pytest.raises(ValueError, match="is not a colour such as #f80"):
        gfx.rgba(color)


@pytest.fixture
def hum(tmp_path):
    (path := tmp_path / "hum.wav").write_bytes(tone("sine", 200, 60).wav())
    return path


def test_audio_follows_the_settings_and_mute(drive, hum):
    made = []

    def view(session):
        made[:] = [ursina.Audio(hum, volume=0.8, loop=looping) for looping in (True, False)]

    def volumes():
        return pytest.approx([audio.clip.get_volume() for audio in made])

    screen = drive(showing(view))
    screen.app.preferences.change("music", 50)
    screen.app.preferences.change("effects", 100)
    assert volumes() == [0.2, 0.4]
    made[0].volume = 0.4
    screen.app.preferences.change("effects", 0)
    assert volumes() == [0.1, 0]
    drive(showing(view), mute=True)
    assert volumes() == [0, 0]


def test_audio_outlasts_the_games_own_sounds_arriving_and_a_reload(workshop, tmp_path, hum):
    (script := tmp_path / "game.py").write_text(COUNTER)
    playing = f"ursina.Audio(Path({str(hum)!r}), loop=True)\n        self.session,"
    rewrite(script, "self.session,", playing)
    rewrite(script, "import Entity", "import Entity, ursina\nfrom pathlib import Path")
    bench = workshop(script)
    [audio] = bench.entities(ursina.Audio)
    assert audio.playing
    audio.play(start=20)
    bench.edit('"at"', '"by"')
    [audio] = bench.entities(ursina.Audio)
    assert audio.playing and audio.time >= 20


def test_a_p_that_is_typed_into_a_field_does_not_pause(drive):
    screen = drive(showing(lambda session: ursina.InputField(active=True)))
    screen.tap("p")
    assert not screen.app.paused
    screen.tap("escape")
    assert screen.app.paused
