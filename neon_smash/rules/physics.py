"""Platforms, and how things land on them."""

from itertools import combinations

from common.sim import clamp
from neon_smash.rules import tuning
from neon_smash.rules.events import Did, Event
from neon_smash.rules.stages import STAGES, ledge_at
from neon_smash.rules.world import NOTHING, Fighter, Platform, Prop, Shot, World

CEILING = tuning.ARENA_HEIGHT - tuning.HEIGHT
SLACK = 0.01
PERSONAL_SPACE = 2 * tuning.HALF_WIDTH + 6
JOSTLE = 1.5


def toward(offset: float, slack: float = 0.0) -> int:
    """1 for right and -1 for left, or 0 within the slack."""
    if offset > slack:
        return 1
    return -1 if offset < -slack else 0


def move_platforms(world: World) -> None:
    stage = STAGES[world.stage]
    for index, platform in enumerate(world.platforms):
        if platform.moves:
            platform.last_x, platform.last_y = platform.x, platform.y
            platform.last_slope = platform.slope
            platform.x, platform.y, platform.slope = ledge_at(stage, index, world.tick)


def landing(world: World, x: float, y: float, to_x: float, to_y: float) -> int:
    """The first platform whose top a point goes down through on its way, if any."""
    first = NOTHING
    soonest = 2.0  # As a share of the way, which is never so much.
    for index, platform in enumerate(world.platforms):
        below = platform.y + platform.slope * (to_x - platform.x) - to_y
        if below < 0:
            continue
        above = y - platform.last_y - platform.last_slope * (x - platform.last_x)
        if above < -SLACK:
            continue
        share = above / (above + below) if above > 0 else 0.0
        reach = platform.half + tuning.TOEHOLD
        crossing = x + (to_x - x) * share
        over = abs(to_x - platform.x) <= reach or (share and abs(crossing - platform.x) <= reach)
        if over and share < soonest:
            first, soonest = index, share
    return first


def platform_under(world: World, x: float, y: float, margin: float = 0.0) -> Platform | None:
    """The highest one that something dropped from here would meet."""
    best = None
    for platform in world.platforms:
        over = abs(x - platform.x) <= platform.half - margin and platform.top(x) <= y + 2
        if over and (best is None or platform.y > best.y):
            best = platform
    return best


def ride(world: World, body: Fighter | Prop | Shot, *, keep_on: bool = False) -> None:
    """Carry what stands on a platform, and move it along. Off the end it is in the air."""
    platform = world.platforms[body.ground]
    along = body.x - platform.last_x + body.vx
    reach = platform.half + tuning.TOEHOLD
    if abs(along) > reach:
        if keep_on:
            along = clamp(along, -reach, reach)
        else:
            body.ground = NOTHING
    body.x, body.y = platform.x + along, platform.y + platform.slope * along


def jostle(world: World) -> None:
    """Those who stand in one place are eased apart, though never off an edge. A roll slips past."""
    pushes: dict[int, float] = {}
    for one, two in combinations(world.fighters, 2):
        gap = two.x - one.x
        touch = one.ground == two.ground != NOTHING and 0 < abs(gap) < PERSONAL_SPACE
        if touch and not (one.dodge.safe or two.dodge.safe):
            pushes[one.seat] = pushes.get(one.seat, 0) - JOSTLE * toward(gap)
            pushes[two.seat] = pushes.get(two.seat, 0) + JOSTLE * toward(gap)
    for seat, push in pushes.items():
        fighter = world.fighters[seat]
        platform = world.platforms[fighter.ground]
        x = fighter.x + push
        if abs(x - platform.x) < platform.half:
            fighter.x, fighter.y = x, platform.top(x)


def move_fighter(world: World, fighter: Fighter, events: list[Event]) -> None:
    if fighter.ground != NOTHING and fighter.vy <= 0:
        fighter.vy = 0.0
        is_busy = fighter.slot != NOTHING or fighter.shield.held or fighter.dodge.left > 0
        ride(world, fighter, keep_on=is_busy)
        fighter.coyote = 0 if fighter.stun else tuning.COYOTE + 1
        return
    x, y = fighter.x, fighter.y
    if fighter.ground != NOTHING:
        y = world.platforms[fighter.ground].top(x) + 1  # Clear of a platform that is rising.
    fighter.x, fighter.y = x + fighter.vx, y + fighter.vy
    fighter.ground = landing(world, x, y, fighter.x, fighter.y)
    if fighter.ground != NOTHING:
        if fighter.vy < -4:
            events.append(Did(fighter.seat, "land"))
        fighter.y, fighter.vy = world.platforms[fighter.ground].top(fighter.x), 0.0
        fighter.air_jumps = fighter.character.air_jumps
        fighter.launched = False
    elif world.platforms[0].solid:
        _keep_out_of(world.platforms[0], fighter, x)
    if fighter.vy <= 0:
        fighter.launched = False
    elif not fighter.launched and fighter.y > CEILING:
        fighter.y, fighter.vy = max(CEILING, min(y, fighter.y)), 0.0


def _keep_out_of(slab: Platform, fighter: Fighter, from_x: float) -> None:
    reach = slab.half + tuning.TOEHOLD
    under = slab.y - tuning.SLAB_DEPTH - tuning.HEIGHT
    if abs(fighter.x - slab.x) >= reach or not under < fighter.y < slab.y:
        return
    if abs(from_x - slab.x) >= reach:
        fighter.x, fighter.vx = slab.x + (reach if from_x > slab.x else -reach), 0.0
    else:
        fighter.y, fighter.vy = under, 0.0
