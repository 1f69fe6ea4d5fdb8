COEXISTENCE := $(CURDIR)/target/coexistence

.PHONY: install-wheel test-wheel test-coexistence

install-wheel: $(VENV_READY)
	rm -rf $(COEXISTENCE)
	$(VENV)/bin/maturin build --locked --quiet --compatibility linux --interpreter $(PYTHON) --out $(COEXISTENCE)/wheel
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --no-index --target $(COEXISTENCE)/package \
		$(COEXISTENCE)/wheel/*.whl

test-wheel: install-wheel
	$(PYTHON) -m pip install --quiet --disable-pip-version-check -r scripts/requirements-pyright.txt
	FERRULE_PACKAGE=$(COEXISTENCE)/package PYTHONPATH=$(COEXISTENCE)/package PYRIGHT_PYTHON_IGNORE_WARNINGS=1 \
		$(PYTHON) -m pytest -q tests/test_wheel.py

# The library with Python in it is never installed. It shares every other crate with stage-debug.
test-coexistence: system-packages stage-debug install-wheel
	PYO3_PYTHON=$(PYTHON) PYO3_BUILD_EXTENSION_MODULE=1 $(call build_libferrule,--features libferrule/python)
	$(call with_swift,$(DEBUG_PREFIX)) swift build $(SWIFT_FLAGS) --target Ferrule
	CC="$(CC)" C_FLAGS="$(C_FLAGS)" tests/coexistence/run $(PYTHON) $(COEXISTENCE)/package $(DEBUG_PREFIX) \
		target/debug/libferrule.so $(SWIFT_BUILD)/build/debug
