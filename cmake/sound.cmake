# Sound, on OpenAL. stb decodes Ogg Vorbis.
target_link_libraries(playfield PRIVATE PkgConfig::playfield_sound)
playfield_sources(playfield src/platform/audio)
