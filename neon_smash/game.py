"""What the kit is handed."""

from common import Font, Game, Mode, Theme, later
from common.sim import NO_CPU, Choice, level_key
from neon_smash.ladder import LADDER
from neon_smash.move_list import list_moves
from neon_smash.rules import tuning
from neon_smash.rules.cpu import LEVELS
from neon_smash.rules.cpu_dummy import cpu_for
from neon_smash.rules.options import DUMMY, MINUTES, NO_TEAM, OFF, PARTY, STOCK_CHOICES, TEAMS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.rules.step import new_world, outcome, step
from neon_smash.rules.training import ORDERS
from neon_smash.sounds import sounds

# P1's key, P2's key, and the buttons on anyone's gamepad. P3 and P4 have only pads.
BINDINGS = {
    "left": ("a", "arrow_left", "pad_left"),
    "right": ("d", "arrow_right", "pad_right"),
    "jump": ("w", "arrow_up", "pad_a"),
    "shield": ("s", "arrow_down", "pad_lt pad_rt"),
    "light": ("f", "j", "pad_x"),
    "heavy": ("g", "k", "pad_y"),
    "special": ("h", "l", "pad_b"),
    "extra": ("t", "u", "pad_rb"),
    "drop": ("x", "m", "pad_down"),
    "dodge": ("v", "n", "pad_lb"),
}
CONTROLS = [
    {action: f"{first} {pad}" for action, (first, _, pad) in BINDINGS.items()}
    | {"next_dummy": "tab pad_back"},
    {action: f"{second} {pad}" for action, (_, second, pad) in BINDINGS.items()},
    {action: pad for action, (_, _, pad) in BINDINGS.items()},
    {action: pad for action, (_, _, pad) in BINDINGS.items()},
]
OPTIONS = {
    "p1": Choice(tuple(ROSTER), varies=True),
    "p2": Choice(tuple(ROSTER), varies=True),
    "stage": Choice(tuple(STAGES), varies=True),
    level_key(seat=1): Choice((NO_CPU, *LEVELS, DUMMY), default="rival"),
    level_key(seat=0): Choice((NO_CPU, *LEVELS), default=NO_CPU),
    "p3": Choice(tuple(ROSTER), varies=True),
    "p4": Choice(tuple(ROSTER), varies=True),
    level_key(seat=2): Choice((NO_CPU, *LEVELS), default="rival"),
    level_key(seat=3): Choice((NO_CPU, *LEVELS), default="rival"),
    **{f"team{seat + 1}": Choice((NO_TEAM, *TEAMS)) for seat in range(tuning.MOST_FIGHTERS)},
    "stocks": Choice(STOCK_CHOICES),
    "rival_stocks": Choice(STOCK_CHOICES),
    "timer": Choice((OFF, *MINUTES)),
    "hazards": Choice(("on", OFF)),
    "dummy": Choice(tuple(ORDERS)),
}
THEME = Theme(
    accent="#3ee6ff",
    accent_end="#ffd24a",
    on_accent="#06101f",
    text="#f2f6ff",
    muted="#a9b8e0",
    panel="#080d22dc",
    border="#3f7dffb0",
    title_font=Font("Russo One"),
    body_font=Font("Chakra Petch", 600),
)
GAME = Game(
    title="Neon Smash",
    new_world=new_world,
    step=step,
    outcome=outcome,
    cpu=cpu_for,
    controls=CONTROLS,
    options=OPTIONS,
    menu=later("neon_smash.view.menu:show_menu"),
    view=later("neon_smash.view.match:show_match"),
    ending=later("neon_smash.view.ending:show_ending"),
    sounds=sounds,
    moves=list_moves,
    modes={PARTY: Mode("Party", seats=tuning.MOST_FIGHTERS)},
    ladder=LADDER,
    likeness=later("neon_smash.view.likeness:likeness"),
    fewest_seats=tuning.FEWEST_FIGHTERS,
    action_labels={"drop": "Drop, fast fall"},
    theme=THEME,
    countdown=tuning.COUNTDOWN_SECONDS,
    follows_jumps=True,
    rereads_the_world=True,
    shake_rumbles=False,
)
