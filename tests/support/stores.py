"""Stores that stand in front of a real one, to watch it or to make it misbehave."""

from parlour.storage import Conflict


class Passthrough:
    def __init__(self, store):
        self.store = store

    def __getattr__(self, name):
        return getattr(self.store, name)


class Counting(Passthrough):
    """Notes each call as (operation, items read or written)."""

    def __init__(self, store):
        super().__init__(store)
        self.calls = []

    def get(self, keys):
        if keys:
            self.calls.append(("get", len(keys)))
        return self.store.get(keys)

    def query(self, *args, **options):
        items = self.store.query(*args, **options)
        self.calls.append(("query", len(items)))
        return items

    def commit(self, writes):
        self.calls.append(("commit", len(writes)))
        self.store.commit(writes)

    def bump(self, *args, **options):
        self.calls.append(("bump", 1))
        return self.store.bump(*args, **options)

    def during(self, action):
        self.calls = []
        action()
        return self.calls


class Faulty(Passthrough):
    """Each of `faults` takes the place of one commit, and is given a function that performs it."""

    def __init__(self, store):
        super().__init__(store)
        self.faults = []

    def commit(self, writes):
        if self.faults:
            self.faults.pop(0)(lambda: self.store.commit(writes))
        else:
            self.store.commit(writes)


def lost_reply(commit):
    """The write lands, and the SDK's own retry of it fails its condition."""
    commit()
    raise Conflict


def cancelled(commit):
    raise Conflict


def overtaken_by(rival):
    """Another request runs between this one's reads and its commit."""

    def fault(commit):
        rival()
        commit()

    return fault


class Undoable(Passthrough):
    def __init__(self, store):
        super().__init__(store)
        self.before = {}

    def commit(self, writes):
        self._remember([write.key for write in writes])
        self.store.commit(writes)

    def bump(self, key, **options):
        self._remember([key])
        return self.store.bump(key, **options)

    def undo(self):
        self.store.delete_many(self.before)
        self.store.put_many(filter(None, self.before.values()))

    def _remember(self, keys):
        self.before = dict(zip(keys, self.store.get(keys), strict=True)) | self.before
