"""Games in progress: who sits where, who may move, and a store that never loses a move."""
