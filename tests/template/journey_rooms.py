"""The part of the journey that hosts rooms."""

import json

from tests.support.rooms import Classroom


def rooms(world, ada):
    room = Classroom(world, ada, game="phrase", config={"pack": "words"}, seconds=600)
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    ann.post("/v2/rooms/join", {"code": "2222222", "name": "Ann"}).expect(404)
    sockets = [world.connect(each.post("/v2/live").expect(201)["url"]) for each in (ada, ann)]
    room.pupil("Cat")
    room.start(1).expect(200)
    assert json.loads(sockets[1].recv(timeout=30)) == {"type": "room", "id": room.made["id"]}
    room.solve(ann)
    room.change(endRound=1).expect(200)
    assert room.read(ann)["answer"] == room.report().expect(200)["rounds"][0]["answer"]
    ada.delete(f"{room.path}/members/{bob.member_id}").expect(204)
    ada.delete(room.path).expect(204)
    homework = Classroom(world, ada, game="number", pace="own")  # It goes with her account.
    homework.join(ada, "Ada").expect(200)
    for _ in range(2):
        homework.play(ada).expect(200)
    assert len(ada.get("/v2/rooms").expect(200)["items"]) == 1
    for socket in sockets:
        socket.close()
