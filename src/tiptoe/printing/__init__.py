"""The print-and-play kit: a vector PDF of any edition, from the drawings that the screen uses."""
