feelbench_layer(balance
    Batch.cpp
    BatchSummary.cpp
    Measure.cpp
    Phrases.cpp
    compare/Caveats.cpp
    compare/Comparison.cpp
    compare/Figures.cpp
    compare/Tables.cpp
    compare/Wording.cpp
    explore/Sensitivity.cpp
    fairness/Escape.cpp
    report/Chart.cpp
    report/EndingCharts.cpp
    report/Method.cpp
    report/Report.cpp
    report/RunCharts.cpp
    report/RunsBehind.cpp
    report/ScoreCharts.cpp
    report/SurvivalLines.cpp
    report/TimeCharts.cpp
    stats/Cohort.cpp
    stats/Estimate.cpp
    stats/Evenness.cpp
    stats/Hazard.cpp
    stats/LogRank.cpp
    stats/Share.cpp
    stats/Statistic.cpp
    stats/Survival.cpp)

target_link_libraries(balance PUBLIC simcore Threads::Threads PRIVATE Boost::headers Eigen3::Eigen)
target_precompile_headers(balance PRIVATE ${FEELBENCH_STANDARD_HEADERS})

add_subdirectory(calibrate)
add_subdirectory(draw)
add_subdirectory(forecast)
add_subdirectory(playtest)
add_subdirectory(tune)
