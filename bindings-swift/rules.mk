SWIFT_BUILD := $(CURDIR)/target/swift
SWIFT_SOURCES := Package.swift bindings-swift/Sources/Ferrule bindings-swift/Tests benches/swift examples/dsl examples/census/swift \
	examples/toy examples/jax-bf16 tests/coexistence/Peer.swift
SWIFT_FLAGS := --scratch-path $(SWIFT_BUILD)/build -debug-info-format none -Xswiftc -warnings-as-errors

# Runs a command with Swift, and with the installation in $(1).
with_swift = PKG_CONFIG_PATH=$(1)/lib/pkgconfig LD_LIBRARY_PATH=$(1)/lib scripts/with-swift

.PHONY: swift-glue generate-swift lint-swift test-swift demo-swift bench-swift

# uniffi's generator is a workspace of its own, and is built without optimisation: that takes far less time.
swift-glue: stage-debug
	cargo run --quiet --locked --manifest-path bindings-swift/bindgen/Cargo.toml --target-dir target/bindgen -- \
		bindings-swift/glue $(DEBUG_PREFIX)/lib/libferrule.so $(SWIFT_BUILD)/glue

generate-swift: swift-glue
	cp $(SWIFT_BUILD)/glue/FerruleGlue.swift bindings-swift/Sources/FerruleGlue
	cp $(SWIFT_BUILD)/glue/FerruleGlueFFI.h bindings-swift/Sources/FerruleGlueFFI

lint-swift: swift-glue
	@cmp $(SWIFT_BUILD)/glue/FerruleGlue.swift bindings-swift/Sources/FerruleGlue/FerruleGlue.swift \
		&& cmp $(SWIFT_BUILD)/glue/FerruleGlueFFI.h bindings-swift/Sources/FerruleGlueFFI/FerruleGlueFFI.h \
		|| { echo "uniffi's output is out of date: run make generate-swift"; exit 1; }
	cargo fmt --check --manifest-path bindings-swift/bindgen/Cargo.toml
	scripts/with-swift swift format lint --strict --parallel --recursive $(SWIFT_SOURCES)

test-swift: system-packages stage-debug
	$(call with_swift,$(DEBUG_PREFIX)) swift test $(SWIFT_FLAGS) --disable-swift-testing
	CC="$(CC)" bindings-swift/Tests/programs $(DEBUG_PREFIX) $(SWIFT_BUILD)

demo-swift: stage-release
	$(call with_swift,$(RELEASE_PREFIX)) swift run $(SWIFT_FLAGS) -c release census examples/census/every-type.mlir

bench-swift: stage-release
	$(call with_swift,$(RELEASE_PREFIX)) swift run $(SWIFT_FLAGS) -c release benchmark
