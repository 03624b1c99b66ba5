# playfield_add_game(NAME SOURCES file... [ASSETS folder] [TITLE text])
#
# Adds the program NAME, which reads the loose files of the folder, and the target NAME_ship, which
# fills ship/NAME with all that a player needs. The target `ship` does that for every game. Under
# Emscripten, ship/NAME is a web page, and is built by default. The sources get two macros: ASSETS
# for pf_game_desc, and SHIPPED, which is 1 in what players get.
function(playfield_add_game name)
  set(usage "Usage: playfield_add_game(NAME SOURCES file... [ASSETS folder] [TITLE text])")
  # By hand, since cmake_parse_arguments would take a title such as "ASSETS" for a keyword.
  set(TITLE ${name})
  set(SOURCES "")
  set(ASSETS "")
  set(keyword "")
  foreach(index RANGE ${ARGC})
    if(index EQUAL 0 OR index EQUAL ARGC)
      continue()
    elseif(keyword MATCHES "^(ASSETS|TITLE)$")
      set(${keyword} "${ARGV${index}}")
      set(keyword "")
    elseif(ARGV${index} MATCHES "^(SOURCES|ASSETS|TITLE)$")
      set(keyword ${ARGV${index}})
    elseif(keyword MATCHES "^SOURCES$")
      list(APPEND SOURCES ${ARGV${index}})
    else()
      message(FATAL_ERROR "${usage}")
    endif()
  endforeach()
  if("${SOURCES}" STREQUAL "" OR NOT keyword MATCHES "^(SOURCES)?$")
    message(FATAL_ERROR "${usage}")
  elseif("${ASSETS}" STREQUAL "") # so it ships like any other, with an empty pack
    set(ASSETS "${CMAKE_CURRENT_BINARY_DIR}/${name}_ship.files/no_assets")
    file(MAKE_DIRECTORY "${ASSETS}")
  endif()
  cmake_path(ABSOLUTE_PATH ASSETS NORMALIZE)
  string(REGEX REPLACE "/$" "" ASSETS "${ASSETS}")
  if(NOT IS_DIRECTORY "${ASSETS}")
    message(FATAL_ERROR "playfield_add_game: there is no folder ${ASSETS}")
  endif()

  add_executable(${name} ${SOURCES})
  target_link_libraries(${name} PRIVATE playfield::playfield)
  target_compile_features(${name} PRIVATE c_std_11)
  # A fused multiply-add rounds differently, so a replay would depend on the processor.
  target_compile_options(${name} PRIVATE
    $<$<COMPILE_LANGUAGE:C,CXX>:$<IF:$<BOOL:${MSVC}>,/fp:precise$<SEMICOLON>/utf-8,-ffp-contract=off>>)

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/ship/${name}")
  if(EMSCRIPTEN)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PlayfieldWeb.cmake")
    playfield_define_assets(${name} game.pack 1)
    playfield_pack_assets(pack ${name} "${ASSETS}" --for-zipping)
    playfield_web_game(${name} PACK "${pack}" TITLE "${TITLE}" FOLDER "${folder}")
    add_custom_target(${name}_ship)
    add_dependencies(${name}_ship ${name}_web)
  else()
    playfield_define_assets(${name} "${ASSETS}" 0)
    if(CMAKE_CURRENT_BINARY_DIR MATCHES "[#<>]")
      message(WARNING "There is no target `ship`, since CMake allows none in a build folder whose "
        "path has a ${CMAKE_MATCH_0} in it. To ship ${name}, rename or move the project.")
      return()
    endif()
    playfield_pack_assets(pack ${name} "${ASSETS}")
    playfield_desktop_game(${name} "${pack}" "${folder}")
  endif()
  if(NOT TARGET ship)
    add_custom_target(ship)
  endif()
  add_dependencies(ship ${name}_ship)
endfunction()

function(playfield_define_assets target path shipped)
  # As octal escapes, since a compiler's command line or a C string would misread these.
  set(characters "\"" "#" "$" "?" "'" "`")
  set(codes 042 043 044 077 047 140)
  foreach(code character IN ZIP_LISTS codes characters)
    string(REPLACE "${character}" "\\${code}" path "${path}")
  endforeach()
  target_compile_definitions(${target} PRIVATE "ASSETS=\"${path}/\"" SHIPPED=${shipped})
