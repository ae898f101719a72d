"""Every screen and phase. A tour opens a window, and stops at each screen to name it."""

from functools import partial

from tests.support.tables import game_at
from tools.common import ROOT

ONE_HAND = "&game_over=hands&hands=1"
LONG_NAMES = ("Wilhelmina Marie", "Bartholomew John", "Margaret-Hannah", "Maximilian Brown")
TWENTY = "ASASTSKSQSJSAHKHKHQHQHACKCQCJCJCADTDQDJD"
START = "[data-action=start]"


def arrive(windows, site, link, **settings):
    window = windows()
    window.open(f"{site}#{link}&speed=instant&level=2")
    window.store("settings", settings)
    window.see(".readiness:not(:has(progress))")
    return window


def leave(window):
    window.go("Menu", "Leave the table")


def dialogs(window, *paths):
    for *path, part in paths:
        window.go(*path)
        window.see(f"dialog {part}")
        window.unfold()
        yield path[-1], window
        while window.count("dialog"):
            window.press("Close")


def home(windows, site, relay):
    window = arrive(windows, site, "single-deck")
    yield "home", window
    window.press("Change")
    yield "new game", window
    window.click(".company")
    yield "players", window
    window.go("Close", "Close")
    yield from dialogs(
        window,
        ("Rules", ".row"),
        ("Learn", ".row"),
        ("Rules", "House rules", "details"),
        ("Rules", "Which game do you play?", ".answers"),
        ("Rules", "Our rules", ".rule-sheet"),
        ("Rules", "How to play", ".meld-list"),
        ("Rules", "Share", ".qr"),
        ("Settings", "select"),
        ("Saved games", "form"),
    )
    window.open(f"{site}#single-deck&kitty=4&surrender=always&moon=no-such&seed=3&name=Club")
    window.see(".offer")
    yield "a link's rules", window


def a_hand(windows, site, relay, link, bold=True, last="game over", **settings):
    window = arrive(windows, site, link, **settings)
    window.click(START)
    yield from moments(window, link, bold, last)


def moments(window, game, bold, last="game over"):
    moment = ""
    while moment != last:
        moment = window.nextMoment(game, bold)
        if window.count("[data-action=hint]") and ("played" in moment or "calls" in moment):
            window.click("[data-action=hint]")
            window.see(".hinted")
        yield moment, window


def aids(windows, site, relay):
    window = arrive(windows, site, "double-deck&seed=3", meldPoints="shown")
    window.click(START)
    window.click("[data-action=hint]")
    window.see(".hinted")
    yield "bidding, with meld shown and a hint", window
    window.go("Other bid", "6", "3")
    yield "keypad", window
    window.press("Go back")
    for name, part in {
        "Analyze a bid": ".chart",
        "Your meld": ".meld-row",
        "Cards out": ".counter",
        "All hands": ".face-up",
    }.items():
        window.go("More", name)
        window.see(part)
        yield name, window
        window.press("Close")
    window.press("More")
    yield "aids", window
    window.press("Replay this hand")
    yield "a question", window
    window.go("Cancel", "Close")
    while window.nextMoment("aids", False) != "score":
        pass
    yield from dialogs(window, ("Review", ".verdict"), ("Look back", ".melds"), ("Menu", ".row"))
    yield from dialogs(window, ("Menu", "Score pad", ".pad"))
    leave(window)
    yield "home, with a game to resume", window
    yield from dialogs(window, ("Statistics", ".sums"), ("Saved games", ".rows"))


def lesson(windows, site, relay):
    window = arrive(windows, site, "single-deck")
    window.go("Learn", "Learn to play")
    moment = ""
    while moment != "game over":
        moment = window.nextMoment("lesson", True)
        if window.count("[data-action=hint]"):
            window.see(".hinted")
        if window.count(".teaching"):
            yield moment, window


def records(windows, site, relay):
    window = arrive(windows, site, "single-deck")
    for path in sorted((ROOT / "tests/records").glob("*.json")):
        window.press("Saved games")
        window.openFile(path.read_text())
        window.press("Dismiss")
        window.decision()
        yield path.stem, window
        if "melds" in path.stem:
            yield from dialogs(window, ("More", "Look back", ".melds"))
        if path.stem == "auction-review":
            window.go("Menu", "Score pad", "Review hand 1")
            window.see(".verdict")
            window.go(*["Next"] * 12)
            yield "auction-review, reviewed", window
            window.press("Close")
            yield "auction-review, score pad", window
            window.press("Close")
        leave(window)


