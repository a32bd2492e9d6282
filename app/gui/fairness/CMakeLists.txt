target_sources(app_gui PRIVATE FairnessTab.cpp)
