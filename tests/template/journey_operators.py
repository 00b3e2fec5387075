"""The part of the journey in which an operator moderates, and a player resets a password."""

from tests.support.operators import act, confirm, operator
from tests.support.rooms import Classroom


def moderate(world, ada):
    olive, rude = operator(world), world.account("rude", email="rude@example.com")
    for match in (rude.start("number"), rude.start("number", daily=True)):
        secret = world.stored(match).state["secret"]
        rude.move(match, type="number", number=secret).expect(200)
    rude.post("/v2/packs", {"title": "Rivers", "phrases": [{"text": "otter"}]}).expect(201)
    Classroom(world, rude, game="number").pupil("Ann")
    ada.join(rude.start("mastermind", {"players": 2})).expect(200)
    rude.start("phrase")
    [found] = olive.get("/v2/admin/players?q=RUDE").expect(200)["items"]
    assert len(olive.get(f"/v2/admin/players/{found['id']}").expect(200)["matches"]) == 4
    olive.get(f"/v2/admin/players/{olive.player['id']}").expect(200)
    socket = world.connect(rude.post("/v2/live").expect(201)["url"])

    stranger = world.client()
    stranger.post("/v2/password-resets", {"email": "rude@example.com"}).expect(202)
    confirm(stranger, "no such token").expect(404)
    confirm(rude, act(olive, rude, "resetLink").expect(200)["token"]).expect(201)

    act(olive, rude, "grant", amount=5).expect(200)
    act(olive, rude, "rename", name="polite").expect(200)
    assert len(olive.get("/v2/admin/log").expect(200)["items"]) >= 4
    for type_ in ("ban", "unban", "delete"):
        act(olive, rude, type_).expect(200)
    socket.close()
