cmake_minimum_required(VERSION 3.18)
project(tsubomori VERSION 0.1.0 LANGUAGES C
  DESCRIPTION "A Mystery Dungeon roguelike for the terminal")

option(TSUBOMORI_TESTS "Build the tests, with everything under ASan and UBSan" OFF)
option(TSUBOMORI_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT TSUBOMORI_TESTS)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CURSES REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
# Lua 5.5 has another API, and formats numbers differently.
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)
if(LUA_VERSION VERSION_GREATER_EQUAL 5.5)
  message(FATAL_ERROR "Lua 5.4 is needed, and pkg-config finds only ${LUA_VERSION}")
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Release")
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

if(TSUBOMORI_TESTS)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# Initialisers often name only some members; C zeroes the rest.
set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla
  -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-missing-field-initializers
  -Wno-sign-conversion $<$<BOOL:${TSUBOMORI_WERROR}>:-Werror>)

# Everything but main(), so that tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/app/main\\.c$")
add_library(core STATIC ${sources})
target_include_directories(core PUBLIC include)
# The folders of ui share its private headers.
file(GLOB_RECURSE ui_sources src/ui/*.c)
set_source_files_properties(${ui_sources} PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/src/ui)
target_compile_definitions(core PUBLIC _GNU_SOURCE TSUBOMORI_VERSION="${PROJECT_VERSION}")
target_compile_options(core PRIVATE ${warnings})
target_link_libraries(core PUBLIC PkgConfig::CURSES PkgConfig::UTF8PROC PkgConfig::LUA Threads::Threads m)

add_executable(tsubomori src/app/main.c)
target_compile_options(tsubomori PRIVATE ${warnings})
target_link_libraries(tsubomori PRIVATE core)

# The built game finds the checkout's data through this link, so an edit needs no rebuild.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/tsubomori-data SYMBOLIC)

if(TSUBOMORI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# The game looks for its data in ../share/tsubomori from its executable, so these two are fixed.
install(TARGETS tsubomori DESTINATION bin)
install(DIRECTORY data/ DESTINATION share/tsubomori PATTERN tests EXCLUDE)
install(FILES docs/tsubomori.6 DESTINATION share/man/man6)
install(FILES scripts/completions/tsubomori.bash
  DESTINATION share/bash-completion/completions RENAME tsubomori)
install(FILES scripts/completions/_tsubomori DESTINATION share/zsh/vendor-completions)
install(FILES scripts/completions/_tsubomori DESTINATION share/zsh/site-functions)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/tsubomori)
install(DIRECTORY docs DESTINATION share/doc/tsubomori PATTERN "*.6" EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Tsubomori authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ncurses-term)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Twenty floors, eight directions and a small pack of items that each have several uses.")
include(CPack)
