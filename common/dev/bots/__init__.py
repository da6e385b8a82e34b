"""`sim --bots`: looks for ways to beat a game without thinking."""
