target_sources(app_gui PRIVATE CalibrateDialog.cpp)
