feelbench_layer(app_core)

target_link_libraries(app_core PUBLIC balance presets telemetry PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(app_core PRIVATE ${FEELBENCH_STANDARD_HEADERS})
