"""Every game as a process of its own, under a window manager."""

import time

import pytest

from common.sim.recording import read_recording
from tests.support.desktop import ROOT, wait_until
from tests.support.games import LISTINGS, each_game, game_of, people_only

US_A = 38  # The key code of a US keyboard's A. On AZERTY it types Q.
# From each game's menu into a match against a CPU: by keyboard, and by pad.
STARTS = {
    "rumble_row": {"keyboard": ["Tab", "space", "space"], "pad": ["back", "face_a", "face_a"]},
    "neon_smash": {"keyboard": ["Return"], "pad": ["start"]},
    "retro_rumble": {"keyboard": ["Return"], "pad": ["start"]},
}
USUAL_START = {"keyboard": ["Return"], "pad": ["face_a"]}
CONFIRM = {"keyboard": "Return", "pad": "face_a"}
PAUSE = {"keyboard": "p", "pad": "start"}
DOWN = {"keyboard": "Down", "pad": "dpad_down"}
NEXT = {  # To the next card, and to the first of the next row.
    "keyboard": (["Right"], ["Left", "Left", "Down"]),
    "pad": (["dpad_right"], ["dpad_left", "dpad_left", "dpad_down"]),
}


@pytest.mark.thorough
@each_game
def test_keys_keep_their_places_on_azerty_and_come_up_when_the_focus_goes(
    listing, desktop, tmp_path
):
    desktop.run("setxkbmap", "fr")
    other = desktop.start(ROOT / "tests/support/tiny_game.py", "--size=320x240", "--fps=10")
    people = [f"--set={key}={value}" for key, value in people_only(game_of(listing)).items()]
    game = desktop.start(listing.name, *people, "--size=640x360", "--record", tmp_path / "r.json")

    def play_on():
        frame = desktop.front()["frame"]
        wait_until(lambda: desktop.front()["frame"] > frame + 10)

    wait_until(lambda: desktop.scene() == "match")
    desktop.hold(US_A)
    play_on()
    desktop.focus(other.pid)
    wait_until(lambda: desktop.windows()[game.pid]["scene"] == "pause")
    desktop.release(US_A)
    desktop.focus(game.pid)
    desktop.tap("p")
    wait_until(lambda: desktop.scene() == "match")
    play_on()
    desktop.close_window()
    assert (game.wait(30), desktop.output()) == (0, "")
    held = [stretch.held for stretch in read_recording(tmp_path / "r.json").buttons[0]]
    assert held[-2:] == [("left",), ()]


@pytest.mark.thorough
@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_one_device_alone_goes_from_the_hub_to_each_ending_and_back(desktop, device):
    def tap(*buttons):
        for button in buttons:
            desktop.tap(button) if device == "keyboard" else desktop.order("pad", button)

    def reach(scene):
        wait_until(
            lambda: desktop.scene() == scene,
            lambda: f"{listing.name} never reached its {scene}: {desktop.texts()}",
        )

    desktop.start("hub.py")
    for index, listing in enumerate(LISTINGS):
        tap(CONFIRM[device])
        reach("menu")
        tap(*STARTS.get(listing.name, USUAL_START)[device])
        reach("match")
        desktop.order("idle")
        reach("ending")
        time.sleep(1)
        # On a card Start presses the button, so it may take a few to get to a pause.
        wait_until(lambda: tap(PAUSE[device]) or time.sleep(0.5) or desktop.scene() == "pause")
        tap(*[DOWN[device]] * 6, CONFIRM[device])
        reach("hub")
        desktop.wait_without("Playing")
        time.sleep(1)
        tap(*NEXT[device][index == 2])
    assert desktop.output() == ""
