"""The part of the tour that hosts a room."""


def host_a_room(tour):
    ada, guest, call = tour.ada, tour.guest, tour.call
    asked = {"title": "Week 3", "game": "phrase", "config": {"pack": "words"}, "rounds": 2}
    room = call(ada, "POST /v2/rooms", asked)
    path = f"/v2/rooms/{room['id']}"
    member = call(guest, "POST /v2/rooms/join", {"code": room["code"], "name": "Grace"})["you"]
    call(ada, f"POST {path}/next", {"round": 1})
    match = call(guest, f"POST {path}/play")
    guest.move(match, type="phrase", phrase=tour.world.phrase(match)).expect(200)
    call(ada, f"PATCH {path}", {"endRound": 1})
    call(guest, f"GET {path}")
    call(guest, "GET /v2/rooms")
    call(ada, f"GET {path}/report")
    call(ada, f"GET {path}/report?format=csv", example=None)
    call(ada, f"DELETE {path}/members/{member}")
    call(ada, f"DELETE {path}")
