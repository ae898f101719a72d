// An auction over a deal whose every outcome is on record. Seat 0 is on the dealer's left.
#pragma once
#include "tables.h"

enum { PASSING, SIGNALLING, BIDDING, JUMPS = 16, OPTIONS = BIDDING + JUMPS };  // each jump is 10 more
enum { WORTH, SCORE, MARGIN, WINS, MADE, FIGURES };
enum { IF_LEFT, IF_MINE, IF_PARTNERS, ENDINGS };  // what a reckoner weighs
enum { NO_SURRENDER, WHEN_FAR, AT_WILL };
enum { TAUGHT_PRESETS = 8, MOST_CALLS = 60, WIDE_STEPS_ABOVE = 600, LAST_SIGNAL = 590, CHIP_BANDS = 9 };

typedef struct {  // as in auctions.py
  const Record *records;
  Terms terms;
  int deals, preset, usual_min_bid, min_bid, stuck, wide_step, widest_step, meld_bidding;
  int surrender, surrender_bonus, board_set, declarers_win, target, hands, swing;
  int chips[CHIP_BANDS];  // all 0 in a game for points
  double lead_doubt;
  double total_line[2], tricks_line[2];  // from the look of a hand: the intercept and the slope
} Contest;

typedef struct {  // what one seat has said
  int bids, highest, jump;  // to play
  int passed_at, signal;
  bool spoke, out, aces, deferred, withheld;
} Heard;

typedef struct {  // a bidder who works out a limit, and goes up to it
  bool bids, signals, saves;
  bool reckons;  // or else one who weighs just the next bid, as if the auction would end there
  int optimism, jumps;
} Bidder;

typedef struct {  // the first part is as in auctions.py
  int contest, record, rotation;
  int scores[SEATS], hands_played;
  int called, calls[MOST_CALLS];  // 0 is a pass
  int turn, over;
  const Contest *terms;
  int high, holder;
  bool high_is_signal;
  Heard heard[SEATS];
  int melds[SEATS][SUITS], looks[SEATS][SUITS], plain_meld[SEATS];
  Bidder strangers[SEATS];
  float shyness[SEATS];  // how much the network in each seat leans to passing
  int asker, asked, asked_at;  // whose option is being tried, its amount, and after how many calls
  Luck luck;
} Auction;

static inline int seats_of(const Auction *auction) { return auction->terms->terms.seats; }
static inline int partner_of(const Auction *auction, int seat) {
  return seats_of(auction) == SEATS ? (seat + 2) % SEATS : NOBODY;
}
static inline int dealt_to(const Auction *auction, int seat) {
  return (seat + auction->rotation) % seats_of(auction);
}
static inline const Cards *hand_of(const Auction *auction, int seat) {
  return &auction->terms->records[auction->record].dealt[dealt_to(auction, seat)];
}

// auction.c
int least_bid(const Auction *auction);
bool is_forced(const Auction *auction);
int signal_in(const Auction *auction, int amount);
int true_signal(const Auction *auction);
int amount_of(const Auction *auction, int option);
bool is_customary(const Auction *auction, int option);
bool opponents_are_in(const Auction *auction);
void call(Auction *auction, int amount);
int strangers_call(Auction *auction);

// stakes.c
bool plays_for_stakes(const Auction *auction);
double hands_left(const Auction *auction, const int *scores, int played);
double worth_of_a_win(const Auction *auction, int seat);
bool appraise(const Auction *auction, int seat, float *figures);

// bid_sight.c
enum { BID_SUIT_FACTS = 48, BID_TABLE_FACTS = 288, BID_SIGHT = SUITS * BID_SUIT_FACTS + BID_TABLE_FACTS };
void see_auction(const Auction *auction, uint8_t *sight);
