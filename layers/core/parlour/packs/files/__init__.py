"""Reading phrases from files as people save them. The content tells the format, not the name."""

from parlour.packs.files.entries import Limits, Line, Listing, Options, Unreadable
from parlour.packs.files.reader import read, widest_limits

__all__ = ["Limits", "Line", "Listing", "Options", "Unreadable", "read", "widest_limits"]