def tricks(windows, site, relay):
    """With the viewer's own card on the felt."""
    west_leads = "pass; bid 150; pass; pass; trump S; play KH; play QH; play JH"
    east_leads = "pass; pass; pass; bid 150; trump S; play JH"
    for name, actions, card in (
        ("left wins", west_leads, "9H"),
        ("own wins", west_leads, "AH"),
        ("right is winning", east_leads, "9H"),
    ):
        other = "AH" if card == "9H" else "9H"
        hands = {"W": f"KH KH TH TH AH 9H {other}", "N": "QH QH", "E": "JH JH", "S": card}
        window = arrive(windows, site, "single-deck", playForced=False)
        window.press("Saved games")
        window.openFile(game_at("single-deck-no-pass&surrender=never", actions, **hands).to_json())
        window.press("Dismiss")
        window.set({"speed": "slow"})
        window.decision()
        window.playAndHold(f"play {card}")
        window.see(".played.at-bottom .card")
        yield name, window


def sharing(windows, site, relay, rules, seats):
    window = arrive(windows, site, f"{rules}&seed=3&people={','.join(seats)}")
    window.press("Change")
    window.click(".company")
    for seat, name in zip(seats, LONG_NAMES, strict=False):
        window.type(f"#name-{seat}", name)
    yield "players", window
    window.press("Play")
    yield from moments(window, rules, bold=False)


def family(windows, site, relay):
    host = arrive(windows, site, "single-deck&pass_cards=3&seed=1")
    host.set({"relay": relay})
    host.click("[data-action=family]")
    host.type("#person-0", LONG_NAMES[0])
    yield "family", host
    host.click("[data-action=host]")
    host.see(".front:not(:has(.status)) .invite")
    yield "lobby", host
    yield from dialogs(host, ("Link and QR code", "summary"))
    (guest := windows()).open(host.get("invitation"))
    guest.see("[data-action=join]")
    yield "door", guest
    guest.type("#person-0", LONG_NAMES[1])
    guest.click("[data-action=join]")
    host.see(".knock")
    yield "waiting", guest
    yield "knock", host
    host.click("[data-action=admit]")
    guest.see(".members")
    yield "seated", guest
    yield "arranging", host
    host.click(START)
    while not guest.count(".hand [data-action]") or not guest.count("[data-action=undo]"):
        for window in (host, guest):
            if window.count(".controls [data-action], .hand [data-action]") and not (
                window is guest and guest.count(".hand [data-action]")
            ):
                window.move(False)
    yield "table", guest
    guest.click("[data-action=undo]")
    guest.press("Undo")
    host.see(".status")
    yield "question", host
    yield from dialogs(host, ("People and table talk", ".members"))
    leave(host)
    yield from dialogs(host, ("Play with family", ".tables"))
    guest.see(".halted")
    yield "host away", guest


def contests(windows, site, relay):
    window = arrive(windows, site, "single-deck")
    yield from dialogs(window, ("Daily deals", ".calendar"), ("Progress", "p"))
    window.open(f"{site}#daily=2026-12-01")
    window.set({"speed": "instant"})
    window.press("Play: Hand 1")
    for number in (1, 2, 3):
        window.see(".table .held")
        while window.nextMoment(f"daily {number}", number == 2) != "score":
            pass
        if number == 1:
            window.see(".prompt.notice")
            yield "a daily deal's score", window
        window.press("Next hand" if number < 3 else "Results")
    window.see(".day-total")
    yield "a day's result", window
    window.go("Close", "Challenge")
    window.type("#challenger-name", LONG_NAMES[0])
    window.see("textarea + :enabled")
    yield "a challenge to send", window
    link = window.value("textarea")
    window.press("Close")
    leave(window)
    yield from dialogs(window, ("Progress", ".plot"))
    (friend := windows()).open(link)
    friend.set({"speed": "instant"})
    friend.see("dialog [data-action=start]")
    yield "a challenge", friend
    friend.click("dialog [data-action=start]")
    while friend.nextMoment("challenge", True) != "score":
        pass
    yield from dialogs(friend, ("Compare results", ".comparison"))


