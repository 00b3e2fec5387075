from collections import defaultdict

import pytest

from benchmarks.first_lesson.account import Account
from parlour_routes.table import CONNECT, MESSAGE

COLD = 300 + 1769 + 20  # The sandbox, 1,024 ms of CPU on a share of a core, and two calls.


@pytest.fixture
def account():
    return Account(defaultdict(lambda: 1024))


def test_only_a_free_instance_of_the_same_function_is_warm(account):
    calls = [(CONNECT, 1000), (CONNECT, 1001), (MESSAGE, 9000), (CONNECT, 9000)]
    took = [round(account.invoke(entry, now, 2) - now) for entry, now in calls]
    assert took == [COLD, COLD, COLD, 29]


def test_ten_functions_of_any_kind_fill_the_account(account):
    for number in range(10):
        assert account.full_until <= 1000
        account.invoke((CONNECT, MESSAGE)[number % 2], 1000 + number, 2)
    assert round(account.full_until) == 1000 + COLD


def test_a_hundred_quick_calls_use_up_the_second(account):
    account.invoke(CONNECT, 1000, 0)
    for number in range(100):
        account.invoke(CONNECT, 5000 + 9 * number, 0)
    assert account.full_until == 6000
