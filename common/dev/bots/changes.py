"""Small random changes to a bot, of which the search keeps those that do better."""

from dataclasses import replace

from common.dev.bots.bot import TOWARD, Bot, Step
from common.dev.bots.pitch import Pitch
from common.dev.bots.stock import TO_THE_WALL
from common.sim import Rng

MOST_STEPS = 4
LENGTHS = (2, 4, 8, 12, 18, 26, 40, 60)
PACES = (2, 4, 6, 10, 16, 24, 36, 60)
RANGES = (0, 10, 14, 19, 25, 33, 42, 55, 70)


def changed(bot: Bot, pitch: Pitch, rng: Rng) -> Bot:
    changes = [_other_mash, _other_mash, _other_pace, _other_loop, _other_loop, _other_opening]
    if TOWARD in pitch.ways:
        changes.append(_other_range)
    bot = rng.choice(changes)(bot, pitch, rng)
    return bot if bot.mashes else replace(bot, pace=Bot.pace, within=0)


def _other_mash(bot: Bot, pitch: Pitch, rng: Rng) -> Bot:
    actions = pitch.buttons + pitch.ways
    wanted = {*bot.mashes} ^ {rng.choice(bot.mashes if bot.mashes and rng.chance(0.5) else actions)}
    return replace(bot, mashes=tuple(action for action in actions if action in wanted))


def _other_pace(bot: Bot, pitch: Pitch, rng: Rng) -> Bot:
    return replace(bot, pace=rng.choice(PACES))


def _other_range(bot: Bot, pitch: Pitch, rng: Rng) -> Bot:
    return replace(bot, within=rng.choice(RANGES))


def _other_loop(bot: Bot, pitch: Pitch, rng: Rng) -> Bot:
    steps = list(bot.loop)
    index = rng.integer(0, len(steps) - 1)
    if len(steps) == 1:
        steps = [replace(steps[0], ticks=rng.choice(LENGTHS))]
    match rng.choice(("add", "drop", "swap", "stretch")):
        case "add" if len(steps) < MOST_STEPS:
            steps.insert(index + 1, _any_step(pitch, rng))
        case "drop" if len(steps) > 1:
            del steps[index]
        case "stretch" if len(steps) > 1:
            steps[index] = _stretched(steps[index], rng)
        case _:
            steps[index] = _any_step(pitch, rng)
    return replace(bot, loop=tuple(steps) if len(steps) > 1 else (Step(steps[0].held),))


def _other_opening(bot: Bot, pitch: Pitch, rng: Rng) -> Bot:
    if bot.opening and rng.chance(0.7):
        return replace(bot, opening=(*bot.opening[:-1], _stretched(bot.opening[-1], rng)))
    if pitch.ways and rng.chance(0.6):
        walk = Step((rng.choice(pitch.ways),), rng.integer(1, TO_THE_WALL))
        return replace(bot, opening=(*bot.opening[-1:], walk))
    return replace(bot, opening=() if bot.opening else (_any_step(pitch, rng),))


def _any_step(pitch: Pitch, rng: Rng) -> Step:
    kinds = (actions for actions in (pitch.ways, pitch.buttons) if actions and rng.chance(0.7))
    return Step(tuple(map(rng.choice, kinds)), rng.choice(LENGTHS))


def _stretched(step: Step, rng: Rng) -> Step:
    most = max(2, step.ticks // 8)
    return replace(step, ticks=max(1, step.ticks + rng.integer(-most, most)))
