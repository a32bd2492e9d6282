feelbench_layer(app_core
    Overview.cpp
    Question.cpp
    Requirement.cpp
    Simulate.cpp
    Workspace.cpp)

target_link_libraries(app_core PUBLIC balance presets telemetry)
target_precompile_headers(app_core PRIVATE ${FEELBENCH_STANDARD_HEADERS})

add_subdirectory(csv)
add_subdirectory(sql)
