"""A circuit board seen from among its parts, with data running along the traces."""

from common.gfx import Pose, join
from common.sim import clamp
from retro_rumble.rules.world import World
from retro_rumble.view.blocks import Blocks, disc, lettering, neon
from retro_rumble.view.dressing import WALL, Dressing, layer, motes
from retro_rumble.view.look import StageLook
from retro_rumble.view.palette import CYAN, GREEN, RED, WHITE, YELLOW

CHIP_Y, CHIP = 3.1, 3.3
TRACE, GOLD, PLASTIC = "#12b4c0", "#d8b048", "#0a1620"
# From the chip's side: the height that it leaves at, where it turns, its next height, and its end.
TRACES = (
    (4.3, 2.6, 5.5, 13.0), (3.8, 3.2, 4.9, 6.0), (3.3, 3.8, 4.3, 5.2),
    (2.8, 4.6, 2.8, 6.4), (2.3, 3.4, 1.7, 10.5), (1.8, 2.7, 0.6, 15.0),
)  # fmt: skip
FAN_BLADES = 7


def _dress(board: Dressing) -> None:
    board.backdrop("#021620", "#053a44")
    board.floor("#06303c", "#052632", "#0e93a4")
    board.stars((CYAN, "#0e6a78", GREEN), count=130)
    for side in (-1, 1):
        _faint_traces(board, side)
        for n, trace in enumerate(TRACES):
            _trace(board, side, *trace)
            packet = Blocks().flat((0, 0), 0.2, 0.2, WHITE)
            board.prop(f"packet{side}.{n}", (0, 0, layer(8)), packet)
        _fan(board, side)
        for x, height in ((4.9, 1.3), (5.8, 0.9), (10.6, 1.9), (11.7, 1.2)):
            _capacitor(board.still, side * x, height)
    _chip(board)


def _trace(board: Dressing, side: int, y: float, turn: float, next_y: float, end: float) -> None:
    runs = (CHIP / 2, turn, y, y), (turn, turn, y, next_y), (turn, end, next_y, next_y)
    for left, right, low, high in runs:
        at = (side * (left + right) / 2, (low + high) / 2)
        size = right - left + 0.07, abs(high - low) + 0.07
        board.still.flat((*at, layer(2)), size[0] + 0.14, size[1] + 0.14, "#075866")
        board.still.flat((*at, layer(3)), *size, CYAN)
    board.still.sprite(disc(3, ".##"), CYAN, (side * (end + 0.15), next_y, layer(4)), 0.07)


def _faint_traces(board: Dressing, side: int) -> None:
    for _ in range(26):
        x, y = side * board.dice.uniform(2, 17), board.dice.uniform(0.4, 9)
        run, rise = board.dice.uniform(0.8, 2.4), board.dice.uniform(0.4, 1.2)
        board.still.flat((x, y, layer(1)), run, 0.05, "#0a4e5a")
        board.still.flat((x + run / 2, y + rise / 2, layer(1)), 0.05, rise, "#0a4e5a")
        board.still.flat((x - run / 2, y, layer(1.5)), 0.16, 0.16, "#0e7480")


def _chip(board: Dressing) -> None:
    room = board.still
    for n in range(8):
        along = (n - 3.5) * 0.38
        room.flat((along, CHIP_Y, layer(5)), 0.17, CHIP + 0.6, GOLD)
        room.flat((0, CHIP_Y + along, layer(5)), CHIP + 0.6, 0.17, GOLD)
        room.flat((along, 0.6, layer(2)), 0.06, 1.2, TRACE)
    room.box((0, CHIP_Y, WALL - 0.2), (CHIP, CHIP, 0.4), "#16303e", PLASTIC, glow=0.6)
    room.frame((0, CHIP_Y, 3.59), 2.9, 2.9, 0.06, TRACE)
    room.flat((0, CHIP_Y, 3.58), 2.1, 2.1, "#0c8ca8", "#064a68")
    room.frame((0, CHIP_Y, 3.57), 2.2, 2.2, 0.1, CYAN)
    room.sprite(lettering("CPU"), WHITE, (0.03, CHIP_Y + 0.42, 3.56), 0.07)
    gauge = Blocks().flat((0, 0), 0.24, 0.5, GREEN, CYAN)
    for n in range(5):
        board.prop(f"load{n}", ((n - 2) * 0.34, CHIP_Y - 0.42, 3.5), gauge)
    board.lights.append(neon((0, CHIP_Y, 3.5), CYAN + "68", spread=2.0, around=(2.2, 2.2)))
    board.sheen(0, 3.4, CYAN + "48", length=9)


def _fan(board: Dressing, side: int) -> None:
    room = board.still
    x, y = side * 8.1, 3.55
    room.box((x, y, WALL - 0.15), (2.4, 2.4, 0.3), "#173644", PLASTIC, glow=0.5)
    rim = RED if side < 0 else GREEN
    room.sprite(disc(11, "oooooooo#"), {"o": "#020a10", "#": rim}, (x, y, 3.68), 0.1)
    blade = Blocks().flat((0, 0.38), 0.16, 0.5, "#2a7c90").flat((0, 0.74), 0.36, 0.36, "#2a7c90")
    blades = join(blade.shape().turned(n * 360 / FAN_BLADES) for n in range(FAN_BLADES))
    blades += Blocks().sprite(disc(3, "#"), rim, (0, 0, -0.01), 0.09).shape()
    board.prop(f"fan{side}", (x * 1.016, y, 3.55), blades)
    board.lights.append(neon((x, y, 3.5), rim + "40", spread=2.0))
    room.box((x, 0.4, 3.3), (2.9, 0.8, 0.3), "#0c6a48", "#06382a")
    for n in range(5):
        room.flat((x + (n - 2) * 0.54, 0.45, 3.14), 0.4, 0.42, PLASTIC)
        room.flat((x + (n - 2) * 0.54, 0.08, 3.14), 0.4, 0.1, GOLD)
    board.sheen(x, 2.2, rim + "20")


def _capacitor(room: Blocks, x: float, height: float) -> None:
    room.box((x, height / 2, 2.9), (0.66, height, 0.66), "#1c58a8", "#0a1c48")
    room.box((x, height + 0.04, 2.9), (0.58, 0.1, 0.58), "#a8c8d8")
    room.flat((x - 0.16, height / 2, 2.56), 0.12, height, YELLOW, "#584810")


def _motion(time: float, world: World) -> Pose:
    pose = {f"fan{side}": time * 110 * side for side in (-1, 1)}
    pose |= {f"load{n}.grow": -1 for n in range(5) if n > time * 2.5 % 5}
    for side in (-1, 1):
        for n, (y, turn, next_y, end) in enumerate(TRACES):
            first, rise = turn - CHIP / 2, abs(next_y - y)
            gone = (time * 3.5 + n * 2.3 + side) % (end - CHIP / 2 + rise)
            climbed = clamp(gone - first, 0, rise)
            pose[f"packet{side}.{n}.x"] = side * (CHIP / 2 + gone - climbed)
            pose[f"packet{side}.{n}.y"] = y + (climbed if next_y > y else -climbed)
    return pose


LOOK = StageLook(color=CYAN, dress=_dress, motion=_motion, mote=motes(CYAN, GREEN))
