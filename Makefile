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

# These drive the app with the tests' helpers.
WITH_BROWSER := bench bench-saves bench-taps bench-phones bench-drops bench-decks screenshots
$(WITH_BROWSER): export PYTHONPATH := .

.PHONY: run test test-browsers lint pwa apk ipa bench-rules bench-selfplay $(WITH_BROWSER) soak wheel-test pins ready browser

run: ready
	"$(BIN)/companion" $(ARGS)

test: ready browser
	$(PY) -m pytest -n 2 $(ARGS)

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
	$(PY) build/bench.py $(ARGS)

bench-rules: ready
	$(PY) build/bench_rules.py $(QUESTIONS)

bench-selfplay: ready
	$(PY) build/bench_selfplay.py

bench-saves: ready browser
	$(PY) build/bench_saves.py

bench-taps: ready browser
	$(PY) build/bench_taps.py

bench-phones: ready browser
	$(PY) build/bench_phones.py

bench-drops: ready browser
	$(PY) build/bench_drops.py

bench-decks: ready
	$(PY) build/bench_decks.py

screenshots: ready browser
	$(PY) build/screenshots.py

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
