# The programs that check.sh runs on each platform.
add_executable(probe probe.c drawing.c files.c saves.c)
playfield_settings(probe)
target_include_directories(probe PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(probe PRIVATE playfield::playfield)

# With no importers these are not built elsewhere. The games read the pack that --assets names.
if(NOT PLAYFIELD_IMPORT)
  add_subdirectory(${PROJECT_SOURCE_DIR}/cli cli)
  foreach(folder examples/hop games/beacon games/firefly)
    cmake_path(GET folder FILENAME name)
    add_executable(${name})
    playfield_sources(${name} ../../${folder})
    playfield_settings(${name})
    target_link_libraries(${name} PRIVATE playfield::playfield)
    target_compile_definitions(${name} PRIVATE ASSETS="${name}.pack")
  endforeach()
endif()
