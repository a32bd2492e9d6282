target_sources(app_gui PRIVATE
    BestScores.cpp CardFrame.cpp PlayMode.cpp PlayView.cpp PlayerSettings.cpp Round.cpp StartScreen.cpp)
