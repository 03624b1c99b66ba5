# What `cmake --install` puts in a prefix. Nothing there names the prefix, so it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/playfield)
set(source_folder ${CMAKE_INSTALL_DATADIR}/playfield)

# Both libraries are made of the objects of `playfield`, so nothing is compiled twice.
get_target_property(libraries playfield LINK_LIBRARIES)
function(playfield_installed_library target kind name)
  add_library(${target} ${kind} ${ARGN})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME playfield
    EXPORT_NAME ${name} ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/install)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PRIVATE ${libraries} INTERFACE $<$<NOT:$<C_COMPILER_ID:MSVC>>:m>)
  install(TARGETS ${target} EXPORT playfield)
endfunction()

set(objects $<TARGET_OBJECTS:playfield>)
if(UNIX AND NOT EMSCRIPTEN)
  set_target_properties(playfield PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # Or a public function would not be inlined in its own file.
  target_compile_options(playfield PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  playfield_installed_library(playfield_shared SHARED shared ${objects})
  set_target_properties(playfield_shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF) # or the linker exports names of its own, such as _end
    set(exports ${PROJECT_BINARY_DIR}/exports.map)
    file(CONFIGURE OUTPUT ${exports} CONTENT "{ global: pf_*; local: *; };\n")
    target_link_options(playfield_shared PRIVATE "LINKER:--version-script=${exports}")
  endif()
endif()

# Once the objects are joined into one, the names that they share can be made local.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  set(joined ${PROJECT_BINARY_DIR}/playfield$<CONFIG>.o)
  add_custom_command(OUTPUT ${joined} DEPENDS playfield ${objects}
    COMMAND ${CMAKE_LINKER} -r -o ${joined} ${objects}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --localize-symbol=pfi_* ${joined}
    COMMENT "Hiding the static library's internal names" COMMAND_EXPAND_LISTS VERBATIM)
  set(objects ${joined})
endif()
playfield_installed_library(playfield_static STATIC playfield ${objects})

install(DIRECTORY include/playfield TYPE INCLUDE)
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(PLAYFIELD_PROGRAMS AND TARGET playfield_cli)
  install(TARGETS playfield_cli EXPORT playfield)
  configure_file(cli/playfield.1.in install/playfield.1 @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/install/playfield.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# A game that is built for another system compiles the engine along with itself.
install(DIRECTORY cmake include src DESTINATION ${source_folder})
install(FILES CMakeLists.txt LICENSE vcpkg.json DESTINATION ${source_folder})

install(EXPORT playfield NAMESPACE playfield:: DESTINATION ${package_folder}
  FILE playfield-targets.cmake)
configure_package_config_file(cmake/playfield-config.cmake.in install/playfield-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS source_folder CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(install/playfield-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/install/playfield-config.cmake
  ${PROJECT_BINARY_DIR}/install/playfield-config-version.cmake DESTINATION ${package_folder})

set(modules ${playfield_import_modules} ${playfield_window_modules} ${playfield_sound_modules})
list(REMOVE_DUPLICATES modules)
list(JOIN modules " " modules)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
  OUTPUT_VARIABLE libraries_to_headers)
configure_file(cmake/playfield.pc.in install/playfield.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/install/playfield.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/package.cmake)
endif()
