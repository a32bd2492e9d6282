#pragma once

#include "simcore/params/Values.h"

#include <map>

namespace feelbench {

/// The JSON layout that preset files and player files share.
class ValuesFile {
public:
    static constexpr std::size_t kMaxBytes = 16 * 1024 * 1024;
    static constexpr int kMaxDepth = 16;
    static constexpr int kNewestVersion = 2; ///< That of a file with a parent.

    /// Keys that this version does not know, with their JSON. They are written back, so nothing is lost.
    using Unknown = std::map<std::string, std::string>;
    using Field = std::pair<std::string_view, std::string>;

    /// `source` names the text in messages. Throws InputError unless it is a file of that format.
    ValuesFile(std::string_view text, std::string source, std::string_view format);

    /// A text field beside "values", such as "name".
    std::optional<std::string> field(std::string_view name) const;

    /// A field of any other kind, as JSON.
    std::optional<std::string> json(std::string_view name) const;

    /// Warns of whatever else is beside "values", such as a parameter typed one level too high.
    void warnOfOtherFields(std::initializer_list<std::string_view> known,
                           std::vector<std::string>& warnings) const;

    /// Sets those that the file gives, and returns their indices. Throws InputError for one that is not
    /// allowed.
    std::vector<std::size_t> readValues(Values& values, Unknown& unknown,
                                        std::vector<std::string>& warnings) const;
    /// Sets those of "inherited", and returns whether the file has that.
    bool readInherited(Values& values) const;
    /// Throws InputError, with the line of a value that is at fault.
    void checkRules(const Values& values) const;

    /// "file:line: message", for the line of that key.
    std::string located(std::string_view key, std::string_view message) const;

    /// A JSON object of those values, one a line, and then of the unknown ones.
    static std::string objectOf(const Values& values, std::span<const std::size_t> indices,
                                const Unknown& unknown = {});
    /// The `texts`, and then the `members`, which are JSON already.
    static std::string write(std::string_view format, int version, std::span<const Field> texts,
                             std::span<const Field> members);

private:
    struct Entry {
        std::string key;
        std::string json;
        std::optional<std::string> string; ///< If it is one.
    };

    void checkHeader(std::string_view format) const;
    void set(Values& values, const Entry& entry) const;
    const Entry* find(std::string_view name) const;

    std::string text_;
    std::string source_;
    std::vector<Entry> fields_;
    std::vector<Entry> values_;
    std::vector<Entry> inherited_;
};

} // namespace feelbench
