#pragma once

#include <string>
#include <string_view>

/// A run's tags as the run table keeps them: a JSON object of texts, or nothing if there are none. SQLite
/// reads that for the view `tags`. These are for a million runs at once, where a JSON library is too slow.
namespace feelbench {

void appendTag(std::string& packed, std::string_view name, std::string_view value);

class TagUnpacker {
public:
    explicit TagUnpacker(std::string_view packed) : rest_(packed) {}

    /// Moves to the next tag, if there is one. Its name and value last until the next call.
    bool next() { return readText(name_, unescapedName_) && readText(value_, unescapedValue_); }

    std::string_view name() const { return name_; }
    std::string_view value() const { return value_; }

private:
    bool readText(std::string_view& text, std::string& unescaped);

    std::string_view rest_;
    std::string_view name_;
    std::string_view value_;
    std::string unescapedName_;
    std::string unescapedValue_;
};

} // namespace feelbench
