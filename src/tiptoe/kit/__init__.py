"""Word lists, and the print-and-play kit."""
