"""What the floor says is coming: rings, lanes, flares, shockwaves, and a shield's side."""

from math import cos, hypot, pi, sin, tau

from blade_rush.rules import tuning
from blade_rush.rules.roster import ATTACKS
from blade_rush.rules.world import Enemy, Place, Shockwave, World
from blade_rush.view.palette import Rgb
from blade_rush.view.stamps import FLOOR, Stamps, floor_rings
from common.gfx import Shape, block, polygon, rings, strip
from common.sim import DT

PULSES = 2.8  # A second.
LANE_EDGE = 0.07
CHEVRONS_APART = 1.5
CRESTS = 56  # In a shockwave's circle.
RED, GOLD = (1.0, 0.4, 0.36), (1.0, 0.76, 0.18)


def art() -> dict[str, Shape]:
    limit = (0.91, "#ff2a3c00"), (0.975, "#ff4450"), (1.01, "#ff2a3c00")
    guard = (0.8, "#8fb4ff00"), (0.96, "#a8c8ffb0"), (1, "#8fb4ff00")
    arc = -tuning.SHIELD_HALF_ARC, tuning.SHIELD_HALF_ARC
    heights = 0, 0.1, 0.2, tuning.SHOCKWAVE_HEIGHT + 0.1
    wall = strip(
        [[(-0.5, y), (0.5, y)] for y in heights], ["#fff0c8", "#ffb040", "#ff5a26d0", "#ff5a2600"]
    )
    wake = strip([[(-0.5, y), (0.5, y)] for y in (0, 0.6)], ["#ff7630c0", "#ff5a2600"])
    return {
        "swell": floor_rings((0.72, "#ff2a3c00"), (0.97, "#ff2a3c88"), (1, "#ff6a50d0"), sides=20),
        "limit": floor_rings(*limit, sides=28),
        "lane": block(0, -1, 1, 2, "#ff2a3c34").rotated(x=90),
        "chevron": polygon([(0.3, 0), (-0.1, 0.5), (0.08, 0), (-0.1, -0.5)], "#ff6a50").rotated(
            x=90
        ),
        "guard": rings(guard, sides=10, span=arc).rotated(x=90),
        "crest": wake.rotated(x=90) + wall,
    }


def art_on_top() -> dict[str, Shape]:
    return {
        "limit": floor_rings((0.96, "#ff7868b0"), (0.99, "#ff7868b0"), sides=28),
        "now": floor_rings((0.962, "#ffa818"), (0.992, "#ffd040"), sides=28),
        "edge": block(0, -0.5, 1, 1, "#ffffff").rotated(x=90),
    }


def mark_windup(enemy: Enemy, feet: Place, among: Stamps, on_top: Stamps) -> None:
    attack = ATTACKS[enemy.attack]
    share = enemy.elapsed / enemy.length
    if attack.aim == "lane":
        _lane(enemy, feet, share, among, on_top)
        return
    centre = (enemy.spot_x, FLOOR, enemy.spot_z) if attack.aim else feet
    _ring(centre, attack.radius, enemy.elapsed, share, among, on_top, is_gold=enemy.is_committed)


def mark_hazards(world: World, among: Stamps, on_top: Stamps) -> None:
    for flare in world.flares:
        if flare.age >= 0:
            centre, share = (flare.x, FLOOR, flare.z), flare.age / tuning.FLARE_WARNING
            _ring(centre, tuning.FLARE_RADIUS, flare.age, share, among, on_top, is_gold=False)
    for wave in world.shockwaves:
        _shockwave(wave, among)


def _ring(
    centre: Place, radius: float, age: float, share: float, among: Stamps, on_top: Stamps,
    *, is_gold: bool,
) -> None:  # fmt: skip
    pulse = cos(age * DT * PULSES * tau)
    size, alpha = radius * (1.02 + 0.02 * pulse), 0.8 + 0.2 * pulse
    among.add("limit", centre, size, alpha)
    on_top.add("now" if is_gold else "limit", centre, size, alpha)
    among.add("swell", centre, radius * (0.25 + 0.75 * share), alpha=0.5 + 0.5 * share)


def _lane(enemy: Enemy, feet: Place, share: float, among: Stamps, on_top: Stamps) -> None:
    """Its chevrons reach the far end as the attack comes. It stops at the arena's edge."""
    attack, way = ATTACKS[enemy.attack], enemy.facing
    x, y, z = feet
    across, deep = cos(way), sin(way)
    outward = x * across + z * deep
    to_the_edge = max(0.0, outward**2 + tuning.ARENA_RADIUS**2 - x * x - z * z) ** 0.5 - outward
    length = max(0.1, min(attack.length + attack.radius, to_the_edge))
    among.add("lane", feet, attack.radius, heading=way, stretch=length / attack.radius)
    color = GOLD if enemy.is_committed else RED
    for aside in (attack.radius, -attack.radius):
        start = x - deep * aside, y, z + across * aside
        _edge(start, way, length, color, on_top)
    _edge(
        (start[0] + across * length, y, start[2] + deep * length),
        way + pi / 2,
        2 * attack.radius,
        color,
        on_top,
    )
    for step in range(1, int(length * share / CHEVRONS_APART) + 1):
        ahead = step * CHEVRONS_APART
        among.add("chevron", (x + across * ahead, y, z + deep * ahead), attack.radius, heading=way)


def _edge(start: Place, way: float, length: float, color: Rgb, on_top: Stamps) -> None:
    on_top.add("edge", start, LANE_EDGE, 0.85, heading=way, stretch=length / LANE_EDGE, color=color)


def _shockwave(wave: Shockwave, among: Stamps) -> None:
    chord = wave.radius * tau / CRESTS
    for index in range(CRESTS):
        angle = index * tau / CRESTS
        x, z = wave.x + cos(angle) * wave.radius, wave.z + sin(angle) * wave.radius
        if hypot(x, z) < tuning.ARENA_RADIUS:
            among.add("crest", (x, FLOOR, z), heading=angle + pi / 2, stretch=chord)
