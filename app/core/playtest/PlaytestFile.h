#pragma once

#include "app/core/playtest/Playtest.h"

#include <map>

/// A playtest file is a database like any other, with one playtest in it. So results go into it in
/// transactions, its runs replay, and `mergeDatabases` brings them home.
namespace feelbench::playtest {

inline constexpr std::string_view kExtension = ".playtest";
inline constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{256} << 20;

/// Writes the playtest without anybody's results, in one step. Throws InputError rather than replace a file
/// that holds runs.
void writePlaytestFile(const std::filesystem::path& file, const Playtest& playtest);

/// Throws InputError, naming the file and the cause.
Playtest readPlaytestFile(const std::filesystem::path& file, GameList games);

/// Stores sittings in a database or a playtest file. Once that cannot be written, they go, whole, to a new
/// playtest file in `spareFolder`.
class SittingStore {
public:
    SittingStore(Playtest playtest, std::filesystem::path file, std::filesystem::path spareFolder)
        : playtest_(std::move(playtest)), file_(std::move(file)), spareFolder_(std::move(spareFolder)) {}

    struct Receipt {
        std::filesystem::path file;
        std::string failure{}; ///< Why neither place could be written. The next call tries again.
    };

    Receipt keep(const Sitting& sitting);

private:
    void write(const Sitting& sitting);

    Playtest playtest_;
    std::filesystem::path file_;
    std::filesystem::path spareFolder_;
    std::map<std::string, Sitting> unsaved_; ///< By UUID.
};

} // namespace feelbench::playtest
