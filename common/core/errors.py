"""Mistakes that are the user's to mend: one line on stderr, and exit status 2."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from common.sim.errors import UsageError

__all__ = ["USAGE_STATUS", "Parser", "UsageError", "one_line_errors"]

USAGE_STATUS = 2


class Parser(argparse.ArgumentParser):
    def parse_known_args(self, *args: Any, **options: Any) -> Any:
        """Each command refuses its own unknown flags, so that it can list the right ones."""
        parsed, unknown = super().parse_known_args(*args, **options)
        if unknown:
            flags = (action.option_strings for action in self._actions)
            known = ", ".join(names[-1] for names in flags if names)
            self.error(f"{self.prog} does not take {' '.join(unknown)!r} here; it takes {known}")
        return parsed, unknown

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


@contextmanager
def one_line_errors() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        refuse(error)


def refuse(error: UsageError) -> NoReturn:
    print(f"error: {error}", file=sys.stderr)
    sys.exit(USAGE_STATUS)


def need_a_working_directory() -> None:
    try:
        Path.cwd()
    except OSError:
        raise UsageError("the current directory has been deleted; go to another") from None
