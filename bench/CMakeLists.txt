find_package(benchmark REQUIRED)

tiptoe_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/micro)
if(sources)
  add_executable(tiptoe_bench ${sources})
  set_target_properties(tiptoe_bench PROPERTIES UNITY_BUILD_MODE GROUP)
  target_link_libraries(tiptoe_bench PRIVATE tiptoe_server benchmark::benchmark_main)
  tiptoe_link_hurried_first(tiptoe_bench)
endif()
