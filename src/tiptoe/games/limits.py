"""The most that an edition or a record may hold."""

SPACES = 120
SECTORS = 24
CARDS = 200
TEETH = 8
PRESSES = 9
MAX_PRESSES = 100
NAME_LENGTH = 40
PHOTOS = 12
#: Characters in a photo's data address. Every device at a table is sent the edition.
PHOTO_LENGTH = 20_000
PLAYERS = range(2, 5)
MOVES = 100_000
EDITION_MEGABYTES = 1
RECORD_MEGABYTES = 5
LOOK_ENTRIES = 8
NESTING = 32
