"""The journey's leg for public matches, ratings, rematches and bots."""


def meet_opponents(world, ada):
    rival = world.account("stranger")
    for _ in range(2):  # The second rating takes the first one's place on the board.
        match = ada.start("cards", public=True)
        assert rival.start("cards", public=True)["id"] == match["id"]
        for position in (1, 2):
            on_turn = (ada, rival)[ada.read(match)["waitingOn"][0]]
            on_turn.move(match, type="pick", position=position).expect(200)
        assert rival.resign(match).expect(200)["rated"]
    assert ada.get("/v2/me/stats").expect(200)["games"][0]["rating"] > 1138
    assert ada.get("/v2/leaderboards/cards-rating/me").expect(200)["rank"] == 1
    assert ada.get("/v2/leaderboards/number/me?day=2027-01-04").expect(200)["rank"] is None
    again = ada.post(f"/v2/matches/{match['id']}/rematch").expect(200)
    ada.post(f"/v2/matches/{again['id']}/bots").expect(200)
    lobby = ada.start("mastermind", {"players": 3})
    rival.join(lobby).expect(200)
    ada.post(f"/v2/matches/{lobby['id']}/bots").expect(200)
    phrase = rival.start("phrase")
    rival.resign(phrase).expect(200)
    rival.post(f"/v2/matches/{phrase['id']}/rematch").expect(200)
