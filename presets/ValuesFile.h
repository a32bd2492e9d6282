#pragma once

#include "simcore/params/Values.h"

#include <map>

namespace feelbench {

/// The JSON layout that preset files and player files share.
class ValuesFile {
public:
    static constexpr std::size_t kMaxBytes = 1024 * 1024;
    static constexpr int kMaxDepth = 16;
    static constexpr int kVersion = 1;

    /// Keys that this version does not know, with their JSON. They are written back, so nothing is lost.
    using Unknown = std::map<std::string, std::string>;
    using Field = std::pair<std::string_view, std::string_view>;

    /// `source` names the text in messages. Throws InputError unless it is a file of that format.
    ValuesFile(std::string_view text, std::string source, std::string_view format);

    /// A text field beside "values", such as "name".
    std::optional<std::string> field(std::string_view name) const;

    /// A field of any other kind, as JSON.
    std::optional<std::string> json(std::string_view name) const;

    /// Warns of whatever else is beside "values", such as a parameter typed one level too high.
    void warnOfOtherFields(std::initializer_list<std::string_view> known,
                           std::vector<std::string>& warnings) const;

    /// Throws InputError for a value that is not allowed.
    Values values(const Schema& schema, Unknown& unknown, std::vector<std::string>& warnings) const;

    /// "file:line: message", for the line of that key.
    std::string located(std::string_view key, std::string_view message) const;

    /// Every value, one a line, in declared order. The `appendices`, which are JSON already, follow them.
    static std::string write(std::string_view format, std::span<const Field> fields, const Values& values,
                             const Unknown& unknown, std::span<const Field> appendices);

private:
    struct Entry {
        std::string key;
        std::string json;
        std::optional<std::string> string; ///< If it is one.
    };

    void checkHeader(std::string_view format) const;
    const Entry* find(std::string_view name) const;

    std::string text_;
    std::string source_;
    std::vector<Entry> fields_;
    std::vector<Entry> values_;
};

} // namespace feelbench
