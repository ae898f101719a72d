"""Requests about a hand of real cards. It is no game's, so none of them is an aid."""

from pinochle.ai import Player
from pinochle.coach.adviser import counsel, voice_of_adviser
from pinochle.coach.analysis import can_analyze
from pinochle.coach.hints import advise
from pinochle.engine import staging
from pinochle.engine.card_text import read_suit
from pinochle.engine.cards import Card
from pinochle.engine.deck import check_in_deck
from pinochle.engine.hand_text import readings
from pinochle.engine.real_hand import ASKER, RealHand
from pinochle.engine.view import View
from pinochle.errors import refusal
from pinochle.phrases import adviser, names
from pinochle.rules import Rules
from pinochle.session.companion import questions
from pinochle.session.computers import player_for
from pinochle.session.host import Host, Setup
from pinochle.session.people import read_persons_name
from pinochle.session.present.melds import in_each_suit
from pinochle.session.protocol import request
from pinochle.session.protocol.answers import BidAnalysis
from pinochle.session.protocol.companion import Asked, AskedForm, ShownCounsel, ShownPass
from pinochle.session.protocol.saved import Save
from pinochle.session.saves import saving
from pinochle.words.question import given_in_words
from pinochle.words.voice import Voice

from .device import Requests


class AdviserRequests(Requests):
    def _question(self, asked: Asked) -> RealHand:
        return questions.question_of(asked, self.caller.preferences["style"])

    def _voice(self, view: View) -> Voice:
        return voice_of_adviser(view, self.caller.preferences["style"])

    def _coach(self, view: View) -> Player:
        return player_for(view, self.device.lineup, [ASKER])

    @request
    def read_hand(self, rules: str, text: str) -> list[list[Card]]:
        """Two hands, where the text could mean either."""
        hands = readings(text)
        check_in_deck(hands[0], Rules.parse(rules).pack)
        return hands

    @request
    def question_form(self, asked: Asked) -> AskedForm:
        return questions.form_of_question(asked, self.caller.preferences["style"])

    @request
    def read_question(self, link: str) -> Asked:
        return questions.read_question_link(link, self.caller.preferences["style"])

    @request
    def counsel(self, asked: Asked) -> ShownCounsel:
        question = self._question(asked)
        view = staging.view_of(question)
        voice, chart = self._voice(view), self.caller.chart_for(view) if can_analyze(view) else None
        found = counsel(self._coach(view), view, voice, chart.analyst if chart else None)
        return {
            "given": given_in_words(question, view, voice),
            "verdict": found.verdict,
            "reason": found.reason,
            "trump": found.trump,
            "namesTrump": bool(view.trump),
            "meld": in_each_suit(view, voice),
            "analysis": chart.at(found.bid or chart.bids[0], voice) if chart else None,
            "spare": {"name": found.spare_heading, "cards": found.spare} if found.spare else None,
            "passes": bool(staging.view_for_passing(question, found.trump)),
            "link": questions.question_link(question),
        }

    @request
    def chance_of(self, asked: Asked, bid: int) -> BidAnalysis:
        view = staging.view_of(self._question(asked))
        return self.caller.chart_for(view).at(bid, self._voice(view))

    @request
    def what_to_pass(self, asked: Asked, trump: str) -> ShownPass:
        question, suit = self._question(asked), read_suit(trump)
        if not (view := staging.view_for_passing(question, suit)):
            raise refusal(adviser.NO_PASS)
        voice = self._voice(view)
        hint = advise(self._coach(view), view, voice)
        name = voice.say(adviser.TO_PARTNER, suit=names.SUITS[suit])
        return {"name": name, "cards": hint.action.cards, "reason": hint.reason}

    @request
    def deal_around(self, asked: Asked, called: str) -> Save:
        """To be opened: one hand, as practice."""
        setup = Setup({ASKER: read_persons_name(called)}, kind="copy", practice=True)
        return saving(Host(questions.to_play(self._question(asked)), setup), "")["save"]
