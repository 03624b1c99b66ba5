add_executable(playfield_cli main.c options.c output.c level.c sprite.c check.c pack.c render.c)
add_executable(playfield::command ALIAS playfield_cli)
playfield_settings(playfield_cli)
target_link_libraries(playfield_cli PRIVATE playfield::playfield)
set_target_properties(playfield_cli PROPERTIES
  OUTPUT_NAME playfield EXPORT_NAME command RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(PLAYFIELD_WINDOW)
  target_sources(playfield_cli PRIVATE view.c camera.c notice.c switches.c)
  target_compile_definitions(playfield_cli PRIVATE HAVE_WINDOW)
endif()
