"""What two sides must share, what each may choose, and the setup that their choices make."""

import hashlib
from collections.abc import Mapping

from common.core.game import Game
from common.core.ladder import RUNG
from common.core.modes import MODE, ONLINE, SEATS, fighter_key
from common.core.words import Message, WordedError
from common.net.button_codes import MOST_ACTIONS
from common.net.packets import LONGEST_WORD, MOST_PICKED, Hello, Offer
from common.sim import NO_CPU, Choice, Match, Number, Rng, Setup, level_key, press, ticks
from common.sim.tape import checksum_or_blank

PROTOCOL = 1
HOST, GUEST = 0, 1  # Their seats.
TRIAL_TICKS = ticks(seconds=12)
MOST_TRIALS = 6


def hello_of[W](game: Game[W]) -> Hello:
    """Rules are known by how they play, which is the same in a zip and on any system."""
    if len(game.controls) < 2 or game.seats_in({}) != 2:
        raise _refusal(f"{game.title} is not a game for two seats, so it cannot be played online")
    if max(map(len, game.controls)) > MOST_ACTIONS:
        raise _refusal(f"online, a seat may have {MOST_ACTIONS} actions at most")
    options = choices_of(game, HOST)
    words = [word for each in options.values() if isinstance(each, Choice) for word in each.names]
    if len(options) > MOST_PICKED or any(len(word) > LONGEST_WORD for word in [*options, *words]):
        raise _refusal(f"online, a game may have {MOST_PICKED} options, with names of 40 letters")
    fighters = game.options.get("p1")
    names = fighters.names if isinstance(fighters, Choice) else ()
    pairs = [{"p1": names[at], "p2": names[at - 1]} for at in range(0, len(names), 2)] or [{}]
    played = [_trial(game, seed, setup) for seed, setup in enumerate(pairs[:MOST_TRIALS])]
    if not all(played):
        raise _refusal("online play needs a world of plain dataclasses, which has a checksum")
    actions = [sorted(table) for table in game.controls[:2]]
    choices = [sorted((key, str(option)) for key, option in choices_of(game, seat).items())
               for seat in (HOST, GUEST)]  # fmt: skip
    return Hello(_digest(game.title), _digest(PROTOCOL, actions, choices, played))


def choices_of[W](game: Game[W], seat: int) -> Mapping[str, Choice | Number]:
    """The guest chooses its fighter. The host chooses its own, and the stage and the like."""
    own = fighter_key(seat)
    seats = range(len(game.controls))
    barred = {MODE, RUNG, SEATS, *map(level_key, seats), *map(fighter_key, seats)}
    return {
        key: option
        for key, option in game.options.items()
        if key == own or (seat == HOST and key not in barred)
    }


def is_allowed[W](game: Game[W], seat: int, offer: Offer) -> bool:
    choices = choices_of(game, seat)
    try:
        for key, value in offer.pick.items():
            choices[key].parse(value)
    except (KeyError, ValueError):
        return False
    return offer.nickname.isprintable()


def setup_of[W](game: Game[W], host: Offer, guest: Offer) -> Setup:
    picks = {key: game.options[key].parse(text) for key, text in (host.pick | guest.pick).items()}
    people = {key: NO_CPU for key in map(level_key, (HOST, GUEST)) if key in game.options}
    return {**picks, **people, "name1": host.nickname, "name2": guest.nickname, ONLINE: True}


def _trial[W](game: Game[W], seed: int, setup: Setup) -> str:
    """CPUs meet more of the rules than chance does, but a game need not have them."""
    match = Match(game, seed, setup, all_cpus=game.has_cpu)
    dice = Rng(seed)
    tables = [sorted(table) or [""] for table in game.controls[:2]]
    for _ in range(TRIAL_TICKS):
        match.advance([] if game.has_cpu else [press(dice.choice(table)) for table in tables])
    return checksum_or_blank(match.world)


def _digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=8).hexdigest()


def _refusal(reason: str) -> WordedError:
    return WordedError(Message("{reason}", reason=reason))
