"""What the kit is handed."""

from common import Font, Game, Theme, later
from common.sim import NO_CPU, Choice
from neon_smash.move_list import list_moves
from neon_smash.rules.cpu import LEVELS, Cpu
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.rules.step import new_world, outcome, step
from neon_smash.sounds import sounds

PAD = {
    "left": "pad_left",
    "right": "pad_right",
    "jump": "pad_a",
    "shield": "pad_lt pad_rt",
    "light": "pad_x",
    "heavy": "pad_y",
    "special": "pad_b",
    "extra": "pad_rb",
}
KEYS = ("a d w s f g h t", "arrow_left arrow_right arrow_up arrow_down j k l u")
CONTROLS = [
    {action: f"{key} {pad}" for (action, pad), key in zip(PAD.items(), keys.split(), strict=True)}
    for keys in KEYS
]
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
    cpu=Cpu,
    controls=CONTROLS,
    options={
        "p1": Choice(tuple(ROSTER), varies=True),
        "p2": Choice(tuple(ROSTER), varies=True),
        "stage": Choice(tuple(STAGES), varies=True),
        "cpu": Choice((NO_CPU, *LEVELS), default="rival"),
        "cpu1": Choice((NO_CPU, *LEVELS), default=NO_CPU),
    },
    menu=later("neon_smash.view.menu:show_menu"),
    view=later("neon_smash.view.match:show_match"),
    ending=later("neon_smash.view.ending:show_ending"),
    sounds=sounds,
    moves=list_moves,
    theme=THEME,
    follows_jumps=True,
    shake_rumbles=False,
)
