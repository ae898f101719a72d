# Count a meld
from pinochle import Rules, count_meld

rules = Rules.preset("single-deck")
meld = count_meld("AS 10S KS QS JS JD KH QH 9S", "S", rules)
for part in meld:
    print(part.name, part.points)
print("Total", meld.total)
