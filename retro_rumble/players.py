"""Whether two people share a fight."""

from common.sim import NO_CPU, Setup

VERSUS = "versus"  # The mode.


def usual_level(setup: Setup) -> str:
    return NO_CPU if setup.get("mode") == VERSUS else "rival"


def is_for_two(setup: Setup) -> bool:
    return setup.get("mode") == VERSUS or "online" in setup


def is_the_story(setup: Setup) -> bool:
    return setup.get("mode") == "ladder"
