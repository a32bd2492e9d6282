target_sources(app_core PRIVATE
    Columns.cpp
    Dates.cpp
    Durations.cpp
    ExportRuns.cpp
    Fields.cpp
    ImportRuns.cpp
    Inserter.cpp
    JsonLine.cpp
    KeyedLines.cpp
    Layout.cpp
    Numbers.cpp
    Reader.cpp
    RowAudit.cpp
    RowIdentities.cpp
    RowParser.cpp
    RunFile.cpp)

target_link_libraries(app_core PRIVATE nlohmann_json::nlohmann_json)
