feelbench_layer(telemetry
    Database.cpp
    Merge.cpp
    PackedTags.cpp
    Queries.cpp
    Recorder.cpp
    RunWriter.cpp
    Samples.cpp
    TagTable.cpp)

target_link_libraries(telemetry PUBLIC simcore SQLiteCpp SQLite::SQLite3 Threads::Threads)
target_precompile_headers(telemetry PRIVATE ${FEELBENCH_STANDARD_HEADERS} <SQLiteCpp/SQLiteCpp.h>)
