target_sources(app_gui PRIVATE
    ImportDialog.cpp
    RunFiles.cpp)
