"""Where the spaces of a board go, and the drawings that go on them. Used off the screen."""
