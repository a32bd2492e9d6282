target_sources(app_gui PRIVATE
    ImportChoices.cpp
    ImportDialog.cpp
    RunFiles.cpp)
