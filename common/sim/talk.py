"""A character's lines as part of a world, so that they rewind and replay."""

from dataclasses import dataclass

from common.sim.buttons import Buttons, axis


@dataclass
class Talk:
    """Pages that type themselves out. The last offers the `choices`. A `DialogueBox` shows it."""

    pages: list[str]  # One string is one page.
    choices: tuple[str, ...] = ()
    speaker: str = ""
    speed: float = 0.75  # Letters a tick.
    page: int = 0
    typed: float = 0.0
    chosen: int = 0
    done: bool = False

    def __post_init__(self) -> None:
        self.pages = [self.pages] if isinstance(self.pages, str) else list(self.pages) or [""]
        self.choices = tuple(self.choices)

    @property
    def text(self) -> str:
        return self.pages[self.page]

    @property
    def is_typed(self) -> bool:
        return self.typed >= len(self.text)

    @property
    def is_asking(self) -> bool:
        return bool(self.choices) and self.is_typed and self.page == len(self.pages) - 1

    @property
    def answer(self) -> str | None:
        """The choice that was made, once it is `done`."""
        return self.choices[self.chosen] if self.done and self.choices else None

    def step(self, buttons: Buttons, confirm: str) -> None:
        """One tick. `confirm` is the action that hurries and goes on; up and down choose."""
        if self.done:
            return
        if self.is_asking:
            moved = int(axis(buttons.pressed, "up", "down"))
            self.chosen = (self.chosen + moved) % len(self.choices)
        if confirm not in buttons.pressed:
            self.typed = min(len(self.text), self.typed + self.speed)
        elif not self.is_typed:
            self.typed = len(self.text)
        elif self.page + 1 < len(self.pages):
            self.page += 1
            self.typed = 0.0
        else:
            self.done = True
