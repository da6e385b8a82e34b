"""Sensible people, who see a quarter of a second late and misjudge distance a little."""

from collections import deque, namedtuple

from common.sim import press
from hoja_del_alba.rules.threats import threats_in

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

    def __init__(self, rng):
        super().__init__(rng)
        self.at_night = Watchman(rng)

    def __call__(self, world):
        return self.at_night(world) if world.night else super().__call__(world)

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


class Watchman:
    """In the night. Answers each sign 0.25 to 0.35 s after it shows, and misses one in ten."""

    def __init__(self, rng):
        self.rng = rng
        self.sights = deque(maxlen=DELAY + 1)
        self.signs = 0
        self.answers = []  # Each with the tick at which it is pressed.

    def __call__(self, world):
        hero, night = world.hero, world.night
        if night.offers:
            return press("attack") if night.age == 180 else press()
        near = [t for t in threats_in(world, night) if t.left - 20 < hero.x < t.right + 20]
        self.note_new_signs(world, [t for t in near if t.lands_in <= 22 and t.answer != "flee"])
        foes = [(Person.expect(self, e)[0], e.blocks(hero.x), e.walking) for e in world.enemies]
        self.sights.append((foes, [t for t in near if t.answer == "flee"]))
        foes, red_ground = self.sights[0]
        if self.answers and self.answers[0][0] <= world.elapsed:
            return press(self.answers.pop(0)[1])
        if red_ground:
            left, right = red_ground[0].left, red_ground[0].right
            goes_left = right > 900 or (hero.x < (left + right) / 2 and left > 60)
            return press(hold=("left" if goes_left else "right",))
        return self.fight(hero, night, [foe for foe in foes if foe[0] < 948])

    def note_new_signs(self, world, signs):
        if len(signs) > self.signs and self.rng.chance(0.9):
            newest = max(signs, key=lambda sign: sign.lands_in)
            action = "jump" if newest.answer == "jump" else "parry"
            self.answers.append((world.elapsed + DELAY + self.rng.integer(0, 6), action))
        self.signs = len(signs)

    def fight(self, hero, night, foes):
        if not foes:
            return press(hold=("left",) if hero.x > POST else ("right",) * (hero.facing < 0))
        x, blocks, walks = min(foes, key=lambda foe: abs(foe[0] - hero.x))
        way = ("right" if x > hero.x else "left",)
        if (x - hero.x) * hero.facing < 0:
            return press(hold=way)
        if night.is_charged and (len(foes) > 2 or night.phase == "duel"):
            return press("special")
        if abs(x - hero.x) < CUTS_AT + hero.extra_reach:
            return press(hold=() if blocks else ("attack",))
        return press(hold=() if walks else way)
