# `make demo` and `make test` need only Python and make.

PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000

BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
BUILD_TOOLS := editables hatchling polib
LOCK := requirements.lock
TRANSLATIONS := $(patsubst %.po,%.mo,$(wildcard locale/*/LC_MESSAGES/*.po))
MAKEMESSAGES := makemessages --locale ru --no-location --no-obsolete --no-wrap \
	--extension html,svg,py --ignore .venv --ignore tests --ignore benchmarks
# The checks load the settings, which must not touch a real site.
NO_SITE := SUNSET_DATA_DIR=.data DATABASE_URL= REDIS_URL= SUNSET_URL=

.PHONY: demo tools test drills lint messages check-messages bench lock
.DELETE_ON_ERROR:

demo: $(VENV)/.installed $(TRANSLATIONS)
	DATABASE_URL= REDIS_URL= $(BIN)/sunset demo --port $(PORT)

# All that `test` and `lint` need, so that they can then run side by side.
tools: $(VENV)/.installed-test $(VENV)/.installed-lint $(TRANSLATIONS)

# For a part of the suite: make test ARGS="tests/clock -k t5"
test: $(VENV)/.installed-test $(TRANSLATIONS)
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# One at a time, since they watch the clock. For one: make drills ARGS="-k killed"
drills: $(VENV)/.installed-test $(TRANSLATIONS)
	$(BIN)/python -m pytest tests/drills --long $(ARGS)

lint: $(VENV)/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(NO_SITE) $(BIN)/mypy
	$(BIN)/lint-imports
	$(NO_SITE) $(BIN)/sunset makemigrations --check --dry-run

# These two need gettext.
messages: $(VENV)/.installed
	$(BIN)/python -m django $(MAKEMESSAGES)

check-messages: $(VENV)/.installed
	$(BIN)/python .ci/check_messages.py $(MAKEMESSAGES)

bench: $(VENV)/.installed $(TRANSLATIONS)
	$(BIN)/python -m benchmarks $(ARGS)

# Pins the newest versions that pyproject.toml allows. Before Python 3.11.3, redis needs async-timeout.
lock:
	fresh=$$(mktemp -d) && trap 'rm -rf "$$fresh"' EXIT && $(PYTHON) -m venv "$$fresh" && \
	"$$fresh/bin/pip" install --quiet $(BUILD_TOOLS) async-timeout '.[test,lint]' && \
	"$$fresh/bin/pip" freeze --exclude sunset-lands > $(LOCK)

$(VENV)/.installed: pyproject.toml $(LOCK)
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name it with PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(INSTALL) --constraint $(LOCK) $(BUILD_TOOLS)
	$(INSTALL) --constraint $(LOCK) --no-build-isolation --editable .
	@touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	$(INSTALL) --constraint $(LOCK) --no-build-isolation --editable '.[$*]'
	@touch $@

%.mo: %.po | $(VENV)/.installed
	$(BIN)/python -c 'import polib, sys; polib.pofile(sys.argv[1]).save_as_mofile(sys.argv[2])' $< $@
