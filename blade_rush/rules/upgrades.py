"""Ascent's upgrades, a row each. `powers.py` is what they do."""

from dataclasses import dataclass
from typing import Literal

from common.sim import DT, ticks

METEOR_FROM = 0.6  # The height above which a launcher plunges.
METEOR_SPEED = 26.0
METEOR_LIFT = 8.0
SPARE_DASH_COOLDOWN = ticks(seconds=3)
RIPOSTE_TIME = ticks(seconds=2)
RIPOSTE_TIMES = 3
SLUG_COOLDOWN = ticks(seconds=1.5)
SLUG_STUN = ticks(seconds=0.7)
SIPHON_HEAL = 3
CHARGED_RANK = 3  # A. Storm and Siphon need it, so that mashing gets nothing from them.
PHOENIX_HEALTH = 40
PHOENIX_MERCY = ticks(seconds=2)


@dataclass(frozen=True, kw_only=True)
class Upgrade:
    name: str
    family: Literal["Blade", "Air", "Dash", "Pistol", "Spirit"]
    text: str  # It may name its `damage`.
    damage: int = 0
    reach: float = 0.0

    @property
    def blurb(self) -> str:
        return self.text.format(damage=self.damage)


# fmt: off
UPGRADES = {
    "crescent": Upgrade(
        name="Crescent", family="Blade", damage=14, reach=9,
        text="Your third slash throws a wave that cuts all in its path for {damage}."),
    "mirror": Upgrade(
        name="Mirror Edge", family="Blade", damage=30, reach=16,
        text="Swing at an orb or a shot to send it back for {damage}."),
    "storm": Upgrade(
        name="Storm", family="Blade", damage=8, reach=6,
        text="At rank A and above, each cut arcs to another enemy for {damage}."),
    "geyser": Upgrade(
        name="Geyser", family="Air", reach=3.2,
        text="The launcher throws up everyone around you, behind you too."),
    "meteor": Upgrade(
        name="Meteor", family="Air", damage=20, reach=3.2,
        text="Launch in mid-air to plunge. Landing deals {damage} all round and breaks shields."),
    "grapple": Upgrade(
        name="Grapple", family="Air",
        text="The air chase flies to any enemy, even one on the ground."),
    "ghost": Upgrade(
        name="Ghost Edge", family="Dash", damage=14, reach=1.0,
        text="Your dash cuts all that it passes through for {damage}, shield or no shield."),
    "second_step": Upgrade(
        name="Second Step", family="Dash",
        text=f"Dash twice in a row. The spare dash is back in {SPARE_DASH_COOLDOWN * DT:.0f} s."),
    "riposte": Upgrade(
        name="Riposte", family="Dash",
        text=f"After a perfect dodge, your next cut deals {RIPOSTE_TIMES} times its damage."),
    "slug": Upgrade(
        name="Slug", family="Pistol", damage=18, reach=12,
        text=f"Rest the pistol for {SLUG_COOLDOWN * DT:.1f} s. Its next shot adds a slug for "
             "{damage} that stuns, breaks shields and downs fliers."),
    "ricochet": Upgrade(
        name="Ricochet", family="Pistol", damage=9, reach=9,
        text="Each bullet leaps on to a second enemy."),
    "brand": Upgrade(
        name="Brand", family="Pistol", damage=16,
        text="A bullet brands its target. Cut a branded enemy to set it off for {damage}."),
    "siphon": Upgrade(
        name="Siphon", family="Spirit",
        text=f"At rank A and above, each kill in mid-air heals {SIPHON_HEAL} HP."),
    "volatile": Upgrade(
        name="Chain Reaction", family="Spirit", damage=20, reach=2.8,
        text="The fallen explode for {damage}. Herd them together first."),
    "phoenix": Upgrade(
        name="Phoenix", family="Spirit", damage=40, reach=4.5,
        text=f"Once, you rise from a fatal blow with {PHOENIX_HEALTH} HP, in a burst of fire."),
}
# fmt: on
