# The window, on SDL2.
target_link_libraries(playfield PRIVATE SDL2::SDL2)
playfield_sources(playfield src/platform/sdl src/platform/gl)
target_sources(playfield PRIVATE src/platform/ring.c)
