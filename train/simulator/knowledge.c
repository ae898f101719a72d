// What the seat to play knows, and which cards convention leaves it: `Beliefs` and `sensible_cards`.
#include "hand.h"

static int passed_to(const Hand *hand, int seat, Card card) {
  const Story *story = &hand->story;
  int me = hand->turn;
  if (hand->side[me] || hand->side[seat]) return 0;
  int may_be_back = me == story->declarer ? 0 : story->given[seat].of[card];
  return story->given[me].of[card] - may_be_back;
}

static int unseen(const Hand *hand, Card card) {
  if (rank_of(card) < hand->terms->lowest_rank) return 0;
  int copies = hand->terms->copies - hand->held[hand->turn].of[card];
  EACH(seat, SEATS) copies -= hand->played[seat].of[card];
  return copies - (hand->turn == hand->story.declarer ? hand->story.discarded.of[card] : 0);
}

void work_out(const Hand *hand, Knowledge *known) {
  const Story *story = &hand->story;
  int me = hand->turn, seats = hand->terms->seats, declarer = story->declarer;
  *known = (Knowledge){0};
  EACH(card, KINDS) {
    known->unplaced.of[card] = known->unseen.of[card] = unseen(hand, card);
    EACH(seat, seats) if (seat != me) {
      int had = most(hand->shown[seat].of[card], passed_to(hand, seat, card));
      known->holds[seat].of[card] = most(had - hand->played[seat].of[card], 0);
      known->unplaced.of[card] -= known->holds[seat].of[card];
    }
    int accounted = hand->played[declarer].of[card] + known->holds[declarer].of[card];
    if (hand->terms->kitty_shown && me != declarer && story->kitty.of[card] > accounted)
      known->from_kitty |= only(card);
  }
  EACH(seat, seats) if (seat != me) {
    known->lacks[seat] = hand->lacks[seat] | ruled_out_by_meld(hand, seat);
    known->may_hold[seat] = set_of(&known->holds[seat]) | (set_of(&known->unplaced) & ~known->lacks[seat]);
  }
}

static bool may_signal(const Hand *hand) {
  Card lead = hand->trick[0];
  bool under_partners_ace = hand->count && !hand->best && allied(hand, hand->turn, hand->leader) && rank_of(lead) == ACE;
  return hand->leadback && under_partners_ace && suit_of(lead) != hand->story.trump &&
         hand->held[hand->turn].of[card_of(JACK, suit_of(lead))];
}

bool owes_leadback(const Hand *hand) {
  return may_signal(hand) && hand->held[hand->turn].of[hand->trick[0]] && !unseen(hand, hand->trick[0]);
}

Set sensible_cards(const Hand *hand) {
  Set cards = legal_cards(hand), winning = winning_cards(hand);
  if (may_signal(hand)) {
    Card jack = card_of(JACK, suit_of(hand->trick[0]));
    if (owes_leadback(hand)) return only(jack);
    if (has(cards, jack + 1)) cards &= ~only(jack);
  }
  const int *points = hand->terms->points;
  EACH(low, KINDS) if (has(cards & ~winning, low))
    for (Card high = low + 1; rank_of(high); high++)
      if (!has(winning, high) && points[rank_of(high)] == points[rank_of(low)]) cards &= ~only(high);
  return cards;
}
