#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace feelbench {

/// Paths travel as UTF-8 on every platform.
std::filesystem::path pathFromText(std::string_view utf8);
std::string textOf(const std::filesystem::path& path);

/// Throws InputError if the file cannot be read, or is larger than `maxBytes`.
std::string readFileBytes(const std::filesystem::path& file, std::size_t maxBytes);

/// The same as UTF-8, from any encoding that `decodeText` knows.
std::string readTextFile(const std::filesystem::path& file, std::size_t maxBytes);

/// Replaces the file in one step, making its folder if need be: whatever happens, it holds either all
/// of the old text or all of the new. Throws std::runtime_error with the file's name and the cause.
void writeFileAtomically(const std::filesystem::path& file, std::string_view text);

/// The same for text that comes in parts, up to the first empty one. If `nextPart` throws, the file stays as
/// it was.
void streamFileAtomically(const std::filesystem::path& file, const std::function<std::string()>& nextPart);

/// A file name for `name` that every platform accepts, and that no file in `folder` has yet.
std::filesystem::path unusedFileFor(const std::filesystem::path& folder, std::string_view name,
                                    std::string_view extension);

} // namespace feelbench
