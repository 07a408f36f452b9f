option(TSUBOMORI_FUZZ "Build the libFuzzer targets in place of the tests; see scripts/fuzz" OFF)

# Compiled with the tests too, so that they cannot fall behind the code.
foreach(name harness ini replay save script)
  add_library(fuzz_${name}_code OBJECT ${name}.c)
  target_compile_definitions(fuzz_${name}_code PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
  target_compile_options(fuzz_${name}_code PRIVATE ${warnings})
  target_link_libraries(fuzz_${name}_code PUBLIC core)
  if(TSUBOMORI_FUZZ AND NOT name STREQUAL "harness")
    add_executable(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE fuzz_${name}_code fuzz_harness_code -fsanitize=fuzzer)
  endif()
endforeach()
