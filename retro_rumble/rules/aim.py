"""Whether a CPU's move would land, on a rival who goes on as it was seen to."""

from dataclasses import dataclass

from common.sim import DT
from retro_rumble.rules import tuning
from retro_rumble.rules.moves import BASIC_SLOT, Move
from retro_rumble.rules.roster import Character
from retro_rumble.rules.shot_kinds import SHOTS
from retro_rumble.rules.sight import SLIDE, Sight, jab_reach, reach_of
from retro_rumble.rules.world import Fighter

JAB_BELOW, JAB_ABOVE = 1.4, 1.9  # The differences in height within which a jab hits.
SHOT_HEIGHT = 1.1  # The same, for anything else that goes straight.
RUN_UP = 2  # Ticks that a fighter loses in getting up to speed.
OWN_SLIDE = 4  # Ticks of its own speed that it counts on carrying into a jab.
HALF_A_SWAY = 1.0
SWAY_ROOM = 0.8  # For a sway that comes further in than the last.


@dataclass(slots=True)
class Aim:
    """Each `ahead` is in ticks from now."""

    me: Fighter
    rival: Character
    seen: Sight
    late: int  # Ticks of play since then.
    expects_a_rush: bool
    expects_a_hop: bool
    expects_a_special: bool
    nearest: float | None = None  # The least gap to which a rival who sways has lately come.

    @property
    def rivals_wait(self) -> int:
        """Ticks until the rival can act."""
        return self.seen.busy - self.late

    def gap(self, ahead: float = 0) -> float:
        seen, later = self.seen, self.late + ahead
        away = seen.x_at(later) - self.me.x
        walks_through = away * (seen.x - self.me.x) < 0 and seen.grounded and not seen.busy
        gap = 0 if walks_through else abs(away)
        if self.expects_a_rush and seen.busy:
            gap -= max(0, later - seen.busy - RUN_UP) * self.rival.speed * DT
        return max(gap, tuning.ELBOW_ROOM)

    def height(self, ahead: float) -> float:
        return self.seen.y_at(self.late + ahead, self.rival.jump if self.expects_a_hop else 0)

    def jab_lands(self) -> bool:
        me, seen = self.me, self.seen
        jab = me.character.moves[BASIC_SLOT]
        ahead = jab.timing.startup
        slide = me.vx * OWN_SLIDE * DT * (1 if seen.x > me.x else -1)
        if me.cooldowns[BASIC_SLOT] or self.gap(ahead) - slide > reach_of(jab):
            return False
        own_height = max(0.0, me.y + me.vy * ahead * DT)
        heights = self.height(ahead), self.height(ahead + jab.timing.active - 2)
        is_level = -JAB_BELOW < min(heights) - own_height < JAB_ABOVE
        return is_level and not seen.is_invulnerable_at(self.late + ahead)

    def lands(self, move: Move) -> bool:
        me, seen = self.me, self.seen
        ahead: float = move.timing.startup
        gap = self.gap(ahead) if self.nearest is None or seen.busy else self.nearest + HALF_A_SWAY
        near, far = move.cpu_range
        if not (near <= gap <= far and me.grounded):
            return False
        if speed := move.speed or (SHOTS[move.casts].speed if move.casts else 0):
            ahead += max(0, gap - reach_of(move)) / (speed * DT)
            if abs(self.height(ahead) - me.y) > SHOT_HEIGHT:
                return False
        elif move.style in ("summon", "blink") and abs(seen.vx) > 1 and not seen.busy:
            return False  # The rival would have walked on.
        return not seen.is_invulnerable_at(self.late + ahead)

    def ticks_to_spare(self) -> float:
        """If it walked up to the rival, and cut its wind-up short with a jab."""
        me, move = self.me, self.seen.move
        if move is None or move.is_invulnerable_at(0):
            return 0
        jab = me.character.moves[BASIC_SLOT]
        walk = max(0, self.gap() - reach_of(jab)) / (me.character.speed * DT)
        needed = max(walk, me.cooldowns[BASIC_SLOT]) + jab.timing.startup
        return move.timing.startup - self.seen.frame - self.late - needed

    def hunch(self) -> Sight | None:
        """A rival who rushes has jabbed as it came within reach, though that is yet to be seen."""
        seen, jab = self.seen, self.rival.moves[BASIC_SLOT]
        if self.rivals_wait > 0 or not seen.grounded or self.gap() > reach_of(jab):
            return None
        facing = 1 if self.me.x > seen.x else -1
        return seen._replace(
            age=seen.age + self.late, x=self.me.x - facing * self.gap(), facing=facing,
            vx=facing * self.rival.speed, move=jab, frame=0, busy=jab.cooldown,
        )  # fmt: skip

    def is_within_reach(self) -> bool:
        """Even if the rival stopped where it was seen."""
        is_committed = self.seen.busy or not self.seen.grounded
        stop = self.seen.x_at(self.late if is_committed else SLIDE)
        return abs(stop - self.me.x) < jab_reach(self.me.character)

    def jab_is_sure(self) -> bool:
        """Even if the rival backs off as soon as it can."""
        seen, jab = self.seen, self.me.character.moves[BASIC_SLOT]
        ahead = jab.timing.startup
        is_committed = seen.busy or not seen.grounded
        gap = self.gap(ahead) if is_committed else abs(seen.x - self.me.x)
        backs_for = max(0, ahead - max(0, self.rivals_wait) - RUN_UP)
        return gap + backs_for * self.rival.speed * DT < reach_of(jab)

    def suits(self, move: Move) -> bool:
        return self._is_safe(move) and self.lands(move)

    def _is_safe(self, move: Move) -> bool:
        """Nothing should get in during its wind-up."""
        is_eager = self.expects_a_rush or self.nearest is not None
        if self.expects_a_special and is_eager and self.rivals_wait < 0:
            return False
        jab = self.rival.moves[BASIC_SLOT]
        last_chance = move.timing.startup - jab.timing.startup
        is_far = self.gap(last_chance) > reach_of(jab) + 0.2
        if self.nearest is not None:
            is_far = self.nearest > reach_of(jab) + SWAY_ROOM
        return move.is_invulnerable_at(0) or is_far or self.rivals_wait > last_chance
