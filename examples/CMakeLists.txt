# Builds the C files of the folder NAME as the program NAME, which finds the shared art from any folder.
function(playfield_example name)
  add_executable(${name})
  playfield_sources(${name} ${name})
  playfield_settings(${name})
  target_link_libraries(${name} PRIVATE playfield::playfield)
  target_compile_definitions(${name} PRIVATE
    ASSETS="${CMAKE_CURRENT_SOURCE_DIR}/assets/" BUILD_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/")
endfunction()

add_test(NAME examples_pack
  COMMAND playfield_cli pack ${CMAKE_CURRENT_SOURCE_DIR}/assets -o examples.pack)
set_tests_properties(examples_pack PROPERTIES FIXTURES_SETUP examples_pack)

# A game also gets a test, which runs each of its ticks twice and draws the last, and one that
# starts it from a pack, as if it were shipped.
function(playfield_example_test name)
  add_test(NAME example_${name} COMMAND ${name} --headless --verify --screenshot ${name}.png ${ARGN})
  add_test(NAME example_${name}_packed
    COMMAND ${name} --headless --ticks 10 --frame-hash --assets examples.pack)
  set_tests_properties(example_${name}_packed PROPERTIES FIXTURES_REQUIRED examples_pack)
  set_tests_properties(example_${name} example_${name}_packed PROPERTIES
    TIMEOUT 600 FAIL_REGULAR_EXPRESSION "playfield: (warning|error)")
endfunction()

file(GLOB mains CONFIGURE_DEPENDS */main.c)
foreach(main IN LISTS mains)
  string(REGEX REPLACE ".*/(.*)/main\\.c" "\\1" name ${main})
  playfield_example(${name})
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/demo.replay)
    playfield_example_test(${name} --replay ${CMAKE_CURRENT_SOURCE_DIR}/${name}/demo.replay)
  elseif(NOT name STREQUAL valley) # it uses the renderer alone, and has no flags
    playfield_example_test(${name} --ticks 180)
  endif()
endforeach()
