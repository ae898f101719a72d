"""Around the options. Each option and preset has its own wording where it is declared."""

SPAN = "{low} to {high}"
SPAN_IN_STEPS = "{low} to {high}, in steps of {step}"
SPAN_OR_TARGET = "{low} to {high}, or blank for the points that win a game"
THE_TARGET = "The points that win a game"

ENTER = "{label}: enter {span}."
CHANGED_TO_FIT = "“{label}” is now {value}, to fit."
IDLE_NOW = "No effect now: {why}."
IDLE = "No effect: {why}."
IDLE_VALUES = (
    "Only the first {count:value counts|two values count} in this game; the rest have no effect."
)
