"""Python loads this into every program that a Desktop starts. It reports what is on screen."""

import builtins
import json
import os
import threading
import time
from pathlib import Path


def report(task):
    from panda3d.core import Point2

    base = builtins.base
    if base.win is None or base.win.get_window_handle() is None:
        return task.done  # It is closing.
    texts, places = [], []
    for region in base.win.get_active_display_regions():
        camera = region.get_camera()
        for path in camera.get_top().find_all_matches("**/+TextNode"):
            if not path.is_hidden():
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
        "frame": base.clock.get_frame_count(),
        "texts": texts,
        "places": places,
    }
    draft = Path(os.environ["SCREEN_REPORTS"], f"{os.getpid()}.draft")
    draft.write_text(json.dumps(state))
    draft.replace(draft.with_suffix(".json"))
    return task.again


def join_the_loop():
    while not (hasattr(builtins, "base") and builtins.base.taskMgr.hasTaskNamed("update")):
        time.sleep(0.05)
    builtins.base.taskMgr.doMethodLater(0.05, report, "report", sort=55)


threading.Thread(target=join_the_loop, daemon=True).start()
