"""From "Play online" to a connection, and what shows when one ends."""

from typing import Any

from common.app.loop import App
from common.app.online.call import Call, host, join
from common.app.online.director import Director
from common.app.online.page import AFTER_A_MATCH, Page
from common.core.events import InputEvent, Press
from common.core.invitation import EVERY_INTERFACE, LONGEST, USUAL_PORT, Invitation, written
from common.core.words import Message, WordedError
from common.engine import ursina
from common.hud import Dial, Label, Panel
from common.hud.entry import Entry, copy, pasted
from common.net.link import PortInUse

DIRECT = "It is a direct connection: for one network, a VPN, or a host that forwards a UDP port."


def director_of(app: App[Any]) -> Director[Any]:
    assert isinstance(app.online, Director)
    return app.online


def begin(app: App[Any], call: Call[Any] | None) -> None:
    """As the flags ask."""
    if call is not None:
        Director(app, call)
    elif app.flags.join:
        app.show(JoinPage)
    else:
        app.show(lambda app: ChoicePage(app).host())


class ChoicePage(Page):
    def __init__(self, app: App[Any]) -> None:
        super().__init__(app)
        self._port = USUAL_PORT
        actions = {"Host": self.host, "Join": lambda: app.show(JoinPage), "Back": self.go_back}
        self.show_card(
            self.heading("PLAY ONLINE"), self.note(DIRECT), self.buttons(actions), self.status
        )

    def host(self) -> None:
        try:
            Director(self.app, host(self.app.game, (EVERY_INTERFACE, self._port)))
        except PortInUse as error:
            self.tell(Message("{fault} Host again to take another.", fault=error.message))
            self._port = 0
        except WordedError as error:
            self.tell(error.message)


class JoinPage(Page):
    entry: Entry

    def __init__(self, app: App[Any]) -> None:
        super().__init__(app)
        prompt = self.say("Type or paste the host's invitation")
        self.entry = Entry(
            app.recall("invitation", ""), prompt, LONGEST, lambda _: self.tell(None), 22
        )
        actions = {"Join": self.join, "Paste": self.paste, "Back": self.go_back}
        self.show_card(self.heading("JOIN"), self.entry, self.buttons(actions), self.status)

    def paste(self) -> None:
        self.focus = self.entry
        try:
            self.entry.write(pasted().strip())
        except WordedError as error:
            self.tell(error.message)

    def join(self) -> None:
        self.app.keep("invitation", self.entry.text, saved=False)  # To mend, if nobody answers.
        try:
            Director(self.app, join(self.app.game, Invitation.read(self.entry.text)))
        except WordedError as error:
            self.tell(error.message)

    def handle(self, event: InputEvent) -> bool:
        match event:
            case Press("v", True) if ursina.held_keys["control"]:
                self.paste()
            case Press("enter", True) if self.entry.has_the_focus:
                self.join()
            case _:
                return super().handle(event)
        return True


class WaitingPage(Page):
    def __init__(self, app: App[Any]) -> None:
        super().__init__(app)
        self.director = director_of(app)
        self._connection = self.director.peer.connection
        self._told = self._connection.turned_away
        self._which = 0
        if self._connection.is_host:
            self._invite()
        else:
            place = written((self.invitation.host, self.invitation.port))
            calling = self.note("Calling {place}…", place=place)
            self.show_card(self.heading("JOIN"), calling, self.buttons({"Cancel": self.go_back}))

    @property
    def invitation(self) -> Invitation:
        return self.director.invitations[self._which]

    def _invite(self) -> None:
        self.shown = Label("", 26, align="centre", shrink=True)
        self.address = Dial(self._other_address, self.theme.accent)
        self.address.visible = len(self.director.invitations) > 1
        self.show_card(
            self.heading("HOST"),
            self.note("Send this invitation to the other player. It is good for one guest."),
            Panel(self.shown, (12, 12), fill="#00000060", border=self.theme.accent),
            self.buttons({"Copy": self.copy, "Cancel": self.go_back}),
            self.address,
            self.note("Over the internet, forward its UDP port, and send your public address."),
            self.status,
        )
        self._other_address(0)

    def _other_address(self, steps: int) -> None:
        count = len(self.director.invitations)
        self._which = (self._which + steps) % count
        self.shown.text = str(self.invitation)
        self.address.label.text = self.say("Address {n} of {count}", n=self._which + 1, count=count)

    def copy(self) -> None:
        try:
            copy(str(self.invitation))
        except WordedError as error:
            self.tell(error.message)
        else:
            self.tell(Message("Copied."), self.theme.accent)

    def update(self) -> None:
        if (trouble := self._connection.turned_away) is not self._told and trouble is not None:
            self._told = trouble
            self.tell(Message(trouble.value))
        super().update()


class TroublePage(Page):
    deaf_seconds = AFTER_A_MATCH

    def __init__(self, app: App[Any]) -> None:
        super().__init__(app)
        lines = (news.worded(self.theme) for news in director_of(app).news)
        words = (Label(line, 18, align="centre") for line in lines)
        self.show_card(self.heading("DISCONNECTED"), *words, self.buttons({"Back": self.go_back}))