def keys(window, *names):
    for name in names:
        window.go(*(list(name) if name.isdecimal() else [name]))


def score_pad(windows, site, relay, link, teams, hand):
    window = arrive(windows, site, link)
    window.press("Score pad")
    for at, name in enumerate(teams):
        window.type(f"#team-{at}", name)
    yield "a new pad", window
    window.press("Start a new pad")
    window.see(".score-sheet")
    yield "a blank pad", window
    for number in (1, 2):
        window.click("dialog footer .bidding:last-child")
        window.see(".entry")
        keys(window, *hand[:3])
        if number == 1:
            yield "typing a hand", window
            window.press("Meld by name")
            window.click(".named-melds .button")
            window.unfold()
            yield "meld by name", window
            window.press("Close")
        keys(window, *hand[3:], "Save")
        window.see(f".pad tbody tr:nth-child({number})")
    yield "a pad", window
    window.click(".pad .button")
    yield "a hand of a pad", window
    window.press("Correct")
    window.click(".facts-row:nth-last-child(3) .cell")
    keys(window, "999")
    window.see(".doubted")
    yield "a sum that cannot be", window
    window.go("Save", "Score it anyway", "Send as a link")
    window.see("textarea")
    yield "a pad to send", window
    window.go("Close", "Change the names")
    yield "a pad's names", window
    window.go("Close", "New and earlier pads")
    window.see(".kept-pads")
    yield "the pads", window
    window.press("Close")
    yield "home with a pad", window


def adviser(windows, site, relay):
    window = arrive(windows, site, "single-deck")
    window.press("Bid adviser")
    window.see(".card-keys")
    yield "the adviser", window
    window.type("#typed-hand", "S A K Q D")
    window.press("Read")
    window.see(".readings")
    yield "two hands", window
    window.type("#typed-hand", "AATKQJ.AK.AJ.QJ")
    window.press("Advise me")
    window.click(".suits .button")
    window.see("[role=status] .fan")
    window.unfold()
    yield "advice", window
    window.open(f"{site}#double-deck&dealer=S&calls=500_520_0&scores=1200_-500&advise={TWENTY}")
    window.see(".chart")
    yield "advice from a link", window
    window.press("Change")
    window.see("#call-3")
    yield "the bids and the score", window


def hand_of(link, **how):
    return partial(a_hand, link=link, **how)


TOURS = {
    "home": home,
    "single-deck": hand_of(f"single-deck&surrender=always&seed=3{ONE_HAND}"),
    "kitty": hand_of(f"single-deck-kitty&seed=2{ONE_HAND}", bold=False, felt="blue"),
    "double-deck": hand_of(f"double-deck&seed=5{ONE_HAND}", bold=False, fourColours=True),
    "large-index": hand_of(f"double-deck&seed=7{ONE_HAND}", bold=False, largeIndex=True),
    "cutthroat": hand_of(f"cutthroat&seed=2{ONE_HAND}", bold=False),
    "cutthroat-double-deck": hand_of(f"cutthroat-double-deck&seed=2{ONE_HAND}"),
    "auction": hand_of("auction&seats=4&hands=1&seed=2", felt="wine", back="navy"),
    "auction-declarer": hand_of("auction&seed=1", last="score"),
    "two-handed": hand_of("two-handed&target=500&seed=2"),
    "aids": aids,
    "lesson": lesson,
    "records": records,
    "tricks": tricks,
    "sharing": partial(sharing, rules=f"double-deck{ONE_HAND}", seats="SNEW"),
    "sharing-two-handed": partial(sharing, rules="two-handed&target=500", seats="SN"),
    "family": family,
    "contests": contests,
    "score-pad": partial(
        score_pad,
        link="double-deck&moon=allowed&target=1000",
        teams=["Wilhelmina & Bartholomew", "Margaret & Maximilian"],
        hand=["55", "spades", "36", "Next", "24", "Next", "27"],
    ),
    "score-pad-for-four": partial(
        score_pad,
        link="auction&seats=4",
        teams=LONG_NAMES,
        hand=["350", "hearts", "190", "Next", "163"],
    ),
    "adviser": adviser,
}
