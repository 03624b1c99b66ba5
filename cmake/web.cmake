# The window and the sound in a browser, on Emscripten's HTML5 API, WebGL 2 and OpenAL.
include(${CMAKE_CURRENT_LIST_DIR}/PlayfieldWeb.cmake)

# Players download the engine, so it is made small, but for the code that touches pixels.
set(optimised $<NOT:$<CONFIG:Debug>>)
target_compile_options(playfield PRIVATE "$<${optimised}:-Oz;-flto>")
target_compile_definitions(playfield PRIVATE $<${optimised}:PFI_HAVE_TOOLS=0>)
set_property(SOURCE src/render/kernels/wasm.c APPEND PROPERTY COMPILE_OPTIONS $<${optimised}:-Os>)
target_compile_options(playfield PRIVATE -msimd128)

if(PLAYFIELD_WINDOW)
  playfield_sources(playfield src/platform/web src/platform/gl)
  target_sources(playfield PRIVATE src/platform/ring.c)
endif()

if(PLAYFIELD_SOUND)
  # The host's copy serves, since it is one header. Its folder must not hold the host's libc too.
  find_path(PLAYFIELD_STB_FOLDER stb_vorbis.h PATHS /usr/include /usr/local/include
    PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "The folder of stb_vorbis.h")
  target_include_directories(playfield SYSTEM PRIVATE ${PLAYFIELD_STB_FOLDER})
  target_compile_definitions(playfield PRIVATE PFI_COMPILE_STB)
  target_sources(playfield PRIVATE src/platform/audio/speaker.c src/platform/audio/vorbis.c
    src/platform/audio/web_audio.c)
  target_link_libraries(playfield PRIVATE -lopenal)
endif()
