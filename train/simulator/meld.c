// Meld, with nothing extra for a spare king or queen, or for a double roundhouse.
#include "hand.h"

typedef struct { int meld; Set cards; } Pattern;
enum { PATTERNS = 11 };

static void patterns_for(int trump, Pattern *pattern) {
  *pattern++ = (Pattern){RUN, above(card_of(NINE, trump))};
  *pattern++ = (Pattern){DIX, only(card_of(NINE, trump))};
  *pattern++ = (Pattern){PINOCHLE, only(card_of(QUEEN, SPADES)) | only(card_of(JACK, DIAMONDS))};
  EACH(suit, SUITS) {
    Set pair = only(card_of(KING, suit)) | only(card_of(QUEEN, suit));
    *pattern++ = (Pattern){suit == trump ? ROYAL_MARRIAGE : MARRIAGE, pair};
  }
  static const int arounds[] = {ACE, KING, QUEEN, JACK};
  EACH(at, 4) {
    Set around = 0;
    EACH(suit, SUITS) around |= only(card_of(arounds[at], suit));
    *pattern++ = (Pattern){ACES + at, around};
  }
}

#define EACH_IN(card, set) for (Set rest = (set), card; rest && (card = lowest(rest), 1); rest &= rest - 1)

static int times_held(const Cards *cards, Set pattern) {
  int times = MOST_COPIES;
  EACH_IN(card, pattern) times = least(times, cards->of[card]);
  return times;
}

// `trump` may be NOBODY. The cards to lay down go to `shown`, if it is given.
int meld_of(const Terms *terms, const Cards *cards, int trump, Cards *shown) {
  Pattern patterns[PATTERNS];
  patterns_for(most(trump, 0), patterns);
  int total = 0, runs = 0;
  EACH(at, PATTERNS) {
    int meld = patterns[at].meld, times = times_held(cards, patterns[at].cards);
    if (trump == NOBODY && (meld == RUN || meld == DIX)) continue;
    if (trump == NOBODY && meld == ROYAL_MARRIAGE) meld = MARRIAGE;
    if (meld == RUN) runs = times;
    int scored = meld == ROYAL_MARRIAGE ? times - runs : times;
    if (scored) total += terms->melds[meld][scored - 1];
    if (shown) EACH_IN(card, patterns[at].cards) shown->of[card] = most(shown->of[card], times);
  }
  return total;
}

// A seat that is seen to have had all but one card of a meld that it did not show lacks that one.
Set ruled_out_by_meld(const Hand *hand, int seat) {
  if (!hand->showed_meld[seat]) return 0;
  const Cards *shown = &hand->shown[seat], *played = &hand->played[seat];
  Pattern patterns[PATTERNS];
  patterns_for(hand->story.trump, patterns);
  Set lacks = 0;
  EACH(at, PATTERNS) {
    int times = times_held(shown, patterns[at].cards);
    Set open = 0;
    EACH_IN(card, patterns[at].cards)
      if (most(shown->of[card], played->of[card]) <= times) open |= only(card);
    if (open && open == only(lowest(open)) && played->of[lowest(open)] == times) lacks |= open;
  }
  return lacks;
}
