PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

PYTEST := $(BIN)/pytest --numprocesses=3 --dist=loadscope
NO_DATABASE := engine reading browser/test_look.py browser/test_taps.py hosting/test_serve.py \
	hosting/test_workers.py

.PHONY: run test test-cluster lint bench

run: $(VENV)/installed
	$(BIN)/wordlesite serve $(ARGS)

test: lint .cache/compiled
	$(PYTEST) --ignore=tests/hosting/test_cluster.py $(ARGS)

# Needs DATABASE_URL, nginx and redis-server. Leaves out what no database can affect.
test-cluster: $(VENV)/installed-dev
	$(PYTEST) $(addprefix --ignore=tests/,$(NO_DATABASE)) $(ARGS)

# mypy loads the settings, which would otherwise make the user's data folder.
lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --cache-dir .cache/imports
	WORDLESITE_DATA_DIR=.cache/data $(BIN)/mypy

# Or each of pytest's processes would compile the search for itself.
.cache/compiled: $(VENV)/installed-dev
	DJANGO_SETTINGS_MODULE=tests.settings DATABASE_URL= $(BIN)/python -m django shell --verbosity=0 \
		--command='from wordlesite.hosting import startup; startup.prepare_database(); startup.warm_up()'
	@touch $@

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
