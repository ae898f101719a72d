# The odds of a run
from pinochle import Game, count_meld

DEALS = 2000
runs = 0
for seed in range(DEALS):
    hand = Game("single-deck", seed).view("S").hand
    runs += any(part.key == "run" for suit in "SHCD" for part in count_meld(hand, suit))
print(f"{runs / DEALS:.1%} of {DEALS} hands were dealt a run")
