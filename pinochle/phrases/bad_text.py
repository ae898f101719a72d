"""What is wrong with something that was typed, linked or opened."""

HUGE_NUMBER = "a huge number"
OF_TYPE = "a value of type {type}"
NAMED = "“{words}”"
DID_YOU_MEAN = "; did you mean {like}?"
THOSE_ARE = ": those are {known}."
NOT_WHOLE = "{what} must be a whole number from {low} to {high}, not {value}."
NOT_A_FIGURE = "{text} is not a number of points."

# Cards, seats, seeds and actions
NOT_A_SUIT = "{text} is not a suit: use S, H, C or D."
NOT_A_CARD = "{text} is not a card: write a rank (9 J Q K 10 A) and a suit (S H C D), as in QS."
NO_SUIT = "{text} has no suit: give it one (S H C D), as in QS."
TWO_WAYS_ROUND = (
    "{text} is the other way round: put every suit before its cards, or every one after."
)
FOUR_SUITS = (
    "Three dots part four suits: spades, hearts, diamonds, clubs. This has {count} parts, not four."
)
TWO_HANDS = "{text} could mean two hands: {one}, or {other}. Write the one that you mean."
SMALL_CARDS = "“xx” could be two tens or two small cards. Write each card's rank."
FAR_TOO_MANY_CARDS = "That is far more cards than any deck has."
NOT_CARDS = "Expected cards, not {value}."
NO_NINES = "There is no {card} in the {deck}-card deck: it has no nines."
TOO_MANY_COPIES = (
    "The {name}, {card}, appears {count} times, but the {deck}-card deck has {copies}."
)
NOT_A_SEAT = "{text} is not a seat in this game: use {seats}."
NOT_A_SEED = "A seed is a whole number or a line of 1 to {longest} characters, not {value}."
NOT_AN_ACTION = "{text} is not an action, such as 'pass' or 'play AS'."
UNKNOWN_ACTION = "{text} is not an action; did you mean '{meant}'?"
NEEDS_POINTS = "{text} needs a whole number of points, as in 'bid 250'."
NEEDS_ONE_CARD = "{text} needs one card."
NEEDS_CARDS = "{text} needs cards."

# Sizes
NO_SUCH_DECK = "There is no deck of {size} cards: the sizes are {known}."
NO_SUCH_FORM = "There is no {form} game for {seats} players."
UNEVEN_DEAL = "{cards} cards cannot be dealt evenly to {players} players."
NO_ONE_PARTNER = "Cards are passed between two partners, and {seat} has {partners}."

# Rules and links
RULES_NOT_TEXT = "Rules are text, such as 'single-deck', not {value}."
NOT_RULES = "Expected Rules or their text, not {value}."
RULES_EMPTY = "The rules are empty: name a preset, such as single-deck."
RULES_TOO_LONG = "That is too long: rules and links have at most {longest} characters."
BARE_ADDRESS = "This address holds no rules. A link to rules has them after a #."
NOT_A_PRESET = "{name} is not a preset{end}"
TWO_PRESETS = "Two presets are named, {one} and {other}: keep one."
NOT_AN_OPTION = "{key} is not an option{end}"
GIVEN_TWICE = "{key} is given twice, with different values."
NO_VALUE = "{key} has no value: add = and one."
DOES_NOT_APPLY = "{key} does not apply to {game}."
CANNOT_BE = "{key} cannot be {value}: {why}"
SETTINGS = {"level": "Level", "speed": "Speed", "competitive": "Competitive"}
WRONG_KIND = "that is the wrong kind of value."
ONE_OF = "it is {known}{end}"
RUNS_FROM = "it runs from {low} to {high}{end}"
RUNS_BY_TENS = "it runs from {low} to {high} by tens{end}"
POINTS_ARE_CLASSIC = "points are classic; did you mean {meant}?"
POINTS_AS_WRITTEN = "links and files count a marriage as 20, not 2; did you mean {meant}?"
NO_CHOICE = "that is not one of its choices{end}"
TARGET_OR_POINTS = "it is target, or points from {low} to {high}."
SERIES = "it is {count} whole numbers from {low} to {high}, such as {usual}."
NAME_TOO_LONG = "A name has at most {longest} characters; this has {length}."
LINK_TOO_LONG = "This link would be over {longest} characters. Shorten its name."

# Requests
A_REQUEST, HAND_NUMBER, STEP_NUMBER = "A request", "The hand", "The step"
NOT_A_REQUEST = "{name} is not a request."
NO_SUCH_FIELD = "The request {request} has no field {field}."
MISSING_FIELD = "{field} is missing."
WRONG_FIELD = "{field} cannot be {value}."
NOT_BASE64 = "The file is not in base64."

# Records
IN_HAND = "Hand {hand}: {why}"
IN_ACTION = "Hand {hand}, action {action}: {why}"
THE_RECORD, A_RECORD, THE_HAND = "The record", "A record", "It"
RECORD = "record"
RECORD_NOT_TEXT = "A {what} is JSON text, not {value}."
RECORD_TOO_LARGE = "This is too large for a {what}: the limit is 2 MB."
RECORD_TOO_DEEP = "This is nested too deeply to be a {what}."
RECORD_EMPTY = "This is not a {what}: it is empty."
OTHER_KIND = "This is not a {what}, but some other kind of file."
CUT_SHORT = "This {what} is cut short: its end is missing. Get a whole copy, and try again."
BROKEN_JSON = "This is not a {what}: it breaks at line {line}, column {column} ({why})."
NUMBER_TOO_LONG = "This is not a {what}: a number in it is far too long."
KEY_TWICE = "{key} is given twice in one place."
NO_FORMAT = 'This is not a Pinochle {what}: it lacks "format": "{format}".'
BAD_VERSION = 'The {what}\'s "version" must be {version}, not {value}.'
NEWER_VERSION = (
    "This {what} is version {value}, from a newer release. This one reads version {version}."
)
NOT_AN_OBJECT = "{what} must be a set of named parts, in curly brackets, not {value}."
NOT_A_LIST = '"{key}" must be a list, not {value}.'
MISSPELT_KEY = '{what} has {key}; did you mean "{meant}"?'
MISSING_KEYS = "{what} has no {keys}."
WRONG_SIZE = "The deal gives {pile} {count} cards, not {size}."
UNKNOWN_PILE = "The deal has {pile}, but these rules deal to {piles}."
SCORE_IN_A_HAND = '"{key}" belongs beside "rules", not inside a hand.'
SCORE_OF = "The starting score of {who}"
TWO_SCORES = "The starting score is given twice for {team}, with different figures."
WRONG_DEALER = "It is {dealer}'s deal, not {given}'s."
ACTIONS_AFTER_THE_GAME = "It has actions, but the game is over."
ACTIONS_TOO_SOON = "It has actions, but the hand before is not finished."
ACTION_AFTER_THE_HAND = "'{action}' comes after the hand has ended."
