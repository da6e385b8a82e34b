"""What every part speaks of: games, sessions, themes, flags and errors. It loads no engine."""
