// Trump, the discard and the pass, by rules of thumb with some whim, as people do them.
#include "hand.h"

enum { PER_TRUMP = 20, PER_ACE = 20, TRUMP_ACE = 10, NO_MARRIAGE = -300 };

int suit_look(const Terms *terms, const Cards *cards, int suit, bool before_kitty) {
  static const int by_pass[] = {0, 0, 2, 9, 17, 0}, by_kitty[] = {0, 0, 0, 1, 7, 0};
  Set held = set_of(cards);
  int of_run = __builtin_popcount(held & above(card_of(NINE, suit)));
  int hope = by_pass[of_run] * terms->pass_cards + by_kitty[of_run] * terms->kitty * before_kitty;
  int look = meld_of(terms, cards, suit, 0) + hope + PER_TRUMP * length(cards, suit);
  look += TRUMP_ACE * cards->of[card_of(ACE, suit)] + TRUMP_ACE / 2 * cards->of[card_of(TEN, suit)];
  return look + (terms->require_marriage && !terms->pass_cards && !is_married(cards, suit) ? NO_MARRIAGE : 0);
}

int best_trump(const Terms *terms, const Cards *cards, bool before_kitty, int *look) {
  int best = 0;
  EACH(suit, SUITS) {
    int own = suit_look(terms, cards, suit, before_kitty);
    if (!suit || own > *look) best = suit, *look = own;
  }
  return best;
}

// Rises with what the holder's side would total.
int hand_look(const Terms *terms, const Cards *cards) {
  int look;
  best_trump(terms, cards, true, &look);
  EACH(suit, SUITS) look += PER_ACE * cards->of[card_of(ACE, suit)];
  return look;
}

int meld_lost(const Hand *hand, int seat, Card card) {
  Cards kept = hand->held[seat];
  kept.of[card]--;
  int trump = hand->story.trump;
  return meld_of(hand->terms, &hand->held[seat], trump, 0) - meld_of(hand->terms, &kept, trump, 0);
}

static bool is_half_a_pinochle(Card card) {
  return card == card_of(QUEEN, SPADES) || card == card_of(JACK, DIAMONDS);
}

static bool pinochle_is_partners(const Hand *hand) {
  return hand->story.trump == HEARTS || hand->story.trump == CLUBS;
}

static int wish_to_send(const Hand *hand, int seat, Card card) {
  int rank = rank_of(card), lost = meld_lost(hand, seat, card);
  bool trump = suit_of(card) == hand->story.trump, sent = hand->story.given[seat].of[card];
  if (lost >= 100) return -lost;
  if (trump) return rank == NINE ? 100 : 200 - 30 * sent + 3 * rank;
  if (is_half_a_pinochle(card)) return pinochle_is_partners(hand) || sent ? -30 - lost : 150;
  return rank == ACE ? 130 - 10 * sent : (rank > NINE) * 10 - lost;
}

static int wish_to_shed(const Hand *hand, int seat, Card card) {
  const Cards *held = &hand->held[seat];
  int rank = rank_of(card), suit = suit_of(card), aces = held->of[card_of(ACE, suit)];
  int wish = -meld_lost(hand, seat, card), losers = length(held, suit) - aces;
  if (suit == hand->story.trump) return wish - 55 - 5 * rank;
  if (rank == ACE) return wish - 45;
  if (rank == TEN && aces == hand->terms->copies) return wish - 30;
  bool passing = hand->terms->pass_cards;
  wish += hand->terms->points[rank] * (passing ? 4 : 8) / 10 - 3 * losers + 14 * (losers <= still_to_go(hand));
  return wish + (passing && is_half_a_pinochle(card) && pinochle_is_partners(hand)) * 15;
}

int shedder(const Hand *hand) {
  bool sending = hand->terms->pass_cards && hand->to_shed > hand->terms->pass_cards;
  return seat_after(hand, hand->story.declarer, sending ? 2 : 0);
}

// From the hand of the seat that is shedding.
int still_to_go(const Hand *hand) {
  return hand->to_shed - (shedder(hand) != hand->story.declarer) * hand->terms->pass_cards;
}

Card rule_of_thumb(const Hand *hand, int whim, Luck *luck) {
  Card best = NOBODY;
  int keenest = 0, seat = shedder(hand);
  EACH(card, KINDS) if (hand->held[seat].of[card]) {
    bool declaring = seat == hand->story.declarer;
    int wish = declaring ? wish_to_shed(hand, seat, card) : wish_to_send(hand, seat, card);
    wish += roll(luck, declaring ? whim : 3 * whim);
    if (best == NOBODY || wish > keenest) best = card, keenest = wish;
  }
  return best;
}

// Up to the discard or the pass. No ruleset here has both.
void prepare(Hand *hand) {
  const Terms *terms = hand->terms;
  int declarer = hand->story.declarer, look;
  if (terms->trump_first) hand->story.trump = best_trump(terms, &hand->held[declarer], true, &look);
  take_kitty(hand);
  if (!terms->trump_first) hand->story.trump = best_trump(terms, &hand->held[declarer], false, &look);
  hand->to_shed = terms->kitty + 2 * terms->pass_cards;
  if (!hand->to_shed) show_meld(hand);
}

void shed(Hand *hand, Card card) {
  if (hand->terms->kitty) discard(hand, card);
  else give(hand, shedder(hand), card);
  if (!--hand->to_shed) show_meld(hand);
}
