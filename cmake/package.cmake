# The .deb and the source archive of `make package`.
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Playfield maintainers <maintainers@playfield.invalid>")
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "The static and shared libraries, their headers and manual, and the playfield
command, which starts projects and views, checks and packs maps.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# A game links the static library, so it needs the development files that the engine was built with.
file(STRINGS scripts/dependencies.sh needs REGEX "^default library ")
list(TRANSFORM needs REPLACE ".* " "")
list(JOIN needs ", " needs)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${needs}, libc6-dev, pkg-config")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, cmake (>= 3.21), make")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tiled, emscripten")

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME playfield-${PROJECT_VERSION})
string(REGEX REPLACE "[][+*?.()^$|]" "\\\\\\0" root "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${root}/(build[^/]*|\\.git|\\.cache|[^/]*\\.png)(/|$)")

include(CPack)
