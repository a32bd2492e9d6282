target_sources(app_core PRIVATE
    Playtest.cpp
    PlaytestFile.cpp
    Storage.cpp)
