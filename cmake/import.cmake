# The importers and the libraries that only they need.
target_link_libraries(playfield PRIVATE PkgConfig::playfield_import)
playfield_sources(playfield src/import)
set_property(SOURCE src/content/no_importers.c APPEND PROPERTY COMPILE_DEFINITIONS PFI_HAVE_IMPORTERS)
