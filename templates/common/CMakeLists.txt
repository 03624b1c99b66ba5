cmake_minimum_required(VERSION 3.21)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel")
project(game C)

# A cross-compiler is let look outside its own folders, where Playfield is installed.
find_package(playfield REQUIRED NO_CMAKE_FIND_ROOT_PATH)
playfield_add_game(game SOURCES main.c ASSETS assets TITLE "@title@")

# Plays a recorded run, and fails if the game no longer does what it did then.
if(NOT EMSCRIPTEN)
  enable_testing()
  add_test(NAME replay COMMAND game --headless --verify --replay "${PROJECT_SOURCE_DIR}/test.replay")
  set_tests_properties(replay PROPERTIES FAIL_REGULAR_EXPRESSION "playfield: (warning|error)")
endif()
