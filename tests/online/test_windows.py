"""Online play in a window, over real sockets on 127.0.0.1."""

import dataclasses
import re
import socket
import subprocess
import sys
import time

import pytest

from common.app.online import call, pages
from common.app.online.director import Director
from common.app.online.lobby import Lobby
from common.core.events import Interruption
from common.core.invitation import Invitation
from common.dev.replay.verify import parting_tick
from common.engine import Entity
from common.hud import entry, hint_text
from common.input import Press
from common.input.devices import devices
from common.net.packets import Offer
from common.sim import Outcome, Rng, Seat, press
from common.sim.recording import read_recording
from common.storage.folders import Storage
from tests.online.relay import Relay
from tests.online.test_protocol import TUG, each_game_for_two
from tests.online.wire import Side, Weather
from tests.support.desktop import ROOT, wait_until
from tests.support.games import game_of

LATE_BY = 8  # Frames, so that the window has guesses to correct.
HERE = "127.0.0.1", 0
SEEN_TUG = dataclasses.replace(
    TUG, view=lambda session: None, controls=[{"pull": "f pad_a"}, {"pull": "j pad_a"}]
)
WAYS_IN = {"rumble_row": "Play online", "neon_smash": "Online", "retro_rumble": "ONLINE"}


@pytest.fixture(autouse=True)
def only_this_machine(monkeypatch):
    monkeypatch.setattr(pages, "EVERY_INTERFACE", "127.0.0.1")
    monkeypatch.setattr(pages, "USUAL_PORT", 0)


class Table:
    """A window, and another side that has none."""

    def __init__(self, screen, other):
        self.screen = screen
        self.other = Side(other.peer)
        self.other.hands = lambda world: press()
        self.peer = other.peer
        link = self.peer.connection._link
        self._send, self._on_the_way = link.send, [[] for _ in range(LATE_BY)]
        link.send = lambda *packet: self._on_the_way[-1].append(packet)
        link.close = lambda: None  # Its goodbyes are still on the way.

    def until(self, condition):
        for _ in range(40_000):
            self.screen.frames(1, draw=False)
            self.other.frame()
            self._on_the_way.append([])
            for packet in self._on_the_way.pop(0):
                self._send(*packet)
            if condition():
                return
            if not self.peer.is_playing:
                time.sleep(0.001)
        raise AssertionError(self.screen.texts())

    def run(self, frames):
        left = iter(range(frames, -1, -1))
        self.until(lambda: not next(left))

    def shows(self, phrase):
        self.until(lambda: any(phrase in text for text in self.screen.texts()))

    def begin(self):
        self.shows("Input delay")
        self.run(50)
        self.peer.is_ready = True
        self.peer.delay = 0
        self.screen.click("Ready")
        self.until(lambda: not self.screen.app.in_menu and self.screen.app.match.tick > 20)


def as_the_guest(screen):
    other = call.host(screen.app.game, HERE)
    Director(screen.app, call.join(screen.app.game, other.invitations[0]))
    return Table(screen, other)


def type_in(screen, text):
    for letter in text:
        screen.base.messenger.send("keystroke", [letter])
        screen.tap(letter.lower())


