// What the end of an auction is worth to a seat: `Ledger` and `Stakes`.
#include <math.h>

#include "auction.h"

static const double GAME = 5, POINTS_STILL_COUNT = 0.15, HANDS_PAST_THE_TARGET = 0.6;
enum { LAST_HANDS = 3 };

static bool for_chips(const Contest *terms) { return terms->chips[0]; }

// A declarer gives up by how the hand looks, and sooner where playing and losing costs double.
static bool gives_up(const Contest *terms, const Outcome *outcome, int need) {
  int points = terms->terms.hand_points;
  if (terms->surrender == NO_SURRENDER || (terms->surrender == WHEN_FAR && 5 * need < 4 * points)) return false;
  double hope = for_chips(terms) ? (outcome->trump == SPADES ? 0 : 0.04) : 0.22;
  return need > fmin(points, terms->tricks_line[0] + terms->tricks_line[1] * outcome->trick_look + hope * points);
}

// Each side's score, the declarers first. Says whether the contract was made.
bool settle(const Contest *terms, const Outcome *outcome, int bid, int *scores) {
  const Terms *play = &terms->terms;
  int melds[SIDES];
  EACH(side, SIDES) melds[side] = outcome->melds[side] >= play->min_meld ? outcome->melds[side] : 0;
  bool barred = !outcome->married || (terms->board_set && outcome->melds[0] < play->min_meld);
  bool surrendered = barred || gives_up(terms, outcome, most(bid - melds[0], play->min_tricks));
  EACH(side, SIDES) {
    int total = outcome->tricks[side] >= play->min_tricks ? melds[side] + outcome->tricks[side] : 0;
    scores[side] = surrendered ? melds[side] + terms->surrender_bonus : total;
  }
  bool made = !surrendered && scores[0] >= bid;
  if (!made) scores[0] = -bid;
  if (for_chips(terms)) {
    int value = terms->chips[least(most(bid / 50 - 4, 0), CHIP_BANDS - 1)];
    int won = surrendered ? -value : (made ? 1 : -2) * value * (outcome->trump == SPADES ? 2 : 1);
    scores[0] = 2 * won, scores[1] = -won;
  }
  return made;
}

bool plays_for_stakes(const Auction *auction) {
  return for_chips(auction->terms) && auction->terms->hands - auction->hands_played > LAST_HANDS;
}

double hands_left(const Auction *auction, const int *scores, int played) {
  const Contest *terms = auction->terms;
  if (terms->hands) return most(terms->hands - auction->hands_played - played, 1);
  int best = scores[0];
  EACH(seat, seats_of(auction)) best = most(best, scores[seat]);
  return (double)most(terms->target - best, 0) / terms->terms.hand_points + HANDS_PAST_THE_TARGET;
}

static double chance(const Auction *auction, const int *scores, int me, int bonus, int played) {
  int teams = seats_of(auction) == SEATS ? 2 : 3, mine = me % teams;
  double ahead_of_all[] = {1, 1, 1}, sum = 0, spread = auction->terms->swing * sqrt(hands_left(auction, scores, played));
  EACH(team, teams) {
    EACH(rival, teams) if (rival != team) {
      double lead = (scores[team] - scores[rival] + bonus * ((team == mine) - (rival == mine))) / spread;
      ahead_of_all[team] *= 0.5 + 0.5 * lead / sqrt(lead * lead + auction->terms->lead_doubt);
    }
    sum += ahead_of_all[team];
  }
  return ahead_of_all[mine] / sum;
}

// Worth is in swings, and its scale is set by how much a point matters at this score.
double worth_of_a_win(const Auction *auction, int me) {
  int swing = auction->terms->swing;
  double slope = (chance(auction, auction->scores, me, swing, 0) - chance(auction, auction->scores, me, -swing, 0)) / 2;
  return GAME / (GAME * slope + POINTS_STILL_COUNT);
}

static int game_winner(const Auction *auction, const int *scores) {
  const Contest *terms = auction->terms;
  int teams = seats_of(auction) == SEATS ? 2 : 3, leader = 0, worst = scores[0], level = 0;
  EACH(seat, teams) leader = scores[seat] > scores[leader] ? seat : leader, worst = least(worst, scores[seat]);
  EACH(seat, teams) level += scores[seat] == scores[leader];
  int outright = level == 1 ? leader : NOBODY;
  if (terms->hands) return auction->hands_played + 1 >= terms->hands ? outright : NOBODY;
  if (worst <= -terms->target) return outright;
  if (terms->declarers_win && scores[auction->holder] >= terms->target) return auction->holder % teams;
  return scores[leader] >= terms->target ? outright : NOBODY;
}

// Scores are in swings. Says whether a contract was made.
bool appraise(const Auction *auction, int me, float *figures) {
  const Contest *terms = auction->terms;
  int seats = seats_of(auction), gains[SEATS] = {0}, after[SEATS], by_side[SIDES];
  bool made = false;
  if (auction->high) {
    const Outcome *outcome = &terms->records[auction->record].by[dealt_to(auction, auction->holder)];
    made = settle(terms, outcome, auction->high, by_side);
    EACH(steps, seats)
      gains[(auction->holder + steps) % seats] = by_side[seats == SEATS ? steps % 2 : terms->terms.defenders_unite ? steps > 0 : steps];
  }
  EACH(seat, seats) after[seat] = auction->scores[seat] + gains[seat];
  double swing = terms->swing, margin = gains[me] - (gains[(me + 1) % seats] + gains[(me + seats - 1) % seats]) / 2.0;
  double before = chance(auction, auction->scores, me, 0, 0), wins = before;
  if (auction->high) {
    int winner = game_winner(auction, after);
    wins = winner == NOBODY ? chance(auction, after, me, 0, 1) : winner == me || winner == partner_of(auction, me);
  }
  double worth = (wins - before + POINTS_STILL_COUNT * margin / swing / GAME) * worth_of_a_win(auction, me);
  figures[WORTH] = plays_for_stakes(auction) ? margin / swing : worth;
  figures[SCORE] = gains[me] / swing;
  figures[MARGIN] = margin / swing;
  figures[WINS] = plays_for_stakes(auction) ? 0 : GAME * (wins - before);
  figures[MADE] = auction->high && auction->holder == me && auction->high == auction->asked ? made : NOBODY;
  return made;
}
