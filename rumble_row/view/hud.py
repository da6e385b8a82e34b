"""Over the fight: health, the clock, round markers, the calls, combos and the training read-out."""

from common import Session
from common.gfx import Shape, ease, fade, gradient, join, polygon, strip
from common.hud import Box, Column, Drawing, Hint, Hud, Label, Panel, PauseButton, Row, Size, Widget
from common.sim import ticks
from rumble_row.rules import tuning
from rumble_row.rules.training import ORDERS
from rumble_row.rules.world import Fighter, Phase, Struck, Swung, Training, World
from rumble_row.view.models import LOOKS
from rumble_row.view.widgets import GOLD, INK, SEAT_COLORS, HealthBar, RoundMarkers, slanted

CLOCK_WIDTH, TOP_HEIGHT, WIDEST = 88, 84, 1400
CALL_LIFT = 170  # Empty room under a call, which keeps it off the fighters' faces.
HURRY = 10  # Seconds.
CALL_COLORS = {"FIGHT!": GOLD, "KO!": "#ff5468", "TIME!": "#7fd8ff"}
VERDICT_AFTER = ticks(seconds=1.6)
SHOUT_SECONDS = 1.1
DUMMY_HINT = "{Tab|next_dummy} or {Back|pad:next_dummy} changes it"


class Side(Widget):
    """One player's name, health, points and round markers. P2's mirrors P1's."""

    def __init__(self, seat: int, fighter: Fighter) -> None:
        self.seat, name = seat, fighter.profile.name
        self.bar = HealthBar(seat, fighter.health / fighter.profile.health)
        self.name = Label(
            f"P{seat + 1}  {name}", 21, title=True, shrink=True, align="end" if seat else "start"
        )
        self.points = Label("", 17, "#ffffff", title=True, align="start" if seat else "end")
        self.markers = RoundMarkers(seat, tuning.ROUNDS_TO_WIN)
        super().__init__(self.bar, self.name, self.points, self.markers)

    def arrange(self, box: Box) -> None:
        def put(widget: Widget, outer: float, y: float, width: float, height: float) -> None:
            x = box.width - outer - width if self.seat else outer
            widget.place(Box(box.x + x, box.y + y, width, height))

        put(self.name, 2, 0, box.width - 4, 28)
        put(self.bar, 0, 28, box.width, 30)
        put(self.points, box.width - 52, 62, 40, 22)
        put(self.markers, box.width - 102, 63, 44, 20)

    def paint(self, width: float, height: float) -> Shape:
        plate = slanted(0, -2, 116, 26, INK + "e0", -0.35)
        return plate if self.seat else plate.scaled(-1, 1).moved(width)


class Clock(Widget):
    def __init__(self) -> None:
        self.seconds = Label("", 42, title=True, align="centre", shrink=True)
        self.round = Label("", 14, GOLD, title=True, align="centre")
        super().__init__(self.seconds, self.round)

    def arrange(self, box: Box) -> None:
        self.seconds.place(Box(box.x + 8, box.y + 4, box.width - 16, 54))
        self.round.place(Box(box.x, box.y + 56, box.width, 20))

    def paint(self, width: float, height: float) -> Shape:
        def plate(inset: float) -> list[tuple[float, float]]:
            left, right, top = inset, width - inset, height - inset
            return [
                (left + 12, inset),
                (right - 12, inset),
                (right, 14),
                (right, top),
                (left, top),
                (left, 14),
            ]

        rim = polygon(plate(0), gradient((0, 0), (width, 0), *SEAT_COLORS))
        return rim + polygon(plate(2), gradient((0, 0), (0, height), INK, "#241c50"))


class TopBar(Widget):
    def __init__(self, world: World) -> None:
        self.sides = [Side(seat, f) for seat, f in enumerate(world.fighters)]
        self.clock = Clock()
        super().__init__(*self.sides, self.clock)

    def measure(self, width: float) -> Size:
        return min(width, WIDEST), TOP_HEIGHT

    def arrange(self, box: Box) -> None:
        width = (box.width - CLOCK_WIDTH) / 2 - 6
        self.sides[0].place(Box(box.x, box.y, width, box.height))
        self.sides[1].place(Box(box.x + box.width - width, box.y, width, box.height))
        self.clock.place(Box(box.x + width + 6, box.y, CLOCK_WIDTH, box.height))


