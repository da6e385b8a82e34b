"""The panel that training shows."""

from common import Session, hud
from neon_smash.rules.training import ORDERS
from neon_smash.rules.world import World
from neon_smash.view.palette import MINT

CHANGE = "{Tab|next_dummy} changes it"


class TrainingPanel(hud.Panel):
    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self.orders = hud.Hint(session, "", 15, MINT, align="centre")
        self.readout = hud.Label("", 15, align="centre")
        super().__init__(hud.Column(self.orders, self.readout, gap=0), (14, 6), border=MINT)
        self.animate(0)

    def animate(self, dt: float) -> None:
        training = self.session.world.contest.training
        assert training is not None
        self.orders.on_touch = f"The dummy {ORDERS[training.dummy]}"
        self.orders.template = f"{self.orders.on_touch} · {CHANGE}"
        self.orders.animate(0)
        combo = f"Combo {training.combo} for {training.combo_damage:.1f}%"
        self.readout.text = f"Last hit {training.damage:.1f}% · {combo}"
