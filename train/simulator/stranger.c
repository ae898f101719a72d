// Card players who go by the book, each with habits of their own. A network that sits among them
// cannot count on a partner who thinks as it does.
#include "hand.h"

static bool percent(Luck *luck, int chance) { return roll(luck, 100) < chance; }

Stranger any_stranger(Luck *luck) {
  static const int careless[] = {0, 0, 0, 2, 5, 12};
  Stranger stranger = {.plays = true};
  stranger.counts_cards = percent(luck, 75);
  stranger.notices_voids = percent(luck, 85);
  stranger.aces_before_trump = percent(luck, 45);
  stranger.long_aces_first = percent(luck, 30);
  stranger.defends_with_trump = percent(luck, 30);
  stranger.exits_long = percent(luck, 65);
  stranger.exits_with_queen = percent(luck, 55);
  stranger.leads_to_partner = percent(luck, 70);
  stranger.forces = percent(luck, 55);
  stranger.trusts_partner = percent(luck, 30);
  stranger.ten_before_king = percent(luck, 15);
  stranger.trumps_with_counter = percent(luck, 60);
  stranger.grabs_with_ace = percent(luck, 65);
  stranger.signals = percent(luck, 40);
  stranger.draws_trump = least(roll(luck, 4), 2);
  stranger.careless = careless[roll(luck, 6)];
  return stranger;
}

// The yardstick of a run's progress.
Stranger sound_stranger(const Terms *terms) {
  bool deep = terms->copies > 2;
  return (Stranger){
      .plays = true, .counts_cards = true, .notices_voids = true, .aces_before_trump = deep,
      .exits_long = true, .exits_with_queen = true, .leads_to_partner = true, .forces = true,
      .trumps_with_counter = true, .grabs_with_ace = true, .draws_trump = deep ? 0 : 2};
}

typedef struct {
  const Hand *hand;
  const Stranger *habits;
  Knowledge known;
  int me, trump;
} Thought;

static bool is_top(const Thought *now, Card card) {
  if (!now->habits->counts_cards) return rank_of(card) == ACE;
  return !(above(card) & set_of(&now->known.unseen));
}

static bool may_have(const Thought *now, int seat, int suit) {
  return !now->habits->notices_voids || now->known.may_hold[seat] & whole_suit(suit);
}

#define EACH_LATER(seat) \
  for (int steps = 1, seat; seat = seat_after(now->hand, now->me, steps), steps < now->hand->terms->seats - now->hand->count; steps++)

static bool will_trump(const Thought *now, int suit, bool partner) {
  EACH_LATER(seat)
    if (allied(now->hand, now->me, seat) == partner && !may_have(now, seat, suit) && may_have(now, seat, now->trump))
      return true;
  return false;
}

static bool opponent_follows(const Thought *now, int suit) {
  EACH_LATER(seat) if (!allied(now->hand, now->me, seat) && may_have(now, seat, suit)) return true;
  return false;
}

static bool opponent_is_later(const Thought *now) {
  EACH_LATER(seat) if (!allied(now->hand, now->me, seat)) return true;
  return false;
}

static bool partner_takes(const Thought *now, int suit) {
  if (!now->habits->leads_to_partner || will_trump(now, suit, false)) return false;
  EACH_LATER(seat) if (allied(now->hand, now->me, seat)) {
    Card ace = card_of(ACE, suit);
    bool signalled = now->habits->signals && now->hand->leadback && now->hand->manner[seat][suit].signalled;
    bool has_ace = now->known.holds[seat].of[ace] || (signalled && has(now->known.may_hold[seat], ace));
    if (has_ace && has(winning_cards(now->hand), ace)) return true;
  }
  return will_trump(now, suit, true) && has(winning_cards(now->hand), card_of(NINE, now->trump));
}

