"""How a CPU gets about a stage, and back to it."""

from neon_smash.rules import tuning
from neon_smash.rules.agility import can_drop, has_ground_below
from neon_smash.rules.attacks import SLOTS, Move
from neon_smash.rules.physics import platform_under, toward
from neon_smash.rules.world import NOTHING, Fighter, Platform, World

BRINK = 34  # A CPU stops this far from a drop.
ROOM_BEHIND = 190
JUMP_REACH = 270  # Upward, with both jumps.
ANOTHER_LEVEL = 70  # Up or down.

type Plan = tuple[int, str]  # A way to walk, and an action to press or "".


def is_adrift(world: World, me: Fighter) -> bool:
    return me.ground == NOTHING and not platform_under(world, me.x + me.vx * 4, me.y, 6)


def would_fall(world: World, me: Fighter, way: int) -> bool:
    ahead = me.x + way * BRINK + me.vx * (2 if me.ground != NOTHING else 7)
    floor = world.platforms[0]
    if abs(ahead - floor.x) < floor.half and me.y > floor.top(me.x) - 2:
        return False
    if way == toward(floor.x - me.x) and me.y > floor.y + 40 and me.air_jumps:
        return False  # A drop toward the middle, with a jump in hand.
    standing = me.ground != NOTHING or platform_under(world, me.x, me.y)
    return bool(standing) and not platform_under(world, ahead, me.y + 12)


def ends_over_ground(world: World, me: Fighter, move: Move, way: int) -> bool:
    if me.ground != NOTHING and not any(surge.vy > 0 for surge in move.surges):
        return True
    end = me.x + way * move.travel * 1.25 + me.vx * 10
    return platform_under(world, end, me.y + 12, 25) is not None


def recover(world: World, me: Fighter, *, is_alert: bool) -> Plan:
    def effort(platform: Platform) -> float:
        gap = max(0.0, abs(platform.x - me.x) - platform.half)
        return gap + 1.6 * max(0.0, platform.y - me.y)

    home = min(world.platforms, key=effort)
    way = toward(home.x - me.x)
    gap = abs(home.x - me.x) - home.half
    if home.solid and me.y < home.y and gap < tuning.TOEHOLD - 1:
        return -way, ""  # Out from under it first.
    sinking = me.vy < 0 and me.y < home.y + 25 + gap * 0.35
    if not sinking or not is_alert:
        return way, ""
    if me.air_jumps:
        return way, "jump"
    for slot, move in enumerate(me.character.moves):
        rises = any(surge.vy > 5 for surge in move.surges)
        helps = (rises and move.travel > 0) or (move.travel > 100 and me.y > home.y)
        if helps and move.trait != "plunge" and not me.cooldowns[slot]:
            return way, SLOTS[slot]
    return way, ""


def step_aside(world: World, me: Fighter, x: float) -> int:
    way = toward(me.x - x) or me.facing
    return way if platform_under(world, x + way * 110, me.y + 12) else -way


def go_to(world: World, me: Fighter, across: float, up: float, *, may_climb: bool = True) -> Plan:
    """To a place that is this far from it."""
    if up > ANOTHER_LEVEL and may_climb:
        return _climb(world, me, across, up)
    if up < -ANOTHER_LEVEL and me.ground != NOTHING:
        if world.contest.cpus_dodge and can_drop(world, me) and has_ground_below(world, me):
            return 0, "drop"
        ledge = world.platforms[me.ground]
        if abs(me.x + across - ledge.x) < ledge.half + 40:
            inward = toward(world.platforms[0].x - ledge.x, 60)
            return inward or toward(me.vx, 1) or toward(me.x - ledge.x) or me.facing, ""
    return toward(across, 30), ""


def _climb(world: World, me: Fighter, across: float, up: float) -> Plan:
    if me.ground != NOTHING and up > JUMP_REACH:
        steps = [step for step in world.platforms if 40 < step.y - me.y < JUMP_REACH]
        across = min((step.x - me.x for step in steps), key=abs, default=across)
    rising = me.ground == NOTHING and (me.vy > 1 or not me.air_jumps)
    return toward(across, 30), "jump" if abs(across) < 170 and not rising else ""


def may_dive(world: World, me: Fighter) -> bool:
    """Whether it is falling to a platform that it cannot miss."""
    is_falling = me.ground == NOTHING and me.vy <= 0
    return is_falling and platform_under(world, me.x + me.vx * 6, me.y, BRINK) is not None


def give_ground(world: World, me: Fighter, way: int) -> Plan:
    """Back off this way, but not to an edge, where one blow would be a knockout."""
    return (way if platform_under(world, me.x + way * ROOM_BEHIND, me.y + 12) else 0), ""
