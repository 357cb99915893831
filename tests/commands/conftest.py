import io

import pytest
from django.core.management import call_command


@pytest.fixture
def run(lists_loaded, capsys, monkeypatch):
    """Run a command in this process, and return what it printed."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        call_command(*map(str, arguments))
        return capsys.readouterr().out

    return run


@pytest.fixture
def file(tmp_path):
    def file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return file
