"""Knockouts, respawns and the end of the match."""

from neon_smash.rules import tuning
from neon_smash.rules.events import Did, Event, KnockedOut
from neon_smash.rules.physics import CEILING
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.world import NOTHING, Fighter, Shield, World

RESPAWN_ALONG = 0.22  # Of the way from the wide platform's middle to its end.


def judge(world: World, events: list[Event]) -> None:
    fallen = [f for f in world.fighters if f.damage >= tuning.KO_DAMAGE or _is_off_screen(f)]
    fallen = [fighter for fighter in fallen if fighter.alive]
    if not fallen:
        return
    decided = any(not fighter.stocks for fighter in world.fighters)
    for fighter in fallen:
        events.append(KnockedOut(fighter.seat, fighter.x, fighter.y, _is_off_screen(fighter)))
        fighter.stocks -= not decided  # The winner cannot lose while the loser falls.
        fighter.dying, fighter.slot, fighter.ground = tuning.DYING, NOTHING, NOTHING
        fighter.shield, fighter.cloud, fighter.stun = Shield(), 0, 0
        if not _is_off_screen(fighter):
            fighter.vx, fighter.vy = fighter.vx * 0.4, 11.0
    if not any(fighter.stocks for fighter in world.fighters):
        for fighter in world.fighters:
            fighter.stocks = 1


def fall(world: World, fighter: Fighter, events: list[Event]) -> None:
    fighter.vy -= tuning.GRAVITY
    fighter.x, fighter.y = fighter.x + fighter.vx, fighter.y + fighter.vy
    fighter.dying -= 1
    if fighter.dying:
        return
    if not fighter.stocks:
        world.winner = 2 - fighter.seat
        return
    fighter.damage = fighter.vx = fighter.vy = 0.0
    fighter.hover, fighter.safe = tuning.RESPAWN_HOVER, tuning.RESPAWN_SAFETY
    fighter.facing, fighter.launched = 1 - 2 * fighter.seat, False
    fighter.cooldowns, fighter.air_jumps = [0, 0, 0, 0], ROSTER[fighter.kind].air_jumps
    _hold_over_the_stage(world, fighter)
    events.append(Did(fighter.seat, "respawn"))


def hover(world: World, fighter: Fighter) -> None:
    fighter.hover -= 1
    fighter.presses.age()
    _hold_over_the_stage(world, fighter)


def _hold_over_the_stage(world: World, fighter: Fighter) -> None:
    floor = world.platforms[0]
    fighter.x = floor.x - fighter.facing * floor.half * RESPAWN_ALONG
    fighter.y = min(CEILING, floor.top(fighter.x) + tuning.RESPAWN_HEIGHT)


def _is_off_screen(fighter: Fighter) -> bool:
    inside = tuning.BLAST_BOTTOM < fighter.y < tuning.BLAST_TOP
    return not inside or abs(fighter.x) > tuning.BLAST_SIDE
