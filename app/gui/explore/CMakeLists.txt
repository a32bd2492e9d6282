target_sources(app_gui PRIVATE
    ExploreForm.cpp
    ExploreTab.cpp
    Study.cpp
    VariationRow.cpp)
