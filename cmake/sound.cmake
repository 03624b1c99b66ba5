# Sound, on OpenAL. stb decodes Ogg Vorbis.
pkg_check_modules(sound_libraries REQUIRED IMPORTED_TARGET openal stb)
target_link_libraries(playfield PRIVATE PkgConfig::sound_libraries)
playfield_sources(playfield src/platform/audio)
