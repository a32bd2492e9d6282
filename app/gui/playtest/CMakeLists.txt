target_sources(app_gui PRIVATE
    Cards.cpp
    Host.cpp
    NewPlaytestDialog.cpp
    PlaytestDialog.cpp
    ResultsView.cpp)
