import pytest

from scripts.update_translations import in_the_source


@pytest.fixture(scope="session")
def source():
    """The messages that the code and the templates have today."""
    return in_the_source()
