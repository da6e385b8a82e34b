"""Python loads this into every program that a Desktop starts. It reports what is on screen."""

import builtins
import contextlib
import functools
import json
import os
import runpy
import sys
import threading
import time
from pathlib import Path


@functools.cache
def pad():
    plugged = runpy.run_path(str(Path(__file__).parents[1] / "pads.py"))["VirtualPad"]()
    sys.modules["common.input.devices"].devices().pads.seat_new_pads()
    return plugged


def post_a_finger(message, finger, x, y):
    """As Windows would, at a place in the window."""
    from ctypes import byref, windll, wintypes

    window = wintypes.HWND(builtins.base.win.get_window_handle().get_int_handle())
    point = wintypes.POINT(round(x), round(y))
    windll.user32.ClientToScreen(window, byref(point))
    windll.user32.PostMessageW(window, message, finger, point.y << 16 | point.x)


def held():
    for task in builtins.base.taskMgr.getTasksNamed("rules"):
        if match := getattr(task.get_function().__self__, "match", None):
            return sorted(match.buttons[0].held)
    return []


def touch_controls():
    huds = [
        hud for hud in sys.modules["ursina"].scene.entities if getattr(hud, "wanted", 0) is True
    ]
    return {
        getattr(control, "action", "stick"): [at * hud.unit for at in control.box.centre]
        for hud in huds
        for control in hud.widgets()
        if hasattr(control, "distance_outside") and control.box.width
    }


def obey(order, *words):
    """Work a virtual pad or a finger, or let the time pass until an idle player's match is over."""
    if order == "pad":
        pad().tap(*words)
        return
    if order == "tilt":
        pad().axis(*words)
        return
    if order == "close the console":  # On a thread of its own, as Windows does it.
        handler = sys.modules["common.core.processes"]._heed_a_closing_console()
        threading.Timer(0.5, handler, [2]).start()
        return
    if order == "finger":
        post_a_finger(*words)
        return
    match = builtins.base.taskMgr.getTasksNamed("rules")[0].get_function().__self__.match
    while not match.outcome.over and match.tick < 100_000:
        match.advance()


def scene():
    for task in builtins.base.taskMgr.getTasksNamed("rules"):
        app = task.get_function().__self__
        if app.paused or not hasattr(app, "match"):
            return "pause"
        if app.countdown:
            return "countdown"
        return "menu" if app.in_menu else "ending" if app.match.outcome.over else "match"
    return "hub"


def has_faded_out(path):
    from panda3d.core import ColorScaleAttrib

    fading = path.get_net_state().get_attrib(ColorScaleAttrib)
    return fading is not None and fading.get_scale()[3] < 0.05


def report(task):
    from panda3d.core import Point2

    base = builtins.base
    if base.win is None or base.win.get_window_handle() is None:
        return task.done  # It is closing.
    if (order := Path(os.environ["SCREEN_REPORTS"], f"{os.getpid()}.order")).exists():
        obey(*json.loads(order.read_text()))
        order.unlink()
    texts, places = [], []
    for region in base.win.get_active_display_regions():
        camera = region.get_camera()
        for path in camera.get_top().find_all_matches("**/+TextNode"):
            if not path.is_hidden() and not has_faded_out(path):
                node, seen = path.node(), Point2()
                middle = ((node.get_left() + node.get_right()) / 2, 0.3, 0)
                camera.node().get_lens().project(camera.get_relative_point(path, middle), seen)
                x, y = (1 + seen.x) * base.win.size.x / 2, (1 - seen.y) * base.win.size.y / 2
                texts.append(node.get_wtext())
                places.append((x, y))
    state = {
        "pid": os.getpid(),
        "window": base.win.get_window_handle().get_int_handle(),
        "focused": base.win.get_properties().foreground,
        "size": list(base.win.size),
        "origin": list(base.win.get_properties().origin),
        "held": held(),
        "controls": touch_controls(),
        "frame": base.clock.get_frame_count(),
        "texts": texts,
        "scene": scene(),
        "places": places,
        "locked": base.win.get_properties().mouse_mode != 0,
        "nodes": base.render.count_num_descendants(),
    }
    draft = Path(os.environ["SCREEN_REPORTS"], f"{os.getpid()}.draft")
    draft.write_text(json.dumps(state))
    with contextlib.suppress(PermissionError):  # On Windows, while it is being read.
        draft.replace(draft.with_suffix(".json"))
    return task.again


def join_the_loop():
    while not (hasattr(builtins, "base") and builtins.base.taskMgr.hasTaskNamed("update")):
        time.sleep(0.05)
    builtins.base.taskMgr.doMethodLater(0.05, report, "report", sort=55)


threading.Thread(target=join_the_loop, daemon=True).start()
