"""Runs programs as a player does: in a window of their own, with real keys and a real pointer."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = int(os.environ.get("TEST_PATIENCE", 90))  # Seconds. Only a failing test waits this long.
PACKAGES = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "openbox": "openbox",
    "setxkbmap": "x11-xkb-utils",
}


def need(*programs):
    missing = [PACKAGES[program] for program in programs if not shutil.which(program)]
    if not any(Path("/usr").glob("lib*/**/dri/swrast_dri.so")):
        missing.append("libgl1-mesa-dri")
    if missing:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"window tests need the packages: {' '.join(missing)}")


def start_xvfb(*options):
    need("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2560x1200x24"]
    server = subprocess.Popen(
        [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    return server, ":" + server.stdout.readline().decode().strip()


def wait_until(condition, explain=lambda: "it never came true"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.05)
    return result


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def end(process):
    """One that will not go fails its test, and does not hang the run."""
    process.terminate()
    try:
        process.wait(PATIENCE)
    finally:
        process.kill()


class Desktop(contextlib.ExitStack):
    def __init__(self, folder, *server_options):
        super().__init__()
        need("Xvfb", "xdotool", "openbox", "setxkbmap")
        self.reports = folder / "reports"
        self.reports.mkdir()
        self.log = folder / "output"
        server, display = start_xvfb("-noreset", *server_options)
        self._end_later(server)
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "ALSOFT_"))}
        self.env |= {"DISPLAY": display, "HOME": str(folder), "SCREEN_REPORTS": str(self.reports)}
        self.env["PYTHONPATH"] = str(Path(__file__).with_name("probe"))
        ready = folder / "ready"
        manager = ["openbox", "--startup", f"touch {ready}"]
        self._end_later(
            subprocess.Popen(
                manager, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
        )
        wait_until(ready.exists)
        self.callback(self._end_windows)

    def start(self, *words, cwd=ROOT, env=None, python=sys.executable):
        """Run Python, and wait until a window has drawn and has the focus."""
        before = set(self.windows())
        with self.log.open("a") as log:
            process = subprocess.Popen(
                [python, *map(str, words)],
                cwd=cwd,
                env=self.env | (env or {}),
                stdout=log,
                stderr=log,
            )
        self._end_later(process)

        def opened():
            assert process.poll() is None, self.output()
            return self.front().get("pid") not in {None, *before}

        wait_until(opened, self.output)
        return process

    def output(self):
        return self.log.read_text()

    def windows(self):
        """What each live program last reported, by process id."""
        reports = (json.loads(path.read_text()) for path in self.reports.glob("*.json"))
        return {report["pid"]: report for report in reports if is_alive(report["pid"])}

    def front(self):
        return next((report for report in self.windows().values() if report["focused"]), {})

    def scene(self):
        return self.front().get("scene")

    def texts(self):
        return self.front().get("texts", [])

    def wait_for(self, phrase):
        """The first text that holds the phrase, in the window with the focus."""
        return wait_until(
            lambda: next((text for text in self.texts() if phrase in text), None),
            lambda: f"{phrase!r} never showed among {self.texts()}\n{self.output()}",
        )

    def wait_without(self, phrase):
        wait_until(
            lambda: (texts := self.texts()) and not any(phrase in text for text in texts),
            lambda: f"{phrase!r} stayed among {self.texts()}\n{self.output()}",
        )

    def run(self, *command):
        words = list(map(str, command))
        return subprocess.run(
            words, env=self.env, check=True, capture_output=True, text=True
        ).stdout

    def tap(self, *keys):
        """Keys have their X11 names: a, Return, space, Left, Escape."""
        self.run("xdotool", "key", "--delay", 80, *keys)

    def hold(self, *keys):
        self.run("xdotool", "keydown", *keys)

    def release(self, *keys):
        self.run("xdotool", "keyup", *keys)

    def point_at(self, x, y):
        self.run("xdotool", "mousemove", "--window", self.front()["window"], x, y, "sleep", 0.15)

    def click_at(self, x, y):
        self.point_at(x, y)
        self.run("xdotool", "click", 1)

    def click(self, phrase):
        """On the text that holds the phrase."""
        text = self.wait_for(phrase)
        front = self.front()
        x, y = map(round, front["places"][front["texts"].index(text)])
        self.click_at(x, y)

    def order(self, *words):
        """Have the probe in the front window do something: see its `obey`."""
        path = self.reports / f"{self.front()['pid']}.order"
        path.with_suffix(".new").write_text(json.dumps(words))
        path.with_suffix(".new").replace(path)
        wait_until(lambda: not path.exists(), self.output)

    def close_window(self):
        """The front one. The window manager may miss a key while it reloads the layout."""
        pid = wait_until(self.front)["pid"]
        wait_until(
            lambda: (
                not is_alive(pid)
                or (self.front().get("pid") == pid and (self.tap("alt+F4") or time.sleep(0.3)))
            )
        )

    def focus(self, pid):
        self.run("xdotool", "windowactivate", self.windows()[pid]["window"])
        wait_until(lambda: self.front().get("pid") == pid)

    def _end_later(self, process):
        self.enter_context(process)
        self.callback(end, process)

    def _end_windows(self):
        """Games that the hub started are not our children."""
        for pid in self.windows():
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGTERM)
