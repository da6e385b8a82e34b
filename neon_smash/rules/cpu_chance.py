"""Which of a CPU's moves are worth starting at one moment."""

import math
from dataclasses import dataclass

from neon_smash.rules.cpu_dangers import Danger
from neon_smash.rules.cpu_footwork import ends_over_ground
from neon_smash.rules.cpu_moves import KnownMove, Target
from neon_smash.rules.cpu_watch import Watch
from neon_smash.rules.physics import toward
from neon_smash.rules.world import Fighter, World


@dataclass(slots=True)
class Chance:
    world: World
    me: Fighter
    target: Target
    dangers: list[Danger]
    watch: Watch

    @property
    def way(self) -> int:
        return toward(self.target.across) or self.me.facing

    def is_in_time(self, known: KnownMove, takes: float) -> bool:
        """It is over before each danger comes, or stops that danger by landing first."""
        return all(
            known.total < danger.due or (danger.can_be_stopped and takes < danger.due)
            for danger in self.dangers
        )

    def openings(self, moves: list[KnownMove]) -> list[tuple[KnownMove, float]]:
        """Those that would land, each with the ticks that it takes to."""
        if self.watch.would_counter:
            return []
        me, way = self.me, self.way
        safe_for = self.watch.seen.safe - self.watch.age
        ready = [known for known in moves if me.cooldowns[known.slot] <= 1]
        timed = [(known, known.takes(me, self.target, way)) for known in ready]
        return [
            (known, takes)
            for known, takes in timed
            if safe_for < takes < math.inf
            and self.is_in_time(known, takes)
            and ends_over_ground(self.world, me, known.move, way)
        ]
