PYTHON ?= python3
BIN = .venv/bin

.PHONY: games test lint bench pictures

games: .venv/.installed
	$(BIN)/cardgen build

test: .venv/.installed-test
	$(BIN)/pytest -n auto -rs

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks

pictures: .venv/.installed-dev
	$(BIN)/python scripts/make_pictures.py
	$(BIN)/python scripts/make_preview_picture.py
	$(BIN)/python scripts/make_web_picture.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
