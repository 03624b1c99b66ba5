playfield_test_folder(ordinary replay_support PkgConfig::playfield_import)
target_compile_definitions(ordinary_support PUBLIC
  GAMES="${PROJECT_SOURCE_DIR}/games/"
  LOCALES="${CMAKE_CURRENT_BINARY_DIR}/locales")

# Few systems have the Turkish locale ready, but most have its source.
find_program(LOCALEDEF localedef)
if(LOCALEDEF AND EXISTS /usr/share/i18n/locales/tr_TR)
  add_custom_command(OUTPUT locales/tr_TR.UTF-8/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory locales
    COMMAND ${LOCALEDEF} -i tr_TR -f UTF-8 locales/tr_TR.UTF-8)
  add_custom_target(test_locales DEPENDS locales/tr_TR.UTF-8/LC_NUMERIC)
  add_dependencies(ordinary_locale test_locales)
endif()
