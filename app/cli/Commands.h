#pragma once

#include "app/core/Simulate.h"
#include "app/core/Workspace.h"

/// What each command does once its arguments are parsed. Each returns the exit status.
namespace feelbench::cli {

enum ExitStatus { kDone = 0, kCheckFailed = 1, kBadInput = 2, kFailed = 3 };

/// PRESET, with --set and --workspace.
struct PresetArguments {
    std::string preset;
    std::vector<std::string> assignments;
    std::string workspace;

    /// Both print any warnings, and throw InputError.
    Preset resolve() const;
    Bot resolvePlayer(const std::string& player) const;
};

struct ParamsArguments {
    std::string game = builtInGames().front()->info().id;
    bool player = false;
    bool json = false;
};

struct SimulateArguments {
    PresetArguments preset;
    std::string player = "casual";
    std::int64_t runs = 100;
    Seed seed = 1;
    double maxSeconds = 300;
    int jobs = 1;
    Shard shard;
    std::string database;
    bool json = false;

    BatchRequest request() const;
};

struct ReplayArguments {
    std::string database;
    std::int64_t run = 0;
    bool json = false;
};

struct MergeArguments {
    std::string database;
    std::vector<std::string> sources;
    bool json = false;
};

struct ImportRunsArguments {
    std::string database;
    std::string file;
    std::vector<std::string> columns; ///< FIELD=HEADER
    std::string game;
    std::string player;
    std::string encoding;
    std::string decimal;
    std::string dates;
    bool json = false;
};

struct ExportRunsArguments {
    std::string database;
    std::string file;
    bool json = false;
};

struct ExportUnityArguments {
    std::vector<std::string> presets;
    std::vector<std::string> assignments;
    std::string workspace;
    std::string target;
    std::string folder;
    bool force = false;
    bool json = false;
};

int run(const ParamsArguments& arguments);
int run(const SimulateArguments& arguments);
int run(const ReplayArguments& arguments);
int run(const MergeArguments& arguments);
int run(const ImportRunsArguments& arguments);
int run(const ExportRunsArguments& arguments);
int run(const ExportUnityArguments& arguments);

} // namespace feelbench::cli
