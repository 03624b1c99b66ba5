# Each template is compiled under the project's warnings, and must play its replay without straying.
foreach(template platformer top-down blank)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${template})
  add_executable(template_${template} ${template}/main.c)
  playfield_settings(template_${template})
  target_link_libraries(template_${template} PRIVATE playfield::playfield)
  playfield_define_assets(template_${template} ${folder}/assets 0)
  add_test(NAME template_${template}
    COMMAND template_${template} --headless --verify --replay ${folder}/test.replay)
  set_tests_properties(template_${template} PROPERTIES
    TIMEOUT 600 FAIL_REGULAR_EXPRESSION "playfield: (warning|error)")
endforeach()
