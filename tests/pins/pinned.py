"""What each pinned file holds."""

from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path
from runpy import run_path

from pinochle import Game
from pinochle.ai import Player
from pinochle.coach import hint
from pinochle.words.transcript import transcript
from tests.support.session import Table, people_at

FOLDER = Path(__file__).parent
FORMS = {
    "single-deck": "single-deck",
    "double-deck": "double-deck",
    "cutthroat": "cutthroat",
    "auction": "auction&seats=4&hands=6",
    "two-handed": "two-handed",
}
HOUSE_RULES = "single-deck&kitty=4&pass_cards=2&bidding_rounds=single&moon=allowed&all_pass=redeal"


def whole_game(rules):
    game, player = Game(rules, "pinned"), Player(3)
    while not game.is_over:
        game.apply(player.choose(game.view(game.to_act)))
    return transcript(game) + "\n"


def choices(level):
    lines = []
    for rules in (*FORMS.values(), HOUSE_RULES):
        game, player, actions = Game(rules, f"level {level}"), Player(level), []
        while not game.results:
            actions.append(player.choose(game.view(game.to_act)))
            game.apply(actions[-1])
        lines += [rules, "; ".join(actions), ""]
    return "\n".join(lines)


def words(rules):
    """All that South is told in a hand, while following level 3's hints."""
    table, lines = Table(level=2).start(rules), []
    lines += [
        text
        for part in table.ask("guide", text=rules, people=people_at("S"))
        for text in part["paragraphs"]
    ]
    while table.state["pause"] != "score":
        if table.state["waiting"] == "you":
            advice = hint(table.game.view("S"), level=3)
            lines += [f"  {table.state['prompt']['text']}", f"  {advice.reason}"]
            table.do("act", action=advice.action)
        else:
            table.move()
        lines.append(table.state["news"])
    summary = table.state["summary"]
    lines += [summary["title"], *(note["text"] for note in summary["notes"])]
    return "\n".join(lines) + "\n"


def public_names():
    with redirect_stdout(StringIO()) as printed:
        run_path(str(FOLDER / "program.py"), run_name="__main__")
    return printed.getvalue()


PINS = {
    **{f"games/{name}.txt": partial(whole_game, rules) for name, rules in FORMS.items()},
    **{f"words/{name}.txt": partial(words, rules) for name, rules in FORMS.items()},
    **{f"choices/level-{level}.txt": partial(choices, level) for level in range(1, 7)},
    "program.txt": public_names,
}
