"""What the viewer is being asked, and the controls that answer it."""

from pinochle.engine.actions import CLAIM, DIX_SWAP, DRAW, OUT, PASS, PLAY_ON, Action
from pinochle.engine.bidding import lacks_marriage_to_bid
from pinochle.engine.cards import holds
from pinochle.engine.meld import Combination, marriage_in, meld_of
from pinochle.engine.meld_bids import signal_of
from pinochle.engine.tabling import Table, on_offer
from pinochle.engine.view import View
from pinochle.phrases import capitalised, fill, listed, names, table
from pinochle.session.protocol.state import Button, CardsWanted, Prompt
from pinochle.session.viewer import Scene, Viewer, may_claim
from pinochle.words.cards import cards_named
from pinochle.words.news import in_words, why_no_claim
from pinochle.words.score_sheet import headline
from pinochle.words.voice import Voice

from .melds import may_count


def prompt(scene: Scene, viewer: Viewer, voice: Voice) -> Prompt:
    view, legal = scene.view, scene.view.legal_actions
    if not scene.is_asked:
        text = _while_waiting(scene, viewer, voice)
        return {"text": text, "detail": "", "buttons": [], "bids": [], "selection": None}
    buttons = [
        _button(action, scene, viewer, voice)
        for action in legal.simple
        if action.kind not in ("bid", "play") and (action != CLAIM or may_claim(scene))
    ]
    question = _after_a_remark(_question(view, voice), view, voice)
    return {
        "text": why_no_claim(view.refusal) if view.refusal else question,
        "detail": _what_to_play(view) if view.phase == "play" and view.trick else "",
        "buttons": buttons,
        "bids": [_bid(action, view, voice) for action in legal.of_kind("bid")],
        "selection": _cards_wanted(view, voice),
    }


def _while_waiting(scene: Scene, viewer: Viewer, voice: Voice) -> str:
    view = scene.view
    if scene.waits_for_others:
        return voice.say(table.WAITING_FOR, who=voice.who(*scene.awaited))
    if scene.pause and scene.pause != "score" and scene.result and not scene.result.was_played:
        return f"{headline(scene.result, voice)}."  # the meld has settled the hand
    if scene.pause or not view.to_act:
        return table.EVERYONE_LOOKS if scene.pause and len(scene.here) > 1 else ""
    if viewer.cover_is_coming:  # to name the next as playing would be a cue to hand over too soon
        return voice.say(table.COVER_COMING, who=voice.who(view.to_act))
    return _after_a_remark(_who_is_busy(view, voice), view, voice)


def _who_is_busy(view: View, voice: Voice) -> str:
    who = voice.who(view.to_act or "")
    if view.phase == "meld" and (meld := view.events[-1].meld):
        return voice.say(table.JUST_MELDED, who=who, meld=meld.name.lower(), points=meld.points)
    return voice.say(table.BUSY[view.phase], who=who)


def _after_a_remark(text: str, view: View, voice: Voice) -> str:
    """On what the viewer should know, and cannot see on the table."""
    if not view.seat:
        return text
    if view.seat not in view.seats and view.phase == "bid":
        return f"{table.YOU_SIT_OUT} {text}"
    if _has_just_been_stuck(view):
        return f"{voice.say(table.YOU_ARE_STUCK, bid=view.bid)} {text}"
    if view.last_draw and len(view.tricks) == view.form.hand_size:
        ((other, card),) = (each for each in view.last_draw.items() if each[0] != view.seat)
        return f"{voice.say(table.DREW, who=voice.who(other), cards=cards_named([card]))} {text}"
    if view.stock and not view.tricks and (dix := view.meld_shown((view.dealer,))):
        return f"{voice.say(table.TURNED_DIX, who=voice.who(view.dealer), points=dix)} {text}"
    return text


def _has_just_been_stuck(view: View) -> bool:
    """A bid that must be made is made unasked, and so may pass unseen."""
    if view.seat != view.declarer or view.trump or view.discarded:
        return False
    return view.bidding.before(len(view.calls) - 1).is_forced


def _question(view: View, voice: Voice) -> str:
    legal, rules = view.legal_actions, view.rules
    match view.phase:
        case "bid" if legal.simple == (PASS,):
            unmarried = lacks_marriage_to_bid(view.hand, rules)
            return table.ONLY_PASS_UNMARRIED if unmarried else table.ONLY_PASS
        case "meld" if legal.simple == (DRAW,):
            return table.ONLY_DRAW
        case "bid" if view.cannot_marry and PASS in legal:
            return table.YOUR_BID_UNMARRIED
        case "bid":
            return table.YOUR_BID if PASS in legal or view.bidding.is_forced else table.OBLIGED
        case "trump":
            return table.NAME_TRUMP
        case "discard":
            return voice.say(table.CHOOSE_DISCARD, size=rules.kitty)
        case "pass":
            phrase = table.CHOOSE_PASS_BACK if view.received else table.CHOOSE_PASS
            if rules.pass_order == "together":
                phrase = table.CHOOSE_PASS_TOGETHER
            partner = view.form.seating.partner_of(view.seat)
            return voice.say(phrase, size=rules.pass_cards, who=voice.who(partner))
        case "decide" if view.needs_a_trick:
            return table.YOU_NEED_A_TRICK
        case "decide":
            need, left = max(view.tricks_needed, 0), view.tricks_left
            return voice.say(
                table.OUT_OF_REACH if need > left else table.YOU_NEED, need=need, left=left
            )
        case "meld":
            return table.MELD_OR_DRAW if legal.of_kind("meld") else table.DIX_OR_DRAW
    if view.last_draw and len(view.tricks) == view.form.hand_size:
        return table.STRICT_TURN if view.trick else table.STRICT_LEAD
    return table.YOUR_TURN if view.trick else table.YOUR_LEAD


