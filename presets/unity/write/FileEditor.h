#pragma once

#include "presets/unity/read/Overrides.h"
#include "presets/unity/read/Yaml.h"

#include <map>

namespace feelbench::unity {

/// Changes numbers in one of Unity's files, text or binary, and leaves every other byte as it is.
class FileEditor {
public:
    /// `name` is the file's in messages. Throws InputError if it cannot be read.
    FileEditor(std::string bytes, const std::string& name);

    /// The field is one of the component's, as read from these bytes. Both must outlive the editor.
    /// Returns why it cannot be set, and then changes nothing.
    std::optional<std::string> set(const Component& component, const Field& field, double number);

    const std::string& before() const { return bytes_; }
    std::string after() const;

private:
    struct Splice {
        std::size_t begin = 0;
        std::size_t size = 0;
        std::string text;
    };

    /// The fields that a component's record lacks, and is to get.
    struct Additions {
        const Component* component = nullptr;
        std::map<std::string, double> numbers{};
    };

    struct NewOverride {
        std::int64_t target = 0;
        std::string path;
        double number = 0;
    };

    /// Each appends to `splices`, or returns why it cannot.
    std::optional<std::string> setInRecord(const Component& component, const Field& field, double number,
                                           std::vector<Splice>& splices);
    std::optional<std::string> setOverride(const Home& home, const Field& field, double number,
                                           std::vector<Splice>& splices);
    std::vector<YamlBlock> blocksOf(const Record& record) const;
    void spliceAdditions(const Additions& additions, std::vector<Splice>& splices) const;
    void spliceOverrides(const Record& instance, std::vector<NewOverride> overrides,
                         std::vector<Splice>& splices) const;
    /// Whole lines, which go before the line that starts at `at`.
    Splice insertion(std::size_t at, const std::string& lines) const;

    std::string bytes_;
    bool isBinary_;
    Document document_;
    std::map<std::int64_t, const Record*> records_;
    std::map<std::int64_t, Instance> instances_;
    std::vector<Splice> splices_;
    std::map<std::int64_t, Additions> additions_;                   ///< By record.
    std::map<std::int64_t, std::vector<NewOverride>> newOverrides_; ///< By instance.
};

} // namespace feelbench::unity
