"""Text that names keys, and follows the player's bindings and keyboard layout."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from common.core.keys import is_pad, us_label
from common.core.session import Session
from common.core.theme import Theme
from common.core.words import translate
from common.hud.label import Label
from common.input.devices import devices

FIELD = re.compile(r"\{([^{}|]*)\|([^{}]*)\}")


def key_label(name: str, theme: Theme) -> str:
    """What is printed on the key in that place of this keyboard, or on the pad's button."""
    label = translate(devices().printed_on(name) or us_label(name), theme)
    return translate("Pad {}", theme).format(label) if is_pad(name) else label


def hint_text[W](session: Session[W], template: str) -> str:
    """A field such as `{A/D|left right}` reads as written until those actions' keys differ.

    `2:jump` is player 2's action. `pad:jump` and `pad2:jump` name pad buttons in place of keys.
    """

    def fill(field: re.Match[str]) -> str:
        actions = field[2].split()
        now = [_buttons(session.controls, action) for action in actions]
        usual = [_buttons(session.match.game.controls, action) for action in actions]
        printed = [
            [devices().printed_on(name) or us_label(name) for name in names] for names in now
        ]
        if printed == [list(map(us_label, names)) for names in usual]:
            return field[1]
        shown = printed[0] if len(printed) == 1 else [labels[0] for labels in printed if labels]
        return "/".join(translate(label, session.theme) for label in shown)

    return FIELD.sub(fill, template)


def _buttons(controls: Sequence[Mapping[str, str]], action: str) -> list[str]:
    whose, _, name = action.rpartition(":")
    names = controls[int(whose.removeprefix("pad") or 1) - 1][name].split()
    return [name for name in names if is_pad(name) == whose.startswith("pad")]


class Hint(Label):
    """A Label whose `template` has the fields of `hint_text`."""

    def __init__(self, session: Session[Any], template: str, *style: Any, **options: Any) -> None:
        """`style` and `options` are a Label's."""
        super().__init__(hint_text(session, template), *style, **options)
        self.template = template
        self._session = session
        self._filled_from = (template, session.controls)

    def animate(self, dt: float) -> None:
        if self._filled_from != (self.template, self._session.controls):
            self._filled_from = (self.template, self._session.controls)
            self.text = hint_text(self._session, self.template)
