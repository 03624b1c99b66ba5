# A thin front for the presets in CMakePresets.json.
MAKEFLAGS += --no-print-directory
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

.PHONY: all run test test-all bench package clean
.NOTPARALLEL:

# Installs what a preset needs, then configures it, with any CMAKE_FLAGS, and builds it.
define build
	@sh scripts/dependencies.sh default $(1)
	@cmake --preset $(1) $(CMAKE_FLAGS) --log-level=WARNING >/dev/null
	@cmake --build build --parallel $(JOBS)
endef

all:
	$(call build,default)

run: all
	@build/examples/hop

test:
	$(call build,test)
	@ctest --test-dir build --parallel $(JOBS) --output-on-failure

test-all:
	.ci/run
	tests/install/check.sh --all
	tests/platforms/check.sh --all
	tests/web/check.sh --all
	scripts/tidy.sh --all
	scripts/coverage.sh
	build/tests/soak_beacon 1000000
	build/tests/soak_firefly 1000000
	build/sanitize/tests/misuse_monkey 1 3000
	tests/fuzz/run.sh 600

bench:
	$(call build,bench)

package: all
	@sh scripts/dependencies.sh package
	@cpack --config build/CPackConfig.cmake
	@cpack --config build/CPackSourceConfig.cmake

clean:
	rm -rf build
