"""Many deals at once. Each imagined deal is one bit, a *lane*, of a wide integer, so one `&` or
`|` acts on every deal, in compiled code. No bit work is done outside this folder.

Take four deals, one for each binary digit. A holder has the ace of spades in three of them, and a
second one in the first:

>>> from pinochle.ai.lanes.bits import every, unless
>>> from pinochle.ai.lanes.hand import NUMBER, LaneHand
>>> from pinochle.ai.lanes.tally import Tally
>>> everywhere = every(4)
>>> hand = LaneHand.of(["AS"], 0b0111, copies=2)
>>> hand.add(NUMBER["AS"], 0b0001)
>>> hand.add(NUMBER["KS"], 0b1100)
>>> [hand.cards(lane) for lane in range(4)]
[['AS', 'AS'], ['AS'], ['KS', 'AS'], ['KS']]

A question is answered with the lanes in which it is true. `&` is "and", and `|` is "or":

>>> ace, two_aces = hand.holds(["AS"])
>>> king, _ = hand.holds(["KS"])
>>> f"{ace & king:04b} {unless(ace, king):04b} {unless(everywhere, ace):04b}"
'0100 0011 1000'

A `Tally` keeps a number in each lane. Here an ace scores 11 and a king 4, in all the deals at once:

>>> points = Tally()
>>> for lanes, value in [(ace, 11), (two_aces, 11), (king, 4)]:
...     points.add(lanes, value)
>>> points.values(4), f"{points.at_least(15, everywhere):04b}"
([22, 11, 15, 4], '0101')

From there: `shuffle` and `likely` imagine deals; `passing`, `meld` and `playout` take them through
a hand, by the rules in `policy`; and `forecast` and `position` give the facts that result.
"""
