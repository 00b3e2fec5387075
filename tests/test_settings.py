import pytest

from parlour.settings import BadSetting, Settings


def test_empty_settings_take_their_defaults():
    settings = Settings.read({"PARLOUR_PHRASE_SECONDS": " ", "PARLOUR_ALLOWED_ORIGINS": ""})
    assert (settings.phrase_seconds, settings.turn_seconds, settings.bcrypt_cost) == (60, 30, 12)
    assert (settings.throttling, settings.nicknames, settings.sample) == (True, True, False)


def test_origins_are_read_as_people_write_them():
    settings = Settings.read({"PARLOUR_ALLOWED_ORIGINS": "https://A.example/, http://b.example:81"})
    assert settings.allowed_origins == ("https://a.example", "http://b.example:81")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PARLOUR_PHRASE_SECONDS", "0"),
        ("PARLOUR_TURN_SECONDS", "soon"),
        ("PARLOUR_BCRYPT_COST", "3"),
        ("PARLOUR_THROTTLING", "maybe"),
        ("PARLOUR_ALLOWED_ORIGINS", "*"),
        ("PARLOUR_ALLOWED_ORIGINS", "https://a.example/page"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(BadSetting, match=name):
        Settings.read({name: value})


def test_a_deployed_function_refuses_the_sample_store():
    on_lambda = {"PARLOUR_SAMPLE": "on", "AWS_LAMBDA_FUNCTION_NAME": "f"}
    assert Settings.read(on_lambda | {"AWS_SAM_LOCAL": "true"}).sample
    with pytest.raises(BadSetting, match="PARLOUR_SAMPLE"):
        Settings.read(on_lambda)
