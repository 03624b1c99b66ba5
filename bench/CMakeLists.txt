find_package(SDL2 REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
find_library(chipmunk_library chipmunk REQUIRED)

add_executable(playfield-bench)
playfield_settings(playfield-bench)
playfield_sources(playfield-bench .)
target_include_directories(playfield-bench PRIVATE .)
target_compile_definitions(playfield-bench PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(playfield-bench PRIVATE playfield::playfield SDL2::SDL2 PkgConfig::pixman
  PkgConfig::expat Threads::Threads ${chipmunk_library})
set_target_properties(playfield-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
