"""Text that names keys, and follows the player's bindings, keyboard layout, pad and fingers."""

import re
from typing import Any

from common.core.keys import STICK, is_pad, pad_label, us_label
from common.core.session import Controls, Session
from common.core.theme import Theme
from common.core.words import translate
from common.hud.label import Label
from common.hud.widget import Size
from common.input.devices import devices

FIELD = re.compile(r"\{([^{}|]*)\|([^{}]*)\}")
ACTION = re.compile(r"(?:(?P<device>pad|key)?(?P<player>\d*):)?(?P<name>.*)")
NAMES_THE_PAD = re.compile(r"[| ]pad\d*:")


def key_label(name: str, theme: Theme) -> str:
    """What is printed on the key in that place of this keyboard, or on the pad's button."""
    if is_pad(name):
        label = translate(pad_label(name, devices().pad_make), theme)
        return translate("Pad {}", theme).format(label)
    return translate(_printed(name), theme)


def hint_text[W](session: Session[W], template: str) -> str:
    """A field such as `{A/D|left right}` reads as written until those actions' keys differ.

    Once its player takes up a pad, it names that pad's buttons. `2:jump` is player 2's action.
    `key:jump` and `key2:jump` always name keys, and `pad:jump` and `pad2:jump` pad buttons; in a
    template that has one of the last, all other fields name keys. For what is no action,
    `{P|=pad_start}` reads as written until a pad is in use, and then names that button.
    """
    follows_the_player = not NAMES_THE_PAD.search(template)

    def fill(field: re.Match[str]) -> str:
        if field[2].startswith("="):
            labels = [pad_label(name.lstrip("="), devices().pad_make) for name in field[2].split()]
            return (
                _joined(_with_a_stick(labels), session.theme) if session.pads_in_use else field[1]
            )
        actions = [_Action(session, text) for text in field[2].split()]
        takes_the_pad = follows_the_player and all(action.is_played_by_pad for action in actions)
        now = [action.labels(by_pad=takes_the_pad) for action in actions]
        if not takes_the_pad and now == [action.usual_labels() for action in actions]:
            return field[1]
        shown = now[0] if len(now) == 1 else [labels[0] for labels in now if labels]
        return _joined(_with_a_stick(shown) if takes_the_pad else shown, session.theme)

    return FIELD.sub(fill, template)


def _with_a_stick(labels: list[str]) -> list[str]:
    if len({*labels} & {*STICK}) < 2:
        return labels
    return list(dict.fromkeys("Stick" if label in STICK else label for label in labels))


def _joined(labels: list[str], theme: Theme) -> str:
    return "/".join(translate(label, theme) for label in labels)


class _Action:
    def __init__(self, session: Session[Any], text: str) -> None:
        parts = ACTION.fullmatch(text)
        assert parts is not None
        self._session = session
        self._device = parts["device"]
        self._written_for = int(parts["player"] or 1) - 1
        self._seat = self._written_for if parts["player"] else session.own_seat
        self._name = parts["name"]
        self._pad = devices().pads.seated.get(session.pads_in_use.get(self._seat, -1))

    @property
    def is_played_by_pad(self) -> bool:
        has_a_button = any(map(is_pad, self._bound(self._session.controls_in_play)))
        return self._device is None and self._pad is not None and has_a_button

    def labels(self, *, by_pad: bool) -> list[str]:
        names = self._bound(self._session.controls_in_play)
        if by_pad or self._device == "pad":
            make = devices().pad_make if self._pad is None else self._pad.make
            return [pad_label(name, make) for name in names if is_pad(name)]
        return [_printed(name) for name in names if not is_pad(name)]

    def usual_labels(self) -> list[str]:
        names = self._session.match.game.controls[self._written_for][self._name].split()
        return [us_label(name) for name in names if is_pad(name) == (self._device == "pad")]

    def _bound(self, controls: Controls) -> list[str]:
        return controls[self._seat].get(self._name, "").split()


def _printed(key: str) -> str:
    return devices().printed_on(key) or us_label(key)


class Hint(Label):
    """A Label whose `template` has the fields of `hint_text`.

    While fingers work the on-screen controls it takes no room, or says `on_touch`; with None there,
    it stays as it is.
    """

    def __init__(
        self,
        session: Session[Any],
        template: str,
        *style: Any,
        on_touch: str | None = "",
        **options: Any,
    ) -> None:
        """`style` and `options` are a Label's."""
        super().__init__("", *style, **options)
        self.template = template
        self.on_touch = on_touch
        self._session = session
        self._filled_from: object = None
        self.animate(0)

    @property
    def is_blank(self) -> bool:
        return bool(self.template) and not self.text

    def animate(self, dt: float) -> None:
        session = self._session
        template = self.template
        if self.on_touch is not None and devices().is_played_by_touch:
            template = self.on_touch
        sources = (template, session.controls_in_play, session.pads_in_use, devices().pad_make)
        if self._filled_from != sources:
            self._filled_from = sources
            self.text = hint_text(session, template)

    def measure(self, width: float) -> Size:
        extent = super().measure(width)
        return (0, 0) if self.is_blank else extent
