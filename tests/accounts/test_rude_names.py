import pytest

from parlour.players.rude_names import is_rude

COMMON = {
    "English": """
        Oliver George Harry Jack Noah Peter Dick Richard Olivia Amelia Isla Emily Cassandra Fanny
        Titus Analise Smith Jones Taylor Brown Williams Johnson Dickens Dickson Hancock Cockburn
        Cummings Butt Butler Hooker Bass Glass Chatterjee Patel Khan Nguyen Poon Yamashita
        Butts Dicks Peters
    """,
    "Italian": """
        Leonardo Francesco Alessandro Lorenzo Mosè Cono Sofia Giulia Aurora Regina Marica Assunta
        Rossi Russo Ferrari Esposito Bianchi Romano Colombo Ricci Pesce Fava Vacca Verga Quaglia
        Negro Cozza Troia Montanari Battaglia Cazzaniga Porcu Figari Mariconda Spagnola Mussa
    """,
    "Spanish": """
        Hugo Martín Mateo Pablo Kike Jesús Lucía María Concha Lolita Ana Penélope García Rodríguez
        González Fernández López Martínez Sánchez Pérez Gómez Muñoz Montenegro Vergara Pedro Pinto
        Quim
    """,
    "French": """
        Gabriel Léo Raphaël Louis Constantin Jade Louise Emma Chloé Rosette Mona Martin Bernard
        Thomas Petit Robert Durand Dubois Moreau Lefèvre Gerber Lecomte Conte Bitton
    """,
    "German": """
        Matteo Finn Elias Hans-Peter Jürgen Emilia Hannah Mia Müller Schmidt Schneider Fischer Weber
        Meyer Wagner Becker Schulz Hoffmann Fuchs Fick Assmann Marschall Weisgerber Yılmaz
    """,
    "places": """
        Scunthorpe Penistone Sussex Essex Niger Nigeria Pakistan Montserrat Canal Bitche Cumbria
        Titicaca Middlesex Arsenal Poppenbüttel Roccazzo
    """,
}


@pytest.mark.parametrize("names", COMMON.values(), ids=COMMON)
def test_common_names_and_places_pass(names):
    assert [name for name in names.split() if is_rude(name) or is_rude(name.upper())] == []


@pytest.mark.parametrize(
    "name",
    ["Ana L", "Ana L.", "Anu S", "B S", "Leo 2015", "Mary Ann", "川", "Анна"],
)
def test_initials_digits_and_other_scripts_pass(name):
    assert not is_rude(name)


@pytest.mark.parametrize(
    "name",
    [
        *("shit", "Mr Penis", "stronzo", "Gilipollas", "coño", "connard", "encule", "Arschloch"),
        *("Scheisse", "FUCK", "xXfuckXx", "f.u.c.k", "a s s", "sh1t", "a$$", "shiiiit", "BigAss"),
        *("ass69", "hijodeputa", "Concha de tu madre", "blow job", "ｓｈｉｔ", "аss", "🖕"),
        *("sluts", "Nazis", "penises", "f*ck", "sh*t", "cuntface", "bigpenis", "Dick Head", "puto"),
    ],
)
def test_rude_names_and_their_disguises_are_caught(name):
    assert is_rude(name)


def test_a_numbered_name_passes():
    numbered = (
        f"{before}{n}" for before in ("", "P", "A", "Table ", "smoke-2") for n in range(1000)
    )
    assert [name for name in numbered if is_rude(name)] == []


def test_a_guest_cannot_take_a_rude_name(world):
    refused = world.client().post("/v2/guests", {"name": "Stronzo"})
    assert (refused.status, refused.json["code"]) == (422, "name_refused")
    guest = world.guest(name="Ada")
    assert guest.request("PATCH", "/v2/me", {"name": "m3rde"}).json["code"] == "name_refused"
    assert guest.get("/v2/me").json["name"] == "Ada"
