# What check.sh runs in a browser. Configure it with emcmake, and with PLAYFIELD_COMMAND.
cmake_minimum_required(VERSION 3.21)
project(playfield_web_tests C)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(PLAYFIELD_WERROR ON)
add_subdirectory(${root} playfield)

# Makes the C files of a folder into the page ship/NAME.
function(add_page name folder assets title)
  file(GLOB sources CONFIGURE_DEPENDS ${root}/${folder}/*.c)
  playfield_add_game(${name} SOURCES ${sources} ASSETS ${root}/${assets} TITLE "${title}")
  playfield_settings(${name})
endfunction()

foreach(name saves shaders valley)
  add_page(${name} examples/${name} examples/assets ${name})
endforeach()
foreach(name beacon firefly)
  add_page(${name} games/${name} games/${name}/assets ${name})
endforeach()

# The examples share one folder of art, and hop takes only what its map uses.
add_executable(hop ${root}/examples/hop/main.c)
playfield_settings(hop)
target_link_libraries(hop PRIVATE playfield::playfield)
playfield_define_assets(hop game.pack 1)
playfield_pack_assets(pack hop ${root}/examples/assets/valley.tmx --for-zipping)
playfield_web_game(hop PACK ${pack} TITLE Hop FOLDER ship/hop)

add_page(probe tests/web/probe examples/assets "</title><b>Tom & \"Jerry's\"</b>; @pad@ $<1:é> &lt;")
set_target_properties(probe PROPERTIES PLAYFIELD_TOUCH_PAD "stick;south;north;back;left_shoulder")

file(GLOB oracle CONFIGURE_DEPENDS ${root}/tests/oracle/*.c)
list(FILTER oracle EXCLUDE REGEX "/test_[^/]*$")
add_executable(oracle ${oracle} ${root}/tests/oracle/test_frames.c ${root}/tests/support/testing.c)
playfield_settings(oracle)
target_include_directories(oracle PRIVATE stand_in ${root}/tests ${root}/src)
target_link_libraries(oracle PRIVATE playfield::playfield)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/empty.pack "")
playfield_web_game(oracle PACK empty.pack FOLDER ship/oracle)
