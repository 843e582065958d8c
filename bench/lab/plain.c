/* Both games as a plain single-threaded C loop: the yardstick for the lab's kernels.
 *
 * Usage: plain GAME PLAYERS GAMES, with the edition as numbers on standard input (see speed.py).
 * Prints the seconds taken, the mean turns and the wins of each seat. It counts nothing else.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SEATS = 4, SPACES = 120, SECTORS = 24, CARDS = 200, RING = 256 };
enum { STAR = 5, NOBODY = -1, PLAIN = -1 };
enum { WOBBLY, BED, AGAIN };
enum { COMES_OUT, FAIRY, COURAGE, LOST, NO_LUCK };

static int players, spaces, sectors, cards, spinner[SECTORS], deck[CARDS];
static int color[SPACES + 1], noise[SPACES + 1], presses[SPACES + 1], min_presses, max_presses;
static int kind[SPACES], teeth;
static uint64_t stream = 1;
static long turns;

/* The same generator as the kernels, with no division. */
static int below(int sides) {
  uint64_t bits = stream += 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return ((bits ^ bits >> 31) >> 32) * sides >> 32;
}

static void shuffle(int *pile) {
  for (int i = 0; i < cards; i++) {
    int place = below(i + 1);
    pile[i] = pile[place];
    pile[place] = deck[i];
  }
}

static int occupied(const int *at, int space) {
  for (int seat = 0; seat < players; seat++)
    if (at[seat] == space) return 1;
  return 0;
}

static int wake_daddy(void) {
  static int pile[CARDS], holder[CARDS];
  int at[SEATS] = {0}, dealt = cards - cards % players;
  shuffle(pile);
  for (int i = 0; i < cards; i++) holder[pile[i]] = i < dealt ? i % players : NOBODY;
  int sleep = min_presses + below(max_presses - min_presses + 1);

  for (int seat = 0;; seat = (seat + 1) % players) {
    int end, leader = 0, sector;
    turns++;
    for (int other = 0; other < players; other++)
      if (at[other] > leader) leader = at[other];
    do sector = spinner[below(sectors)];
    while (sector == STAR && leader > 0 && at[seat] == leader);
    if (sector == STAR) end = leader + 1;
    else
      for (end = at[seat] + 1; end <= spaces; end++)
        if (color[end] == sector && !occupied(at, end)) break;
    if (end > spaces) return seat;
    at[seat] = end;
    if (noise[end] == PLAIN || holder[noise[end]] == NOBODY || holder[noise[end]] == seat) continue;
    sleep -= presses[end];
    if (sleep <= 0) {
      holder[noise[end]] = seat;
      at[seat] = 0;
      sleep = min_presses + below(max_presses - min_presses + 1);
    }
  }
}

static int tooth_fairy(void) {
  static int pile[RING];
  struct child { int at, mouth, backpack, lost, found, coins; } children[SEATS];
  unsigned top = 0, bottom = cards;
  shuffle(pile);
  for (int seat = 0; seat < players; seat++) children[seat] = (struct child){below(spaces), teeth, 0, 0, 0, 0};

  for (int seat = 0;; seat = (seat + 1) % players) {
    struct child *child = &children[seat];
    turns++;
    do {
      int number = spinner[below(sectors)];
      if (number == 1 && child->lost) {
        child->lost--;
        pile[bottom++ % RING] = LOST;
        if (child->backpack) child->found++;
        else child->backpack = 1;
      }
      child->at = (child->at + number) % spaces;
    } while (kind[child->at] == AGAIN);

    if (kind[child->at] == WOBBLY && top != bottom) {
      int card = pile[top++ % RING];
      if (card == LOST && child->mouth) {
        child->mouth--, child->lost++;
        continue;
      }
      pile[bottom++ % RING] = card;
      if (child->mouth && !child->backpack &&
          (card == COMES_OUT || card == FAIRY || (card == COURAGE && spinner[below(sectors)] <= 2)))
        child->mouth--, child->backpack = 1;
      if (card == FAIRY)
        while (kind[child->at] != BED) child->at = (child->at + 1) % spaces;
    }
    if (kind[child->at] == BED && child->backpack) {
      if (child->found) child->found--;
      else child->backpack = 0;
      if (++child->coins == teeth) return seat;
    }
  }
}

static int number(void) {
  int value;
  if (scanf("%d", &value) != 1) exit(2);
  return value;
}

static int list(int *values) {
  int count = number();
  for (int i = 0; i < count; i++) values[i] = number();
  return count;
}

int main(int argc, char **argv) {
  if (argc != 4) return 2;
  int is_daddy = !strcmp(argv[1], "wake-daddy");
  long games = atol(argv[3]), wins[SEATS] = {0};
  players = atoi(argv[2]);
  sectors = list(spinner);
  cards = list(deck);
  if (is_daddy) {
    spaces = list(color + 1), list(noise + 1), list(presses + 1);
    min_presses = number(), max_presses = number();
  } else {
    spaces = list(kind), teeth = number();
  }

  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  for (long game = 0; game < games; game++) wins[is_daddy ? wake_daddy() : tooth_fairy()]++;
  clock_gettime(CLOCK_MONOTONIC, &end);

  printf("%f %f", end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) / 1e9, (double)turns / games);
  for (int seat = 0; seat < players; seat++) printf(" %ld", wins[seat]);
  return puts("") < 0;
}
