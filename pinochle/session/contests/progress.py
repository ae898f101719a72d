"""Progress as plots. Each bar is a run of hands, and under each plot are the hands worth another look."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from pinochle.engine.forms import form_of
from pinochle.phrases import contests, fill, statistics
from pinochle.rules import Rules
from pinochle.session.protocol.contests import Bar, Mark, MarkedHand, Plot, Progress, WorthALook
from pinochle.words.voice import Voice, voice_for

MOST_BARS, WORTH_A_LOOK = 20, 3
FEWEST_TO_COMPARE = 10  # hands in each half, before a trend is told

Figures = Sequence[tuple[int, float]]  # each hand's place among all those given, and its figure
Show = Callable[[float], str]


def progress(hands: list[MarkedHand], form: str, style: str) -> Progress:
    """`hands` come oldest first. With no `form`, it is that of the latest."""
    forms = list(dict.fromkeys(each["form"] for each in reversed(hands)))
    if not forms:
        return {"forms": [], "form": "", "plots": []}
    form = form if form in forms else forms[0]
    marks = [(at, each["mark"]) for at, each in enumerate(hands) if each["form"] == form]
    presets = [Rules.preset(name) for name in dict.fromkeys(hands[at]["rules"] for at, _ in marks)]
    voice = voice_for(presets[-1], style)
    costs = {
        "bidding": [(at, mark["bidding"]) for at, mark in marks],
        "passing": [(at, mark["passing"]) for at, mark in marks],
        "play": [(at, mark["play"]) for at, mark in marks],
    }
    has = {
        "bidding": form_of(presets[-1]).play == "contract",
        "passing": any(each.pass_cards or each.kitty for each in presets),
        "play": True,
    }
    plots = [
        _against_par(marks, voice),
        *_contracts(marks),
        *(
            _mistakes(stage, figures, voice)
            for stage, figures in costs.items()
            if has[stage] or any(cost for _, cost in figures)
        ),
    ]
    return {
        "forms": [(each, statistics.FORMS.get(each, each)) for each in forms],
        "form": form,
        "plots": plots,
    }


def _shown(voice: Voice, signed: bool = False) -> Show:
    def show(value: float) -> str:
        text = f"{round(value, 1) + 0:g}" if voice.unit == "chips" else voice.points(round(value))
        return "+" * (signed and float(text) > 0) + text

    return show


def _against_par(marks: list[tuple[int, Mark]], voice: Voice) -> Plot:
    figures, show = (
        [(at, float(mark["own"] - mark["par"])) for at, mark in marks],
        _shown(voice, signed=True),
    )
    worst = sorted((each for each in figures if each[1] < 0), key=lambda each: each[1])
    looks: list[WorthALook] = [
        {"at": at, "text": fill(contests.UNDER_PAR, points=_shown(voice)(-lead))}
        for at, lead in worst
    ]
    return _plot(
        contests.AGAINST_PAR,
        voice.say(contests.MEAN_LEAD, **_mean(figures, show)),
        figures,
        show,
        looks,
    )


def _contracts(marks: list[tuple[int, Mark]]) -> list[Plot]:
    figures = [(at, float(mark["contract"] == "made")) for at, mark in marks if mark["contract"]]
    if not figures:
        return []
    looks: list[WorthALook] = [
        {"at": at, "text": contests.WENT_SET} for at, made in reversed(figures) if not made
    ]
    summary = fill(contests.MADE_OF, made=len(figures) - len(looks), count=len(figures))
    return [_plot(contests.CONTRACTS, summary, figures, "{:.0%}".format, looks)]


def _mistakes(stage: str, figures: Figures, voice: Voice) -> Plot:
    show = _shown(voice)
    worst = sorted((each for each in figures if each[1] > 0), key=lambda each: -each[1])
    looks: list[WorthALook] = [
        {"at": at, "text": voice.say(contests.COST, points=show(cost))} for at, cost in worst
    ]
    summary = (
        voice.say(contests.MEAN_COST, **_mean(figures, show)) if worst else contests.NO_MISTAKES
    )
    return _plot(contests.MISTAKES[stage], summary, figures, show, looks) | {"areCosts": True}


def _average(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _mean(figures: Figures, show: Show) -> dict[str, object]:
    return {"mean": show(_average([value for _, value in figures])), "count": len(figures)}


def _plot(title: str, summary: str, figures: Figures, show: Show, looks: list[WorthALook]) -> Plot:
    values, count = [value for _, value in figures], min(len(figures), MOST_BARS)
    runs = pairwise(len(values) * bar // count for bar in range(count + 1))
    means = [_average(values[start:end]) for start, end in runs]
    bars: list[Bar] = [{"value": round(mean, 3), "text": show(mean)} for mean in means]
    if (half := len(values) // 2) >= FEWEST_TO_COMPARE:
        trend = fill(
            contests.TREND,
            earlier=show(_average(values[:half])),
            later=show(_average(values[half:])),
        )
        summary = f"{summary} {trend}"
    each = round(len(values) / count)
    scale = contests.ONE_A_BAR if len(values) == count else fill(contests.SOME_A_BAR, count=each)
    return {
        "title": title,
        "summary": summary,
        "scale": scale,
        "bars": bars,
        "areCosts": False,
        "looks": looks[:WORTH_A_LOOK],
    }
