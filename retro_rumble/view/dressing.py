"""What every stage is made of."""

import random
from dataclasses import dataclass, field, replace

from common.gfx import Burst, Joint, Lighting, Shape, shade
from common.sim import clamp
from retro_rumble.view.blocks import Blocks
from retro_rumble.view.palette import NIGHT

WALL = 4.0  # Its z. The fighters are at 0.
BREADTH = 48.0
NEAREST = -14.0
RECESSION = 0.04  # How much narrower things look for each unit that they are further away.
LIGHTING = Lighting(
    toward_sun=(0.2, 0.55, -0.8), sun="#9a9288", sky="#9a96b4", ground="#70608c", rim="#181030"
)
# From further to the side, or each shadow would hide behind its fighter.
WITH_SHADOWS = replace(
    LIGHTING, toward_sun=(0.5, 0.45, -0.74), sky="#b4b0cc", ground="#8c7ca8",
    soft_shadows=True, shadow_reach=18, dims_glow=0.6,
)  # fmt: skip


def layer(number: float) -> float:
    """The z of something painted on the wall, over all with a lower number."""
    return WALL - number * 0.01


@dataclass
class Dressing:
    """A stage as it is being built."""

    still: Blocks = field(default_factory=Blocks)
    lights: list[Shape] = field(default_factory=list)
    props: list[Joint] = field(default_factory=list)
    dice: random.Random = field(default_factory=lambda: random.Random(7))

    def prop(self, name: str, at: tuple[float, float, float], shape: Shape | Blocks) -> None:
        shape = shape.shape() if isinstance(shape, Blocks) else shape
        self.props.append(Joint(name, None, at, shape))

    def backdrop(self, top: str, low: str, foot: float = 0) -> None:
        """The wall, down to `foot`, below which the stage paints its own."""
        self.still.flat((0, (8 + foot) / 2, WALL), BREADTH, 8 - foot, top, low)
        self.still.flat((0, 19, WALL), BREADTH, 22, NIGHT, top)

    def stars(self, colors: tuple[str, ...], count: int, low: float = 0.5) -> None:
        """Some on the wall above `low`, and some in the sky that a tall window shows."""
        for n in range(count + 50):
            y = self.dice.uniform(low, 8) if n < count else self.dice.uniform(8, 24)
            size = self.dice.choice((0.05, 0.07, 0.11))
            at = (self.dice.uniform(-15, 15), y, layer(0.5))
            self.still.flat(at, size, size, self.dice.choice(colors))

    def floor(self, light: str, dark: str, line: str = "", size: float = 1.5) -> None:
        """Tiles that dim toward the viewer, with neon joints if there is a `line` colour."""
        columns = round(BREADTH / size / 2)
        for row in range(round((WALL - NEAREST) / size)):
            z = WALL - (row + 0.5) * size
            dim = clamp(z / NEAREST, 0, 1) ** 1.1
            colors = [shade(color, NIGHT, dim) for color in (light, dark, line or dark)]
            for column in range(-columns, columns):
                x = (column + 0.5) * size
                if abs(x) * narrowing(z) < BREADTH / 2 + size:
                    self.still.tile((x, 0, z), size, size, colors[(row + column) % 2])
            if line:
                self.still.tile((0, 0.004, z + size / 2), BREADTH, 0.11, colors[2])
        self.still.tile((0, 0, NEAREST - 18), BREADTH, 36, NIGHT)  # Only a tall window shows it.
        if line:
            for column in range(-columns, columns):
                at = column * size, 0.004, (WALL + NEAREST) / 2
                self.still.tile(at, 0.04, WALL - NEAREST, line, NIGHT)

    def sheen(self, x: float, width: float, color: str, length: float = 7) -> None:
        """The floor's reflection of something bright on the wall."""
        light = Blocks().flat((x, -length / 2), width, length, color, color[:7] + "00")
        self.lights.append(light.shape().as_light().rotated(x=90).moved(0, 0.02, WALL))


def narrowing(z: float) -> float:
    return (1 - RECESSION * z) / (1 - RECESSION * WALL)


def receding(shape: Shape) -> Shape:
    """The camera has no perspective, so the room is built with some, as a stage set is."""
    points = shape.points.copy()
    points[:, 0] *= (1 - RECESSION * points[:, 2]) / (1 - RECESSION * WALL)
    return replace(shape, points=points)


def motes(*colors: str, fall: float = -0.3) -> Burst:
    return Burst(colors, count=1, speed=0.4, size=0.09, life=4, gravity=fall, drag=0.4, light=True)
