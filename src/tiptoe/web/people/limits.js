/** The most that practice takes. The word reader and the server's card have the same figures. */

export const MOST_WORDS = 5000;
export const LONGEST_WORD = 80;
export const MOST_REPEATS = 10;
export const MOST_PER_TURN = 5;
