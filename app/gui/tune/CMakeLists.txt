target_sources(app_gui PRIVATE
    RangeList.cpp
    TargetList.cpp
    TuneTab.cpp)
