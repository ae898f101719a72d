"""Why a bid, a trump, a pass or a searched card is right."""

from pinochle.ai.choice import Choice
from pinochle.engine.actions import MOON, PASS, PLAY_ON, Action
from pinochle.engine.cards import SUITS, length, without
from pinochle.engine.meld import meld_of, other_half_of_pinochle
from pinochle.engine.meld_bids import signal_of
from pinochle.engine.view import View
from pinochle.phrases import listed, names, reasons
from pinochle.words.cards import cards_named
from pinochle.words.news import facts_of, in_words
from pinochle.words.voice import Voice

from .analysis import Analyst
from .figures import gain, versus


class ContractReason:
    def __init__(self, choice: Choice, view: View, voice: Voice) -> None:
        self.choice, self.action, self.view, self.voice = choice, choice.action, view, voice

    def _say(self, phrase: str, **facts: object) -> str:
        return self.voice.say(phrase, **facts_of(self.action) | facts)

    def _called(self, action: Action) -> str:
        if action.cards:
            return cards_named(action.cards)
        return self.voice.say(reasons.RIVALS[action.kind], **facts_of(action))

    def _figures(self) -> str:
        if not (rival := self.choice.rival):
            return ""
        name, trials = self._called(rival), self.choice.trials
        if rival.kind in ("give", "discard"):  # only those that differ, to fit on a phone
            kept = cards_named(without(self.action.cards, rival.cards))
            name = self.voice.say(reasons.KEEPING, cards=kept)
        return versus(trials[self.action], trials[rival], name, self.view, self.voice)

    def _making(self, action: Action, what: str = reasons.WHAT_IT) -> str:
        """Nothing, if too few deals were tried."""
        trial = self.choice.trials.get(action)
        if not trial or trial.is_rough:
            return ""
        percent = round(20 * trial.made) * 5
        phrase = reasons.MAKES_ROUNDLY.get(percent, reasons.MAKES)
        return self.voice.say(phrase, what=what, percent=percent)

    def _trump_in_mind(self) -> str:
        """The network values a hand without choosing a suit."""
        return self.choice.suit or Analyst(self.view).simulated(self.action.amount).trump

    def worth_a_bid(self) -> str:
        making, suit = self._making(self.action), names.SUITS[self._trump_in_mind()]
        ground = reasons.GROUNDS.get(self.choice.why) or self._figures()
        phrase = reasons.JUMP if self.choice.why == "jump" else reasons.BID_MAKING
        phrase = phrase if making else reasons.BID
        return self._say(phrase, suit=suit, making=making, ground=ground)

    bold = covered = saves = over_a_save = over_meld = tells_a_run = jump = worth_a_bid

    def unlikely(self) -> str:
        bid = self.choice.rival or PASS
        if making := self._making(bid, self.voice.points(bid.amount)):
            return self._say(reasons.RISKS[self.choice.why], making=making)
        return self._say(reasons.PASS_ON_FEW, amount=bid.amount)

    gains_little = unlikely

    def careful(self) -> str:
        high, bid = self.view.bidding.high, self.choice.rival or PASS
        who = self.voice.who(high.seat) if high else ""
        return self._say(reasons.PASSES[self.choice.why], who=who, **facts_of(bid))

    too_close = partner_has_it = long_shot = careful

    def too_high(self) -> str:
        view, high, bid = self.view, self.view.bidding.high, self.choice.rival or PASS
        passing, bidding = self.choice.trials[PASS], self.choice.trials[bid]
        if passing.is_rough:
            return self._say(reasons.PASS_ON_FEW, amount=bid.amount)
        partners = view.form.seating.partners_of(view.seat)
        figures = gain(passing, bidding, self._called(bid), view, self.voice, reasons.PASSING)
        if not figures:
            instead = reasons.STAYING_OUT_EQUAL
        elif self.choice.why == "partner_may" or (high and high.seat in partners):
            instead = reasons.PARTNER_BETTER
        else:
            instead = reasons.DEFENDING if high else reasons.STAYING_OUT
        return self._say(
            reasons.PASS_BUT if bidding.made >= 0.5 else reasons.PASS_AND,
            making=self._making(bid, self.voice.points(bid.amount)),
            instead=instead,
            figures=figures,
        )

    partner_may = too_high

    def show_meld(self) -> str:
        signal = signal_of(self.view.bidding, self.view.seat, self.action.amount)
        return self._say(reasons.SHOW_MELD, signal=signal and self.voice.signal(signal))

    def best_suit(self) -> str:
        view, suit = self.view, self.action.suit
        if view.cannot_marry:
            return self._say(reasons.NO_TRUMP_WILL_DO)
        making = self._making(self.action, reasons.WHAT_BID)
        return self._say(
            reasons.TRUMP_MAKING if making else reasons.TRUMP,
            length=length(view.hand, suit),
            meld=meld_of(view.hand, suit, view.rules).total,
            making=making,
            figures=self._figures(),
        )

    def help_declarer(self) -> str:
        cards, trump = self.action.cards, self.view.trump
        wanted = {
            reasons.TRUMPS: any(card[1] == trump for card in cards),
            reasons.ACES: any(card[0] == "A" for card in cards),
            reasons.HALF_A_PINOCHLE: other_half_of_pinochle(trump) in cards,
        }
        if kinds := [kind for kind, sent in wanted.items() if sent]:
            return self._say(reasons.WANTED, kinds=listed(kinds), figures=self._figures())
        return self._say(reasons.SPARED, figures=self._figures())

    def return_losers(self) -> str:
        return self._say(
            reasons.PASS_BACK, why=self._gains(self.view.trump), figures=self._figures()
        )

    def discard_losers(self) -> str:
        suit, why = names.SUITS[self.choice.suit], self._gains(self.choice.suit)
        return self._say(reasons.DISCARD, suit=suit, why=why, figures=self._figures())

    def _gains(self, trump: str) -> str:
        """From parting with these cards."""
        view, say = self.view, self.voice.say
        kept, suits = without(view.hand, self.action.cards), {card[1] for card in self.action.cards}
        before, after = (meld_of(hand, trump, view.rules).total for hand in (view.hand, kept))
        keeps = [reasons.ALL_MELD] * (before == after != 0) + [reasons.EVERY_TRUMP] * (
            trump not in suits
        )
        emptied = [s for s in SUITS if s in suits and all(card[1] != s for card in kept)]
        gains = [say(reasons.KEEP, kept=listed(keeps))] if keeps else []
        if emptied:
            gains.append(say(reasons.CAN_TRUMP, suits=listed(names.SUITS[s] for s in emptied)))
        return (
            say(reasons.YOU_GAIN, gains=listed(gains, names.AND_ALSO))
            if gains
            else reasons.LEAST_USE
        )

    def play_on(self) -> str:
        need, left = max(self.view.tricks_needed, 0), self.view.tricks_left
        making, move = self._making(PLAY_ON, reasons.WHAT_THAT), in_words(self.action, self.voice)
        phrase = reasons.NEED_MAKING if making else reasons.NEED
        if self.view.needs_a_trick:
            phrase = reasons.NEED_A_TRICK
        elif not need:
            phrase = reasons.NEED_NOTHING
        elif need > left:
            phrase = reasons.PLAY_ON_SET if self.action == PLAY_ON else reasons.NEED_TOO_MUCH
        return self._say(
            phrase, move=move, need=need, left=left, making=making, figures=self._figures()
        )

    surrender = play_on

    def moon(self) -> str:
        making = self._making(MOON)
        phrase = reasons.MOON_MAKING if making else reasons.MOON
        return self._say(phrase, making=making, figures=self._figures())

    def search(self) -> str:
        rival = self.choice.rival or self.action
        best, other = self.choice.trials[self.action], self.choice.trials[rival]
        if not best.is_rough and best.mean > other.mean:
            declaring = self.view.seat in self.view.sides[0]
            own, theirs = (
                round(100 * (t.made if declaring else 1 - t.made)) for t in (best, other)
            )
            if own > theirs + 1:
                phrase = reasons.MAKES_THE_BID if declaring else reasons.SETS_THE_BID
                return self._say(phrase, own=own, other=theirs, rival=self._called(rival))
        return self._say(reasons.SEARCHED, figures=self._figures())
