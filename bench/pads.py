"""1,000 games under random rules, each told to a score pad, whose scores and winner must be the
game's after every hand."""

from collections import Counter

from tests.support.real_cards import check_pad

GAMES, MOST_HANDS = 1000, 200  # random players never finish some games


def main() -> None:
    met: Counter[str] = Counter()
    for seed in range(GAMES):
        met += check_pad(seed, MOST_HANDS)[1]
    print(f"The pad agreed with all {GAMES} games. They had:")
    for outcome, times in met.most_common():
        print(f"{times:8} {outcome}")


if __name__ == "__main__":
    main()
