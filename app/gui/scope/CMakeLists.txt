target_sources(app_gui PRIVATE
    FigurePanel.cpp
    ScopeTab.cpp)
