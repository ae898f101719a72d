"""Keeps the module paths of the first release importable, now that the modules lie in folders."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_IN_THE_ENGINE = (
    *("actions", "bidding", "cards", "claim", "dealing", "game", "meld", "meld_bids", "record"),
    *("results", "tabling", "tricks", "view", "forms", "forms.contract", "forms.hand"),
)
_IN_LANES = ("deals", "forecast", "passing", "playout", "policy", "turn")
_DECIDING = ("bidder", "card_play", "exchange", "stakes")
MOVED = {
    **{name: f"engine.{name}" for name in _IN_THE_ENGINE},
    **{f"ai.{name}": f"ai.lanes.{name}" for name in _IN_LANES},
    **{f"ai.{name}": f"ai.decide.{name}" for name in _DECIDING},
    **{name: f"words.{name}" for name in ("transcript", "voice")},
    **{f"session.{name}": f"session.house_rules.{name}" for name in ("editor", "guide", "links")},
    "ai.beliefs": "ai.infer.beliefs",
    "ai.evidence": "ai.lanes.likely",
    "ai.lane_meld": "ai.lanes.meld",
    "ending": "engine.scoring.ending",
    "forms.auction": "engine.scoring.chips",
    "forms.cutthroat": "engine.forms",
    "forms.partnership": "engine.forms",
    "forms.two_handed": "engine.forms.stock",
    "option_kinds": "rules.kinds",
    "options": "rules.options",
    "points": "phrases",
    "presets": "rules.presets",
    "rules_text": "rules.text",
    "scoring": "engine.scoring.points",
    "seats": "engine.seating",
    "session.aids": "session.requests.aids",
    "session.dealt": "session.statistics.fair_deal",
    "session.held": "session.present.hand",
    "session.lineup": "session.computers",
    "session.melds": "session.present.melds",
    "session.news": "words.news",
    "session.picture": "session.present.table",
    "session.prompt": "session.present.prompt",
    "session.rulebook": "session.house_rules.summary",
    "session.scorepad": "session.present.scores",
    "session.sitting": "session.host",
    "session.wire": "session.protocol",
    "sheet": "words.score_sheet",
}


class _OldPaths:
    """Answers an old path with the module itself, so that there is never a second copy."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package, _dot, path = name.partition(".")
        return ModuleSpec(name, self) if package == "pinochle" and path in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = module.__name__.partition(".")[2]
        sys.modules[module.__name__] = import_module(f"pinochle.{MOVED[path]}")


def _as_attribute(name: str) -> ModuleType:
    if name not in MOVED:
        raise AttributeError(f"module 'pinochle' has no attribute {name!r}")
    return import_module(f"pinochle.{name}")


def keep_old_paths() -> None:
    vars(sys.modules["pinochle"])["__getattr__"] = _as_attribute
    # First, or `pinochle.forms.hand` would be found in the new folder and run a second time.
    sys.meta_path.insert(0, _OldPaths())
