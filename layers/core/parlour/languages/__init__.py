"""The catalogues, which the web client shares, and the few texts that the server words."""

ENGLISH = "en"
