feelbench_layer(balance
    Batch.cpp
    BatchSummary.cpp
    report/Chart.cpp
    report/RunCharts.cpp
    stats/Survival.cpp)

target_link_libraries(balance PUBLIC simcore Threads::Threads)
target_precompile_headers(balance PRIVATE ${FEELBENCH_STANDARD_HEADERS})

add_subdirectory(draw)
