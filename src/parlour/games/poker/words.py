"""How poker's moves are typed and explained."""

from parlour.core.game import DEAL_WORD, Word

BETTING_WORDS = {
    "check": Word("k", "stay in without betting"),
    "call": Word("c", "match the bet"),
    "bet": Word("b", "open the betting with that much"),
    "raise": Word("r", "make your wager that total", ("raise to",)),
    "all in": Word("a", "stake all you have", ("allin", "all-in", "shove")),
    "fold": Word("f", "give up the hand"),
    "deal": DEAL_WORD,
}
