"""Takes the window from page to match to page as a connection goes on."""

import atexit
import random
import sys
from collections.abc import Callable
from typing import Any

from panda3d.core import AsyncTask

from common.app.loop import App
from common.app.online.call import Call
from common.app.online.ping import PingHud
from common.app.online.source import OnlineTicks
from common.core.errors import USAGE_STATUS
from common.core.game import later
from common.core.modes import ONLINE, fighter_key
from common.core.tasks import TaskOrder
from common.core.words import Message
from common.engine import ursina
from common.engine.access import entities_of
from common.net.connection import Trouble
from common.net.packets import LONGEST_NICKNAME, Offer
from common.net.terms import choices_of
from common.sim import Buttons, Choice, Rng, Seat, level_key
from common.sim.cpu import NO_CPU, TOP_LEVEL
from common.sim.match import IDLE
from common.storage.matches import save_match

WAITING = later("common.app.online.pages:WaitingPage")
TROUBLE = later("common.app.online.pages:TroublePage")
LOBBY = later("common.app.online.lobby:Lobby")
NICKNAME = "nickname"  # What it is kept as.
DEMO_STATUSES = {Trouble.LEFT: 0, Trouble.LOST: 1, Trouble.DIFFERENCE: 1}


class Director[W]:
    """It is the app's `online` until the player leaves."""

    def __init__(self, app: App[W], call: Call[W]) -> None:
        self.app = app
        self.peer = peer = call.peer
        self.invitations = call.invitations
        self.seat = peer.seat
        self.news: list[Message] = []  # What went wrong.
        self._local_source, app.source = app.source, OnlineTicks(peer)
        self._shown: object = None  # The duel or the page.
        self._world: W | None = None  # The one that the view was last shown.
        self._cpu: Callable[[W], Buttons] | None = None
        app.online = self
        app.players.stand_in(peer.seat)
        peer.delay = app.flags.delay
        peer.offer = self._first_offer()
        peer.is_ready = app.flags.demo or bool(app.flags.setup)
        tasks = app.window.base.taskMgr
        self._tasks = [
            tasks.add(self._listen, "listen", sort=TaskOrder.LISTENING),
            tasks.add(self._speak, "speak", sort=TaskOrder.SPEAKING),
        ]
        atexit.register(peer.connection.part)
        self._show(WAITING)

    # What the app asks of it.

    def rematch(self) -> None:
        """A match that is in play cannot be restarted by one side."""
        if self.peer.is_playing and self.app.match.outcome.over:
            self.peer.next_round(is_ready=True)

    def to_the_lobby(self) -> None:
        if self.peer.is_playing:
            self.peer.next_round(is_ready=False)

    def dress_the_match(self) -> None:
        """And again at its ending, so as to lie over that."""
        for older in entities_of(PingHud):
            ursina.destroy(older)
        PingHud(self.peer, self.app.theme, is_over=self.app.match.outcome.over)

    def own_buttons(self, pressed: Buttons) -> Buttons:
        if self._cpu is not None:
            return self._cpu(self.app.world)
        return IDLE if self.app.paused else pressed

    def count_the_match(self) -> None:
        match = self.app.match
        if match.outcome.winner == self.seat + 1:
            fighter = match.setup.get(fighter_key(self.seat), "Won")
            self.app.records.submit_to(ONLINE, "Online", {}, fighter, finished=False)

    def close(self) -> None:
        self.peer.connection.part()
        atexit.unregister(self.peer.connection.part)
        for task in self._tasks:
            task.remove()
        self.app.source = self._local_source
        self.app.players.stand_in(0)
        self.app.online = None

    # Each frame.

    def _listen(self, task: AsyncTask) -> object:
        peer = self.peer
        peer.listen()
        if (trouble := peer.connection.trouble) is not None:
            self._mind(trouble)
        elif peer.is_playing and self._shown is not peer.duel:
            self._open_the_match()
        elif not peer.is_playing and peer.other is not None:
            peer.is_ready |= self.app.flags.demo
            self._show(LOBBY)
        return task.cont

    def _speak(self, task: AsyncTask) -> object:
        self.peer.speak()
        self._follow_a_correction()
        return task.cont

    def _follow_a_correction(self) -> None:
        """The kit's own Entities keep nothing of a world, and would only drop their sparks."""
        if self.app.in_menu or self.app.world is self._world:
            return
        self._world = self.app.world
        for entity in () if self.app.game.rereads_the_world else ursina.scene.entities[:]:
            hook = getattr(entity, "on_jump", None)
            if entity and hook is not None and not hook.__module__.startswith("common."):
                hook()

    def _open_the_match(self) -> None:
        app = self.app
        self._shown = duel = self.peer.duel
        assert duel is not None
        self._world = duel.rollback.shown.world
        if app.flags.demo:
            level = app.flags.setup.get(level_key(self.seat), NO_CPU)
            dice = Rng(duel.rollback.shown.seed + self.seat).fork()
            self._cpu = app.game.cpu(Seat(self.seat, TOP_LEVEL if level == NO_CPU else level, dice))
        app.open_a_match()

    def _mind(self, trouble: Trouble) -> None:
        is_at_an_ending = self.peer.is_playing and self.app.match.outcome.over
        if not self.news:
            self.news = [Message(trouble.value), *self._evidence_of(trouble)]
            if trouble is not Trouble.LEFT or self.app.flags.demo:
                print(*self.news, file=sys.stderr)
            if self.app.flags.demo:
                sys.exit(DEMO_STATUSES.get(trouble, USAGE_STATUS))
        if trouble is Trouble.DIFFERENCE or not is_at_an_ending:
            self._show(TROUBLE)

    def _evidence_of(self, trouble: Trouble) -> list[Message]:
        if trouble is not Trouble.DIFFERENCE or self.peer.duel is None:
            return []
        match, label = self.peer.duel.rollback.certain, f"-p{self.seat + 1}-difference"
        return [save_match(match, self.app.name, self.app.storage, label).news]

    def _show(self, page: Any) -> None:
        if self._shown is not page:
            self._shown = page
            self.app.show(page)

    def _first_offer(self) -> Offer:
        """The flags' choices, or else the last ones, or else any."""
        app = self.app
        given = dict(app.flags.setup)
        if "p1" in given:  # A guest may name its fighter as it would alone.
            given.setdefault(fighter_key(self.seat), given["p1"])
        kept = {} if app.flags.demo else app.recall(ONLINE, dict[str, object]())
        pick = {}
        for key in choices_of(app.game, self.seat):
            if key in given:
                pick[key] = str(given[key])
            elif names := self.names_for(key):
                last = kept.get("fighter" if key == fighter_key(self.seat) else key)
                pick[key] = str(last) if last in names else random.choice(names)
        nickname = "".join(filter(str.isprintable, app.recall(NICKNAME, "")))
        seed = random.randrange(2**31) if app.flags.seed is None else app.flags.seed
        return Offer(pick, nickname[:LONGEST_NICKNAME], seed)

    def names_for(self, key: str) -> list[str]:
        """What the lobby offers: fighters, stages, and anything else that a seed would draw."""
        game = self.app.game
        option = game.options[key]
        is_drawn = isinstance(option, Choice) and (option.varies or option.draw is not None)
        if not isinstance(option, Choice) or not (is_drawn or key == fighter_key(self.seat)):
            return []
        locked = game.locked(self.app) if game.locked else ()
        return [name for name in option.names if name not in locked]

    def keep_the_offer(self) -> None:
        offer, own = self.peer.offer, fighter_key(self.seat)
        self.app.keep(
            ONLINE, {"fighter" if key == own else key: v for key, v in offer.pick.items()}
        )
        self.app.keep(NICKNAME, offer.nickname)
