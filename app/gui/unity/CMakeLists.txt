target_sources(app_gui PRIVATE ExportDialog.cpp)
