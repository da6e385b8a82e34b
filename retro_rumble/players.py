"""Whether two people share a fight."""

from common.sim import NO_CPU, Setup

VERSUS = "versus"  # The mode.


def usual_level(setup: Setup) -> str:
    return NO_CPU if setup.get("mode") == VERSUS else "rival"


def shares_a_keyboard(setup: Setup) -> bool:
    return setup.get("mode") == VERSUS


def is_for_two(setup: Setup) -> bool:
    return shares_a_keyboard(setup) or "online" in setup


def is_the_story(setup: Setup) -> bool:
    return setup.get("mode") == "ladder"