@pytest.mark.thorough
@each_game_for_two
def test_from_its_menu_to_a_match_an_ending_a_rematch_and_back(listing, drive):
    game = game_of(listing)
    screen = drive(game)
    screen.click(WAYS_IN[listing.name])
    assert screen.app.online is None and screen.faults_at_every_size() == []
    screen.click("Host")
    assert screen.faults_at_every_size() == []
    [invitation] = [text for text in screen.texts() if text.startswith("127.0.0.1:")]
    table = Table(screen, call.join(game, Invitation.read(invitation)))
    fighters = game.options["p2"].names
    table.peer.offer = Offer({"p2": fighters[2]}, "I <3 {u}")
    table.shows("I <3 {u}")
    assert screen.faults_at_every_size() == []
    table.run(50)
    before = screen.app.online.peer.offer.pick["p1"]
    screen.tap("d")
    table.begin()
    setup = screen.app.match.setup
    assert (setup["p2"], setup["name2"]) == (fighters[2], "I <3 {u}") and setup["p1"] != before
    assert any(text.startswith("Ping ") for text in screen.texts())
    table.other.hands = game.cpu(Seat(1, "elite", Rng(1)))
    table.until(lambda: screen.app.match.outcome.over)
    table.run(60)
    assert screen.app.online.peer.duel.rollback.corrections > 10
    assert screen.app.match.outcome == table.other.rollback.certain.outcome
    table.peer.next_round(is_ready=True)
    table.shows("wants a rematch")
    screen.app.start()
    table.until(lambda: table.peer.is_playing and screen.app.match.tick == 30)
    screen.app.show_menu()
    table.until(lambda: table.peer.was_left)
    screen.click("Leave")
    table.until(lambda: table.other.trouble and screen.app.online is None)
    assert WAYS_IN[listing.name] in screen.texts()


@pytest.mark.thorough
@each_game_for_two
@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 9))]
)
def test_its_view_bears_a_correction_on_most_frames(listing, drive, seed):
    game = game_of(listing)
    table = as_the_guest(screen := drive(game, demo=True))
    buttons = random_buttons(game, seed)
    table.other.hands = lambda world: next(buttons)
    table.peer.offer = Offer({}, seed=seed)
    table.peer.is_ready, table.peer.delay = True, 0
    table.until(lambda: screen.app.match.tick > 900 or screen.app.match.outcome.over)
    assert screen.app.online.peer.duel.rollback.corrections > 100
    assert screen.layout_faults() == []


def random_buttons(game, seed):
    dice, actions = Rng(seed), sorted(game.controls[0])
    while True:
        yield press(dice.choice(actions), hold=(dice.choice(("left", "right")),))


def test_the_guest_has_player_1s_keys_and_any_pad(drive):
    table = as_the_guest(screen := drive(SEEN_TUG))
    table.begin()
    pad = [screen.plug_in(), screen.plug_in()][0]
    for hold, pulls in (
        (lambda down: devices().send(Press("j", down)), False),
        (lambda down: devices().send(Press("f", down)), True),
        (lambda down: pad.button("face_a", down), True),
    ):
        before = screen.world.rope
        for down in (True, False):
            hold(down)
            table.run(10)
        assert (screen.world.rope < before) == pulls


def test_neither_a_pause_nor_lost_focus_nor_the_speed_setting_stops_it(drive):
    table = as_the_guest(screen := drive(SEEN_TUG))
    table.begin()
    screen.app.settings.speed = 50
    devices().send(Interruption())
    assert not screen.app.paused
    screen.tap("p")
    assert "STILL PLAYING" in screen.texts() and "Restart" not in screen.texts()
    devices().send(Press("f"))
    tick = screen.app.match.tick
    table.run(100)
    devices().send(Press("f", down=False))
    assert screen.app.match.tick - tick > 90 and screen.world.rope == 0


def test_only_a_players_own_win_is_recorded_and_only_once(drive, tmp_path):
    table = as_the_guest(screen := drive(SEEN_TUG, Storage(tmp_path, tmp_path)))
    table.begin()
    for pulls in (False, True):
        devices().send(Press("f", pulls))
        table.until(lambda: screen.app.match.outcome.over and table.other.is_done)
        table.run(30)
        table.peer.next_round(is_ready=True)
        screen.app.start()
        table.until(lambda: not screen.app.match.outcome.over)
    devices().send(Press("f", down=False))
    records = screen.app.records
    assert (records.wins, sum(records.modes["online"].wins.values())) == ({}, 1)


def test_a_view_that_keeps_the_world_is_told_of_each_correction(drive):
    class View(Entity):
        def __init__(self, session):
            super().__init__()
            self.session = session
            self.on_jump()

        def on_jump(self):
            self.kept = self.session.world

    table = as_the_guest(screen := drive(dataclasses.replace(SEEN_TUG, view=View)))
    table.begin()
    first = screen.world
    table.other.hands = TUG.cpu(Seat(0, "elite", Rng(1)))
    table.run(60)
    assert screen.entities(View)[0].kept is screen.world is not first


