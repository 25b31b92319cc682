PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint bench

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# One stamp for each extra in pyproject.toml, so that the demo does not wait for the test tools.
.PRECIOUS: $(VENV)/has-%
$(VENV)/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(if $(filter betabank,$*),,[$*])'
	@touch $@

demo: $(VENV)/has-betabank
	rm -rf demo
	$(BIN)/betabank build midterm --count 30 --format md,pdf --out demo/papers
	$(BIN)/python benchmarks/sample_class.py demo/papers demo/answers.csv
	$(BIN)/betabank grade demo/papers demo/answers.csv --out demo/marks --feedback
	@echo
	@echo "Papers are in demo/papers/students, and the key and solutions in demo/papers/instructor."
	@echo "A simulated class's answers are in demo/answers.csv, and their marks in demo/marks."
	@echo "Start with the class report, demo/marks/report.html."

test: $(VENV)/has-test
	$(BIN)/python -m pytest -q -n 2 -rs

lint: $(VENV)/has-lint $(VENV)/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright --pythonpath $(BIN)/python

bench: $(VENV)/has-bench
	$(BIN)/python benchmarks/run.py
