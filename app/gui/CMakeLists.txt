feelbench_layer(app_gui
    BatchBar.cpp
    BatchDialog.cpp
    BatchJob.cpp
    Bots.cpp
    Controls.cpp
    Document.cpp
    EditorTabs.cpp
    Fields.cpp
    GamePicker.cpp
    Job.cpp
    Language.cpp
    MainWindow.cpp
    PlayBar.cpp
    PlayController.cpp
    PresetActions.cpp
    PresetDesk.cpp
    PresetPanel.cpp
    Prompts.cpp
    ReplayBar.cpp
    ResultsPanel.cpp
    RunStore.cpp
    RunsTab.cpp
    Session.cpp
    rewind/LateStart.cpp
    rewind/TimelineBar.cpp
    rewind/WhatIfTools.cpp)

set_target_properties(app_gui PROPERTIES AUTOMOC ON)
target_link_libraries(app_gui PUBLIC app_core widgets PRIVATE translations)
target_precompile_headers(app_gui PRIVATE ${FEELBENCH_STANDARD_HEADERS} ${FEELBENCH_WIDGET_HEADERS})

add_executable(feelbench main.cpp)
target_compile_definitions(feelbench PRIVATE FEELBENCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(feelbench PRIVATE app_gui)

add_subdirectory(calibrate)
add_subdirectory(compare)
add_subdirectory(csv)
add_subdirectory(explore)
add_subdirectory(fairness)
add_subdirectory(forecast)
add_subdirectory(history)
add_subdirectory(play)
add_subdirectory(playtest)
add_subdirectory(scope)
add_subdirectory(shell)
add_subdirectory(sql)
add_subdirectory(storage)
add_subdirectory(tune)
add_subdirectory(unity)
