import pytest

from tests.pins.pinned import FOLDER, PINS


@pytest.mark.parametrize("name", PINS)
def test_behaviour_is_as_pinned(name):
    assert PINS[name]() == (FOLDER / name).read_text("utf-8")
