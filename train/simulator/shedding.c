// Tables that stop for the discard, or the pass and the pass back, a card at a time.
#include <string.h>

#include "tables.h"

enum { SHED_SUIT_FACTS = 80, SHED_TABLE_FACTS = 40, SHED_SIGHT = SUITS * SHED_SUIT_FACTS + SHED_TABLE_FACTS };

// Each deal goes to several tables in a row: with one declarer, or with each seat declaring in turn.
void open_alike(Table *tables, int count, const Room *room, Luck seed, int alike, bool in_turn) {
  for (Table *first = tables; first < tables + count; first += alike) {
    first->deals = fresh_luck(&seed);
    first->whims = ~first->deals;
    shuffle(&first->hand, room->terms + roll(&first->deals, room->rulesets), &first->deals);
    take_seats(first, room);
    for (int seat = alike - 1; seat >= 0; seat--) {
      Table *table = first + seat;
      Hand *hand = &table->hand;
      *table = *first;
      if (in_turn) declare(hand, seat, hand_look(hand->terms, &hand->held[seat]) + hand->terms->allowance);
      else find_declarer(hand, &table->deals);
      prepare(hand);
      go_on(table);
    }
  }
}

// Fact for fact as in pinochle/ai/learned/shed_sight.py.
static void see_suit_to_shed(const Hand *hand, int suit, uint8_t *out) {
  const Story *story = &hand->story;
  int me = shedder(hand), partner = seat_after(hand, me, 2);
  const Cards *held = &hand->held[me], *gone = hand->terms->kitty ? &story->discarded : &story->given[me];
  EACH(rank, RANKS) FACT(held->of[card_of(rank, suit)]);
  EACH(rank, RANKS) {
    Card card = card_of(rank, suit);
    MARKS(held->of[card], 2, 3);
    FACT(gone->of[card]);
    FACT(hand->terms->pass_cards && story->given[partner].of[card]);
    MARKS(held->of[card] ? meld_lost(hand, me, card) : 0, 10, 20, 40, 60, 100, 150);
  }
  MARKS(length(held, suit), 1, 2, 3, 4, 5, 6, 7, 9);
  MARKS(length(held, suit) - held->of[card_of(ACE, suit)] - still_to_go(hand), 0, 1, 2, 3);
  FACT(suit == SPADES);
  FACT(suit == DIAMONDS);
}

void look_to_shed(const Table *tables, int count, uint8_t *sights) {
  memset(sights, 0, count * SHED_SIGHT);
  EACH(at, count) {
    const Hand *hand = &tables[at].hand;
    const Terms *terms = hand->terms;
    if (!hand->to_shed) continue;
    uint8_t *out = sights + at * SHED_SIGHT;
    EACH(place, SUITS) see_suit_to_shed(hand, suit_of(trump_first(hand, card_of(0, place))), out + place * SHED_SUIT_FACTS);
    out += SUITS * SHED_SUIT_FACTS;
    int me = shedder(hand), aces = 0;
    EACH(suit, SUITS) aces += hand->held[me].of[card_of(ACE, suit)] || hand->story.given[me].of[card_of(ACE, suit)];
    FACT(me != hand->story.declarer);
    MARKS(aces, 2, 3, 4);
    MARKS(still_to_go(hand), 2, 3, 4, 5);
    MARKS(length(&hand->held[me], hand->story.trump), 1, 2, 3, 4, 5, 6, 7, 8, 9, 11);
    FACT(terms->seats < SEATS);
    FACT(terms->copies > 2);
    FACT(terms->defenders_unite);
    FACT(terms->kitty && !terms->kitty_counts);
    FACT(terms->require_marriage);
    FACT(terms->declarer_leads);
    FACT(terms->opens_with_trump);
    FACT(hand->story.trump == HEARTS || hand->story.trump == CLUBS);
    FACT(terms->kitty && terms->kitty_shown);
    FACT(terms->min_meld);
    FACT(terms->points[KING] == terms->points[TEN]);
    see_rules(hand, out);
  }
}

// The cards are as the network numbers them; NOBODY leaves one to the rules of thumb.
void shed_cards(Table *tables, int count, const int64_t *cards) {
  EACH(at, count) if (tables[at].hand.to_shed) {
    Hand *hand = &tables[at].hand;
    bool by_rule = cards[at] == NOBODY;
    shed(hand, by_rule ? rule_of_thumb(hand, LITTLE_WHIM, &tables[at].deals) : trump_first(hand, cards[at]));
    go_on(tables + at);
  }
}

// What a declarer can tell of the tricks to come, when asked to play or give up.
static int trick_look(const Hand *hand) {
  Cards held = hand->played[hand->story.declarer];
  int trump = hand->story.trump, look = 2 * length(&held, trump) + held.of[card_of(ACE, trump)];
  EACH(suit, SUITS) look += 2 * held.of[card_of(ACE, suit)];
  EACH(suit, SUITS) look += held.of[card_of(ACE, suit)] && held.of[card_of(TEN, suit)];
  return 10 * look + discards_score(hand);
}

void report_outcomes(const Table *tables, int count, Outcome *outcomes) {
  EACH(at, count) {
    const Hand *hand = &tables[at].hand;
    const Story *story = &hand->story;
    bool married = is_married(&hand->played[story->declarer], story->trump);
    outcomes[at] = (Outcome){story->trump, married || !hand->terms->require_marriage, trick_look(hand)};
    EACH(side, SIDES) outcomes[at].melds[side] = story->melds[side], outcomes[at].tricks[side] = story->tricks[side];
    outcomes[at].tricks[0] += discards_score(hand);
  }
}

// For tables that were opened with each seat declaring in turn.
void report_records(const Table *tables, int count, Record *records) {
  for (int seats = tables->hand.terms->seats, at = 0; at < count; at += seats, records++) {
    memcpy(records->dealt, tables[at].hand.story.dealt, sizeof records->dealt);
    report_outcomes(tables + at, seats, records->by);
  }
}
