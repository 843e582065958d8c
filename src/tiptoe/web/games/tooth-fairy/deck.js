/** The Wobbly Tooth cards. */

export const CARDS = ["comes-out", "fairy", "courage", "lost", "no-luck"];
