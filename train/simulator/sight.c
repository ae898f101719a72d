// What the network sees, fact for fact as in pinochle/ai/learned/card_sight.py; and what only its teachers do.
#include <string.h>

#include "hand.h"

#define EACH_OTHER(seat) for (int chair = 1, seat; chair < SEATS && (seat = seat_in_chair(hand, chair), 1); chair++)

// From the seat to play: itself, the next, the one opposite and the one before.
int seat_in_chair(const Hand *hand, int chair) {
  if (hand->terms->seats == SEATS) return seat_after(hand, hand->turn, chair);
  return chair == 2 ? NOBODY : seat_after(hand, hand->turn, least(chair, 2));
}

// Trump changes places with spades, so a second change undoes the first.
Card trump_first(const Hand *hand, Card card) {
  int suit = suit_of(card), trump = hand->story.trump;
  return card_of(rank_of(card), suit == trump ? SPADES : suit == SPADES ? trump : suit);
}

static Card on_the_trick(const Hand *hand, int seat) {
  EACH(place, hand->count) if (seat_after(hand, hand->leader, place) == seat) return hand->trick[place];
  return NOBODY;
}

static Cards received(const Hand *hand) {
  return hand->terms->pass_cards ? hand->story.given[seat_after(hand, hand->turn, 2)] : (Cards){0};
}

enum { FACTS_OF_A_SEAT = 19 };

static uint8_t *see_seat(const Hand *hand, const Knowledge *known, int seat, int suit, uint8_t *out) {
  if (seat == NOBODY) return out + FACTS_OF_A_SEAT;
  const Manner *manner = &hand->manner[seat][suit];
  Card ace = card_of(ACE, suit);
  MARKS(length(&hand->played[seat], suit), 1, 2, 3, 4, 5, 7);
  MARKS(hand->played[seat].of[ace], 1, 2);
  FACT(known->holds[seat].of[ace] >= 2);
  FACT(!(known->may_hold[seat] & whole_suit(suit)));
  MARKS(manner->thrown, QUEEN, KING, TEN, ACE);
  FACT(manner->given != NOBODY && manner->given < KING);
  FACT(manner->given >= TEN);
  FACT(manner->won_with >= TEN);
  FACT(manner->led);
  FACT(manner->signalled);
  return out;
}

static void see_suit(const Hand *hand, const Knowledge *known, Set sensible, int suit, uint8_t *out) {
  int me = hand->turn;
  const Story *story = &hand->story;
  Set winning = hand->count ? winning_cards(hand) : 0;
  EACH(rank, RANKS) FACT(has(sensible, card_of(rank, suit)));
  EACH(rank, RANKS) {
    Card card = card_of(rank, suit);
    MARKS(hand->held[me].of[card], 1, 2, 3);
    MARKS(known->unseen.of[card], 1, 2, 3);
    FACT(has(winning, card));
    FACT(has(known->from_kitty, card));
    EACH_OTHER(seat) {
      FACT(seat != NOBODY && known->holds[seat].of[card]);
      FACT(seat != NOBODY && known->unseen.of[card] && !has(known->may_hold[seat], card));
      FACT(seat != NOBODY && on_the_trick(hand, seat) == card);
    }
  }
  EACH_OTHER(seat) out = see_seat(hand, known, seat, suit, out);
  Cards from_partner = received(hand);
  MARKS(length(&hand->held[me], suit), 1, 2, 3, 4, 5, 6, 7, 8, 10);
  MARKS(length(&known->unseen, suit), 1, 2, 3, 4, 5, 6, 8, 10, 12);
  MARKS(length(&from_partner, suit), 1, 2, 3);
  MARKS(length(&story->given[me], suit) + (me == story->declarer) * length(&story->discarded, suit), 1, 2);
  FACT(hand->count && suit_of(hand->trick[0]) == suit);
  FACT(hand->manner[me][suit].led);
  FACT(hand->manner[me][suit].signalled);
  FACT(hand->played[me].of[card_of(ACE, suit)]);
}

static uint8_t *see_trick(const Hand *hand, uint8_t *out) {
  int me = hand->turn, points = 0;
  EACH(place, SEATS) FACT(hand->count == place);
  FACT(hand->count == hand->terms->seats - 1);
  EACH_OTHER(seat) FACT(seat != NOBODY && seat == winner(hand));
  FACT(allied(hand, me, winner(hand)));
  FACT(hand->count && suit_of(hand->trick[hand->best]) != suit_of(hand->trick[0]));
  EACH(place, hand->count) points += hand->terms->points[rank_of(hand->trick[place])];
  MARKS(points, 5, 10, 20, 30);
  MARKS(hand->left, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22);
  return out;
}

static uint8_t *see_players(const Hand *hand, const Knowledge *known, uint8_t *out) {
  int me = hand->turn, trump = hand->story.trump;
  FACT(hand->terms->seats < SEATS);
  FACT(me == hand->story.declarer);
  FACT(hand->led_low[me]);
  EACH_OTHER(seat) {
    bool led = false;
    if (seat != NOBODY) EACH(suit, SUITS) led |= hand->manner[seat][suit].led;
    FACT(seat == hand->story.declarer);
    FACT(allied(hand, me, seat));
    FACT(led);
    FACT(led && hand->led_low[seat]);
    FACT(seat != NOBODY && known->may_hold[seat] & whole_suit(trump));
  }
  MARKS(length(&hand->held[me], trump), 1, 2, 3, 5, 7);
  MARKS(length(&known->unseen, trump), 1, 3, 5, 8);
  Cards from_partner = received(hand);
  int aces = 0;
  EACH(suit, SUITS) aces += suit != trump ? from_partner.of[card_of(ACE, suit)] : 0;
  int plain = (hand->side[me] ? 0 : hand->terms->pass_cards) - length(&from_partner, trump);
  FACT(plain);
  FACT(plain > aces);
  return out;
}

