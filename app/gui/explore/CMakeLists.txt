target_sources(app_gui PRIVATE
    ExploreForm.cpp
    ExploreTab.cpp
    StudyJob.cpp
    VariationRow.cpp)
