"""Compression for DynamoDB bodies, since writes are billed by the kilobyte."""

import zlib

# A preset dictionary of what most matches say. It saves a third of a kilobyte on each, which
# keeps an expert Minesweeper move within two write units. Stored items need these very bytes:
# to change them, add a second dictionary and tell the two apart by zlib's checksum of each.
_DICTIONARY = (
    b'{"format":1,"id":"","game":"minesweeper","rulesVersion":1,'
    b'"config":{"rows":16,"cols":30,"mines":99,"noGuess":false},'
    b'"setup":{"staked":false,"daily":false,"draw":null},"seed":"","commitment":"","created":1,'
    b'"seats":[{"player":"","kind":"account","name":"","order":1,"listed":true,"expires":null,'
    b'"keys":{},"receipts":[]}],"status":"playing","version":1,'
    b'"state":{"cells":"","mines":"","moves":1,"startedAt":1,"elapsedMs":1,"exploded":null},'
    b'"log":"","started":1,"lastAt":1,"turn":null,"deadline":null,"result":null,"joinCode":null,'
    b'"day":null,"board":"minesweeper-expert","dailyScore":null,"origin":null,"notes":{}}'
)


def deflate(data: bytes) -> bytes:
    compressor = zlib.compressobj(zdict=_DICTIONARY)
    return compressor.compress(data) + compressor.flush()


def inflate(data: bytes) -> bytes:
    return zlib.decompressobj(zdict=_DICTIONARY).decompress(data)
