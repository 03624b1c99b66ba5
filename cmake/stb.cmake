# vcpkg's stb is sources alone, so the parts that are used are compiled into the engine.
find_package(Stb REQUIRED)
set(stb ${PROJECT_BINARY_DIR}/stb)
target_include_directories(playfield SYSTEM PRIVATE ${Stb_INCLUDE_DIR} ${stb})

if(PLAYFIELD_IMPORT)
  file(CONFIGURE OUTPUT ${stb}/image.c CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
  target_sources(playfield PRIVATE ${stb}/image.c)
endif()
if(PLAYFIELD_SOUND)
  # Debian's name for it, which the engine includes.
  file(CONFIGURE OUTPUT ${stb}/stb_vorbis.h CONTENT "#include <stb_vorbis.c>\n")
  target_compile_definitions(playfield PRIVATE PFI_COMPILE_STB)
endif()
