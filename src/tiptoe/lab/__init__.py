"""The odds lab: how long a game is, whether it is fair, and what a change does."""
