target_sources(app_gui PRIVATE
    SchemaTree.cpp
    SqlResultModel.cpp
    SqlTab.cpp)
