import pytest

from tests.support.sockets import FakeSockets


@pytest.fixture
def sockets(world):
    return FakeSockets(world)
