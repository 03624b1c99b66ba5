cmake_minimum_required(VERSION 3.21)

file(STRINGS include/playfield/context.h version_line REGEX "^#define PF_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(playfield VERSION ${version} LANGUAGES C
  DESCRIPTION "2D tile-and-sprite game engine for pixel-art games")

option(PLAYFIELD_IMPORT "Read editors' files and pictures" ON)
option(PLAYFIELD_WINDOW "Open windows, with SDL2" ON)
option(PLAYFIELD_SOUND "Play sound, with OpenAL" ON)
option(PLAYFIELD_PROGRAMS "Build the command, the examples and the games" ${PROJECT_IS_TOP_LEVEL})
option(PLAYFIELD_INSTALL "Build the shared library, and install it all" ${PROJECT_IS_TOP_LEVEL})
option(PLAYFIELD_TESTS "Build the tests, with cmocka" OFF)
option(PLAYFIELD_BENCH "Build the benchmarks, with their peers" OFF)
option(PLAYFIELD_WERROR "Make warnings errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/settings.cmake)
include(cmake/PlayfieldLibraries.cmake)
include(cmake/PlayfieldGame.cmake)

add_library(playfield STATIC)
add_library(playfield::playfield ALIAS playfield)
playfield_settings(playfield)
target_include_directories(playfield PUBLIC include PRIVATE src)
set_target_properties(playfield PROPERTIES C_VISIBILITY_PRESET hidden)
target_link_libraries(playfield PRIVATE Threads::Threads)
if(NOT MSVC)
  target_link_libraries(playfield PUBLIC m)
endif()

playfield_sources(playfield src/base src/content src/render src/input src/stage src/game)
target_sources(playfield PRIVATE src/platform/clock.c src/platform/shader.c
  src/platform/built_in_shaders.c src/platform/window_settings.c)

if(PLAYFIELD_IMPORT)
  include(cmake/import.cmake)
endif()
if(PLAYFIELD_WINDOW)
  include(cmake/window.cmake)
else()
  playfield_sources(playfield src/platform/headless)
endif()
if(PLAYFIELD_SOUND)
  include(cmake/sound.cmake)
else()
  target_sources(playfield PRIVATE src/platform/silence.c)
endif()

if(VCPKG_TOOLCHAIN AND (PLAYFIELD_IMPORT OR PLAYFIELD_SOUND))
  include(cmake/stb.cmake)
endif()

if(PLAYFIELD_TESTS)
  enable_testing()
endif()

if(PLAYFIELD_PROGRAMS AND PLAYFIELD_IMPORT)
  add_subdirectory(cli)
  if(PLAYFIELD_WINDOW)
    add_subdirectory(examples)
    add_subdirectory(games)
  endif()
elseif(PLAYFIELD_IMPORT AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(cli EXCLUDE_FROM_ALL) # built when a game is packed
endif()

if(PLAYFIELD_INSTALL)
  include(cmake/install.cmake)
endif()

if(PLAYFIELD_TESTS)
  add_subdirectory(tests)
  if(PLAYFIELD_IMPORT)
    add_subdirectory(templates)
  endif()
endif()

if(PLAYFIELD_BENCH)
  add_subdirectory(bench)
endif()
