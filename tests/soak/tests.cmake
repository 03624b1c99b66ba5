# soak_NAME is the game NAME with soak.c as its player. `hero` is the class that it moves about.
function(playfield_soak name hero)
  set(folder ${PROJECT_SOURCE_DIR}/games/${name})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(soak_${name} soak/soak.c ${sources})
  set_source_files_properties(${folder}/main.c PROPERTIES
    COMPILE_DEFINITIONS "pf_game_create_sized=soak_create;pf_game_run=soak_run")
  playfield_settings(soak_${name})
  target_link_libraries(soak_${name} PRIVATE test_support)
  target_compile_definitions(soak_${name} PRIVATE ASSETS="${folder}/assets/" HERO_CLASS="${hero}")
  add_test(NAME soak_${name} COMMAND soak_${name} 6000)
  set_tests_properties(soak_${name} PROPERTIES TIMEOUT 600)
endfunction()

playfield_soak(beacon Keeper)
playfield_soak(firefly hero)
