// What the bidding network sees, fact for fact as in pinochle/ai/learned/bid_sight.py.
#include <math.h>
#include <string.h>

#include "auction.h"

enum { FACTS_OF_A_SPEAKER = 33 };

static void see_suit(const Auction *auction, int suit, int best_look, uint8_t *out) {
  int me = auction->turn;
  const Cards *hand = hand_of(auction, me);
  EACH(rank, RANKS) MARKS(hand->of[card_of(rank, suit)], 1, 2, 3);
  MARKS(length(hand, suit), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12);
  MARKS(__builtin_popcount(set_of(hand) & above(card_of(NINE, suit))), 2, 3, 4, 5);
  FACT(is_married(hand, suit));
  MARKS(auction->melds[me][suit] - auction->plain_meld[me], 10, 20, 30, 40, 100, 150, 200);
  MARKS(auction->looks[me][suit] - best_look, -90, -60, -40, -20, -10);
  FACT(suit == SPADES);
  FACT(suit == DIAMONDS);
}

static uint8_t *see_speaker(const Auction *auction, int seat, uint8_t *out) {
  if (seat == NOBODY) return out + FACTS_OF_A_SPEAKER;
  const Heard *heard = &auction->heard[seat];
  int base = auction->terms->usual_min_bid;
  FACT(heard->spoke);
  FACT(heard->out);
  FACT(heard->deferred);
  FACT(heard->withheld);
  FACT(heard->aces);
  FACT(auction->high && auction->holder == seat);
  FACT(seat == seats_of(auction) - 1);
  MARKS(heard->bids, 1, 2, 3);
  MARKS(heard->jump, 20, 50);
  MARKS(heard->signal, 200, 300, 400, 500, 700);
  MARKS(heard->highest - base, 10, 30, 50, 70, 100, 130, 160, 200);
  MARKS(heard->passed_at - base, 10, 30, 50, 70, 100, 130, 160, 200);
  return out;
}

static uint8_t *see_strength(const Auction *auction, int best, uint8_t *out) {
  int me = auction->turn, partner = partner_of(auction, me), least = least_bid(auction), aces = 0;
  int promised = partner == NOBODY ? 0 : auction->heard[partner].signal;
  EACH(suit, SUITS) aces += hand_of(auction, me)->of[card_of(ACE, suit)];
  MARKS(aces, 1, 2, 3, 4, 5, 6, 7, 9);
  MARKS(auction->plain_meld[me], 20, 40, 60, 80, 100, 120, 140, 160, 200, 240, 300, 400, 500, 700);
  MARKS(least - auction->melds[me][best] - promised, 50, 100, 140, 170, 200, 230, 260, 300, 340, 380, 420, 460, 500);
  MARKS(auction->looks[me][best] + 20 * aces + promised - least, -300, -250, -200, -170, -140, -120, -100, -80, -60,
        -40, -20, 0, 20, 40, 60, 80, 110, 140, 180, 240, 300);
  MARKS(least - auction->terms->usual_min_bid, -20, 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150,
        160, 180, 200, 220, 250, 300, 350, 400, 500);
  MARKS(true_signal(auction) ? true_signal(auction) - least : 0, 10, 20, 30, 40, 60);
  MARKS(least % 50, 10, 20, 30, 40);
  return out;
}

static uint8_t *see_terms(const Auction *auction, uint8_t *out) {
  const Contest *terms = auction->terms;
  EACH(preset, TAUGHT_PRESETS) FACT(terms->preset == preset);
  FACT(terms->stuck);
  FACT(terms->wide_step > 10);
  FACT(terms->meld_bidding);
  FACT(terms->surrender != NO_SURRENDER);
  FACT(terms->board_set);
  FACT(terms->declarers_win && !terms->hands);
  FACT(auction->high && auction->high_is_signal);
  return out;
}

static void see_score(const Auction *auction, uint8_t *out) {
  const Contest *terms = auction->terms;
  if (FACT(plays_for_stakes(auction))) return;
  int me = auction->turn, seats = seats_of(auction), mine = auction->scores[me];
  int next = auction->scores[(me + 1) % seats], before = auction->scores[(me + seats - 1) % seats];
  double spread = terms->swing * sqrt(hands_left(auction, auction->scores, 0));
  int lead = floor(100 * (mine - most(next, before)) / spread);
  MARKS(lead, -300, -200, -150, -100, -70, -40, -15, 15, 40, 70, 100, 150, 200, 300);
  MARKS(seats == SEATS ? -999 : (int)floor(100 * (next - before) / spread), -100, -30, 30, 100);
  MARKS(terms->hands ? auction->hands_played - terms->hands : -999, -3, -2, -1);
  EACH(side, 2) {
    int to_go = terms->hands ? 999 : 10 * most(terms->target - (side ? most(next, before) : mine), 0) / terms->terms.hand_points;
    MARKS(-to_go, -30, -22, -18, -15, -12, -10, -8, -6, -4, -2);
  }
}

void see_auction(const Auction *auction, uint8_t *sight) {
  int me = auction->turn, best = 0;
  memset(sight, 0, BID_SIGHT);
  EACH(suit, SUITS) if (auction->looks[me][suit] > auction->looks[me][best]) best = suit;
  EACH(place, SUITS)
    see_suit(auction, !place ? best : place == best ? SPADES : place, auction->looks[me][best], sight + place * BID_SUIT_FACTS);
  uint8_t *out = sight + SUITS * BID_SUIT_FACTS;
  out = see_speaker(auction, me, out);
  out = see_speaker(auction, (me + 1) % seats_of(auction), out);
  out = see_speaker(auction, partner_of(auction, me), out);
  out = see_speaker(auction, (me + seats_of(auction) - 1) % seats_of(auction), out);
  see_score(auction, see_terms(auction, see_strength(auction, best, out)));
}
