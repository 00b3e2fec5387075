"""Names for a room whose members do not type their own. No word is one that children tease with."""

from functools import cache
from itertools import product

from parlour.context import Context
from parlour.languages.messages import Message

# Names for children in a room, such as Brave Otter. Do not translate word for word. Any word before
# the + may go first, and any word after it second, so put them in your language's order. If words
# must agree, write one such group for each gender, and put a ; between the groups. There must be
# 2,000 names in all. Use no word that children tease with.
_NAMES = Message("""\
    Agile Amber Azure Bold Brave Bright Brisk Calm Cheerful Clever Cosmic Curious Daring
    Dazzling Eager Fearless Friendly Gentle Glowing Golden Graceful Happy Helpful Honest Jade
    Jolly Joyful Kind Lively Loyal Lucky Magic Merry Mighty Nimble Noble Patient Playful Polar
    Quick Royal Silver Smiling Speedy Starry Sunny Swift Wise
    +
    Alpaca Badger Bison Cheetah Condor Crane Deer Dolphin Dove Dragon Eagle Falcon Finch Firefly
    Flamingo Fox Gazelle Gecko Hare Hawk Hedgehog Heron Jaguar Kestrel Kiwi Koala Lark Leopard
    Lion Llama Lynx Meerkat Orca Otter Owl Panda Pelican Penguin Phoenix Puffin Raven Robin
    Seahorse Sparrow Swan Tiger Toucan Wolf
""")


@cache
def every_name(language: str) -> list[str]:
    groups = (group.split("+") for group in _NAMES.worded(language).split(";"))
    return [" ".join(words) for group in groups for words in product(*map(str.split, group))]


def friendly_name(ctx: Context, language: str) -> str:
    """Such as `Brave Otter`. Someone in the room may have it already."""
    names = every_name(language)
    return names[ctx.below(len(names))]
