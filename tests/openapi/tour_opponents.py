"""The tour's leg for public matches, ratings, rematches and bots."""


def meet_opponents(tour):
    ada, bob = tour.ada, tour.bob
    match = tour.start("cards", "public", public=True)
    bob.start("cards", public=True)
    for position in (1, 2):
        on_turn = (ada, bob)[ada.read(match)["waitingOn"][0]]
        on_turn.move(match, type="pick", position=position).expect(200)
    bob.resign(match).expect(200)
    tour.call(ada, "GET /v2/me/stats")
    tour.call(ada, "GET /v2/leaderboards/cards-rating/me")
    again = tour.call(ada, f"POST /v2/matches/{match['id']}/rematch")
    tour.call(ada, f"POST /v2/matches/{again['id']}/bots")
    lobby = ada.start("cards")
    tour.call(ada, f"POST /v2/matches/{lobby['id']}/resign", {"onlyIfWaiting": True}, "leave")