endfunction()

# Adds the rule that packs a game's assets, and gives the pack's path. Further arguments are options
# of `playfield pack`.
function(playfield_pack_assets result name assets)
  if(TARGET playfield::command AND NOT CMAKE_CROSSCOMPILING AND NOT PLAYFIELD_COMMAND)
    set(command playfield::command)
  else()
    find_program(PLAYFIELD_COMMAND playfield NO_CMAKE_FIND_ROOT_PATH
      DOC "The playfield command of this machine, which packs assets")
    set(command "${PLAYFIELD_COMMAND}")
  endif()
  if(NOT command)
    set(command ${CMAKE_COMMAND} -E echo
      "Packing needs the playfield command. Install it, or give its path as PLAYFIELD_COMMAND."
      COMMAND ${CMAKE_COMMAND} -E false)
  endif()
  # Every time, since a map may use files from anywhere.
  set(always "${CMAKE_CURRENT_BINARY_DIR}/${name}_ship.files/always")
  set_source_files_properties("${always}" PROPERTIES SYMBOLIC ON)
  add_custom_command(OUTPUT "${always}" COMMAND ${CMAKE_COMMAND} -E true COMMENT "")
  set(pack "${CMAKE_CURRENT_BINARY_DIR}/${name}_ship.files/${name}.pack")
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${name}_ship.files")
  add_custom_command(OUTPUT "${pack}" COMMAND ${command} pack "${assets}" -o "${pack}" ${ARGN}
    DEPENDS "${always}" COMMENT "Packing the assets of ${name}" VERBATIM)
  set(${result} "${pack}" PARENT_SCOPE)
endfunction()

# The players' program is compiled apart, so that it holds no path of the maker's machine.
function(playfield_desktop_game name pack folder)
  set(program ${name}_shipped)
  add_executable(${program} EXCLUDE_FROM_ALL)
  cmake_path(GET pack PARENT_PATH files)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${files}" OUTPUT_NAME ${name})
  cmake_language(EVAL CODE "cmake_language(DEFER CALL playfield_copy_settings ${name} ${program})")
  list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE dll_folders)
  add_custom_target(${name}_ship
    COMMAND ${CMAKE_COMMAND} "-DPROGRAM=$<TARGET_FILE:${program}>" "-DPACK=${pack}"
      "-DFOLDER=${folder}" "-DSYSTEM=${CMAKE_SYSTEM_NAME}"
      "-DCMAKE_OBJDUMP=${CMAKE_OBJDUMP}" "-DSTRIP=${CMAKE_STRIP}"
      "-DLIBRARY_FOLDERS=${CMAKE_C_IMPLICIT_LINK_DIRECTORIES};${dll_folders}"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ship.cmake"
    DEPENDS ${program} "${pack}" COMMENT "Making the players' folder of ${name}" VERBATIM)
endfunction()

# Runs at the end of the game's CMakeLists.txt, when all has been added to its target.
function(playfield_copy_settings name program)
  foreach(property SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_FLAGS
      COMPILE_OPTIONS PRECOMPILE_HEADERS LINK_DIRECTORIES LINK_FLAGS LINK_LIBRARIES LINK_OPTIONS
      C_STANDARD C_EXTENSIONS CXX_STANDARD CXX_EXTENSIONS INTERPROCEDURAL_OPTIMIZATION OUTPUT_NAME
      WIN32_EXECUTABLE)
    get_property(value TARGET ${name} PROPERTY ${property})
    if(property STREQUAL "COMPILE_DEFINITIONS")
      list(FILTER value EXCLUDE REGEX "^(ASSETS|SHIPPED)=")
    endif()
    if(NOT "${value}" STREQUAL "")
      set_property(TARGET ${program} PROPERTY ${property} "${value}")
    endif()
  endforeach()
  playfield_define_assets(${program} ${name}.pack 1)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The older kind of search path, which also serves the libraries' own libraries.
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
    set_target_properties(${program} PROPERTIES BUILD_RPATH "$ORIGIN/lib")
  endif()
endfunction()
