"""Knockouts and respawns."""

from neon_smash.rules import tuning
from neon_smash.rules.events import Did, Event, KnockedOut
from neon_smash.rules.physics import CEILING
from neon_smash.rules.stalemate import put_off_stalemate
from neon_smash.rules.verdict import is_decided
from neon_smash.rules.world import NOTHING, Dodge, Fighter, Shield, World

RESPAWN_ALONG = (0.22, 0.22, 0.45, 0.45)  # Of the way from the wide platform's middle to its end.


def judge(world: World, events: list[Event]) -> None:
    fallen = [fighter for fighter in world.fighters if _is_beaten(fighter) and fighter.alive]
    if not fallen:
        return
    put_off_stalemate(world, *(fighter.seat for fighter in fallen), wait=tuning.CROWD_RESPITE)
    counts = not (is_decided(world) or world.contest.training)  # A winner can no longer lose.
    for fighter in fallen:
        off_screen = _is_off_screen(fighter)
        events.append(KnockedOut(fighter.seat, fighter.x, fighter.y, off_screen, counts))
        if counts:
            fighter.stocks -= 1
        fighter.dying = tuning.DYING
        fighter.slot = fighter.ground = NOTHING
        fighter.cloud = fighter.stun = 0
        fighter.shield = Shield()
        fighter.dodge = Dodge()
        if not off_screen:
            fighter.vx, fighter.vy = fighter.vx * 0.4, 11.0
    if not any(fighter.stocks for fighter in world.fighters):
        for fighter in fallen:
            fighter.stocks = 1


def fall(world: World, fighter: Fighter, events: list[Event]) -> None:
    fighter.vy -= tuning.GRAVITY
    fighter.x, fighter.y = fighter.x + fighter.vx, fighter.y + fighter.vy
    fighter.dying -= 1
    if fighter.dying or not fighter.stocks:
        return
    fighter.damage = fighter.vx = fighter.vy = 0.0
    fighter.hover = tuning.RESPAWN_HOVER
    fighter.safe = tuning.RESPAWN_SAFETY
    fighter.facing = tuning.FACINGS[fighter.seat]
    fighter.launched = False
    fighter.cooldowns = [0, 0, 0, 0]
    fighter.air_jumps = fighter.character.air_jumps
    _hold_over_the_stage(world, fighter)
    events.append(Did(fighter.seat, "respawn"))


def hover(world: World, fighter: Fighter) -> None:
    fighter.hover -= 1
    fighter.presses.age()
    _hold_over_the_stage(world, fighter)


def _hold_over_the_stage(world: World, fighter: Fighter) -> None:
    floor = world.platforms[0]
    fighter.x = floor.x - fighter.facing * floor.half * RESPAWN_ALONG[fighter.seat]
    fighter.y = min(CEILING, floor.top(fighter.x) + tuning.RESPAWN_HEIGHT)


def _is_beaten(fighter: Fighter) -> bool:
    return fighter.damage >= tuning.KO_DAMAGE or _is_off_screen(fighter)


def _is_off_screen(fighter: Fighter) -> bool:
    inside = tuning.BLAST_BOTTOM < fighter.y < tuning.BLAST_TOP
    return not inside or abs(fighter.x) > tuning.BLAST_SIDE
