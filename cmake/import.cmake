# The importers and the libraries that only they need.
pkg_check_modules(import_libraries REQUIRED IMPORTED_TARGET
  expat jansson spng zlib libzstd stb libpcre2-8 freetype2)
target_link_libraries(playfield PRIVATE PkgConfig::import_libraries)
playfield_sources(playfield src/import)
set_property(SOURCE src/content/no_importers.c APPEND PROPERTY COMPILE_DEFINITIONS PFI_HAVE_IMPORTERS)
