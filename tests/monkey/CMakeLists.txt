# Not a test of ctest's: threads and frames make no two drives alike.
add_executable(feelbench-monkey main.cpp Monkey.cpp)
target_link_libraries(feelbench-monkey PRIVATE test_support app_gui)
target_compile_options(feelbench-monkey PRIVATE ${unoptimised})
target_precompile_headers(feelbench-monkey REUSE_FROM InspectorTest)
