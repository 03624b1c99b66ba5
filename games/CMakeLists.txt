# Each folder NAME with a main.c is a game, and becomes the program build/games/NAME. ASSETS is the
# path of NAME/assets, so it runs from any folder. NAME/ending.replay plays it to its state "ending".
file(GLOB mains CONFIGURE_DEPENDS */main.c)
foreach(main IN LISTS mains)
  cmake_path(GET main PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  add_executable(${name})
  playfield_sources(${name} ${name})
  playfield_settings(${name})
  target_link_libraries(${name} PRIVATE playfield::playfield)
  target_compile_definitions(${name} PRIVATE ASSETS="${folder}/assets/")
  add_test(NAME game_${name} COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DGAME=$<TARGET_FILE:${name}>
    -DPLAYFIELD=$<TARGET_FILE:playfield_cli> -P ${CMAKE_CURRENT_SOURCE_DIR}/play_through.cmake)
  set_tests_properties(game_${name} PROPERTIES TIMEOUT 600)
endforeach()
