"""The hub's menu, and the games that it starts."""
