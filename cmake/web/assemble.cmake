# Fills FOLDER with the game PROGRAM, its PACK and a page, and zips that as FOLDER.zip.
# The file TEXTS.title holds the title, and TEXTS.pad the list of the touch pad's controls.
# EMSCRIPTEN is the folder of Emscripten.
cmake_minimum_required(VERSION 3.21)
set(here ${CMAKE_CURRENT_LIST_DIR})

file(READ "${TEXTS}.title" title)
string(REPLACE "&" "&amp;" title "${title}")
string(REPLACE "<" "&lt;" title "${title}")
string(REPLACE ">" "&gt;" title "${title}")

file(READ "${TEXTS}.pad" pad)
set(known dpad stick south east west north left_shoulder right_shoulder back start none)
foreach(control IN LISTS pad)
  if(NOT control IN_LIST known)
    list(JOIN known ", " known)
    message(FATAL_ERROR "PLAYFIELD_TOUCH_PAD: there is no control \"${control}\", only ${known}")
  endif()
endforeach()
if("dpad" IN_LIST pad AND "stick" IN_LIST pad)
  message(FATAL_ERROR "PLAYFIELD_TOUCH_PAD: there is room for dpad or stick, and not for both")
elseif(pad STREQUAL "")
  set(pad dpad south east west start)
endif()
list(REMOVE_ITEM pad none)
list(REMOVE_DUPLICATES pad)
list(TRANSFORM pad REPLACE ".+" "\"\\0\"")
list(JOIN pad ", " pad)

cmake_path(REPLACE_EXTENSION PROGRAM LAST_ONLY .wasm OUTPUT_VARIABLE wasm)
file(REMOVE_RECURSE "${FOLDER}" "${FOLDER}.zip")
file(MAKE_DIRECTORY "${FOLDER}")
file(COPY_FILE "${PROGRAM}" "${FOLDER}/game.js")

# Here, since few hosts would compress a pack.
function(compress source name)
  file(ARCHIVE_CREATE OUTPUT "${FOLDER}/${name}" PATHS "${source}" FORMAT raw COMPRESSION GZip
    COMPRESSION_LEVEL 9)
  file(SIZE "${FOLDER}/${name}" size)
  set(files ${files} "\"${name}\": ${size}" PARENT_SCOPE)
endfunction()
compress("${wasm}" game.wasm.gz)
compress("${PACK}" game.pack.gz)
list(JOIN files ", " files)
file(MD5 "${PROGRAM}" build)

file(READ "${here}/page.css" style)
set(scripts "")
foreach(name notice download storage touch_pad host start)
  file(READ "${here}/${name}.js" script)
  string(APPEND scripts "${script}")
endforeach()
# Players need not download the comments and the indentation.
string(REGEX REPLACE "/\\*\\*[^*]*(\\*[^/][^*]*)*\\*/|\n *//[^\n]*" "" scripts "${scripts}")
string(REGEX REPLACE "\n[ \n]+" "\n" scripts "${scripts}")
file(READ "${here}/index.html.in" page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE "${FOLDER}/index.html" "${page}")

# The program holds parts of Emscripten and of musl. Debian keeps Emscripten's terms elsewhere.
file(MAKE_DIRECTORY "${FOLDER}/licenses")
file(COPY_FILE "${here}/../../LICENSE" "${FOLDER}/licenses/playfield.txt")
file(COPY_FILE "${EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT" "${FOLDER}/licenses/musl.txt")
find_file(terms NAMES LICENSE copyright PATHS "${EMSCRIPTEN}" /usr/share/doc/emscripten
  NO_DEFAULT_PATH REQUIRED)
file(COPY_FILE "${terms}" "${FOLDER}/licenses/emscripten.txt")

execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf "${FOLDER}.zip" --format=zip
  index.html game.js game.wasm.gz game.pack.gz licenses
  WORKING_DIRECTORY "${FOLDER}" COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET FOLDER FILENAME folder_name)
message(STATUS "For players: ${FOLDER}, and the same as ${folder_name}.zip")
