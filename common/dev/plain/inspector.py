"""The function keys of `dev` and `replay` for a plain app."""

import re
import sys
from collections.abc import Callable, Iterator
from typing import Protocol

from common.app.screenshot import save_screenshot
from common.core.catalog import cover_of
from common.core.events import Key, Press
from common.core.scripts import read_script
from common.dev.cover.picture import save_cover
from common.dev.inspector.overlays import LAST, THEME, Overlay
from common.dev.inspector.panels import Command, Panels, slower
from common.dev.plain.entity_card import EntityCard
from common.dev.plain.keeping import save_run
from common.dev.plain.live_input import LiveInput
from common.dev.plain.picking import entities_under
from common.dev.plain.runner import Runner
from common.dev.plain.tape import Button, Event, Touch
from common.dev.plain.transport import Transport
from common.dev.plain.wires import Wires
from common.engine import Entity, NodePath, ursina
from common.engine.access import real_pointer_pixel
from common.gfx import Shape, rect
from common.hud import Column, Drawing, Label, Panel
from common.input.devices import devices
from common.sim import ticks
from common.sim.timing import clock_time
from common.storage.folders import Storage

KEYS = {f"f{number}" for number in (*range(1, 10), 12)}
NAMED_KEY = re.compile(r"(?:\w+\+)*(f\d\d?)(?: up| hold)?")
NOTE = "A key that the game's code names stays the game's. Hold Ctrl for the inspector's."
FILE_NEWS_SECONDS = 8.0


class Bench(Protocol):
    runner: Runner
    transport: Transport
    live: LiveInput

    def go_to(self, position: int) -> None: ...
    def run_again(self) -> None: ...
    def start_fresh(self) -> None: ...


def set_apart(overlay: Overlay, root: NodePath) -> None:
    """Where the game cannot find it, so that it plays as it does with no inspector."""
    order = overlay.get_sort()
    overlay.parent = root
    NodePath.reparent_to(overlay, root, order)
    ursina.scene.entities = [entity for entity in ursina.scene.entities if entity is not overlay]
    devices().listeners.remove(overlay.handle)


