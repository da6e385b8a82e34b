"""What an online match adds to the screen."""

from typing import Any

from common.core.theme import Theme
from common.core.words import Message
from common.engine import ursina
from common.hud import Hud, Label, Panel, Readout, Widget
from common.hud.widget import Size
from common.net.peer import Peer

GREETING_SECONDS = 3.0
NOTICEABLE_WAIT = 0.4
PING_EVERY = 0.5
PING_WIDTH = 96
UNDER_A_HUD = 170


def ping_text(peer: Peer[Any], theme: Theme) -> str:
    milliseconds = round((peer.connection.ping or 0) * 1000)
    return Message("Ping {ms} ms", ms=milliseconds).worded(theme)


class _Fixed(Widget):
    def measure(self, width: float) -> Size:
        return PING_WIDTH, 16


class PingHud(Hud):
    def __init__(self, peer: Peer[Any], theme: Theme, *, is_over: bool) -> None:
        super().__init__(theme)
        self._peer = peer
        self._age = self._pinged_at = GREETING_SECONDS if is_over else 0.0
        self.ping = Readout(ping_text(peer, theme), size=12, align="end")
        self.ping.cast_shadow("#000000")
        self.add(_Fixed(self.ping), "bottom-right", (4, 0))
        self.words = Label("", 20, title=True, align="centre")
        panel = Panel(self.words, (20, 8), fill=theme.panel[:7], border=theme.accent)
        self.panel = self.add(panel, "top", (16, 6 if is_over else UNDER_A_HUD))

    def update(self) -> None:
        self._age += ursina.time.dt_unscaled
        if self._age - self._pinged_at > PING_EVERY:
            self._pinged_at = self._age
            self.ping.text = ping_text(self._peer, self.theme)
        news = self._news()
        self.panel.visible = news is not None
        if news is not None:
            self.words.text = news.worded(self.theme)
        super().update()

    def _news(self) -> Message | None:
        peer = self._peer
        if peer.connection.trouble is not None:
            return Message(peer.connection.trouble.value)
        if self._age < GREETING_SECONDS:
            return Message("You are P{player}", player=peer.seat + 1)
        if peer.duel is not None and peer.duel.waited > NOTICEABLE_WAIT:
            return Message("Waiting for the other player…")
        return Message("The other player wants a rematch") if _wants_more(peer) else None


def _wants_more(peer: Peer[Any]) -> bool:
    return peer.other is not None and peer.other.round > peer.round and peer.other.is_ready
