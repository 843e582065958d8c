/** The twin of games/limits.py: the most that an edition or a record may hold. */

export const SPACES = 120;
export const SECTORS = 24;
export const CARDS = 200;
export const TEETH = 8;
export const PRESSES = 9;
export const MAX_PRESSES = 100;
export const NAME_LENGTH = 40;
export const PHOTOS = 12;
export const PHOTO_LENGTH = 20_000;
export const PLAYERS = [2, 3, 4];
export const MOVES = 100_000;
export const RECORD_MEGABYTES = 5;
export const LOOK_ENTRIES = 8;
