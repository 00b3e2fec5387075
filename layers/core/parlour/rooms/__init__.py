"""A host's series of rounds, in which every member plays a match of their own on one secret."""
