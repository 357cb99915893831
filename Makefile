PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

PYTEST := $(BIN)/pytest --numprocesses=3 --dist=loadscope

.PHONY: run test test-cluster lint bench

run: $(VENV)/installed
	$(BIN)/wordlesite serve $(ARGS)

test: lint
	$(PYTEST) --ignore=tests/cluster $(ARGS)

# Needs DATABASE_URL, nginx and redis-server. Leaves out what no database can affect.
test-cluster: $(VENV)/installed-dev
	$(PYTEST) $(addprefix --ignore=tests/,engine reading browser/test_look.py browser/test_taps.py) $(ARGS)

# mypy loads the settings, which would otherwise make the user's data folder.
lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	WORDLESITE_DATA_DIR=.cache/data $(BIN)/mypy

bench: $(VENV)/installed-dev
	$(BIN)/python -m tests.bench $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

$(VENV)/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/installed
