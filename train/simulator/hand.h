// One hand that is played to a bid. The engine has the rules: tests/train holds this copy to them.
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { NINE, JACK, QUEEN, KING, TEN, ACE, RANKS };
enum { SPADES, HEARTS, CLUBS, DIAMONDS, SUITS };
enum { KINDS = SUITS * RANKS, SEATS = 4, SIDES = 3, NOBODY = -1, MOST_COPIES = 4, MOST_CARDS = 80 };
enum { NEVER, TRUMP_LED, TRUMP_PLAYED, ALWAYS };  // when a trick must be beaten
enum { RUN, ROYAL_MARRIAGE, MARRIAGE, DIX, PINOCHLE, ACES, KINGS, QUEENS, JACKS, MELDS };

#define EACH(name, count) for (int name = 0; name < (count); name++)

typedef int Card;  // six to a suit, from the nine up
typedef uint32_t Set;  // a bit for each card
typedef struct { uint8_t of[KINDS]; } Cards;  // the copies of each card

static inline Card card_of(int rank, int suit) { return suit * RANKS + rank; }
static inline int suit_of(Card card) { return card / RANKS; }
static inline int rank_of(Card card) { return card % RANKS; }
static inline Set only(Card card) { return 1u << card; }
static inline bool has(Set set, Card card) { return set >> card & 1; }
static inline Set whole_suit(int suit) { return ((1u << RANKS) - 1) << suit * RANKS; }
static inline Set above(Card card) { return whole_suit(suit_of(card)) & ~(only(card + 1) - 1); }
static inline Card lowest(Set set) { return __builtin_ctz(set); }
static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }

static inline int length(const Cards *cards, int suit) {
  int count = 0;
  EACH(rank, RANKS) count += cards->of[card_of(rank, suit)];
  return count;
}

static inline Set set_of(const Cards *cards) {
  Set set = 0;
  EACH(card, KINDS) set |= (Set)(cards->of[card] > 0) << card;
  return set;
}

typedef uint64_t Luck;

static inline int roll(Luck *luck, int sides) {  // splitmix64
  uint64_t mixed = *luck += 0x9E3779B97F4A7C15u;
  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9u;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBu;
  return ((mixed ^ mixed >> 31) >> 32) * sides >> 32;
}

typedef struct {  // as in terms.py
  int seats, copies, lowest_rank, last_trick, hand_points;
  int kitty, kitty_shown, kitty_counts, trump_first, pass_cards;
  int must_trump, must_beat, beat_after_ruff, declarer_leads, opens_with_trump;
  int defenders_unite, defenders_meld, require_marriage, min_meld, min_tricks;
  int points[RANKS], melds[MELDS][MOST_COPIES];
  int allowance;  // what a declarer bids beyond the look of the hand
} Terms;

typedef struct {  // enough to tell the engine the same hand; as in tables.py
  Cards dealt[SEATS], kitty, discarded, given[SEATS];
  int declarer, trump, bid;
  int melds[SIDES], tricks[SIDES];  // the declarers first; discards are not counted here
  int played;
  uint8_t plays[MOST_CARDS];
} Story;

typedef struct {  // how a seat has been seen to handle a suit; ranks are its latest, or NOBODY
  int thrown, given, won_with;  // under an opponent's card, under partner's, and to go ahead
  bool led, signalled;
} Manner;

typedef struct {
  Story story;
  const Terms *terms;
  bool leadback;
  int side[SEATS], meld_shown[SIDES];
  bool showed_meld[SEATS];
  Cards held[SEATS], shown[SEATS], played[SEATS];
  Set lacks[SEATS];
  Manner manner[SEATS][SUITS];
  bool led_low[SEATS];
  Card trick[SEATS];
  int count, best, leader, turn;  // `best` is the place of the winning card
  int to_shed;  // cards that are still to be discarded, or passed and passed back
  int left;  // tricks
} Hand;

