target_sources(app_gui PRIVATE HistoryDialog.cpp)
