feelbench_layer(app_cli
    BatchOutput.cpp
    CalibrateCommand.cpp
    CheckCommand.cpp
    CompareCommands.cpp
    EventsCommand.cpp
    ExploreCommands.cpp
    ExportRunsCommand.cpp
    ExportUnityCommand.cpp
    ImportRunsCommand.cpp
    ImportUnityCommand.cpp
    InterruptibleJob.cpp
    MergeCommand.cpp
    Output.cpp
    ParamsCommand.cpp
    PresetArguments.cpp
    ProgressBar.cpp
    Questions.cpp
    ReplayCommand.cpp
    SimulateCommand.cpp
    TuneCommand.cpp
    UnfairCommand.cpp)

target_link_libraries(app_cli PUBLIC app_core PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(app_cli PRIVATE ${FEELBENCH_STANDARD_HEADERS} <nlohmann/json.hpp>)

add_executable(feelbench-cli main.cpp)
target_compile_definitions(feelbench-cli PRIVATE FEELBENCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(feelbench-cli PRIVATE app_cli CLI11::CLI11)
