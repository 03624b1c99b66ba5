# Sound, on OpenAL. stb decodes Ogg Vorbis.
target_link_libraries(playfield PRIVATE PkgConfig::playfield_sound)
target_sources(playfield PRIVATE src/platform/audio/speaker.c src/platform/audio/vorbis.c
  src/platform/audio/soft.c)
