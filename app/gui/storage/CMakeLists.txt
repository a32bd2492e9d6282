target_sources(app_gui PRIVATE ChangeWatch.cpp DiskBar.cpp Rescue.cpp)
