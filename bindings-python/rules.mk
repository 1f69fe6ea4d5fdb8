.PHONY: python-debug python-release test-python lint-python demo-python bench-python

# Both install the package into the environment in place, so edits to its Python files need no rebuild.
DEVELOP := VIRTUAL_ENV=$(VENV) $(VENV)/bin/maturin develop --locked --quiet

python-debug: $(VENV_READY)
	$(DEVELOP)

python-release: $(VENV_READY)
	$(DEVELOP) --release

test-python: python-debug
	$(PYTHON) -m pytest -q

lint-python: $(VENV_READY)
	$(VENV)/bin/mypy

demo-python: python-release
	$(PYTHON) examples/census/census.py examples/census/every-type.mlir

bench-python: python-release
	mkdir -p $(BENCH)
	$(PYTHON) benches/bench_python.py --json | tee $(BENCH)/python.json
	$(PYTHON) benches/bench_import.py