static inline int seat_after(const Hand *hand, int seat, int steps) {
  return (seat + steps) % hand->terms->seats;
}
static inline bool allied(const Hand *hand, int one, int other) {
  return other != NOBODY && hand->side[one] == hand->side[other];
}
static inline int winner(const Hand *hand) {
  return hand->count ? seat_after(hand, hand->leader, hand->best) : NOBODY;
}

// For writing what a network sees, to `out`.
#define FACT(fact) (*out++ = (fact) != 0)
#define MARKS(value, ...)                                                      \
  do {                                                                         \
    static const int marks[] = {__VA_ARGS__};                                  \
    int measured = (value);                                                    \
    EACH(at, (int)(sizeof marks / sizeof *marks)) FACT(measured >= marks[at]); \
  } while (0)

// meld.c
int meld_of(const Terms *terms, const Cards *cards, int trump, Cards *shown);
Set ruled_out_by_meld(const Hand *hand, int seat);

// hand.c
void shuffle(Hand *hand, const Terms *terms, Luck *luck);
void declare(Hand *hand, int seat, int bid);
void take_kitty(Hand *hand);
void discard(Hand *hand, Card card);
void give(Hand *hand, int seat, Card card);
void show_meld(Hand *hand);
Set winning_cards(const Hand *hand);
Set legal_cards(const Hand *hand);
void play(Hand *hand, Card card);
int points_in(const Terms *terms, const Cards *cards);
int discards_score(const Hand *hand);
int need(const Hand *hand);
bool is_married(const Cards *cards, int suit);

// knowledge.c
typedef struct {  // what the seat to play knows of the others' cards
  Cards unseen, unplaced, holds[SEATS];
  Set may_hold[SEATS], lacks[SEATS], from_kitty;
} Knowledge;
void work_out(const Hand *hand, Knowledge *known);
bool owes_leadback(const Hand *hand);
Set sensible_cards(const Hand *hand);

// preparing.c
enum { LITTLE_WHIM = 5, MUCH_WHIM = 25 };
int suit_look(const Terms *terms, const Cards *cards, int suit, bool before_kitty);
int best_trump(const Terms *terms, const Cards *cards, bool before_kitty, int *look);
int hand_look(const Terms *terms, const Cards *cards);
int meld_lost(const Hand *hand, int seat, Card card);
void prepare(Hand *hand);
int shedder(const Hand *hand);
int still_to_go(const Hand *hand);
void shed(Hand *hand, Card card);
Card rule_of_thumb(const Hand *hand, int whim, Luck *luck);

// stranger.c
typedef struct {
  bool plays;  // or else the seat is the network's
  bool counts_cards, notices_voids, aces_before_trump, long_aces_first, defends_with_trump;
  bool exits_long, exits_with_queen, leads_to_partner, forces, trusts_partner, ten_before_king;
  bool trumps_with_counter, grabs_with_ace, signals;
  int draws_trump;  // 0 never, 1 with top cards, 2 with low ones too
  int careless;  // cards in 100 that are played at random
} Stranger;
Stranger any_stranger(Luck *luck);
Stranger sound_stranger(const Terms *terms);
Card strangers_card(const Hand *hand, const Stranger *stranger, Luck *luck);

// sight.c
enum { SUIT_FACTS = 192, TABLE_FACTS = 96, SIGHT = SUITS * SUIT_FACTS + TABLE_FACTS };
enum { SUIT_SECRETS = 112, TABLE_SECRETS = 16, SECRETS = SUITS * SUIT_SECRETS + TABLE_SECRETS };
enum { HIDING_PLACES = 4 };  // three other seats, and the discards
enum { SUIT_ANSWERS = 32, ANSWERS = SUITS * SUIT_ANSWERS };
int seat_in_chair(const Hand *hand, int chair);
Card trump_first(const Hand *hand, Card card);
uint8_t *see_rules(const Hand *hand, uint8_t *out);
void see(const Hand *hand, const Knowledge *known, uint8_t *sight);
void see_secrets(const Hand *hand, const Stranger *strangers, uint8_t *secrets);
void find_unplaced(const Hand *hand, const Knowledge *known, uint8_t *copies);
