# Fills FOLDER with the PROGRAM, its PACK and the libraries that a player's SYSTEM may lack, and zips
# it. PlayfieldGame.cmake runs it as a script.
cmake_minimum_required(VERSION 3.21)

# What every Linux desktop has. A copy of one of these could clash with the graphics or sound driver.
set(linux_libraries c m dl pthread rt gcc_s stdc\\+\\+ atomic
  X11 Xext Xcursor Xi Xfixes Xrandr Xrender xcb xkbcommon wayland-[a-z]+ drm gbm GL EGL
  asound pulse z zstd expat pcre2-8 freetype)
list(JOIN linux_libraries "|" linux_libraries)

function(find_libraries result)
  if(SYSTEM STREQUAL "Linux")
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM linux+elf)
    set(of_the_system PRE_EXCLUDE_REGEXES "^ld-" "^lib(${linux_libraries})\\.so")
  elseif(SYSTEM STREQUAL "Windows")
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(of_the_system PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32"
      UNRESOLVED_DEPENDENCIES_VAR windows_own)
  else()
    message(WARNING "No libraries are bundled for ${SYSTEM}")
    return()
  endif()
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PROGRAM}" RESOLVED_DEPENDENCIES_VAR found
    DIRECTORIES ${LIBRARY_FOLDERS} ${of_the_system})
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Debian and its relatives keep each package's terms in a known place.
function(copy_licence library)
  cmake_path(GET library FILENAME name)
  execute_process(COMMAND dpkg-query --search "*/${name}" OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  if(package AND EXISTS /usr/share/doc/${package}/copyright)
    file(COPY_FILE /usr/share/doc/${package}/copyright "${FOLDER}/licenses/${package}.txt")
    file(READ /usr/share/doc/${package}/copyright terms)
    # The full text of a common licence is only pointed to, by its path or its name.
    string(REGEX MATCHALL "(common-licenses/|License: )[A-Za-z0-9.-]*[A-Za-z0-9]" cited "${terms}")
    list(TRANSFORM cited REPLACE "^.*[/ ]" "")
    foreach(text IN LISTS cited)
      if(EXISTS /usr/share/common-licenses/${text})
        file(COPY_FILE /usr/share/common-licenses/${text} "${FOLDER}/licenses/${text}.txt")
      endif()
    endforeach()
  else()
    message(WARNING "Add the licence of ${name} to what you hand out")
  endif()
endfunction()

cmake_path(GET PROGRAM FILENAME program_name)
cmake_path(GET FOLDER FILENAME folder_name)
file(REMOVE_RECURSE "${FOLDER}" "${FOLDER}.zip")
file(MAKE_DIRECTORY "${FOLDER}/licenses")
file(COPY "${PROGRAM}" "${PACK}" DESTINATION "${FOLDER}")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/../LICENSE" "${FOLDER}/licenses/playfield.txt")
if(STRIP)
  execute_process(COMMAND "${STRIP}" "${FOLDER}/${program_name}" COMMAND_ERROR_IS_FATAL ANY)
endif()

set(library_folder "${FOLDER}")
if(SYSTEM STREQUAL "Linux")
  set(library_folder "${FOLDER}/lib")
endif()
find_libraries(libraries)
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(MAKE_DIRECTORY "${library_folder}")
  file(COPY_FILE "${library}" "${library_folder}/${name}")
  copy_licence("${library}")
endforeach()

execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${FOLDER}.zip" --format=zip "${folder_name}"
  WORKING_DIRECTORY "${FOLDER}/.." COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "For players: ${FOLDER}, and the same as ${folder_name}.zip")
