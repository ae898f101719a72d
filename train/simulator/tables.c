// Many tables side by side. Each waits for the network's next real choice of a card.
#include "tables.h"

int table_size(void) { return sizeof(Table); }

// There is no auction: the best-looking hand takes the bid, or now and then one that is stuck.
void find_declarer(Hand *hand, Luck *luck) {
  const Terms *terms = hand->terms;
  int declarer = 0, keenest = 0, doubt = terms->hand_points / 4;
  bool stuck = !roll(luck, 12);
  EACH(seat, terms->seats) {
    int look = hand_look(terms, &hand->held[seat]) + roll(luck, doubt);
    if (!seat || (look > keenest && !stuck)) declarer = seat, keenest = look;
  }
  int bid = keenest + terms->allowance - roll(luck, doubt);
  declare(hand, declarer, most(bid / 10 * 10, 100));
}

static bool would_be_played(const Hand *hand) {
  bool married = is_married(&hand->held[hand->story.declarer], hand->story.trump);
  bool settled = !hand->terms->defenders_meld && need(hand) <= 0;
  return (married || !hand->terms->require_marriage) && !settled && need(hand) < hand->terms->hand_points;
}

void take_seats(Table *table, const Room *room) {
  const Terms *terms = table->hand.terms;
  table->hand.leadback = roll(&table->deals, 4) && terms->copies > 2 && terms->seats == SEATS;
  bool mixed = roll(&table->whims, 100) < room->strangers;
  EACH(seat, SEATS) {
    table->strangers[seat] = (Stranger){0};
    if (mixed && roll(&table->whims, 2)) table->strangers[seat] = any_stranger(&table->whims);
    if (room->sound_seats >> seat & 1) table->strangers[seat] = sound_stranger(terms);
  }
}

static void deal(Table *table, const Room *room) {
  Hand *hand = &table->hand;
  const Terms *terms = room->terms + roll(&table->deals, room->rulesets);
  do {
    shuffle(hand, terms, &table->deals);
    find_declarer(hand, &table->deals);
    int whim = roll(&table->deals, 4) ? LITTLE_WHIM : MUCH_WHIM;
    prepare(hand);
    while (hand->to_shed) shed(hand, rule_of_thumb(hand, whim, &table->deals));
  } while (!would_be_played(hand));
  take_seats(table, room);
}

void go_on(Table *table) {
  Hand *hand = &table->hand;
  while (hand->left && !hand->to_shed) {
    const Stranger *stranger = &table->strangers[hand->turn];
    Set cards = stranger->plays ? legal_cards(hand) : sensible_cards(hand);
    if (cards == only(lowest(cards))) play(hand, lowest(cards));
    else if (stranger->plays) play(hand, strangers_card(hand, stranger, &table->whims));
    else return;
  }
}

// A side's points, less the mean of the others', in tenths of a hand's.
// `stakes` is how much of their real weight a set and an unsaved meld are given.
static float margin(const Hand *hand, int side, float stakes) {
  const Terms *terms = hand->terms;
  int sides = terms->seats == SEATS || terms->defenders_unite ? 2 : 3;
  float own = 0, others = 0;
  EACH(each, sides) {
    float points = hand->story.tricks[each];
    if (!hand->left && !each && points + discards_score(hand) < need(hand))
      points -= stakes * 2.4f * terms->hand_points;
    if (!hand->left && each && points < terms->min_tricks)
      points -= stakes * (terms->min_tricks + least(hand->meld_shown[each], terms->hand_points));
    *(each == side ? &own : &others) += points;
  }
  return (own - others / (sides - 1)) * 10 / terms->hand_points;
}

Luck fresh_luck(Luck *seed) {
  Luck high = roll(seed, 1 << 30);
  return high << 32 | roll(seed, 1 << 30);
}

void open_tables(Table *tables, int count, const Room *room, Luck seed) {
  EACH(at, count) {
    Table *table = tables + at;
    table->deals = fresh_luck(&seed);
    table->whims = ~table->deals;
    deal(table, room);
    go_on(table);
  }
}

void deal_where_over(Table *tables, int count, const Room *room) {
  for (Table *table = tables; table < tables + count; table++)
    while (!table->hand.left) deal(table, room), go_on(table);
}

// `chairs` gets the seat in each chair; an empty chair has the seat that is not in use.
void look(const Table *tables, int count, uint8_t *sights, uint8_t *secrets, uint8_t *unplaced, int64_t *chairs) {
  EACH(at, count) {
    const Hand *hand = &tables[at].hand;
    if (!hand->left) continue;
    Knowledge known;
    work_out(hand, &known);
    see(hand, &known, sights + at * SIGHT);
    if (!secrets) continue;
    see_secrets(hand, tables[at].strangers, secrets + at * SECRETS);
    find_unplaced(hand, &known, unplaced + at * 2 * ANSWERS);
    EACH(chair, SEATS) {
      int seat = seat_in_chair(hand, chair);
      chairs[at * SEATS + chair] = seat == NOBODY ? SEATS - 1 : seat;
    }
  }
}

// The cards are as the network numbers them, trump first.
void play_cards(Table *tables, int count, const int64_t *cards) {
  EACH(at, count) if (tables[at].hand.left) {
    play(&tables[at].hand, trump_first(&tables[at].hand, cards[at]));
    go_on(tables + at);
  }
}

void tally(const Table *tables, int count, float stakes, float *margins, bool *over) {
  EACH(at, count) {
    const Hand *hand = &tables[at].hand;
    EACH(seat, SEATS) margins[at * SEATS + seat] = seat < hand->terms->seats ? margin(hand, hand->side[seat], stakes) : 0;
    over[at] = !hand->left;
  }
}

// What the declarers totalled, beyond their bid.
void surpluses(const Table *tables, int count, int *points) {
  EACH(at, count) {
    const Hand *hand = &tables[at].hand;
    points[at] = hand->meld_shown[0] + hand->story.tricks[0] + discards_score(hand) - hand->story.bid;
  }
}