def test_what_was_being_mashed_neither_leaves_the_lobby_nor_hides_the_trouble(drive):
    table = as_the_guest(screen := drive(SEEN_TUG))
    table.begin()
    table.peer.next_round(is_ready=False)
    table.shows("gave up the match")
    for _ in range(30):
        screen.tap("pad_b")
    table.peer.connection.part()
    table.shows("The other player has left.")
    screen.tap("space", "escape")
    assert "The other player has left." in screen.texts()


def test_an_ending_closes_the_pause_menu(drive):
    table = as_the_guest(screen := drive(SEEN_TUG))
    table.begin()
    screen.tap("p")
    table.shows("Play again")
    assert not screen.app.paused


def test_the_guests_hints_name_the_keys_that_it_has(drive):
    table = as_the_guest(screen := drive(SEEN_TUG))
    table.begin()
    assert hint_text(screen.app, "{F|pull} {J|2:pull}") == "F F"


def test_a_difference_is_said_and_saved(drive, tmp_path, capsys):
    table = as_the_guest(screen := drive(SEEN_TUG, Storage(tmp_path, tmp_path)))
    table.begin()
    table.other.rollback.certain.world.shields = 1
    table.shows("have come to differ")
    [path] = tmp_path.glob("recordings/*difference*")
    assert str(path) in capsys.readouterr().err and screen.faults_at_every_size() == []
    assert parting_tick(read_recording(path), SEEN_TUG) is None
    screen.click("Back")
    assert screen.app.online is None and not screen.app.in_menu


def test_an_invitation_is_typed_or_pasted_and_a_slip_is_named(drive, monkeypatch):
    screen = drive(SEEN_TUG)
    other = call.host(SEEN_TUG, HERE)
    screen.tap("p")
    screen.click("Play online")
    screen.click("Join")
    type_in(screen, "127.0.0.1:9/pwsd")
    screen.tap("enter")
    assert "The invitation's code is wrong. Look for a slip in it." in screen.texts()
    assert "127.0.0.1:9/pwsd|" in screen.texts() and not screen.app.paused
    monkeypatch.setattr(entry.pyperclip, "paste", lambda: f" {other.invitations[0]}\n")
    screen.click("Paste")
    assert screen.faults_at_every_size() == []
    screen.tap("enter")
    Table(screen, other).until(lambda: screen.entities(Lobby))