class PlainInspector(Panels):
    def __init__(self, bench: Bench, storage: Storage) -> None:
        self._deck = deck = bench.runner.deck
        super().__init__("DEV" if deck.is_recording else "REPLAY")
        self._bench = bench
        self._transport = transport = bench.transport
        self._storage = storage
        self._wires = Wires()
        self._chosen: Entity | None = None
        self._taken: set[str] = set()  # Keys whose release is ours too.
        self._card = self.under.add(EntityCard(bench.runner.modules), "top-right", (8, 8))
        self._lay_out_progress()
        self.root = ursina.camera.ui_camera.attach_new_node("inspector", LAST)
        self.root.set_scale(ursina.camera.ui.get_scale())
        commands = {
            "F1": Command("These keys", self.toggling("keys")),
            "F2": Command("Colliders", self.toggling("colliders")),
            "F3": Command("Keys held", self.toggling("buttons")),
            "Shift+F3": Command("Frame-time graph", self.toggling("graph")),
            "F4": Command("Clicks inspect an Entity, as in a pause", self.toggling("picking")),
            "F5": Command("Pause, or play on from here", self._toggle_hold),
            "Shift+F5": Command("Start fresh", bench.start_fresh),
            "F6": Command("A frame back", self._winding(lambda: deck.position - 1)),
            "Shift+F6": Command("A second back", self._winding(lambda: self._seconds_on(-1))),
            "F7": Command("A frame forward", transport.step, repeats=True),
            "Shift+F7": Command("A second forward", self._winding(lambda: self._seconds_on(1))),
            "F8": Command("Slow motion: 50%, 25%, 10%, off", self._slow_down),
            "Shift+F8": Command("Run again, and replay to here", bench.run_again),
            "F9": Command("Save a recording", lambda: self.tell(save_run(deck, storage).news)),
            "F10": Command("Ursina's render modes"),
            "F11": Command("Ursina's fullscreen"),
            "F12": Command("Screenshot", self._screenshot),
            "Shift+F12": Command("Make this the hub's cover", self._cover),
        }
        self.offer(commands, NOTE)
        bench.live.is_taken = self._takes

    def __post_init__(self) -> None:
        super().__post_init__()  # Here Ursina adds it to the scene.
        for overlay in (self, self.under, self.over):
            set_apart(overlay, self.root)

    def standing(self) -> Iterator[str]:
        deck = self._deck
        length = "" if deck.is_recording else f" of {self._length}"
        yield f"frame {deck.position}"
        yield clock_time(ticks(deck.seconds)) + length
        if self._transport.held:
            yield "paused"
        if self._transport.rate != 1:
            yield f"{self._transport.rate:.0%} speed"
        if self._is_picking:
            yield "click an Entity"
        if deck.parted_at is not None:
            yield "no longer as recorded"
        if deck.recording.unrepeatable:
            yield f"cannot repeat: {deck.recording.unrepeatable}"

    def buttons_held(self) -> str:
        held = [name for name, value in ursina.held_keys.items() if value]
        return "  ".join(map(str, held)) or "–"

    def update(self) -> None:
        if not self._chosen or not self._is_picking:
            self._chosen = None
        self._card.visible = self._chosen is not None
        if self._chosen is not None:
            self._card.show_fields(self._chosen)
        colliding = ursina.scene.collidables if "colliders" in self.shown else ()
        self._wires.show(colliding, self._chosen)
        self._progress.visible = self._transport.is_catching_up
        if self._progress.visible:
            self._percent.text = f"Replaying the input: {self._share:.0%}"
            self._bar.repaint()
        super().update()

    def forget_the_scene(self) -> None:
        self._chosen = None

    @property
    def _is_picking(self) -> bool:
        return self._transport.held or "picking" in self.shown

    @property
    def _share(self) -> float:
        return self._deck.position / max(1, self._transport.goal)

    def _lay_out_progress(self) -> None:
        def draw_bar(width: float, height: float) -> Shape:
            done = rect(0, 0, width * self._share + 0.1, height, THEME.accent)
            return rect(0, 0, width, height, "#202638") + done

        self._length = clock_time(self._deck.recording.ticks)
        self._percent = Label("", 17, title=True)
        self._bar = Drawing(300, 8, draw_bar)
        way_out = Label("Shift+F5 starts fresh instead", 14, THEME.muted)
        card = Panel(Column(self._percent, self._bar, way_out, gap=8), (20, 16), width=340)
        self._progress = self.under.add(card)

    # Input.

    def _takes(self, event: Event) -> bool:
        match event:
            case Key("mouse1", "down") if self._is_picking:
                self._taken.add("mouse1")
                self._pick()
                return True
            case Touch(phase):
                return self._is_picking and phase == "down"
            case Key(name, "down") if name in KEYS and self._is_ours(name):
                self._taken.add(name)
                self.presses.append(Press(name, shift=_is_held("shift")))
                return True
            case Key(name, "up") if name in self._taken:
                self._taken.remove(name)
                self.presses.append(Press(name, down=False))
                return True
            case Key(name):
                return name in self._taken
            case Button(name):
                return name in KEYS and self._is_ours(name)
        return False

    def _is_ours(self, name: str) -> bool:
        if _is_held("control") or not self._deck.is_recording:
            return True
        strings = read_script(self._bench.runner.modules.script).strings
        words = (word for text in strings for word in (text, *text.split()))
        if name not in {named[1] for named in map(NAMED_KEY.fullmatch, words) if named}:
            return True
        self.say(f"{name.upper()} is the game's; Ctrl+{name.upper()} is the inspector's")
        return False

    def _pick(self) -> None:
        """Another click in the same place takes the one behind."""
        under = entities_under(*pixel) if (pixel := real_pointer_pixel()) else []
        ids = list(map(id, under))
        index = ids.index(id(self._chosen)) + 1 if id(self._chosen) in ids else 0
        self._chosen = under[index % len(under)] if under else None
        if self._chosen is not None:
            runner = self._bench.runner
            self._card.introduce(self._chosen, [runner.main, *runner.modules.by_name.values()])

    # Commands.

    def _toggle_hold(self) -> None:
        self._transport.held = not self._transport.held

    def _slow_down(self) -> None:
        self._transport.rate = slower(self._transport.rate)

    def _seconds_on(self, seconds: float) -> int:
        return self._deck.recording.position_at(self._deck.seconds + seconds)

    def _winding(self, to: Callable[[], int]) -> Callable[[], None]:
        def wind() -> None:
            if self._deck.is_recording and self._deck.recording.unrepeatable:
                self.say("so it cannot be wound")
                return
            self._transport.held = True
            self._bench.go_to(max(0, to()))

        return wind

    def _screenshot(self) -> None:
        self.tell(save_screenshot(self._deck.recording.game, self._storage))

    def _cover(self) -> None:
        """With the game's own `camera.ui`, which in a 2D game may be all that there is."""
        hidden = [self.root, *self._wires.nodes, ursina.window.editor_ui]
        self.tell(save_cover(cover_of(self._bench.runner.modules.script), without=hidden))

    def tell(self, news: object) -> None:
        print(news, file=sys.stderr)
        self.say(str(news), FILE_NEWS_SECONDS)


def _is_held(modifier: str) -> bool:
    return not devices().held.keys.isdisjoint((modifier, f"l{modifier}", f"r{modifier}"))
