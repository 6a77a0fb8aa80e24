PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint pwa apk ipa bench bench-rules bench-saves bench-selfplay bench-taps bench-phones screenshots soak wheel-test ready browser

run: ready
	$(BIN)/companion $(ARGS)

test: ready browser
	$(BIN)/pytest -n 2 $(ARGS)

lint: ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pwa: ready
	$(BIN)/python build/pwa.py

apk ipa: ready
	$(BIN)/python build/native.py $@

bench: ready browser bench-rules bench-selfplay bench-saves bench-taps bench-phones
	PYTHONPATH=. $(BIN)/python build/bench.py $(ARGS)

bench-rules: ready
	$(BIN)/python build/bench_rules.py $(QUESTIONS)

bench-selfplay: ready
	$(BIN)/python build/bench_selfplay.py

bench-saves: ready browser
	PYTHONPATH=. $(BIN)/python build/bench_saves.py

bench-taps: ready browser
	PYTHONPATH=. $(BIN)/python build/bench_taps.py

bench-phones: ready browser
	PYTHONPATH=. $(BIN)/python build/bench_phones.py

screenshots: ready browser
	PYTHONPATH=. $(BIN)/python build/screenshots.py

soak: ready
	$(BIN)/pytest -n 2 -m soak

wheel-test: ready browser
	$(BIN)/pytest -m wheel

ready: .venv/installed
	@$(BIN)/python build/generate.py

browser: .venv/installed
	@$(BIN)/python build/get_browser.py

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@
