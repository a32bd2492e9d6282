#include "app/core/csv/JsonLine.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <nlohmann/json.hpp>

namespace feelbench::csv {
namespace {

using nlohmann::json;

class Flattener final : public json::json_sax_t {
public:
    explicit Flattener(const TakeValue& take) : take_(take) {}

    bool null() override { return value(array_.empty() ? "" : "null"); }
    bool boolean(bool flag) override { return value(flag ? "true" : "false"); }
    bool number_integer(std::int64_t number) override { return value(std::to_string(number)); }
    bool number_unsigned(std::uint64_t number) override { return value(std::to_string(number)); }
    bool binary(json::binary_t&) override { return false; }

    bool number_float(double, const std::string& digits) override {
        std::string text = digits;
        std::ranges::replace(text, ',', '.'); // the library has put in the locale's decimal mark
        return value(text);
    }

    bool string(std::string& text) override {
        std::erase(text, '\0');
        return array_.empty() ? value(text) : value(json(text).dump());
    }

    bool key(std::string& name) override {
        std::erase(name, '\0');
        if (!array_.empty()) {
            array_ += json(name).dump() + ':';
            return true;
        }
        path_.resize(pathLengths_.back());
        path_.append(pathLengths_.size() > 1 ? "." : "").append(name);
        return true;
    }

    bool start_object(std::size_t) override { return open(array_.empty() ? "" : "{"); }
    bool end_object() override { return close('}'); }
    bool start_array(std::size_t) override { return open("["); }
    bool end_array() override { return close(']'); }

    bool parse_error(std::size_t position, const std::string&, const json::exception&) override {
        throw InputError(localised("the JSON is broken at byte {}", position));
    }

private:
    bool value(std::string_view text) {
        if (array_.empty())
            take_(path_, text);
        else
            array_.append(text).append(",");
        return true;
    }

    bool open(std::string_view bracket) {
        constexpr std::size_t kDeepest = 64;
        if (pathLengths_.size() == kDeepest)
            throw InputError(localised("the JSON is nested deeper than the limit of {}", kDeepest));
        if (array_.empty())
            arrayDepth_ = pathLengths_.size();
        pathLengths_.push_back(path_.size());
        array_ += bracket;
        return true;
    }

    bool close(char bracket) {
        pathLengths_.pop_back();
        if (array_.empty())
            return true;
        if (array_.back() == ',')
            array_.pop_back();
        array_ += bracket;
        return pathLengths_.size() == arrayDepth_ ? value(std::exchange(array_, {})) : value("");
    }

    const TakeValue& take_;
    std::string path_;
    std::vector<std::size_t> pathLengths_; ///< Where each open bracket's path ends.
    std::string array_;                    ///< The outermost array so far, while one is open.
    std::size_t arrayDepth_ = 0;
};

} // namespace

void readJsonLine(std::string_view line, const TakeValue& take) {
    Flattener flattener(take);
    json::sax_parse(line, &flattener);
}

bool isJsonDocument(std::string_view text) {
    return (trimmed(text).starts_with('[') || trimmed(text).starts_with('{')) && json::accept(text);
}

} // namespace feelbench::csv
