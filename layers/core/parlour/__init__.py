"""The shared layer: rules, engine, players, packs, storage and the handler wrapper."""

from parlour import _moved

_moved.install()
