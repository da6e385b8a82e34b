"""Tools for those who make games."""
