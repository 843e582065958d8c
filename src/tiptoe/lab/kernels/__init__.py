"""Each game again, compiled for speed. The tests play the same outcomes through these and the rules."""
