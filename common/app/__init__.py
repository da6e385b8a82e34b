"""Running a game: the window, the loop and the screens that every game has."""