static int wish_to_lead_trump(const Thought *now, int rank, int size) {
  const Stranger *habits = now->habits;
  bool top = is_top(now, card_of(rank, now->trump)), out = opponent_follows(now, now->trump);
  bool declarer = now->me == now->hand->story.declarer, deep = now->hand->terms->copies > 2;
  if (top && out && size == now->hand->held[now->me].of[card_of(rank, now->trump)]) return 620 + rank;
  if (declarer && out && top && habits->draws_trump) return 600 + rank;
  if (declarer && out && habits->draws_trump == 2 && rank <= QUEEN && size >= (deep ? 6 : 3))
    return (deep ? 400 : 550) + rank;
  if (top && out && habits->defends_with_trump) return 420 + rank;
  if (out && habits->defends_with_trump && rank <= QUEEN && now->hand->side[now->me]) return 235 + rank;
  return top ? 90 + rank : 60 - 10 * rank;
}

static int wish_to_lead(const Thought *now, Card card) {
  const Stranger *habits = now->habits;
  const Cards *held = &now->hand->held[now->me];
  int rank = rank_of(card), suit = suit_of(card), size = length(held, suit);
  if (suit == now->trump) return wish_to_lead_trump(now, rank, size);
  bool trumped = will_trump(now, suit, false);
  if (is_top(now, card) && !trumped) {
    if (size == held->of[card] && rank == ACE) return 800;
    return (habits->aces_before_trump ? 700 : 500) + (habits->long_aces_first ? 3 : -3) * size + rank;
  }
  if (partner_takes(now, suit)) return rank == KING ? 360 : 330 + rank;
  if (rank >= KING) return 150 - 10 * rank;
  int wish = 220 + (habits->exits_long ? 4 : -4) * size + (habits->exits_with_queen ? rank : -rank);
  return wish + trumped * (habits->forces ? 60 : -45);
}

static bool partner_is_safe(const Thought *now) {
  const Hand *hand = now->hand;
  if (!allied(hand, now->me, winner(hand))) return false;
  Card best = hand->trick[hand->best];
  int led = suit_of(hand->trick[0]);
  if (!opponent_is_later(now)) return true;
  if (will_trump(now, led, false)) return suit_of(best) == now->trump && is_top(now, best);
  return suit_of(best) != led || is_top(now, best) || (now->habits->trusts_partner && rank_of(best) >= TEN);
}

static int wish_to_follow(const Thought *now, Card card) {
  const Hand *hand = now->hand;
  const Stranger *habits = now->habits;
  int rank = rank_of(card), suit = suit_of(card), led = suit_of(hand->trick[0]);
  bool wins = has(winning_cards(hand), card), counter = rank == KING || rank == TEN;
  bool trump = suit == now->trump, threatened = will_trump(now, led, false);
  int low = 200 - 20 * rank - 50 * trump - length(&hand->held[now->me], suit);
  if (partner_is_safe(now) || partner_takes(now, led)) {
    if (counter && !(trump && (led != suit || is_top(now, card))))
      return 700 + 10 * ((rank == TEN) == habits->ten_before_king);
    if (!trump) return 400 + low;
  }
  if (!wins) return low;
  if (suit != led && habits->trumps_with_counter && counter && !threatened && !is_top(now, card))
    return 520 - rank;
  if (!opponent_is_later(now)) return 450 - rank + 20 * (counter && !trump);
  if (suit == led && is_top(now, card) && !threatened && (habits->grabs_with_ace || rank != ACE))
    return trump && hand->terms->copies <= 2 && rank == ACE ? low + 30 : 450 - rank;
  return rank <= QUEEN || suit != led ? 300 - rank : low;
}

Card strangers_card(const Hand *hand, const Stranger *stranger, Luck *luck) {
  if (stranger->signals && owes_leadback(hand)) return card_of(JACK, suit_of(hand->trick[0]));
  Thought now = {hand, stranger, .me = hand->turn, .trump = hand->story.trump};
  work_out(hand, &now.known);
  Set legal = legal_cards(hand);
  bool careless = percent(luck, stranger->careless);
  Card best = NOBODY;
  int keenest = 0;
  EACH(card, KINDS) if (has(legal, card)) {
    int wish = careless ? 0 : hand->count ? wish_to_follow(&now, card) : wish_to_lead(&now, card);
    wish = 16 * wish + roll(luck, 16);
    if (best == NOBODY || wish > keenest) best = card, keenest = wish;
  }
  return best;
}
