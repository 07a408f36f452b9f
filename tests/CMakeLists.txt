add_subdirectory(fuzz)
if(TSUBOMORI_FUZZ)
  return()
endif()

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(VTERM REQUIRED IMPORTED_TARGET vterm)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC
  PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" GAME_EXECUTABLE="$<TARGET_FILE:tsubomori>")
target_compile_options(support PUBLIC -Wall -Wextra
  -Wno-missing-field-initializers $<$<BOOL:${TSUBOMORI_WERROR}>:-Werror>)
target_link_libraries(support PUBLIC core PkgConfig::CMOCKA PkgConfig::VTERM util)

# Each tests/MODULE/NAME_test.c is a program, and the test MODULE/NAME.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(source IN LISTS test_sources)
  string(REPLACE "_test.c" "" name ${source})
  string(REPLACE "/" "_" target test_${name})
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE support)
  add_dependencies(${target} tsubomori)
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()
