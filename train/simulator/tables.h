#pragma once
#include "hand.h"

typedef struct {  // as in tables.py
  const Terms *terms;
  int rulesets;
  int strangers;  // the chance in 100 of a table with some in it
  int sound_seats;  // or else a bit for each seat that the sound stranger takes
} Room;

typedef struct {
  Hand hand;
  Stranger strangers[SEATS];
  Luck deals, whims;  // apart, so that a seed's deals do not depend on how they are played
} Table;

typedef struct {  // how a deal comes out when one seat declares
  int16_t trump, married, trick_look, melds[SIDES], tricks[SIDES];
} Outcome;

typedef struct {
  Cards dealt[SEATS];
  Outcome by[SEATS];
} Record;

Luck fresh_luck(Luck *seed);
void find_declarer(Hand *hand, Luck *luck);
void take_seats(Table *table, const Room *room);
void go_on(Table *table);
