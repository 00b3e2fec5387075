"""The part of the tour in which an operator helps a player who is locked out."""

from tests.support.operators import operator


def help_a_player(tour):
    world, call = tour.world, tour.call
    world.use_mail()
    olive, carl = operator(world), world.account("carl", email="carl@example.com")
    carl.start("number")
    path = f"/v2/admin/players/{carl.player['id']}"
    call(olive, "GET /v2/admin/players?q=carl")
    call(olive, f"POST {path}/actions", {"type": "grant", "amount": 25}, "grant")
    renaming = {"type": "rename", "name": "charles", "reason": "He asked for it"}
    call(olive, f"POST {path}/actions", renaming, "rename")
    call(olive, f"GET {path}")
    call(olive, "GET /v2/admin/log?limit=2")
    call(world.client(), "POST /v2/password-resets", {"email": "carl@example.com"})
    token = call(olive, f"POST {path}/actions", {"type": "resetLink"}, "resetLink")["token"]
    reset = {"token": token, "password": "battery staple"}
    call(world.client(), "POST /v2/password-resets/confirm", reset)