def _what_to_play(view: View) -> str:
    """Read off the legal cards, so that it is true under any rules."""
    legal = {action.cards[0] for action in view.legal_actions.of_kind("play")}
    led, suits = view.trick[0].card[1], {card[1] for card in legal}
    if len(suits) > 1 or (suits != {led} and legal == set(view.hand)):
        return table.ANY_CARD if legal == set(view.hand) else ""
    (suit,) = suits
    must_beat = any(card[1] == suit and card not in legal for card in view.hand)
    if suit == led:
        return fill(table.BEAT if must_beat else table.FOLLOW, suit=names.ONE_OF_SUIT[suit])
    return table.OVERTRUMP if must_beat else table.MUST_TRUMP


def _cards_wanted(view: View, voice: Voice) -> CardsWanted | None:
    if not (wanted := view.legal_actions.selection):
        return None
    verb = voice.say(table.SELECTION_VERBS[wanted.kind])
    return {"kind": wanted.kind, "size": wanted.size, "verb": verb}


def _bid(action: Action, view: View, voice: Voice) -> Button:
    signal = signal_of(view.bidding, view.seat, action.amount)
    button: Button = {"action": action, "label": voice.points(action.amount)}
    if not signal:
        return button
    brief = voice.say(names.BRIEF_SIGNALS[signal.shows], meld=signal.meld)
    return button | {"note": voice.say(table.SHOWS, signal=voice.signal(signal)), "brief": brief}


def _button(action: Action, scene: Scene, viewer: Viewer, voice: Voice) -> Button:
    """A competitive game warns only of what ends the game."""
    view, warns = scene.view, not scene.competitive
    if action.kind == "trump":
        return _trump_button(action, view, voice, warns, may_count(scene, viewer.preferences))
    if action.kind == "meld":
        return _meld_button(action, view, voice, warns)
    button: Button = {"action": action, "label": in_words(action, voice)}
    if action.kind == "dix":
        button |= {"primary": True, "note": voice.points(view.rules.dix[0])}
    if action == DIX_SWAP:
        button["label"] = voice.say(table.SWAP_DIX, rank=names.RANKS[view.turned[0]])
    elif action == OUT:
        button["warning"] = voice.say(table.WARN_OUT, target=view.standing.target)
    elif action == DRAW:
        button["primary"] = len(view.legal_actions) == 1
    elif action == PASS:
        button["primary"] = view.cannot_marry
    elif action == PLAY_ON:
        button["primary"] = view.tricks_needed <= view.tricks_left
    return button


def _meld_button(action: Action, view: View, voice: Voice, warns: bool) -> Button:
    def offers(tabled: Table) -> list[tuple[Combination, Table]]:
        return on_offer(view.hand, tabled, view.trump, view.rules)

    now = offers(view.tabled[view.seat])
    meld, tabled = next(each for each in now if each[0].cards == action.cards)
    before, after = ("royal_marriage" in [m.key for m, _ in each] for each in (now, offers(tabled)))
    # After the last trick from the stock there is no second meld to be had.
    forfeits = meld.key == "run" and before and not after and view.stock > 1
    return {
        "action": action,
        "label": meld.name,
        "note": voice.points(meld.points),
        "primary": True,
        "warning": table.WARN_RUN_FIRST if forfeits and warns else "",
    }


def _trump_button(action: Action, view: View, voice: Voice, warns: bool, counts: bool) -> Button:
    suit, rules, name = action.suit, view.rules, names.SUITS[action.suit]
    button: Button = {"action": action, "label": capitalised(name), "suit": suit}
    if warns and rules.require_marriage and not holds(view.hand, marriage_in(suit)):
        return button | {"note": table.NO_MARRIAGE, "warning": _no_marriage_in(name, view, voice)}
    meld = meld_of(view.hand, suit, rules).total
    return button | {"note": voice.say(table.MELD_IN_SUIT, points=meld) if counts else ""}


def _no_marriage_in(suit: str, view: View, voice: Voice) -> str:
    hopes = [voice.say(table.FROM_KITTY)] * view.kitty_is_down
    hopes += [table.FROM_PARTNER] * bool(view.rules.pass_cards)
    return voice.say(
        table.WARN_NO_MARRIAGE_YET if hopes else table.WARN_NO_MARRIAGE,
        suit=suit,
        hope=listed(hopes, names.OR) if hopes else "",
        be_set=table.BE_SET[view.rules.set_penalty],
    )