def test_a_port_in_use_is_named_and_another_is_taken(drive, monkeypatch):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as taken:
        taken.bind(HERE)
        port = taken.getsockname()[1]
        command = [sys.executable, ROOT / "rumble_row", "--host", f"127.0.0.1:{port}"]
        done = subprocess.run(command, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (2, f"error: Port {port} is in use.\n")
        monkeypatch.setattr(pages, "USUAL_PORT", port)
        screen = drive(SEEN_TUG)
        screen.app.go_online()
        screen.frames(2, draw=False)
        screen.click("Host")
        assert f"Port {port} is in use. Host again to take another." in screen.texts()
        screen.click("Host")
        assert "Copy" in screen.texts()


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ("play hoja_del_alba --host 127.0.0.1:0", "is not a game for two seats"),
        ("play rumble_row --join 127.0.0.1:9/AAAA-AAAA-AAAB", "code is wrong"),
        ("play rumble_row --host x", "is not [ADDRESS:]PORT"),
        ("play rumble_row --host 127.0.0.1:0 --join", "not allowed with"),
        ("dev rumble_row --host 127.0.0.1:0", "use `play`"),
    ],
)
def test_a_mistake_in_the_flags_is_one_line(words, error):
    command = [sys.executable, ROOT / "hub.py", *words.split()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and error in done.stderr


def test_a_world_with_no_checksum_is_refused():
    odd = dataclasses.replace(
        TUG, new_world=lambda *_: object(), step=lambda *_: [], outcome=lambda _: Outcome(False)
    )
    with pytest.raises(Exception, match="plain dataclasses"):
        call.host(odd, HERE)


@pytest.mark.thorough
def test_the_hub_offers_its_games_for_two(desktop):
    desktop.start("hub.py")
    desktop.click("Online")
    desktop.wait_for("One of you hosts")
    assert desktop.texts().count("Host") == 3
    desktop.click("Join")
    desktop.wait_for("Type or paste")


@pytest.mark.thorough
def test_two_windows_play_a_match_and_a_rematch_through_a_lossy_relay(desktop, tmp_path):
    """The template, given a second seat: the first to hit a mine loses."""
    game = tmp_path / "duo/__main__.py"
    subprocess.run([sys.executable, ROOT / "hub.py", "new", "duo"], cwd=tmp_path, check=True)
    source = game.read_text().replace("controls=[MOVEMENT]", "controls=[MOVEMENT, MOVEMENT]")
    source = source.replace("player = buttons[0]", "player = buttons[1]\n    world.score += 1")
    game.write_text(source.replace("over=world.crashed", "over=world.score > 240"))

    def start(name, *flags):
        words = ROOT / "hub.py", "play", game.parent, "--size=640x540", "--fps=30"
        desktop.start(*words, "--record", tmp_path / name, *flags)
        return desktop.front()["pid"]

    host = start("host.json", "--host", "127.0.0.1:0")
    port, code = re.fullmatch(r"127\.0\.0\.1:(\d+)/(\S+)\n", desktop.output()).groups()
    with Relay(int(port), Weather(0.12, jitter=0.03, loss=0.1)) as relay:
        guest = start("guest.json", "--join")
        desktop.wait_for("Type or paste")
        desktop.run("xdotool", "type", "--delay", 60, f"127.0.0.1:{relay.port}/{code}")
        desktop.wait_for(code)
        desktop.tap("Return")
        for caption in ("Ready", "Play again"):
            for pid in (host, guest):
                desktop.focus(pid)
                desktop.wait_for(caption)
                time.sleep(1.2)
                desktop.tap("Return")
            desktop.wait_for("You are P2")
            desktop.tap("d", "w", "d", "a")
        desktop.wait_for("Play again")
        wait_until(lambda: desktop.windows()[host]["scene"] == "ending")
        desktop.close_window()
        desktop.focus(host)
        desktop.wait_for("The other player has left.")
        desktop.close_window()
    wait_until(lambda: all((tmp_path / name).exists() for name in ("host.json", "guest.json")))
    hosts, guests = (read_recording(tmp_path / name) for name in ("host.json", "guest.json"))
    assert (hosts.buttons, hosts.checksums) == (guests.buttons, guests.checksums)
    assert len(hosts.buttons[1]) > 4 and relay.lost > 10


@pytest.mark.soak
def test_an_exported_game_hosts_a_guest_that_runs_from_the_source(desktop, tmp_path):
    export = [sys.executable, ROOT / "hub.py", "export", "retro_rumble"]
    subprocess.run(export, cwd=tmp_path, check=True, env=desktop.env)
    subprocess.run(["unzip", "-q", "dist/retro_rumble-linux.zip"], cwd=tmp_path, check=True)
    small = "--demo", "--size=320x200", "--fps=30"
    env = {"DISPLAY": desktop.env["DISPLAY"], "HOME": str(tmp_path), "ALSOFT_DRIVERS": "null"}
    command = [tmp_path / "retro_rumble/retro_rumble", *small, "--host=127.0.0.1:0"]
    host = desktop.enter_context(subprocess.Popen(command, env=env, stdout=subprocess.PIPE))
    desktop.callback(host.kill)
    guest = desktop.start("retro_rumble", *small, "--join", host.stdout.readline().decode())
    wait_until(lambda: desktop.scene() == "ending", desktop.output)
    guest.terminate()
    assert host.wait(30) == 0
