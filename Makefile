PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

# The files are handed out in the order that tests/conftest.py gives them.
PYTEST := $(BIN)/pytest --numprocesses=3 --dist=loadscope --no-loadscope-reorder

# These drive a browser, or start, stall and kill whole servers.
SLOW := tests/browser $(patsubst %,tests/hosting/test_%.py,connections faults serve)

.PHONY: run test test-all test-cluster before-tests lint prepare translations bench check-pins

run: $(VENV)/installed
	$(BIN)/wordlesite serve $(ARGS)

test: before-tests
	$(PYTEST) -m 'not cluster' $(addprefix --ignore=,$(SLOW)) $(ARGS)

# The browser's tests mostly wait, so they run beside the others.
test-all: before-tests
	DATABASE_URL= $(PYTEST) -m 'not cluster' $(ARGS)
	@$(MAKE) --no-print-directory test-cluster

# Needs DATABASE_URL, nginx and redis-server.
test-cluster: prepare
	$(PYTEST) -m 'postgres or cluster' --ignore=tests/browser $(ARGS)

before-tests: $(VENV)/installed-dev
	@$(MAKE) --no-print-directory --jobs=2 lint prepare

# mypy loads the settings, which would otherwise make the user's data folder.
lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint --check templates
	$(BIN)/djlint --check --profile=django solver/templates
	$(BIN)/lint-imports --no-logo --cache-dir .cache/imports
	WORDLESITE_DATA_DIR=.cache/data $(BIN)/mypy

# Or each of pytest's processes would compile the search for itself.
prepare: $(VENV)/installed-dev
	DJANGO_SETTINGS_MODULE=tests.settings DATABASE_URL= $(BIN)/python -m django shell --verbosity=0 \
		--command='from tests import prepared; prepared.everything()'

translations: $(VENV)/installed
	$(BIN)/python scripts/update_translations.py $(ARGS)

bench: $(VENV)/installed-dev
	$(BIN)/python -m tests.bench $(ARGS)

check-pins: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/python scripts/check_pins.py

# The pins have wheels for Python 3.11 to 3.15, but on an Intel Mac only to 3.13.
$(BIN)/python:
	@$(PYTHON) -c 'import platform, sys; \
		last = 13 if (sys.platform, platform.machine()) == ("darwin", "x86_64") else 15; \
		sys.exit(0 if (3, 11) <= sys.version_info[:2] <= (3, last) else \
			f"Python 3.11 to 3.{last} is needed: make PYTHON=python3.{last} ...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

$(VENV)/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/installed
