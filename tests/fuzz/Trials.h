#pragma once

#include <filesystem>

/// One trial of a reader on a file that may hold anything. Each returns whether the file was accepted, and
/// may write others beside it. It throws unless these hold:
/// - only InputError escapes from the reader;
/// - its message names the file, and is UTF-8, as are all warnings;
/// - what is accepted can be written, and then reads back the same.
namespace feelbench::test {

bool tryPreset(const std::filesystem::path& file);
bool tryPlayer(const std::filesystem::path& file);
bool tryRuns(const std::filesystem::path& file);
bool tryPlaytest(const std::filesystem::path& file);

} // namespace feelbench::test
