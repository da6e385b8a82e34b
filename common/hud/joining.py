"""The screen on which people press a button to join."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from common.core.events import InputEvent, Interruption, Press
from common.core.game import Game
from common.core.keys import is_pad
from common.core.modes import SEATS, fighter_key
from common.core.party import Party, Place
from common.core.picks import Picks
from common.core.session import Session
from common.core.words import translate
from common.hud.buttons import Button
from common.hud.dial import Dial
from common.hud.focus import BACK, CONFIRM, DIRECTIONS
from common.hud.hint import key_label
from common.hud.label import Label
from common.hud.layout import Column, Grid, Row
from common.hud.likeness import Likeness
from common.hud.root import Hud
from common.hud.seat_card import SeatCard
from common.hud.select import FooterPage
from common.hud.widget import Widget
from common.input.devices import devices
from common.sim import NO_CPU, Choice, Setup, level_key
from common.sim.cpu import levels_among

COLORS = ("#5ee1ff", "#ff7aa8", "#ffd24a", "#7dffa0", "#c49cff", "#ff9a5c", "#8cb0ff", "#f1f4ff")
ADVICE = "Join with the key on a card, or any pad's button. Directions choose; Esc or {} leaves."
KEPT_AS = "party"
PLACES_KEPT_AS = "party places"

type Captions = Mapping[str, str]  # By the values of a key of the setup.


def title_of(key: str) -> str:
    return key.replace("_", " ").title()


class JoinScreen(Hud):
    """People join with their keys or any pad, and CPUs fill seats. It is a menu, or a page of one.

    Each of the `options` is a key of the setup, with a caption for each value, the usual one first.
    Those `for_each_seat` get the player's number: "team" gives `team1` and `team2`. `setup` is
    added as it is. Where the game has a Choice for `p1`, each seat picks one of those, or of the
    `fighters`. The `notes` stand under it all.
    """

    def __init__(
        self,
        session: Session[Any],
        title: str = "",
        *,
        options: Mapping[str, Captions] | None = None,
        for_each_seat: Mapping[str, Captions] | None = None,
        setup: Setup | None = None,
        fighters: Sequence[str] = (),
        with_cpus: bool = True,
        colors: Sequence[str] = COLORS,
        notes: Sequence[Widget] = (),
    ) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self._game = game = cast(Game[Any], session.match.game)
        self._given = setup or {}
        most = len(game.controls)
        levels = levels_among(game.options.get(level_key(min(1, most - 1))))
        with_cpus = with_cpus and game.has_cpu
        self.party = Party(game.fewest_seats or most, most, levels if with_cpus else ())
        self._seat_the_last_party()
        self._fighters = fighters
        self._captions = dict(options or {})
        self._shared_keys = list(self._captions)
        self._keys_of = [self._offer_to(seat, for_each_seat or {}) for seat in range(most)]
        offers = {key: list(captions) for key, captions in self._captions.items()}
        usual = {key: names[0] for key, names in offers.items()} | self._different_fighters()
        self.picks = Picks(session, usual, offers, KEPT_AS)
        self._dials: dict[str, Dial] = {}
        self.cards = [self._card(seat, colors[seat]) for seat in range(most)]
        self._shown = [self.picks.get(fighter_key(seat)) for seat in range(most)]
        self._start = Button(self._say("Start"), self.start, primary=True)
        self._build_page(title or game.title, notes)
        self.refresh()
        self._focus_on_the_leader()

    def setup(self) -> Setup:
        """What the match is started with."""
        seats = len(self.party.places)
        keys = [*self._shared_keys, *(key for keys in self._keys_of[:seats] for key in keys)]
        counted = {} if self._game.fewest_seats is None else {SEATS: str(seats)}
        return {**self._given, **{key: self.picks[key] for key in keys}, **self.party.setup,
                **counted}  # fmt: skip

    def objection(self) -> str:
        """Why the match cannot start yet, if it cannot. Extend it with the game's own reasons."""
        return "" if self.party.is_ready else self._say("Waiting for a player to join")

    def start(self) -> None:
        if not self.objection():
            self.picks.keep()
            self.session.keep(PLACES_KEPT_AS, self.party.places, saved=False)
            self.session.seat_pads(self.party.pads)
            self.session.start(self.setup())

    def refresh(self) -> None:
        self.session.seat_pads(self.party.pads)
        for key, dial in self._dials.items():
            dial.label.text = self._captions[key][self.picks[key]]
        for seat in range(len(self.cards)):
            self._show_seat(seat)
        objection = self.objection()
        self._status.text = objection
        self._start.fade(0.45 if objection else 1)

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Interruption) and event.pad in self.party.pads:
            self._leave(self.party.pads[event.pad])
        if not isinstance(event, Press):
            return super().handle(event)
        if not event.down:
            return False
        self.settle()
        seat = self._seat_of(event)
        if event.name in BACK:
            return self._go_back(event, seat)
        if seat is not None and seat in self.party.people and not self._takes_a_pads_seat(event):
            return self._work(event, seat)
        if event.pad is not None or (seat is not None and self._joins_with(event, seat)):
            self._join(event.pad, seat)
            return True
        return self._work(event, self._leader)

    # Building.

    def _seat_the_last_party(self) -> None:
        """Or else open as many seats as the mode has."""
        party = self.party
        party.open(self._game.seats_in(self._given) - 1)
        if kept := self.session.recall(PLACES_KEPT_AS, list[Place]()):
            party.places = [replace(place) for place in kept]
        for pad, seat in reversed(party.pads.items()):
            if pad not in devices().pads.seated:
                party.leave(seat)

    def _offer_to(self, seat: int, for_each_seat: Mapping[str, Captions]) -> list[str]:
        own = {f"{key}{seat + 1}": captions for key, captions in for_each_seat.items()}
        if isinstance(fighters := self._game.options.get(fighter_key(seat)), Choice):
            names = {key: title_of(key) for key in self._fighters or fighters.names}
            own = {fighter_key(seat): names} | own
        self._captions |= own
        return list(own)

    def _different_fighters(self) -> dict[str, str]:
        keys = [
            key for seat in range(self.party.most) if (key := fighter_key(seat)) in self._captions
        ]
        rosters = [list(self._captions[key]) for key in keys]
        return {key: rosters[seat][seat % len(rosters[seat])] for seat, key in enumerate(keys)}

    def _dial(self, key: str, color: str) -> Dial:
        self._dials[key] = Dial(partial(self._step, key), color)
        return self._dials[key]

    def _card(self, seat: int, color: str) -> SeatCard[Dial]:
        sitter = Dial(partial(self._step_cpu, seat), color)
        dials = [self._dial(key, color) for key in self._keys_of[seat]]
        on_join = partial(self._click, seat)
        return SeatCard(f"P{seat + 1}", color, self._likeness(seat), on_join, sitter, dials)

    def _build_page(self, title: str, notes: Sequence[Widget]) -> None:
        theme = self.theme
        advice = self._say(ADVICE).format(key_label("pad_b", theme))
        self._status = Label("", 15, theme.accent, align="centre")
        options = (self._dial(key, theme.accent) for key in self._shared_keys)
        page = Column(
            Column(
                Label(title, 36, theme.accent, title=True, align="centre", shrink=True),
                Label(advice, 15, theme.muted, align="centre"),
                gap=0,
            ),
            Grid(*self.cards, narrowest=176, widest=280, gap=16),
            Grid(*options, narrowest=200, widest=280, gap=16),
            Column(*notes, gap=2),
            gap=16,
        )
        back = Button(self._say("Back"), self.session.show_menu)
        back.visible = self.session.is_on_a_page
        online = Button(self._say("Play online"), self.session.go_online)
        online.visible = self.session.can_go_online and not back.visible
        buttons = Row(self._start, online, back, gap=16, align="centre")
        footer = Column(self._status, buttons, gap=6)
        self.add(FooterPage(page, footer, widest=1240), "wide-tall", (0, 0))

    # Showing.

    def _show_seat(self, seat: int) -> None:
        card, places = self.cards[seat], self.party.places
        place = places[seat] if seat < len(places) else None
        has_a_person = place is not None and place.has_a_person
        card.light(has_a_person=has_a_person)
        card.joined.text = self._say("Joined")
        card.device.text = self._device_of(seat)
        is_a_cpu = place is not None and place.level != NO_CPU
        card.sitter.label.text = f"CPU {place.level.title()}" if place and is_a_cpu else "–"
        card.sitter.visible = not has_a_person and bool(self.party.levels)
        for dial in card.dials:
            dial.visible = place is not None
            dial.focusable = not has_a_person or seat == self._leader
        self._show_picture(seat, is_taken=has_a_person or is_a_cpu)

    def _show_picture(self, seat: int, *, is_taken: bool) -> None:
        card, key = self.cards[seat], fighter_key(seat)
        view = card.picture.view
        card.picture.invitation.visible = view is None or not is_taken
        card.picture.invitation.text = self._say("Ready" if card.has_a_person else "Press to join")
        if view is None:
            return
        view.visible = is_taken
        view.cheering = card.has_a_person
        if self._shown[seat] != self.picks.get(key) and (likeness := self._likeness(seat)):
            self._shown[seat] = self.picks[key]
            view.become(likeness)
        self._dials[key].label.text = view.likeness.name

    def _device_of(self, seat: int) -> str:
        if seat in self.party.people and (pad := self.party.places[seat].pad) is not None:
            return self._say("Pad {}").format(pad + 1)
        keys = self._keys_at(seat)
        if seat in self.party.people:
            return self._say("Keyboard")
        if not keys:
            return self._say("A pad joins")
        return self._say("{} or a pad joins").format(key_label(keys[0], self.theme))

    def _keys_at(self, seat: int) -> list[str]:
        names = " ".join(self.session.controls_in_play[seat].values()).split()
        return sorted((name for name in names if not is_pad(name)), key=DIRECTIONS.__contains__)

    def _likeness(self, seat: int) -> Likeness | None:
        if self._game.likeness is None or fighter_key(seat) not in self.picks:
            return None
        return cast(Likeness, self._game.likeness(self.picks, seat))

    def _say(self, phrase: str) -> str:
        return translate(phrase, self.theme)

    # Input.

    @property
    def _leader(self) -> int | None:
        """The one person who moves the focus. The others work only their own dials."""
        return next(iter(self.party.people), None)

    def _seat_of(self, press: Press) -> int | None:
        if press.pad is not None:
            return self.party.pads.get(press.pad)
        seats = [seat for seat, _ in self.session.actions_of(press)]
        return seats[0] if seats and not press.name.startswith("mouse") else None

    def _joins_with(self, press: Press, seat: int) -> bool:
        """A lone player may steer the menu with the other's arrows, unless those are all it has."""
        steers = press.name in DIRECTIONS or press.name == "tab"
        return not steers or self._keys_at(seat)[0] in DIRECTIONS

    def _takes_a_pads_seat(self, press: Press) -> bool:
        seat = self._seat_of(press)
        return press.pad is None and seat is not None and not self.party.places[seat].keys

    def _join(self, pad: int | None, seat: int | None) -> None:
        if pad is not None:
            self.party.join_pad(pad)
        elif seat is not None:
            self.party.join_keys(seat)
        self._play("menu_confirm")
        self.refresh()
        if len(self.party.people) == 1:
            self._focus_on_the_leader()

    def _focus_on_the_leader(self) -> None:
        if self._leader is not None:
            self.focus = next(iter(self.cards[self._leader].dials), self._start)

    def _click(self, seat: int) -> None:
        if seat in self.party.people:
            self._leave(seat)
        elif self._keys_at(seat):
            self._join(None, seat)
        else:
            self._step_cpu(seat, 1)

    def _leave(self, seat: int) -> None:
        self.party.leave(seat)
        self.refresh()

    def _go_back(self, press: Press, seat: int | None) -> bool:
        if press.pad is None:
            seat = max((s for s in self.party.people if self.party.places[s].keys), default=None)
        if seat is not None:
            self._leave(seat)
        elif press.pad is not None and self.party.people:
            self._join(press.pad, None)  # A latecomer must not send everyone away.
        elif self.session.is_on_a_page:
            self.session.show_menu()
        else:
            return False
        return True

    def _work(self, press: Press, seat: int | None) -> bool:
        across, down = DIRECTIONS.get(press.name, (0, 0))
        is_on_a_button = isinstance(self.focus, Button) and seat == self._leader
        if press.name == "pad_start" or (press.name == "enter" and not is_on_a_button):
            self.start()
        elif seat is not None and seat != self._leader:
            keys = self._keys_of[seat][1:2] if down else self._keys_of[seat][:1]
            for key in keys if across or down else ():
                self._step(key, across or down)
                self._play("menu_move")
        elif down:
            self.focus_next(down)  # In reading order, since the dials take left and right.
        elif across or press.name in (*CONFIRM, "tab"):
            super().handle(press)
        else:
            return press.name != "p" and bool(self.session.actions_of(press))
        return True

    def _step(self, key: str, steps: int) -> None:
        self.picks.step(key, steps)
        self.refresh()

    def _step_cpu(self, seat: int, steps: int) -> None:
        self.party.step(seat, steps)
        self.refresh()
