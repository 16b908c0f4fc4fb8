# Builds <name>_fuzz.cpp as the program fuzz_<name>. scripts/fuzz runs them.
function(tiptoe_fuzz_target name)
  add_executable(fuzz_${name} ${name}_fuzz.cpp driver.cpp)
  # Only the project's code guides the fuzzer, and the target itself need not be fast.
  target_compile_options(fuzz_${name} PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
endfunction()

tiptoe_fuzz_target(nbt tiptoe_world)
tiptoe_fuzz_target(vox tiptoe_world)
tiptoe_fuzz_target(world tiptoe_world)
tiptoe_fuzz_target(archive tiptoe_world)
tiptoe_fuzz_target(packets tiptoe_protocol)
tiptoe_fuzz_target(config tiptoe_config)
tiptoe_fuzz_target(script tiptoe_config)
tiptoe_fuzz_target(replay tiptoe_server)
tiptoe_fuzz_target(http tiptoe_server)

add_library(tiptoe_fuzz_kit STATIC ../kit/temp_folder.cpp)
tiptoe_expose(tiptoe_fuzz_kit tests)
tiptoe_fuzz_target(scenario tiptoe_server tiptoe_fuzz_kit)
tiptoe_fuzz_target(editor tiptoe_server tiptoe_fuzz_kit)
tiptoe_fuzz_target(routes tiptoe_server tiptoe_fuzz_kit)
