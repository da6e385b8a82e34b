"""Puts a saved function, method or constant into a running program, and leaves all else as it is.

It loads no engine.
"""
