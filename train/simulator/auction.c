// The calls, what they mean, and which of them custom allows: `Bidding`, `signal_of` and `Customs`.
#include "auction.h"

enum { SHORTEST_TRUMP = 3, LEAST_SHOWN = 160, ACES_AROUND = -1, MELD_TO_SAVE = 60, ROUND_BID = 50, SMALL_JUMP = 20 };
enum { NEAR_RUN = 3, HOPE_OF_A_RUN = 40 };

static bool on_the_ladder(const Contest *terms, int amount) {
  return amount % (amount > 1000 ? terms->widest_step : amount > WIDE_STEPS_ABOVE ? terms->wide_step : 10) == 0;
}

int least_bid(const Auction *auction) {
  int amount = most(auction->terms->min_bid, auction->high + 10);
  while (!on_the_ladder(auction->terms, amount)) amount += 10;
  return amount;
}

bool is_forced(const Auction *auction) {
  return auction->terms->stuck && !auction->high && auction->called == seats_of(auction) - 1;
}

static bool may_signal(const Auction *auction) {
  int me = auction->turn;
  return auction->terms->meld_bidding && !is_forced(auction) && !auction->heard[me].spoke &&
         !auction->heard[partner_of(auction, me)].out;
}

// The meld that this bid would show, or ACES_AROUND, or 0.
int signal_in(const Auction *auction, int amount) {
  if (!may_signal(auction) || amount <= least_bid(auction) || amount > LAST_SIGNAL) return 0;
  int jump = amount - most(auction->high, auction->terms->min_bid);
  return jump < 20 ? ACES_AROUND : 10 * jump;
}

// The highest bid that is true of the hand, or 0.
int true_signal(const Auction *auction) {
  int meld = auction->plain_meld[auction->turn], rounded = (meld + 49) / 100 * 100;
  bool aces = true;
  EACH(suit, SUITS) aces &= hand_of(auction, auction->turn)->of[card_of(ACE, suit)] > 0;
  for (int amount = LAST_SIGNAL; may_signal(auction) && amount > auction->high; amount -= 10) {
    int shows = signal_in(auction, amount);
    bool is_true = amount == LAST_SIGNAL ? shows <= rounded : shows == rounded && meld >= LEAST_SHOWN;
    if (shows && (shows == ACES_AROUND ? aces : is_true)) return amount;
  }
  return 0;
}

// 0 for a pass, and NOBODY where the option is not a legal call.
int amount_of(const Auction *auction, int option) {
  if (is_forced(auction)) return option == BIDDING ? least_bid(auction) : NOBODY;
  if (option == PASSING) return 0;
  if (option == SIGNALLING) return true_signal(auction) ? true_signal(auction) : NOBODY;
  int amount = least_bid(auction) + 10 * (option - BIDDING);
  return on_the_ladder(auction->terms, amount) && !signal_in(auction, amount) ? amount : NOBODY;
}

bool opponents_are_in(const Auction *auction) {
  EACH(seat, seats_of(auction))
    if (seat != auction->turn && seat != partner_of(auction, auction->turn) && !auction->heard[seat].out) return true;
  return false;
}

// In the best suit that could be named; or NOBODY, if there is none.
static int meld_with_hope(const Auction *auction, int hope) {
  const Cards *hand = hand_of(auction, auction->turn);
  int meld = NOBODY;
  EACH(suit, SUITS) {
    bool near_run = __builtin_popcount(set_of(hand) & above(card_of(NINE, suit))) >= NEAR_RUN;
    if (length(hand, suit) >= SHORTEST_TRUMP && (is_married(hand, suit) || !auction->terms->terms.require_marriage))
      meld = most(meld, auction->melds[auction->turn][suit] + hope * near_run);
  }
  return meld;
}

static int playable_meld(const Auction *auction) { return meld_with_hope(auction, 0); }

static bool saves_need_a_marriage(const Auction *auction) {
  return auction->terms->stuck && auction->terms->terms.require_marriage && seats_of(auction) == SEATS;
}

static bool must_save(const Auction *auction) {
  return saves_need_a_marriage(auction) && auction->called == 1 && !auction->high &&
         playable_meld(auction) >= MELD_TO_SAVE;
}

static bool partner_has_won(const Auction *auction) {
  return auction->high && auction->holder == partner_of(auction, auction->turn) && !opponents_are_in(auction) &&
         !auction->high_is_signal;
}

static bool has_run(const Auction *auction) {
  bool run = false;
  EACH(suit, SUITS) run |= !(above(card_of(NINE, suit)) & ~set_of(hand_of(auction, auction->turn)));
  return run;
}

