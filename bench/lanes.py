"""Hands played out a second: lanes against a plain loop over the same policy.

In Pyodide: `python3 -m tools.in_pyodide bench.lanes`
"""

from bench.stats import seconds, with_range
from bench.tables import Contracts
from pinochle import Rules

WIDTHS = (1024, 4096, 16384, 65536)
ROUNDS = 5
PLAIN_HANDS = 300


def plain_rate(contracts: Contracts) -> float:
    tables = [contracts.plain(lane) for lane in range(PLAIN_HANDS)]
    return PLAIN_HANDS / seconds(lambda: [table.play_out() for table in tables])


def main() -> None:
    print(f"Hands a second, and times the plain loop: median (range) of {ROUNDS} rounds")
    for preset in ("single-deck", "double-deck"):
        tables = {width: Contracts(Rules.preset(preset), width) for width in WIDTHS}
        plain: list[float] = []
        rates: dict[int, list[float]] = {width: [] for width in WIDTHS}
        for _ in range(ROUNDS):
            plain.append(plain_rate(tables[WIDTHS[0]]))
            for width, contracts in tables.items():
                rates[width].append(width / seconds(contracts.in_lanes().finish))
        print(f"{preset}, plain loop: {with_range(plain)}")
        for width, rate in rates.items():
            ratios = [a / b for a, b in zip(rate, plain, strict=True)]
            print(f"  {width:6} lanes: {with_range(rate)}, x{with_range(ratios)}")


if __name__ == "__main__":
    main()
