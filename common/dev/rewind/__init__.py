"""Matches that can be stopped, wound to any tick, and moved to new code."""
