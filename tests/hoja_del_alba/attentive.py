"""Sensible people, who see a quarter of a second late and misjudge distance a little."""

from collections import deque, namedtuple

from common.sim import press

DELAY = 15
MISJUDGES = 6
GLANCE = 40  # Ticks for which one misjudgement lasts.
POST = 560
CUTS_AT = 108

Foe = namedtuple("Foe", "gap reach health dazed")


def is_about_to_strike(foe):
    return foe.health > 1 and not foe.dazed and abs(foe.gap) < foe.reach + 8


def cut_on_the_way_down(hero):
    return press(hold=("attack",) if hero.rise < 0 and hero.y < 100 else ())


class Person:
    """Knows where the samurai is and how his sword feels, and allows for an enemy's walk."""

    def __init__(self, rng):
        self.rng = rng
        self.sights = deque(maxlen=DELAY + 1)
        self.error = 0

    def __call__(self, world):
        if world.elapsed % GLANCE == 0:
            self.error = self.rng.uniform(-MISJUDGES, MISJUDGES)
        self.sights.append([self.expect(enemy) for enemy in world.enemies])
        hero = world.hero
        foes = [Foe(x - hero.x + self.error, *rest) for x, *rest in self.sights[0]]
        return self.act(hero, sorted(foes, key=lambda foe: abs(foe.gap)))

    def expect(self, enemy):
        row = enemy.character
        walked = enemy.walking * enemy.facing * row.speed * DELAY / 60
        return enemy.x + walked, row.reach, enemy.health, enemy.dazed > 0


class Timer(Person):
    """Never moves or jumps. Lets the sword rest, and cuts as an enemy is about to strike."""

    def act(self, hero, foes):
        if not foes:
            return press()
        foe = foes[0]
        waits_for_the_glint = not hero.dull and not foe.dazed
        within = foe.reach + 14 if waits_for_the_glint else CUTS_AT
        return press(hold=("attack",) if abs(foe.gap) < within else ())


class Jumper(Person):
    """Holds attack where it stands, and jumps a blow that is coming, to cut on the way down."""

    def act(self, hero, foes):
        if hero.y:
            return cut_on_the_way_down(hero)
        return press("jump") if any(map(is_about_to_strike, foes)) else press(hold=("attack",))


class Attentive(Timer):
    """Holds the middle of the road and times its cuts. With a dull sword it jumps the blow."""

    def act(self, hero, foes):
        if hero.y:
            return cut_on_the_way_down(hero)
        if not foes or foes[0].gap > 170:
            return press(hold=("right",) if hero.x < POST or hero.facing < 0 else ())
        if foes[0].gap * hero.facing < 0:
            return press(hold=("right" if foes[0].gap > 0 else "left",))
        if hero.dull and not hero.parries and any(map(is_about_to_strike, foes)):
            return press("jump")
        return super().act(hero, foes)
