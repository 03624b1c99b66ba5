# Finds the libraries of vcpkg.json by their CMake packages, since some have no pkg-config file there.
# The targets have the names that pkg-config's would, so nothing else need know.
if(PLAYFIELD_IMPORT AND NOT TARGET PkgConfig::playfield_import)
  foreach(package expat jansson SPNG zstd pcre2)
    find_package(${package} CONFIG REQUIRED)
  endforeach()
  find_package(ZLIB REQUIRED)
  find_package(Freetype REQUIRED)
  add_library(PkgConfig::playfield_import INTERFACE IMPORTED)
  target_link_libraries(PkgConfig::playfield_import INTERFACE expat::expat jansson::jansson
    $<IF:$<TARGET_EXISTS:spng::spng>,spng::spng,spng::spng_static> zstd::libzstd PCRE2::8BIT
    ZLIB::ZLIB Freetype::Freetype)
endif()

if(PLAYFIELD_SOUND AND NOT TARGET PkgConfig::playfield_sound)
  find_package(OpenAL CONFIG REQUIRED)
  add_library(PkgConfig::playfield_sound INTERFACE IMPORTED)
  target_link_libraries(PkgConfig::playfield_sound INTERFACE OpenAL::OpenAL)
endif()
