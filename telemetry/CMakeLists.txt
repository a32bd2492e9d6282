feelbench_layer(telemetry)

target_link_libraries(telemetry PUBLIC simcore SQLiteCpp SQLite::SQLite3 Threads::Threads)
target_precompile_headers(telemetry PRIVATE ${FEELBENCH_STANDARD_HEADERS} <SQLiteCpp/SQLiteCpp.h>)
