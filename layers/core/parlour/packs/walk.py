"""A player's private order through a pack, kept in three fields whatever the pack's size."""

from hashlib import sha256

from parlour.context import Context
from parlour.model import Model
from parlour.packs.catalogue import Header

_ROUNDS = 8


class Walk(Model):
    generation: str
    key: str
    taken: int


def step(ctx: Context, header: Header, walk: Walk | None) -> tuple[int, Walk]:
    """The index of the next phrase, and the walk past it. A used or changed pack starts anew."""
    if walk is None or walk.generation != header.generation or walk.taken >= header.size:
        walk = Walk(generation=header.generation, key=ctx.new_token(16), taken=0)
    index = _permute(walk.taken, header.size, walk.key)
    return index, Walk(generation=walk.generation, key=walk.key, taken=walk.taken + 1)


def _permute(position: int, size: int, key: str) -> int:
    """A Feistel network shuffles the next power of four; repeating it lands back under `size`."""
    half_bits = (size.bit_length() + 1) // 2
    half = 1 << half_bits
    while True:
        left, right = divmod(position, half)
        for round_number in range(_ROUNDS):
            noise = sha256(f"{key}:{round_number}:{right}".encode()).digest()
            left, right = right, left ^ int.from_bytes(noise[:4]) % half
        position = left * half + right
        if position < size:
            return position
