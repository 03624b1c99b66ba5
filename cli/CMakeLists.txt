# The templates go into the command, so that it works wherever it lies.
set(templates ${PROJECT_SOURCE_DIR}/templates)
file(GLOB_RECURSE template_files CONFIGURE_DEPENDS RELATIVE ${templates} ${templates}/*)
list(FILTER template_files INCLUDE REGEX /)
list(TRANSFORM template_files PREPEND ${templates}/ OUTPUT_VARIABLE template_paths)
add_custom_command(OUTPUT templates.c DEPENDS embed.cmake ${template_paths}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=templates.c -DTEMPLATES=${templates} "-DFILES=${template_files}"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake VERBATIM)

add_executable(playfield_cli main.c options.c output.c level.c sprite.c check.c pack.c render.c
  new.c folders.c quoting.c templates.c)
add_executable(playfield::command ALIAS playfield_cli)
playfield_settings(playfield_cli)
target_include_directories(playfield_cli PRIVATE .)
target_link_libraries(playfield_cli PRIVATE playfield::playfield)
set_target_properties(playfield_cli PROPERTIES
  OUTPUT_NAME playfield EXPORT_NAME command RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Windows would otherwise give the arguments, and take file names, in a code page that is not UTF-8.
if(MSVC)
  target_sources(playfield_cli PRIVATE utf8.manifest)
elseif(WIN32)
  enable_language(RC)
  target_sources(playfield_cli PRIVATE utf8.rc)
endif()

if(PLAYFIELD_WINDOW)
  target_sources(playfield_cli PRIVATE view.c camera.c notice.c switches.c)
  target_compile_definitions(playfield_cli PRIVATE HAVE_WINDOW)
endif()
