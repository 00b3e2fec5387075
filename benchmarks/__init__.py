"""`make bench`: each figure beside its target."""
