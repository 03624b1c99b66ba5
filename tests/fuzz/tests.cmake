playfield_test_folder(fuzz PkgConfig::playfield_import)
target_link_options(fuzz_support PUBLIC
  LINKER:--wrap=pfi_piece_checksum,--wrap=inflate,--undefined=__wrap_inflate)
target_compile_definitions(fuzz_support PUBLIC FINDINGS="${CMAKE_CURRENT_LIST_DIR}/findings/")

foreach(program sow fuzzer)
  add_executable(${program} EXCLUDE_FROM_ALL fuzz/programs/${program}.c)
  playfield_settings(${program})
  target_link_libraries(${program} PRIVATE fuzz_support)
endforeach()
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
