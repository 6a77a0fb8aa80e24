# Each command must run in cmd.exe as well as in sh: paths in double quotes, and variables set by `export`.
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
export PYTHONUTF8 := 1
else
PYTHON ?= python3
BIN := .venv/bin
endif
PY := "$(BIN)/python"

MEASURING := bench bench-rules bench-selfplay bench-saves bench-taps bench-phones bench-drops bench-decks screenshots
$(MEASURING): export PYTHONPATH := build

.PHONY: run test test-browsers lint pwa apk ipa $(MEASURING) soak wheel-test pins ready browser

run: ready
	"$(BIN)/companion" $(ARGS)

# Without bytecode, every process that a test starts would compile the app again.
test: export PYTHONDONTWRITEBYTECODE :=
# Two workers for each of two cores, since browser tests also wait. Tests are dealt out one by one, as some are long.
test: ready browser
	$(PY) -m pytest -n 4 --maxschedchunk 1 $(ARGS)

# Linux only. `pwa` fetches what the build needs, since the tests' own network leads nowhere.
test-browsers: pwa
	$(PY) build/get_browser.py --all
	unshare --net $(if $(filter 0,$(shell id -u)),,--map-root-user) $(PY) -m pytest -m engines tests/browser/engines $(ARGS)

lint: ready
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

pwa: ready
	$(PY) build/pwa.py

apk ipa: ready
	$(PY) build/native.py $@

bench: ready browser bench-rules bench-selfplay bench-saves bench-taps bench-phones bench-drops bench-decks
	$(PY) -m bench.start $(ARGS)

bench-rules: ready
	$(PY) -m bench.rules $(QUESTIONS)

bench-selfplay: ready
	$(PY) -m bench.selfplay

bench-saves: ready browser
	$(PY) -m bench.saves

bench-taps: ready browser
	$(PY) -m bench.taps

bench-phones: ready browser
	$(PY) -m bench.phones

bench-drops: ready browser
	$(PY) -m bench.drops

bench-decks: ready
	$(PY) -m bench.decks

screenshots: ready browser
	$(PY) -m screenshots

soak: ready
	$(PY) -m pytest -n 2 -m soak

wheel-test: ready browser
	$(PY) -m pytest -m wheel

# Moves build/constraints.txt to the newest versions that pyproject.toml allows.
pins:
	$(PYTHON) -m venv --clear .venv
	$(PY) -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	$(PY) -m pip freeze --exclude-editable > build/constraints.txt

ready: .venv/installed
	@$(PY) build/generate.py

browser: .venv/installed
	@$(PY) build/get_browser.py

# The tools that make the font and the icons are installed apart, where an older pip reads the first and a newer the second.
.venv/installed: export PIP_CONSTRAINT := build/constraints.txt
.venv/installed: export PIP_BUILD_CONSTRAINT := build/constraints.txt
.venv/installed: pyproject.toml build/constraints.txt
	$(PYTHON) -m venv .venv
	$(PY) -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	$(PY) -c "import pathlib; pathlib.Path('$@').touch()"
