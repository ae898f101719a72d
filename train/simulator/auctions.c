// Many auctions side by side. Each waits for the network's next call.
#include <math.h>

#include "auction.h"

enum { ILLEGAL, UNUSUAL, CUSTOMARY };

int auction_size(void) { return sizeof(Auction); }

static double about_normal(Luck *luck) {
  return (roll(luck, 1001) + roll(luck, 1001) + roll(luck, 1001) - 1500) / 500.0;
}

// Somewhere in a game. The last hands decide it, so they come up more than their share.
static void imagine_scores(Auction *auction) {
  const Contest *terms = auction->terms;
  Luck *luck = &auction->luck;
  int seats = seats_of(auction), best = 0, scores[SEATS];
  if (!roll(luck, 8)) return;
  int leader = terms->target - 10 - roll(luck, roll(luck, 3) ? terms->target : 2 * terms->terms.hand_points) / 10 * 10;
  auction->hands_played = terms->hands ? roll(luck, terms->hands) : 1 + most(leader, 0) / terms->terms.hand_points;
  EACH(seat, seats) {
    scores[seat] = about_normal(luck) * 0.8 * terms->swing * sqrt(auction->hands_played);
    if (!terms->chips[0]) scores[seat] = scores[seat] / 10 * 10;
    if (seats == SEATS && seat >= 2) scores[seat] = scores[seat - 2];
    best = most(best, scores[seat]);
  }
  EACH(seat, seats) auction->scores[seat] = terms->hands ? scores[seat] : most(scores[seat] - best + leader, 10 - terms->target);
}

static Bidder any_bidder(const Contest *terms, Luck *luck) {
  static const int jumps[] = {0, 0, 15, 50};
  Bidder bidder = {.bids = true};
  bidder.signals = roll(luck, 100) < 85;
  bidder.saves = roll(luck, 2);
  bidder.optimism = (about_normal(luck) * 0.1 - 0.04) * terms->terms.hand_points;
  bidder.jumps = jumps[roll(luck, 4)];
  return bidder;
}

static void wait_for_the_network(Auction *auction) {
  while (!auction->over && auction->strangers[auction->turn].bids) call(auction, strangers_call(auction));
}

static void open_auction(Auction *auction, const Contest *contests, int kinds, int strangers, int reckoners, Luck *seed) {
  *auction = (Auction){.luck = fresh_luck(seed)};
  Luck *luck = &auction->luck;
  const Contest *terms = auction->terms = contests + (auction->contest = roll(luck, kinds));
  auction->record = roll(luck, terms->deals);
  auction->rotation = roll(luck, terms->terms.seats);
  imagine_scores(auction);
  bool against_reckoners = roll(luck, 100) < reckoners, mixed = !against_reckoners && roll(luck, 100) < strangers;
  int teams = terms->terms.seats == SEATS ? 2 : 3, own_team = roll(luck, teams);
  EACH(seat, terms->terms.seats) {
    const Cards *hand = hand_of(auction, seat);
    auction->plain_meld[seat] = meld_of(&terms->terms, hand, NOBODY, 0);
    EACH(suit, SUITS) auction->melds[seat][suit] = meld_of(&terms->terms, hand, suit, 0);
    EACH(suit, SUITS) auction->looks[seat][suit] = suit_look(&terms->terms, hand, suit, true);
    if (mixed && roll(luck, 2)) auction->strangers[seat] = any_bidder(terms, luck);
    else auction->strangers[seat].reckons = against_reckoners ? seat % teams != own_team : mixed && roll(luck, 200) < reckoners;
    auction->shyness[seat] = about_normal(luck);
  }
  wait_for_the_network(auction);
}

// A hand of a double run is left to simulation, and would swamp a lesson.
static bool is_a_freak(const Auction *auction) {
  EACH(seat, seats_of(auction)) EACH(suit, SUITS)
    if (auction->melds[seat][suit] > 2 * auction->terms->terms.hand_points) return true;
  return false;
}

void open_auctions(Auction *auctions, int count, const Contest *contests, int kinds, int strangers, int reckoners, Luck seed) {
  EACH(at, count) do open_auction(auctions + at, contests, kinds, strangers, reckoners, &seed);
  while (auctions[at].over || is_a_freak(auctions + at));
}

// Of those that are not over, which go to `rows`. Returns how many there are.
int look_at_auctions(const Auction *auctions, int count, int64_t *rows, uint8_t *sights, uint8_t *options, float *shyness,
                     bool *reckoning) {
  int waiting = 0;
  EACH(at, count) if (!auctions[at].over) {
    const Auction *auction = auctions + at;
    see_auction(auction, sights + waiting * BID_SIGHT);
    EACH(option, OPTIONS)
      *options++ = amount_of(auction, option) == NOBODY ? ILLEGAL : is_customary(auction, option) ? CUSTOMARY : UNUSUAL;
    shyness[waiting] = auction->shyness[auction->turn];
    reckoning[waiting] = auction->strangers[auction->turn].reckons;
    rows[waiting++] = at;
  }
  return waiting;
}

// `trying` makes this the option whose figures are wanted.
void make_calls(Auction *auctions, int count, const int64_t *options, bool trying) {
  EACH(at, count) if (!auctions[at].over) {
    Auction *auction = auctions + at;
    int amount = amount_of(auction, *options++);
    if (trying) auction->asker = auction->turn, auction->asked = amount, auction->asked_at = auction->called;
    call(auction, amount);
    wait_for_the_network(auction);
  }
}

// `blame` is the worth of a win where the asker's side was set, and otherwise 0.
void appraise_auctions(const Auction *auctions, int count, float *figures, int *lengths, bool *made, float *blame) {
  EACH(at, count) {
    const Auction *auction = auctions + at;
    int me = auction->asker;
    bool declared = auction->high && (auction->holder == me || auction->holder == partner_of(auction, me));
    made[at] = appraise(auction, me, figures + at * FIGURES);
    lengths[at] = auction->called - auction->asked_at;
    blame[at] = declared && !made[at] ? worth_of_a_win(auction, me) : 0;
  }
}

static float worth_if_held(Auction auction, int holder, int amount) {
  float figures[FIGURES];
  auction.holder = holder, auction.high = amount;
  appraise(&auction, auction.turn, figures);
  return figures[WORTH];
}

// To the seat whose turn it is, if the auction ended at once. Partner counts only while bidding to play.
void appraise_endings(const Auction *auctions, int count, float (*worths)[ENDINGS]) {
  EACH(at, count) {
    const Auction *auction = auctions + at;
    int me = auction->turn, partner = partner_of(auction, me), least = least_bid(auction);
    bool keen = partner != NOBODY && auction->heard[partner].bids && !auction->heard[partner].out;
    int holder = auction->high ? auction->holder : (me + 1) % seats_of(auction);
    worths[at][IF_LEFT] = worth_if_held(*auction, holder, auction->high ? auction->high : least);
    worths[at][IF_MINE] = worth_if_held(*auction, me, least);
    worths[at][IF_PARTNERS] = keen ? worth_if_held(*auction, partner, least) : worths[at][IF_LEFT];
  }
}

void look_at_records(const Terms *terms, const Record *records, int count, int *looks) {
  EACH(at, count) looks[at] = hand_look(terms, &records[at].dealt[0]);
}
