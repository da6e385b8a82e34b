"""The page on which each side picks its fighter, between matches."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from common.app.loop import App
from common.app.online.page import AFTER_A_MATCH, Page
from common.app.online.pages import director_of
from common.app.online.ping import ping_text
from common.core.events import InputEvent, Press
from common.core.modes import fighter_key
from common.core.words import Message
from common.hud import Button, Column, Dial, FooterPage, Grid, Label, Likeness, Row, legible
from common.hud.entry import Entry
from common.hud.focus import DIRECTIONS
from common.hud.joining import COLORS, title_of
from common.hud.seat_card import SeatCard
from common.net.duel import MOST_CHOSEN_DELAY
from common.net.packets import LONGEST_NICKNAME, Offer
from common.net.terms import HOST, choices_of
from common.sim import Match

DELAYS = (None, *range(MOST_CHOSEN_DELAY + 3))
PING_EVERY = 0.5


class Lobby(Page):
    entry: Entry
    deaf_seconds = AFTER_A_MATCH

    def __init__(self, app: App[Any]) -> None:
        super().__init__(app)
        self.director = director_of(app)
        self.peer = peer = self.director.peer
        self._usual = Match(app.game, 0, {}).setup
        self._shown: object = None
        self._pinged_at = -PING_EVERY
        keys = [key for key in choices_of(app.game, peer.seat) if self.director.names_for(key)]
        self.dials = {key: Dial(partial(self._step, key), COLORS[peer.seat]) for key in keys}
        self.cards = [self._card(seat) for seat in (0, 1)]
        self.entry = Entry(
            peer.offer.nickname, self.say("Nickname"), LONGEST_NICKNAME, self._rename, 15
        )
        self.delay = Dial(self._step_delay, self.theme.accent)
        self.ping = self.note("")
        self.hosts_choice = self.note("")
        self.ready = Button("", self.toggle, primary=True)
        options = (dial for key, dial in self.dials.items() if key != fighter_key(peer.seat))
        page = Column(
            Column(self.heading("PLAY ONLINE"), self.ping, gap=0),
            Grid(*self.cards, narrowest=176, widest=300, gap=16),
            Grid(*options, self.entry, self.delay, narrowest=200, widest=280, gap=16),
            self.hosts_choice,
            gap=14,
        )
        self.leave = Button(self.say("Leave"), app.leave_online)
        footer = Column(self.status, Row(self.ready, self.leave, gap=16, align="centre"), gap=6)
        self.add(FooterPage(page, footer, widest=1000), "wide-tall", (0, 0))
        self.focus = self.dials.get(fighter_key(peer.seat), self.ready)
        self._refresh()

    def toggle(self) -> None:
        self.peer.is_ready = not self.peer.is_ready
        self.director.keep_the_offer()

    def go_back(self) -> None:
        """Leaving spends the invitation, so it takes a press of its own."""
        if self.peer.is_ready:
            self.toggle()
        else:
            self.focus_on(self.leave)

    def update(self) -> None:
        if self.app.time - self._pinged_at >= PING_EVERY:
            self._pinged_at = self.app.time
            self.ping.text = ping_text(self.peer, self.theme)
        self._refresh()
        super().update()

    def handle(self, event: InputEvent) -> bool:
        if not isinstance(event, Press) or not event.down or self.is_too_soon(event):
            return super().handle(event)
        if self.entry.take_press(event):
            return True
        if event.name == "pad_start" or (
            event.name == "enter" and not isinstance(self.focus, Button)
        ):
            self.toggle()
        elif steps := DIRECTIONS.get(event.name, (0, 0))[1]:
            self.settle()
            self.focus_next(steps)
        else:
            return super().handle(event)
        return True

    def _card(self, seat: int) -> SeatCard[Label]:
        dial = self.dials.get(fighter_key(seat)) if seat == self.peer.seat else None
        sitter = Label("", 15, align="centre", shrink=True)
        dials = [dial] if dial else []
        card = SeatCard(
            f"P{seat + 1}", COLORS[seat], self._likeness(seat), lambda: None, sitter, dials
        )
        card.light(has_a_person=True)
        card.picture.invitation.visible = card.picture.view is None
        sitter.visible = dial is None
        return card

    def _offer_of(self, seat: int) -> Offer:
        assert self.peer.other is not None
        return self.peer.offer if seat == self.peer.seat else self.peer.other.offer

    def _likeness(self, seat: int) -> Likeness | None:
        game = self.app.game
        if game.likeness is None:
            return None
        picks = self._offer_of(0).pick | self._offer_of(1).pick
        setup = {**self._usual, **{key: game.options[key].parse(picks[key]) for key in picks}}
        likeness: Likeness = game.likeness(setup, seat)
        return likeness

    def _refresh(self) -> None:
        peer = self.peer
        offers = self._offer_of(0), self._offer_of(1)
        shown = offers, peer.is_ready, peer.other_is_ready, peer.delay, peer.next_delay
        if shown == self._shown:
            return
        self._shown = shown
        for key, dial in self.dials.items():
            dial.label.text = title_of(peer.offer.pick[key])
        for seat in (0, 1):
            self._show_seat(seat)
        others = [title_of(value) for key, value in offers[HOST].pick.items() if key != "p1"]
        self.hosts_choice.text = self.say("The host picks: {picks}", picks=" · ".join(others))
        self.hosts_choice.visible = peer.seat != HOST and bool(others)
        phrase = "Input delay: auto ({ticks})" if peer.delay is None else "Input delay: {ticks}"
        self.delay.label.text = self.say(phrase, ticks=peer.next_delay)
        self.ready.label.text = self.say("Not ready" if peer.is_ready else "Ready")
        self.tell(self._news(), self.theme.accent)

    def _show_seat(self, seat: int) -> None:
        card, offer = self.cards[seat], self._offer_of(seat)
        is_own = seat == self.peer.seat
        is_ready = self.peer.is_ready if is_own else self.peer.other_is_ready
        name = legible(offer.nickname, self.theme.body_font)
        card.device.text = self.say("You") if is_own else name
        card.joined.text = self.say("Ready" if is_ready else "Choosing…")
        card.picture.invitation.text = name or f"P{seat + 1}"
        fighter = title_of(offer.pick.get(fighter_key(seat), ""))
        if (view := card.picture.view) is not None and (likeness := self._likeness(seat)):
            if likeness.name != view.likeness.name or likeness.color != view.likeness.color:
                view.become(likeness)
            view.cheering = is_ready
            fighter = likeness.name
        card.sitter.text = fighter
        for dial in card.dials:
            dial.label.text = fighter

    def _news(self) -> Message | None:
        if self.peer.is_ready:
            return Message("Waiting for the other player…")
        return Message("The other player gave up the match.") if self.peer.was_left else None

    def _step(self, key: str, steps: int) -> None:
        names, pick = self.director.names_for(key), self.peer.offer.pick
        at = names.index(pick[key]) if pick[key] in names else 0
        self._change(replace(self.peer.offer, pick=pick | {key: names[(at + steps) % len(names)]}))

    def _rename(self, nickname: str) -> None:
        self._change(replace(self.peer.offer, nickname=nickname))

    def _change(self, offer: Offer) -> None:
        """Not once the match has begun, as it may have a frame before it shows."""
        if not self.peer.is_playing:
            self.peer.offer = offer
            self.peer.is_ready = False

    def _step_delay(self, steps: int) -> None:
        at = DELAYS.index(self.peer.delay) if self.peer.delay in DELAYS else 0
        self.peer.delay = DELAYS[(at + steps) % len(DELAYS)]
