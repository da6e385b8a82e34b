"""Plays the winner's finisher: where each fighter is, and the props that are wheeled on."""

from common.sim import DT
from retro_rumble.rules import tuning
from retro_rumble.rules.world import World
from retro_rumble.view import art, poses
from retro_rumble.view.acts import LENGTH, Act, Moment, between
from retro_rumble.view.cast import CAST
from retro_rumble.view.pieces import Pieces


def show_time(world: World, fraction: float = 0.0) -> float:
    """Seconds since both fighters were on their marks."""
    age = world.phase_age + (tuning.FINISHER if world.phase == "ko" else 0)
    return (age + fraction - tuning.FINISHER_SETUP) * DT


def act_of(world: World, seat: int, fraction: float) -> Act:
    look = CAST[world.fighters[world.winner].key]
    time = show_time(world, fraction)
    won = seat == world.winner
    if time < 0:
        return Act(poses.bobbing(look.ready, time) if won else poses.dazed(time))
    if time >= LENGTH:
        return Act(poses.bobbing(look.victory, time), seen=won)
    winner, loser = look.finisher.acts(time)
    return winner if won else loser


class FinisherProps(Pieces):
    def arrange(self, world: World) -> None:
        time = show_time(world, self.session.fraction)
        if world.phase == "fight" or time < 0:
            return
        winner = world.fighters[world.winner]
        loser = world.rival_of(winner)
        finisher = CAST[winner.key].finisher
        spread = 11 * between(time, LENGTH, LENGTH + 1.2)
        self.put(art.rays(finisher.rays), winner.x, 1.7, across=spread, turn=time * 7, z=2.0)
        size = between(time, 0, 0.35) * (1 - between(time, LENGTH, LENGTH + 0.3))
        act = act_of(world, loser.seat, self.session.fraction)
        finisher.props(self, Moment(time, size, winner.facing, winner.x, loser.x, act))
