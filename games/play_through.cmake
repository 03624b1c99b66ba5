# Plays the game NAME to its ending, from its loose files and from a pack of them. Both must give
# the same hash and the same last picture. A warning, as of a replay that has strayed, fails it.
set(folder ${CMAKE_CURRENT_LIST_DIR}/${NAME})

function(run printed)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE log)
  if(NOT status EQUAL 0 OR log MATCHES "warning|error")
    message(FATAL_ERROR "${ARGN}\ngave ${status}:\n${log}")
  endif()
  set(${printed} "${output}" PARENT_SCOPE)
endfunction()

set(play ${GAME} --headless --replay ${folder}/ending.replay --expect-state ending --hash)
run(loose_hash ${play} --screenshot ${NAME}_loose.png)
run(unused ${PLAYFIELD} pack ${folder}/assets -o ${NAME}.pack)
run(packed_hash ${play} --screenshot ${NAME}_packed.png --assets ${NAME}.pack)
if(NOT loose_hash STREQUAL packed_hash)
  message(FATAL_ERROR "loose files give ${loose_hash} and a pack gives ${packed_hash}")
endif()
run(unused ${CMAKE_COMMAND} -E compare_files ${NAME}_loose.png ${NAME}_packed.png)