static bool is_within_limit(const Auction *auction, int amount) {
  const Terms *terms = &auction->terms->terms;
  int aces = 0, partner = partner_of(auction, auction->turn);
  EACH(suit, SUITS) aces += hand_of(auction, auction->turn)->of[card_of(ACE, suit)];
  int shown = partner == NOBODY ? 0 : auction->heard[partner].signal + auction->heard[partner].aces * terms->melds[ACES][0];
  int hoped = meld_with_hope(auction, terms->pass_cards ? HOPE_OF_A_RUN : 0);
  return has_run(auction) || 2 * aces > terms->copies || amount <= hoped + shown + terms->hand_points;
}

static bool may_be_too_thin(const Auction *auction) {
  if (!auction->high || auction->holder == partner_of(auction, auction->turn)) return false;
  bool would_go_out = !auction->terms->hands && auction->scores[auction->holder] + auction->high >= auction->terms->target;
  return !would_go_out && !auction->strangers[auction->turn].reckons;
}

static bool may_take_over(const Auction *auction) {
  bool was_a_save = saves_need_a_marriage(auction) && auction->called == 3 && auction->high == auction->terms->min_bid;
  return (has_run(auction) && was_a_save) || playable_meld(auction) + auction->terms->terms.min_tricks >= least_bid(auction);
}

bool is_customary(const Auction *auction, int option) {
  int amount = amount_of(auction, option);
  if (amount == NOBODY || is_forced(auction)) return amount != NOBODY;
  if (option == PASSING) return !must_save(auction);
  if (option == SIGNALLING) return !partner_has_won(auction);
  if (playable_meld(auction) == NOBODY) return false;
  int partner = partner_of(auction, auction->turn);
  if ((option > BIDDING || may_be_too_thin(auction)) && !is_within_limit(auction, amount)) return false;
  if (option == BIDDING) return !partner_has_won(auction) || may_take_over(auction);
  bool plain_talk = !auction->terms->meld_bidding;
  bool natural = amount % ROUND_BID == 0 || (plain_talk && amount == least_bid(auction) + SMALL_JUMP);
  bool creeps = opponents_are_in(auction) && on_the_ladder(auction->terms, least_bid(auction) + 10);
  bool timely = partner == NOBODY || auction->heard[partner].spoke || (plain_talk && auction->high);
  return natural && creeps && timely && (plain_talk || amount > LAST_SIGNAL);
}

static void hear(Auction *auction, int amount) {
  int me = auction->turn, shows = signal_in(auction, amount);
  Heard *heard = &auction->heard[me];
  heard->withheld |= !shows && signal_in(auction, most(auction->high, auction->terms->min_bid) + 20);
  if (shows == ACES_AROUND) heard->aces = true;
  else if (shows) heard->signal = shows;
  else if (amount) heard->bids++, heard->highest = amount, heard->jump = most(heard->jump, amount - least_bid(auction));
  else heard->passed_at = least_bid(auction), heard->deferred = auction->high && auction->holder == partner_of(auction, me);
  if (amount) auction->high = amount, auction->holder = me, auction->high_is_signal = shows;
  heard->spoke = true, heard->out = !amount;
}

void call(Auction *auction, int amount) {
  hear(auction, amount);
  auction->calls[auction->called++] = amount;
  for (int steps = 1; steps < seats_of(auction) && auction->called < MOST_CALLS; steps++) {
    int seat = (auction->turn + steps) % seats_of(auction);
    if (auction->heard[seat].out || (auction->high && seat == auction->holder)) continue;
    auction->turn = seat;
    return;
  }
  auction->over = true;
}

int strangers_call(Auction *auction) {
  int me = auction->turn, partner = partner_of(auction, me), least = least_bid(auction);
  const Bidder *habits = &auction->strangers[me];
  const Contest *terms = auction->terms;
  if (is_forced(auction)) return least;
  if (habits->signals && is_customary(auction, SIGNALLING)) return true_signal(auction);
  if (!is_customary(auction, BIDDING)) return 0;
  int limit = terms->total_line[0] + terms->total_line[1] * hand_look(&terms->terms, hand_of(auction, me));
  limit += habits->optimism;
  if (partner != NOBODY) {
    const Heard *heard = &auction->heard[partner];
    limit += heard->signal ? heard->signal - 170 : heard->withheld ? -60 : heard->bids ? 10 : heard->out ? -10 : 0;
    if (auction->high && auction->holder == partner) limit += auction->high_is_signal ? 20 : -30;
    if (habits->saves && terms->stuck && auction->called == 1 && !auction->high) limit += terms->terms.hand_points / 4;
  }
  int leap = BIDDING + roll(&auction->luck, JUMPS), amount = amount_of(auction, leap);
  if (roll(&auction->luck, 100) < habits->jumps && amount != NOBODY && amount <= limit - 10 && opponents_are_in(auction))
    return amount;
  return least <= limit ? least : 0;
}
