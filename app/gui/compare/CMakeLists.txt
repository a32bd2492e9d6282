target_sources(app_gui PRIVATE
    AnswerView.cpp
    CompareTab.cpp
    QuestionBar.cpp
    TagBar.cpp)
