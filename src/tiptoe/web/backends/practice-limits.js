/** The most that either back end takes for a table's practice, as in tables/practice.py. */

export const MOST_WORDS = 5000;
export const LONGEST_WORD = 80;
export const MOST_REPEATS = 10;
export const MOST_PER_TURN = 5;
