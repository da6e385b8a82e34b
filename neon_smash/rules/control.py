"""What a fighter does with its buttons."""

from common.sim import Buttons, clamp
from neon_smash.rules import tuning
from neon_smash.rules.agility import dive, drop, work_dodge
from neon_smash.rules.attacks import SLOTS, Move
from neon_smash.rules.events import Attacked, Did, Event
from neon_smash.rules.roster import ENDLESS, Character
from neon_smash.rules.shield import work_shield
from neon_smash.rules.shots import throw
from neon_smash.rules.world import NOTHING, Fighter, World

COUNTER_MISSED = 2  # A counter that nothing hit ends this many frames before its answer.


def control(world: World, fighter: Fighter, buttons: Buttons, events: list[Event]) -> None:
    character = fighter.character
    _count_down(fighter)
    work_dodge(fighter, buttons, events)
    work_shield(fighter, "shield" in buttons.held and not fighter.dodge.left, events)
    free = not (fighter.stun or fighter.shield.broken or fighter.shield.held or fighter.dodge.left)
    if fighter.slot != NOTHING:
        _advance_move(fighter, character.moves[fighter.slot])
    if free and fighter.slot == NOTHING:
        if buttons.x:
            fighter.facing = 1 if buttons.x > 0 else -1
        if fighter.presses.waiting:
            _jump(fighter, character, events)
            drop(world, fighter, events)
            _begin_move(fighter, character)
    _steer(fighter, character, buttons.x if free else 0.0)
    if fighter.ground == NOTHING:
        if free and fighter.vy <= 0 and "drop" in buttons.held:
            dive(fighter, events)
        else:
            _fall(fighter, character)
    if fighter.slot != NOTHING:
        _play_move(world, fighter, character.moves[fighter.slot], events)
    fighter.presses.age()


def _count_down(fighter: Fighter) -> None:
    if any(fighter.cooldowns):
        fighter.cooldowns = [left - 1 if left else 0 for left in fighter.cooldowns]
    if fighter.stun:
        fighter.stun -= 1
    if fighter.safe:
        fighter.safe -= 1
    if fighter.cloud:
        fighter.cloud -= 1
    if fighter.coyote:
        fighter.coyote -= 1


def _jump(fighter: Fighter, character: Character, events: list[Event]) -> None:
    footing = fighter.ground != NOTHING or fighter.coyote > 0
    if not (footing or fighter.air_jumps) or not fighter.presses.take("jump"):
        return
    if not footing and fighter.air_jumps != ENDLESS:
        fighter.air_jumps -= 1
    fighter.vy = character.jump * (1 if footing else tuning.AIR_JUMP)
    fighter.coyote = 0
    fighter.launched = False
    events.append(Did(fighter.seat, "jump" if footing else "air_jump"))


def _begin_move(fighter: Fighter, character: Character) -> None:
    for slot, action in enumerate(SLOTS):
        if not fighter.cooldowns[slot] and fighter.presses.take(action):
            fighter.slot = slot
            fighter.frame = 0
            fighter.struck = []
            fighter.cooldowns[slot] = character.moves[slot].cooldown
            fighter.uses_in_a_row = fighter.uses_in_a_row + 1 if slot == fighter.last_slot else 1
            fighter.last_slot = slot
            return


def _steer(fighter: Fighter, character: Character, push: float) -> None:
    grounded = fighter.ground != NOTHING
    dodge = fighter.dodge
    if fighter.stun:
        fighter.vx *= 0.88 if grounded else tuning.LAUNCH_DRAG
    elif dodge.way and dodge.safe:
        fighter.vx = dodge.way * (tuning.ROLL_SPEED if grounded else tuning.AIR_DODGE_SPEED)
    elif dodge.left == 1 and grounded:
        fighter.vx = 0.0  # Or a roll to the brink would slide off it.
    else:
        share = tuning.ATTACK_WALK if grounded and fighter.slot != NOTHING else 1.0
        grip = tuning.GROUND_GRIP if grounded else tuning.AIR_GRIP
        fighter.vx += (push * character.speed * share - fighter.vx) * grip


def _fall(fighter: Fighter, character: Character) -> None:
    gravity = tuning.LAUNCH_GRAVITY if fighter.stun else tuning.GRAVITY * character.fall
    fighter.vy = max(-tuning.FASTEST_FALL * character.fall, fighter.vy - gravity)


def _advance_move(fighter: Fighter, move: Move) -> None:
    fighter.frame += 1
    if fighter.trait == "plunge" and fighter.ground != NOTHING:
        fighter.frame = max(fighter.frame, move.strikes[-1].startup)
    missed = move.trait == "counter" and fighter.frame == move.strikes[-1].startup - COUNTER_MISSED
    if missed or fighter.frame >= move.timing.total:
        fighter.slot = NOTHING


def _play_move(world: World, fighter: Fighter, move: Move, events: list[Event]) -> None:
    frame = fighter.frame
    if frame == move.timing.startup:
        events.append(Attacked(fighter.seat, fighter.slot))
        if move.trait == "cloud":
            fighter.cloud = tuning.CLOUD
    for surge in move.surges:
        if surge.startup <= frame < surge.startup + surge.active:
            fighter.vx, fighter.vy = surge.vx * fighter.facing, surge.vy
            fighter.launched = False
            fighter.coyote = 0
        elif frame == surge.startup + surge.active:
            fighter.vx, fighter.vy = clamp(fighter.vx, -4.0, 4.0), min(5.0, fighter.vy)
    for thrown in move.throws:
        if thrown.frame == frame:
            throw(world, fighter, thrown)
