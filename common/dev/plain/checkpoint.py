"""The engine with a window and no game, to come back to before a script runs again."""

import ctypes
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from panda3d.core import LightLensNode, PandaNode, PythonTask

from common.core.scripts import KIT_FOLDER
from common.dev.live.modules import forget_modules
from common.dev.plain.namespaces import Namespaces
from common.engine import NodePath, ursina
from common.engine.access import audio_managers
from common.input.devices import devices
from common.input.ursina_pointer import ursina_pointer

PARTING_SECONDS = 0.2  # For the game's threads.


class Checkpoint:
    """Make it before the script first runs."""

    def __init__(self, owns: Callable[[Path], bool]) -> None:
        self._owns = owns
        self._modules = _ursinas_modules()
        self._untouched = Namespaces(self._owners())
        self._nodes = _children_of([ursina.scene, ursina.camera, ursina.camera.ui])
        self._threads = set(threading.enumerate())
        self.entities = list(ursina.scene.entities)

    @contextmanager
    def opening_the_window(self) -> Iterator[None]:
        """What happens in here is kept. What the script did before it is not."""
        early = Namespaces(self._owners())
        early_modules = _ursinas_modules()
        early_entities = set(map(id, ursina.scene.entities))
        early_nodes = _children_of([ursina.scene, ursina.camera, ursina.camera.ui]) - self._nodes
        yield
        base = ursina.application.base
        self._modules |= _ursinas_modules() - early_modules
        self._namespaces = Namespaces(self._owners())
        self._namespaces.leave_out(before=self._untouched, after=early)
        self.entities += [e for e in ursina.scene.entities if id(e) not in early_entities and e]
        self._switches = [(entity, entity.enabled, entity.visible) for entity in self.entities]
        self._nodes = _children_of(_roots()) - early_nodes
        self._roots = [_RootState(root) for root in _roots()]
        self._tasks = {task.get_task_id() for task in base.taskMgr.mgr.get_tasks()}
        self._events = set(base.getAllAccepting())
        self._outputs = list(base.graphicsEngine.windows)
        self._regions = list(base.win.display_regions)
        self._clear_color = ursina.window.color

    def restore(self) -> None:
        """No `on_destroy` of the game's is called: as when it quits, its scene simply ends."""
        self._end_threads()
        self._stop_what_runs()
        self._close_buffers()
        for root in self._roots:
            root.restore()
        self._remove_nodes()
        forget_modules(_ursinas_modules() - self._modules)
        self._namespaces.restore()
        self._apply_to_the_engine()

    def _owners(self) -> Iterator[object]:
        yield from (ursina.scene, ursina.mouse, ursina.camera, ursina.camera.ui)
        yield ursina.camera.overlay
        for name in self._modules:
            yield (module := sys.modules[name])
            classes = (value for value in vars(module).values() if isinstance(value, type))
            yield from (kind for kind in classes if kind.__module__ == name)

    def _end_threads(self) -> None:
        """Each ends when it next runs a line of Python."""
        for thread in set(threading.enumerate()) - self._threads:
            identity = ctypes.c_ulong(thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(SystemExit))
            with suppress(RuntimeError):  # One that the game did not start by `threading`.
                thread.join(PARTING_SECONDS / threading.active_count())

    def _stop_what_runs(self) -> None:
        base = ursina.application.base
        for manager in audio_managers():
            manager.stop_all_sounds()
        for task in base.taskMgr.mgr.get_tasks():
            if task.get_task_id() not in self._tasks and self._is_the_games(task):
                task.remove()
        for event in set(base.getAllAccepting()) - self._events:
            base.ignore(event)
        devices().listeners.clear()
        devices().watchers.clear()
        devices().readers.clear()

    def _is_the_games(self, task: object) -> bool:
        """Its own, or one that the kit or Ursina runs for it. Not a debugger's or a profiler's."""
        function = task.get_function() if isinstance(task, PythonTask) else None
        code = getattr(function, "__code__", None)
        if code is None:
            return True
        file = Path(code.co_filename)
        libraries = (KIT_FOLDER, ursina.application.package_folder)
        return self._owns(file) or any(map(file.is_relative_to, libraries))

    def _close_buffers(self) -> None:
        base = ursina.application.base
        if ursina.camera.filter_manager:
            ursina.camera.filter_manager.cleanup()
            ursina.camera.filter_manager.ignore_all()
        base.cam.node().clear_tag_states()
        for light in base.render.find_all_matches("**/+LightLensNode;+s"):
            LightLensNode.set_shadow_caster(light.node(), False)
        for output in base.graphicsEngine.windows:
            if output not in self._outputs:
                base.graphicsEngine.remove_window(output)
        for region in list(base.win.display_regions):
            if region not in self._regions:
                base.win.remove_display_region(region)

    def _remove_nodes(self) -> None:
        for node in _children_of(_roots()) - self._nodes:
            path = NodePath.any_path(node)
            for inner in (path, *path.find_all_matches("**/*;+s")):
                inner.clear_python_tag("Entity")  # The collector cannot see this cycle.
            path.detach_node()

    def _apply_to_the_engine(self) -> None:
        """Ursina keeps these twice: as attributes, which are now restored, and in Panda."""
        camera = ursina.camera
        scene = ursina.scene
        scene.entities = [entity for entity in self.entities if entity]
        for entity, enabled, visible in self._switches:
            if entity and (entity.enabled, entity.visible) != (enabled, visible):
                entity.enabled = enabled
                entity.visible = visible
        camera.orthographic = camera.orthographic
        camera.clip_plane_near = camera.clip_plane_near
        camera.clip_plane_far = camera.clip_plane_far
        camera.overlay.color = camera.overlay.color
        scene.fog_color = scene.fog_color
        ursina.window.color = self._clear_color
        ursina.time.dt = ursina.time.dt_unscaled = 0
        ursina_pointer().place = None
        ursina_pointer().hidden = False


class _RootState:
    def __init__(self, root: NodePath) -> None:
        self._root = root
        self._parent = root.get_parent()
        self._transform = root.get_transform()
        self._state = root.get_state()
        self._is_stashed = root.is_stashed()
        self._masks = root.node().draw_control_mask, root.node().draw_show_mask

    def restore(self) -> None:
        root = self._root
        if self._parent and (root.get_parent() != self._parent or root.is_stashed()):
            NodePath.reparent_to(root, self._parent)
        if self._is_stashed:
            root.stash()
        root.set_transform(self._transform)
        root.set_state(self._state)
        controlled, shown = self._masks
        root.node().adjust_draw_mask(controlled & shown, controlled & ~shown, ~controlled)


def _ursinas_modules() -> set[str]:
    return {name for name in sys.modules if name.partition(".")[0] == "ursina"}


def _roots() -> list[NodePath]:
    """The nodes that a game hangs its own from."""
    base = ursina.application.base
    camera = ursina.camera
    pandas = [base.render, base.render2d, base.aspect2d, base.pixel2d, base.camera, base.cam]
    ursinas = [ursina.scene, camera, camera.ui_render, camera.ui_camera, camera.ui, camera.overlay]
    return [*pandas, *ursinas, ursina.window.editor_ui]


def _children_of(roots: list[NodePath]) -> set[PandaNode]:
    nodes = [root.node() for root in roots]
    return {child for node in nodes for child in (*node.children, *node.stashed)}
