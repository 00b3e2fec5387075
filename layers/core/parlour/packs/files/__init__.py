"""Reading phrases from files as people save them. The content tells the format, not the name."""

from parlour_cli.phrase_files.entries import Entry, Hints, Reading, Unreadable
from parlour_cli.phrase_files.reader import read_phrases

__all__ = ["Entry", "Hints", "Reading", "Unreadable", "read_phrases"]
