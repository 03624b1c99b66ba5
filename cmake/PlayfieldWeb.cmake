# playfield_web_game(TARGET PACK file TITLE text FOLDER out)
#
# Links an executable for the browser, and adds the target TARGET_web, which is built by default.
# That fills the folder with a page, the program and its pack, and zips it as FOLDER.zip. The
# target's property PLAYFIELD_TOUCH_PAD lists the controls that a touch screen gets.
function(playfield_web_game target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PACK;TITLE;FOLDER" "")
  if(NOT EMSCRIPTEN)
    message(FATAL_ERROR "playfield_web_game needs Emscripten: configure with emcmake")
  elseif(NOT DEFINED arg_PACK OR NOT DEFINED arg_FOLDER OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: playfield_web_game(TARGET PACK file [TITLE text] FOLDER out)")
  elseif(NOT DEFINED arg_TITLE)
    set(arg_TITLE ${target})
  endif()
  cmake_path(ABSOLUTE_PATH arg_PACK BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} NORMALIZE)
  cmake_path(ABSOLUTE_PATH arg_FOLDER BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} NORMALIZE)
  string(REGEX REPLACE "/$" "" arg_FOLDER "${arg_FOLDER}")

  # Not -Oz, which would link a memcpy that moves a byte at a time.
  target_link_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Os>)
  # Asyncify lets main's loop wait for a frame. Left to follow calls through pointers, it would
  # slow down and swell the whole engine, and not just the few functions of that loop.
  target_link_options(${target} PRIVATE
    -sASYNCIFY -sASYNCIFY_IGNORE_INDIRECT -sASYNCIFY_IMPORTS=pfi_page_next_frame
    -sASYNCIFY_STACK_SIZE=65536 -sTOTAL_STACK=4MB -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -sTEXTDECODER=2
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
    -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0
    -sMODULARIZE -sEXPORT_NAME=createProgram -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
    -sEXPORTED_RUNTIME_METHODS=callMain,FS,Asyncify)
  # Debian's Emscripten needs Debian's modules, which only Debian's own Node.js finds by itself.
  set_target_properties(${target} PROPERTIES
    C_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs"
    CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")

  # Through files, so that no shell or generator reads the title.
  set(texts ${CMAKE_CURRENT_BINARY_DIR}/${target}_web)
  file(WRITE ${texts}.new "${arg_TITLE}")
  file(COPY_FILE ${texts}.new ${texts}.title ONLY_IF_DIFFERENT)
  file(GENERATE OUTPUT ${texts}.pad CONTENT "$<TARGET_PROPERTY:${target},PLAYFIELD_TOUCH_PAD>")
  file(GLOB page_files ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web/*)
  add_custom_command(OUTPUT ${arg_FOLDER}/index.html ${arg_FOLDER}.zip
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${target}> -DPACK=${arg_PACK} -DTEXTS=${texts}
      -DFOLDER=${arg_FOLDER} -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web/assemble.cmake
    DEPENDS ${target} ${arg_PACK} ${texts}.title ${texts}.pad ${page_files}
    COMMENT "Making the web page of ${target}" VERBATIM)
  add_custom_target(${target}_web ALL DEPENDS ${arg_FOLDER}/index.html)
endfunction()
