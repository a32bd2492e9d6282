target_sources(app_gui PRIVATE
    SchemaTree.cpp
    SqlJob.cpp
    SqlResultModel.cpp
    SqlTab.cpp)
