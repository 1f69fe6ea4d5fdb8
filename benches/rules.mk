BENCH := $(CURDIR)/target/bench
TRANSFORMER := $(BENCH)/jax/transformer.mlir

.PHONY: bench bench-start bench-opt bench-guided bench-core bench-engine

bench: export FERRULE_BENCH_ROWS := $(BENCH)/rows.tsv
bench: bench-start bench-opt bench-core bench-engine $(BINDINGS:%=bench-%)
	$(PYTHON) benches/chart.py $(BENCH) $(BENCH)/chart.svg

bench-start:
	mkdir -p $(BENCH)
	rm -f $(BENCH)/rows.tsv

$(TRANSFORMER): | $(VENV_READY)
	$(PYTHON) benches/jax_programs.py --layers 300 $(@D)

bench-opt: system-packages $(TRANSFORMER)
	cargo build --locked --release -p ferrule-opt
	$(PYTHON) benches/bench_opt.py --opt target/release/ferrule-opt --json --rounds 5 \
		$(TRANSFORMER) $(TRANSFORMER:.mlir=.located.mlir) | tee $(BENCH)/opt.json

# Not part of `make bench`, since it takes four release builds.
bench-guided: guided-opt wheel $(TRANSFORMER)
	$(PYTHON) benches/bench_opt.py --opt target/guided/ferrule-opt --rounds 5 $(TRANSFORMER) $(TRANSFORMER:.mlir=.located.mlir)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --upgrade --target $(BENCH)/wheel $(WHEELS)/*.whl
	PYTHONPATH=$(BENCH)/wheel $(PYTHON) benches/bench_python.py

bench-core: build-packages
	cargo build --locked --release -p ferrule-benches
	for benchmark in interning scaling resource; do target/release/ferrule-benches $$benchmark; done

bench-engine: system-packages stage-release python-release
	$(PYTHON) benches/bench_engine.py $(RELEASE_PREFIX)/bin/ferrule-opt
