target_sources(app_core PRIVATE
    Dates.cpp
    ExportRuns.cpp
    Fields.cpp
    ImportRuns.cpp
    Layout.cpp
    Numbers.cpp
    Reader.cpp
    RowIdentities.cpp
    RowParser.cpp
    RunFile.cpp)
