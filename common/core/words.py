"""What the kit says, in each language that a game may choose."""

from common.core.spanish import SPANISH
from common.core.theme import Theme
from common.sim.errors import UsageError

ENGLISH = Theme()


def translate(phrase: str, theme: Theme) -> str:
    """A phrase with no translation, such as a game's own name for an action, stays as it is."""
    return SPANISH.get(phrase, phrase) if theme.language == "es" else phrase


class Message:
    """A phrase, and what fills its blanks. Only the phrase is translated, never a path or a name.

    A blank may hold another Message. As a string it is in English.
    """

    def __init__(self, phrase: str, **blanks: object) -> None:
        self.phrase = phrase
        self.blanks = blanks

    def __str__(self) -> str:
        return self.worded(ENGLISH)

    def worded(self, theme: Theme) -> str:
        blanks = {
            name: value.worded(theme) if isinstance(value, Message) else value
            for name, value in self.blanks.items()
        }
        return translate(self.phrase, theme).format(**blanks)


class WordedError(UsageError):
    """A mistake that a page may show in the game's language."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message
