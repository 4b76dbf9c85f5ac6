"""How poker's moves are typed and explained."""

from parlour.core.game import DEAL_WORD, Word

BETTING_WORDS = {
    "check": Word("stay in without betting"),
    "call": Word("match the bet"),
    "bet": Word("open the betting with that much"),
    "raise": Word("make your wager that total", ("raise to",)),
    "all in": Word("stake all you have", ("allin", "all-in", "shove")),
    "fold": Word("give up the hand"),
    "deal": DEAL_WORD,
}