uint8_t *see_rules(const Hand *hand, uint8_t *out) {
  const Terms *terms = hand->terms;
  MARKS(terms->must_beat, TRUMP_LED, TRUMP_PLAYED, ALWAYS);
  FACT(terms->must_trump);
  FACT(terms->must_beat == ALWAYS && terms->beat_after_ruff);
  FACT(terms->points[QUEEN]);
  FACT(terms->points[JACK]);
  FACT(terms->lowest_rank == NINE);
  FACT(terms->kitty);
  FACT(terms->pass_cards);
  return out;
}

static int percent_of(int points, int left) { return points > 0 ? 1 + 100 * points / (left + 1) : 0; }

static void see_stakes(const Hand *hand, uint8_t *out) {
  const Story *story = &hand->story;
  int me = hand->turn, buried = me == story->declarer ? points_in(hand->terms, &story->discarded) : 0;
  int left = hand->terms->hand_points - buried, to_save = 0, meld = 0;
  EACH(side, SIDES) left -= story->tricks[side];
  int to_make = need(hand) - story->tricks[0] - buried * hand->terms->kitty_counts;
  MARKS(percent_of(to_make, left), 1, 15, 30, 40, 50, 60, 70, 80, 90, 101);
  MARKS(to_make, 11, 21, 31, 51);
  MARKS(left - to_make, 10, 20, 30, 50);
  EACH(seat, hand->terms->seats) if (hand->side[seat] && (!hand->side[me] || allied(hand, me, seat))) {
    to_save = most(to_save, hand->terms->min_tricks - story->tricks[hand->side[seat]]);
    meld = most(meld, hand->meld_shown[hand->side[seat]]);
  }
  MARKS(percent_of(to_save, left), 1, 15, 25, 35, 45, 55, 70, 101);
  MARKS(to_save > 0 ? meld : 0, 40, 100, 200, 300);
}

void see(const Hand *hand, const Knowledge *known, uint8_t *sight) {
  Set sensible = sensible_cards(hand);
  memset(sight, 0, SIGHT);
  EACH(place, SUITS)
    see_suit(hand, known, sensible, suit_of(trump_first(hand, card_of(0, place))), sight + place * SUIT_FACTS);
  uint8_t *out = sight + SUITS * SUIT_FACTS;
  out = see_rules(hand, see_players(hand, known, see_trick(hand, out)));
  FACT(hand->leadback);
  see_stakes(hand, out);
}

void see_secrets(const Hand *hand, const Stranger *strangers, uint8_t *secrets) {
  static const Cards none;
  memset(secrets, 0, SECRETS);
  EACH(place, SUITS) {
    int suit = suit_of(trump_first(hand, card_of(0, place)));
    uint8_t *out = secrets + place * SUIT_SECRETS;
    EACH(chair, SEATS) {
      int seat = seat_in_chair(hand, chair);
      const Cards *held = seat == NOBODY ? &none : &hand->held[seat];
      EACH(rank, RANKS) MARKS(held->of[card_of(rank, suit)], 1, 2);
      FACT(held->of[card_of(ACE, suit)] >= 3);
      FACT(held->of[card_of(TEN, suit)] >= 3);
      MARKS(length(held, suit), 1, 2, 3, 4, 5, 6, 7, 8, 10);
      if (chair) EACH(rank, RANKS) FACT(seat != NOBODY && on_the_trick(hand, seat) == card_of(rank, suit));
    }
    FACT(hand->count && suit_of(hand->trick[0]) == suit);
    FACT(hand->count && suit_of(hand->trick[hand->best]) == suit);
  }
  uint8_t *out = secrets + SUITS * SUIT_SECRETS;
  EACH_OTHER(seat) {
    bool stranger = seat != NOBODY && strangers[seat].plays;
    FACT(stranger);
    MARKS(stranger ? strangers[seat].careless : 0, 5, 12);
    FACT(stranger && !strangers[seat].notices_voids);
  }
  MARKS(hand->turn == hand->story.declarer ? 0 : discards_score(hand), 10, 20, 30, 40);
}

// Laid out as the network answers. For each card and hiding place: the copies that the seat cannot
// place and that may be there, and then those that are.
void find_unplaced(const Hand *hand, const Knowledge *known, uint8_t *copies) {
  bool buried = hand->terms->kitty && hand->turn != hand->story.declarer;
  memset(copies, 0, 2 * ANSWERS);
  EACH(at, KINDS) EACH(place, HIDING_PLACES) {
    Card card = trump_first(hand, at);
    bool discards = place == HIDING_PLACES - 1;
    int seat = discards ? NOBODY : seat_in_chair(hand, place + 1);
    if (discards ? !buried : seat == NOBODY || has(known->lacks[seat], card)) continue;
    uint8_t *answer = copies + suit_of(at) * SUIT_ANSWERS + (1 + place) * RANKS + rank_of(at);
    answer[0] = known->unplaced.of[card];
    answer[ANSWERS] = discards ? hand->story.discarded.of[card] : hand->held[seat].of[card] - known->holds[seat].of[card];
  }
}
