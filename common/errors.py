"""Mistakes that are the user's to mend: one line on stderr, and exit status 2."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

USAGE_STATUS = 2


class UsageError(Exception):
    """Its message names the mistake and the valid choices."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized"):
            flags = (action.option_strings for action in self._actions)
            message += f" (choose from {', '.join(names[-1] for names in flags if names)})"
        raise UsageError(message)


@contextmanager
def one_line_errors() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(USAGE_STATUS)
