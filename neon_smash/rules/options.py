"""What a setup may ask of a match. A plain battle has none of these keys."""

from common.sim import NO_CPU, Setup, level_key, ticks
from neon_smash.rules import tuning
from neon_smash.rules.world import Contest, Training

PARTY = "party"
DUMMY = "dummy"  # The value of the `cpu` key that starts training.
OFF = "off"
NO_TEAM = "none"
TEAMS = ("red", "blue")
STOCK_CHOICES = ("1", "2", "3", "4", "5")
MINUTES = ("1", "2", "3", "5")
CHAMPION = "champion"  # The key that makes a match the ladder's final, against the second seat.


def kinds_in(setup: Setup) -> list[str]:
    """Each seat's fighter."""
    keys = (f"p{seat + 1}" for seat in range(tuning.MOST_FIGHTERS))
    return [setup[key] for key in keys if key in setup]


def starting_stocks(setup: Setup, seat: int) -> int:
    stocks = setup.get("stocks", tuning.STOCKS)
    return int(setup.get("rival_stocks", stocks) if seat else stocks)


def teams_in(setup: Setup) -> list[str]:
    """Each seat's. One team cannot fight alone, so then there are none."""
    teams = [setup.get(f"team{seat + 1}", NO_TEAM) for seat in range(len(kinds_in(setup)))]
    return teams if len(set(teams)) > 1 else [NO_TEAM] * len(teams)


def is_training(setup: Setup) -> bool:
    return setup.get(level_key(1)) == DUMMY


def has_hazards(setup: Setup) -> bool:
    hazards: str = setup.get("hazards", OFF if is_training(setup) else "on")
    return hazards != OFF


def contest_of(setup: Setup) -> Contest:
    teams = teams_in(setup)
    seats = range(len(teams))
    contest = Contest(is_a_final=CHAMPION in setup)
    if len(teams) > tuning.FEWEST_FIGHTERS:
        contest.stalemates = [tuning.CROWD_STALEMATE_AFTER for _ in seats]
    contest.cpus_dodge = "mode" in setup or len(teams) > tuning.FEWEST_FIGHTERS
    if any(team != NO_TEAM for team in teams):
        contest.sides = [
            seat if team == NO_TEAM else teams.index(team) for seat, team in enumerate(teams)
        ]
        contest.people = [seat for seat in seats if setup.get(level_key(seat), NO_CPU) == NO_CPU]
    if is_training(setup):
        contest.training = Training(setup.get("dummy", "stand"))
    elif setup.get("timer", OFF) != OFF:
        contest.ends_at = ticks(seconds=60 * int(setup["timer"]))
    return contest
