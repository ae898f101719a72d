// From the deal to the last trick. Seat 0 is on the dealer's left.
#include "hand.h"

void shuffle(Hand *hand, const Terms *terms, Luck *luck) {
  *hand = (Hand){.terms = terms};
  Card deck[MOST_CARDS];
  int size = 0;
  EACH(card, KINDS) if (rank_of(card) >= terms->lowest_rank) EACH(copy, terms->copies) deck[size++] = card;
  hand->left = (size - terms->kitty) / terms->seats;
  while (size) {
    int at = roll(luck, size--);
    Cards *pile = size < terms->kitty ? &hand->story.kitty : &hand->story.dealt[size % terms->seats];
    pile->of[deck[at]]++;
    deck[at] = deck[size];
  }
  EACH(seat, SEATS) hand->held[seat] = hand->story.dealt[seat];
}

void declare(Hand *hand, int declarer, int bid) {
  const Terms *terms = hand->terms;
  hand->story.declarer = declarer;
  hand->story.bid = bid;
  EACH(steps, terms->seats) {
    int alone = terms->defenders_unite ? steps > 0 : steps;
    hand->side[seat_after(hand, declarer, steps)] = terms->seats == SEATS ? steps % 2 : alone;
  }
}

void take_kitty(Hand *hand) {
  EACH(card, KINDS) hand->held[hand->story.declarer].of[card] += hand->story.kitty.of[card];
}

void discard(Hand *hand, Card card) {
  hand->held[hand->story.declarer].of[card]--;
  hand->story.discarded.of[card]++;
}

void give(Hand *hand, int seat, Card card) {
  hand->held[seat].of[card]--;
  hand->held[seat_after(hand, seat, 2)].of[card]++;
  hand->story.given[seat].of[card]++;
}

void show_meld(Hand *hand) {
  const Terms *terms = hand->terms;
  Story *story = &hand->story;
  EACH(seat, terms->seats) {
    hand->showed_meld[seat] = terms->defenders_meld || !hand->side[seat];
    if (hand->showed_meld[seat])
      story->melds[hand->side[seat]] += meld_of(terms, &hand->held[seat], story->trump, &hand->shown[seat]);
    EACH(suit, SUITS) hand->manner[seat][suit] = (Manner){NOBODY, NOBODY, NOBODY};
  }
  EACH(side, SIDES) hand->meld_shown[side] = story->melds[side] >= terms->min_meld ? story->melds[side] : 0;
  EACH(seat, terms->seats) {
    if (story->melds[hand->side[seat]] >= terms->min_meld) continue;
    hand->showed_meld[seat] = false;
    hand->shown[seat] = (Cards){0};
    if (seat == story->declarer && terms->require_marriage)
      hand->shown[seat].of[card_of(KING, story->trump)] = hand->shown[seat].of[card_of(QUEEN, story->trump)] = 1;
  }
  hand->turn = hand->leader = terms->declarer_leads ? story->declarer : 0;
}

Set winning_cards(const Hand *hand) {
  if (!hand->count) return only(KINDS) - 1;
  Card best = hand->trick[hand->best];
  return above(best) | (suit_of(best) == hand->story.trump ? 0 : whole_suit(hand->story.trump));
}

// What the seat to play owes the trick. The first that can be met, must be.
static int duties(const Hand *hand, Set *owed) {
  const Terms *terms = hand->terms;
  int trump = hand->story.trump, count = 0;
  if (!hand->count) {
    if (terms->opens_with_trump && !hand->story.played) owed[count++] = whole_suit(trump);
    return count;
  }
  Card best = hand->trick[hand->best];
  int led = suit_of(hand->trick[0]);
  bool must_beat = terms->must_beat == ALWAYS || (terms->must_beat == TRUMP_LED && led == trump) ||
                   (terms->must_beat == TRUMP_PLAYED && suit_of(best) == trump);
  if (must_beat && suit_of(best) == led) {
    owed[count++] = above(best);
  } else if (terms->must_beat == ALWAYS && terms->beat_after_ruff) {
    Set higher = whole_suit(led);
    EACH(place, hand->count) if (suit_of(hand->trick[place]) == led) higher &= above(hand->trick[place]);
    owed[count++] = higher;
  }
  owed[count++] = whole_suit(led);
  if (terms->must_trump && led != trump) {
    if (must_beat && suit_of(best) == trump) owed[count++] = above(best);
    owed[count++] = whole_suit(trump);
  }
  return count;
}

Set legal_cards(const Hand *hand) {
  Set owed[4], held = set_of(&hand->held[hand->turn]);
  for (int count = duties(hand, owed), at = 0; at < count; at++)
    if (held & owed[at]) return held & owed[at];
  return held;
}

static void watch(Hand *hand, Card card) {
  int seat = hand->turn, rank = rank_of(card);
  Set owed[4];
  for (int count = duties(hand, owed), at = 0; at < count && !has(owed[at], card); at++)
    hand->lacks[seat] |= owed[at];
  Manner *manner = &hand->manner[seat][suit_of(card)];
  if (!hand->count) {
    manner->led = true;
    hand->led_low[seat] |= rank != ACE;
  } else if (has(winning_cards(hand), card)) {
    manner->won_with = rank;
  } else if (allied(hand, seat, winner(hand))) {
    manner->given = rank;
    manner->signalled |= rank == JACK && !hand->best && hand->trick[0] == card_of(ACE, suit_of(card));
  } else {
    manner->thrown = rank;
  }
}

void play(Hand *hand, Card card) {
  const Terms *terms = hand->terms;
  Story *story = &hand->story;
  watch(hand, card);
  hand->held[hand->turn].of[card]--;
  hand->played[hand->turn].of[card]++;
  story->plays[story->played++] = card;
  if (has(winning_cards(hand), card)) hand->best = hand->count;
  hand->trick[hand->count++] = card;
  hand->turn = seat_after(hand, hand->turn, 1);
  if (hand->count < terms->seats) return;
  hand->turn = hand->leader = winner(hand);
  int *tricks = &story->tricks[hand->side[hand->turn]];
  EACH(place, hand->count) *tricks += terms->points[rank_of(hand->trick[place])];
  hand->count = 0;
  if (!--hand->left) *tricks += terms->last_trick;
}

int points_in(const Terms *terms, const Cards *cards) {
  int points = 0;
  EACH(card, KINDS) points += cards->of[card] * terms->points[rank_of(card)];
  return points;
}

int discards_score(const Hand *hand) {
  return hand->terms->kitty_counts ? points_in(hand->terms, &hand->story.discarded) : 0;
}

int need(const Hand *hand) { return most(hand->story.bid - hand->meld_shown[0], hand->terms->min_tricks); }

bool is_married(const Cards *cards, int suit) {
  return cards->of[card_of(KING, suit)] && cards->of[card_of(QUEEN, suit)];
}
