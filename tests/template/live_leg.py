"""The part of the journey that is played over sockets."""

import json

from parlour.live.connections import MOST_CONNECTIONS

PING = '{"type": "ping"}'


def live(world, ada):
    guest = world.guest()
    url = guest.post("/v2/live").expect(201)["url"]
    *older, socket = (world.connect(url) for _ in range(MOST_CONNECTIONS + 1))
    socket.send(PING)
    assert json.loads(socket.recv(timeout=30)) == {"type": "pong"}
    match = guest.start("cards", {"shuffled": False})  # So the first seat picks first.
    ada.join(match).expect(200)
    assert json.loads(socket.recv(timeout=30))["match"]["status"] == "playing"
    guest.move(match, type="pick", position=1).expect(200)
    ada.resign(match).expect(200)
    assert json.loads(socket.recv(timeout=30))["match"]["result"]["winners"] == [0]
    for each in older:
        each.close()
    guest.delete("/v2/sessions/current").expect(204)
    socket.send(PING)  # This closes it.
    leaver = world.guest()
    world.connect(leaver.post("/v2/live").expect(201)["url"])
    leaver.delete("/v2/me").expect(204)
