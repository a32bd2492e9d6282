feelbench_layer(app_core
    Calibrate.cpp
    CalibrateReport.cpp
    Cost.cpp
    Fairness.cpp
    Limits.cpp
    Overview.cpp
    Question.cpp
    RecordedGames.cpp
    Requirement.cpp
    RunFilters.cpp
    Simulate.cpp
    Survey.cpp
    Sweep.cpp
    SweepCharts.cpp
    Variation.cpp
    Tune.cpp
    TuneSpace.cpp
    TuneWording.cpp
    UsualTarget.cpp
    Verdict.cpp
    Workspace.cpp)

target_link_libraries(app_core PUBLIC balance presets telemetry)
target_precompile_headers(app_core PRIVATE ${FEELBENCH_STANDARD_HEADERS})

add_subdirectory(csv)
add_subdirectory(playtest)
add_subdirectory(sql)
