"""A fight set up for one rule to be tried in."""

from common.sim import Buttons, Match, press
from rumble_row.game import GAME
from rumble_row.rules.cpu import attack_buttons
from rumble_row.rules.events import Hit
from rumble_row.rules.moves import AERIAL
from rumble_row.rules.reading import travel
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.step import new_world, step
from rumble_row.rules.world import Phase, State

NAMES = list(ROSTER)
ATTACKS = list(ROSTER["zippy"].moves)
IDLE = Buttons()


def hold(*actions):
    return press(hold=actions)


def ring(p1="hobo_king", p2="hobo_king", gap=None, **setup):
    """Mid-round. With a `gap`, that many metres lie between their bodies."""
    world = new_world(0, {"p1": p1, "p2": p2, **setup})
    world.enter(Phase.FIGHT)
    if gap is not None:
        half = (gap + ROSTER[p1].half_width + ROSTER[p2].half_width) / 2
        world.fighters[0].x, world.fighters[1].x = -half, half
    return world


def run(world, count, p1=IDLE, p2=IDLE):
    return [event for _ in range(count) for event in step(world, (p1, p2))]


def blows(events):
    return [event for event in events if isinstance(event, Hit)]


def throw(world, attack, p2=IDLE):
    """P1 attacks, until it connects or ends. An aerial attack is made on the way down."""
    attacker = world.fighters[0]
    if attack in AERIAL:
        startup = ROSTER[attacker.name].moves[attack].timing.startup
        attacker.state, attacker.y, attacker.vy = State.AIR, 0.6, (startup - 1) / 3
    events = run(world, 1, attack_buttons(attack), p2)
    assert attacker.attack == attack
    while attacker.state == State.ATTACK and not blows(events):
        events = run(world, 1, p2=p2)
    return next(iter(blows(events)), None)


def masher(attack):
    """Walks into range, and does nothing but one attack."""

    def buttons(world):
        me, foe = world.fighters
        toward, move = "right" if foe.x > me.x else "left", ROSTER[me.name].moves[attack]
        if attack in AERIAL:
            return attack_buttons(attack) if me.vy < 0 else hold("up", toward)
        in_range = abs(me.x - foe.x) - foe.character.half_width < move.reach + travel(attack, move)
        return attack_buttons(attack) if in_range else hold(toward)

    return buttons


def play(seed, first=None, **setup):
    match = Match(GAME, seed, setup, all_cpus=True)
    if first:
        match.cpus[0] = first
    while not match.outcome.over:
        match.advance()
    return match
