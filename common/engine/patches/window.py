"""The window of a kit game: Ursina's own, without its editor and its slow defaults."""

from panda3d.core import load_prc_file_data

from common.engine.patches.assets import drop_stale_models
from common.engine.patches.updates import replace_update_task


def choose_frame_pacing(*, vsync: bool) -> None:
    # Ursina ignores its own `vsync=False`.
    load_prc_file_data("", f"sync-video {vsync}")
    # So that a frame is rasterized while the next one's Python runs.
    load_prc_file_data("", "gl-force-flush true")


def before_the_window_opens(samples: int) -> None:
    import ursina

    if samples:
        # Ursina has no way to ask for them, and an open window cannot be given them.
        load_prc_file_data("", f"framebuffer-multisample 1\nmultisamples {samples}")
    # Its editor takes F10 to F12, even outside development mode.
    ursina.window.make_editor_gui = lambda: None
    # A normal run prints nothing.
    ursina.application.print_info = False


def after_the_window_opens() -> None:
    import ursina

    # A resize looks for the editor that was never made.
    ursina.window.editor_ui = ursina.Entity(eternal=True, add_to_scene_entities=False)
    # An invisible quad over the whole window, which costs 9 ms a frame in software.
    ursina.camera.overlay.enabled = False
    # Its mouse is slow until it has been given the kit's pointer.
    ursina.mouse.enabled = False
    # Its scene has a fog even when none is asked for, and our shaders make their own.
    ursina.scene.clear_fog()
    # macOS rejects its shaders.
    ursina.Entity.default_shader = None
    replace_update_task()
    drop_stale_models()
