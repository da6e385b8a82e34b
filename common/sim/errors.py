"""The error for a setup, a file or a command that the user got wrong."""


class UsageError(Exception):
    """Its message names the mistake and the valid choices."""