class Call(Widget):
    """Large words on a dark streak across the middle of the screen."""

    def __init__(self) -> None:
        self.label = Label("", 92, title=True, align="centre", shrink=True)
        super().__init__(self.label)

    def measure(self, width: float) -> Size:
        return min(width, self.label.measure(width - 40)[0] + 200), 124

    def arrange(self, box: Box) -> None:
        self.label.place(box.inset(20, 0))

    def paint(self, width: float, height: float) -> Shape:
        def streak(y: float, tall: float, color: str) -> Shape:
            columns = [[(width * at, y), (width * at, y + tall)] for at in (0, 0.25, 0.75, 1)]
            return strip(columns, [fade(color, 0), color, color, fade(color, 0)])

        return (
            streak(10, height - 20, INK + "c0") + streak(8, 2, GOLD) + streak(height - 10, 2, GOLD)
        )

    def pop(self, age: float, left: float) -> None:
        """Both are ticks. It slams in from larger, and fades at the end."""
        box, size = self.label.box, 1 + 0.5 * (1 - ease(age / 7))
        self.label.node.set_scale(size)
        self.label.node.set_pos(20 + box.width * (1 - size) / 2, box.height * (1 - size) / 2, 0)
        self.node.set_alpha_scale(ease(min(age + 2, left) / 6))


def call_of(world: World) -> tuple[str, int]:
    """The words in the middle of the screen, and the tick of the phase at which they go."""
    match world.phase:
        case Phase.CALL:
            return f"ROUND {world.round}", tuning.ROUND_CALL + 3
        case Phase.FIGHT:
            return "FIGHT!", tuning.FIGHT_CALL
        case Phase.KO:
            return "KO!", VERDICT_AFTER
        case Phase.TIME:
            return "TIME!", VERDICT_AFTER
    return "", 0


class MatchHud(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self.top = self.add(TopBar(session.world), "top", (20, 12))
        self.pause = self.add(PauseButton(session), "bottom-right", (14, 14))
        self.call = Call()
        self.add(Column(self.call, Drawing(0, CALL_LIFT, lambda *_: join(())), align="centre"))
        self.update()

    def update(self) -> None:
        world, clock = self.session.world, self.top.clock
        for seat, (side, fighter) in enumerate(zip(self.top.sides, world.fighters, strict=True)):
            side.bar.value = fighter.health / fighter.profile.health
            side.points.text = str(fighter.points)
            side.markers.show(world.wins(seat))
        seconds = world.seconds_left
        clock.seconds.text = "--" if world.training else str(seconds)
        clock.seconds.color = "#ff6b6b" if seconds <= HURRY else self.theme.text
        clock.round.text = "TRAINING" if world.training else f"ROUND {world.round}"
        self.pause.visible = world.phase != Phase.OVER
        words, goes = call_of(world)
        self.call.visible = world.phase_frame < goes
        if self.call.visible:
            self.call.label.text = words
            self.call.label.color = CALL_COLORS.get(words, self.theme.text)
        super().update()
        if self.call.visible:
            age = world.phase_frame + self.session.fraction
            self.call.pop(age, goes - age)


class Shouts(Hud):
    """Under each health bar: the name of a special, and the length of a combo."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme)
        self.session = session
        self._until: dict[Widget, float] = {}
        self.specials, self.combos = [], []
        self.hits = [Label("2 HITS", 30, GOLD, title=True) for _ in SEAT_COLORS]
        for seat, fighter in enumerate(session.world.fighters):
            corner = "top-right" if seat else "top-left"
            special = Label(fighter.profile.special, 20, LOOKS[fighter.name].color, title=True)
            self.specials.append(self.add(Panel(special, (12, 4), radius=8), corner, (20, 102)))
            self.combos.append(
                self.add(Panel(self.hits[seat], (12, 2), radius=8), corner, (20, 142))
            )
        for widget in (*self.specials, *self.combos):
            self._until[widget] = 0.0
        self.update()

    def on_event(self, event: object) -> None:
        match event:
            case Swung(seat, "special"):
                self._until[self.specials[seat]] = self.session.time + SHOUT_SECONDS
            case Struck(seat, blocked=False) if (
                hits := self.session.world.fighters[1 - seat].combo
            ) > 1:
                self.hits[seat].text = f"{hits} HITS"
                self._until[self.combos[seat]] = self.session.time + SHOUT_SECONDS

    def update(self) -> None:
        for widget, until in self._until.items():
            widget.visible = self.session.time < until
            if widget.visible:
                widget.node.set_alpha_scale(ease((until - self.session.time) / 0.2))
        super().update()


class TrainingHud(Hud):
    def __init__(self, session: Session[World], training: Training) -> None:
        super().__init__(session.theme)
        self.training = training
        self.damage, self.combo, self.advantage = (
            Label("", 16, title=True, lead=lead) for lead in ("Damage", "Combo", "Frame advantage")
        )
        self.orders = Hint(session, "", 14, session.theme.muted, align="centre")
        figures = Row(self.damage, self.combo, self.advantage, gap=12, align="centre")
        self.add(Panel(Column(figures, self.orders, gap=2), (14, 6)), "bottom", (60, 12))
        self.update()

    def update(self) -> None:
        training = self.training
        advantage = "--" if training.advantage is None else f"{training.advantage:+}"
        self.damage.text = f"Damage {training.damage:g}"
        self.combo.text = f"Combo {training.combo} ({training.combo_damage:g})"
        self.advantage.text = f"Frame advantage {advantage}"
        self.orders.template = f"The dummy {ORDERS[training.dummy]} · {DUMMY_HINT}"
        super().update()
