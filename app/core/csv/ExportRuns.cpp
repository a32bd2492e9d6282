#include "app/core/csv/ExportRuns.h"

#include "app/core/csv/Columns.h"
#include "simcore/base/Csv.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "telemetry/PackedTags.h"
#include "telemetry/Statements.h"
#include "telemetry/TagTable.h"

#include <fmt/format.h>

#include <utility>

namespace feelbench::csv {
namespace {

/// Few enough to bound memory, and not to keep a recorder waiting.
constexpr int kRunsPerPage = 5000;

void appendText(std::string& text, std::string_view value) {
    const std::string cell = csvText(value);
    const bool needsQuotes = trimmed(cell) != cell || meansMissing(cell); // to be read back as it is
    text += needsQuotes ? '"' + cell + '"' : cell;
}

void appendCell(std::string& text, const SQLite::Column& value) {
    if (value.isInteger())
        fmt::format_to(std::back_inserter(text), "{}", value.getInt64());
    else if (value.isFloat())
        fmt::format_to(std::back_inserter(text), "{}", value.getDouble());
    else if (!value.isNull())
        appendText(text, value.getString());
}

/// A negative number is no formula, and must stay a number for a spreadsheet.
void appendTagValue(std::string& text, std::string_view value) {
    if (value.find_first_not_of("-.0123456789e") == std::string_view::npos && parseNumber(value))
        text += value;
    else
        appendText(text, value);
}

TextNumbers namesOfTags(Database& database) {
    TextNumbers names;
    SQLite::Statement query(database.sql(), "SELECT tags FROM run WHERE tags IS NOT NULL ORDER BY id");
    while (query.executeStep())
        for (TagUnpacker tag(query.getColumn(0).getText()); tag.next();)
            names.of(tag.name());
    return names;
}

class Pages {
public:
    explicit Pages(Database& database)
        : query_(database.sql(),
                 "SELECT runs.*, run.tags FROM runs JOIN run USING (id) WHERE id > ? ORDER BY id LIMIT ?"),
          fields_(query_.getColumnCount() - 1), tagNames_(namesOfTags(database)),
          tagValues_(tagNames_.texts().size()) {
        text_ = "\xEF\xBB\xBF"; // without a BOM, Excel takes UTF-8 for the local code page
        for (int column = 0; column < fields_; ++column)
            text_.append(column > 0 ? "," : "").append(query_.getColumnName(column));
        for (const std::string& name : tagNames_.texts())
            appendText(text_ += ',', headerOfTag(name));
        text_ += "\r\n";
    }

    /// Empty after the last.
    std::string next() {
        for (rebind(query_, lastId_, kRunsPerPage); query_.executeStep(); ++runs_) {
            lastId_ = query_.getColumn("id").getInt64();
            for (int column = 0; column < fields_; ++column)
                appendCell(text_.append(column > 0 ? "," : ""), query_.getColumn(column));
            appendTags(query_.getColumn(fields_).getText());
            text_ += "\r\n";
        }
        return std::exchange(text_, {});
    }

    std::int64_t runs() const { return runs_; }

private:
    void appendTags(std::string_view packed) {
        for (TagUnpacker tag(packed); tag.next();) {
            const std::uint32_t column = tagNames_.of(tag.name());
            if (column >= tagValues_.size())
                throw std::runtime_error(localised("new tags were imported during the export; export again"));
            tagValues_[column] = tag.value();
        }
        for (std::string& value : tagValues_) {
            appendTagValue(text_ += ',', value);
            value.clear();
        }
    }

    SQLite::Statement query_;
    int fields_;
    TextNumbers tagNames_;
    std::vector<std::string> tagValues_;
    std::string text_;
    std::int64_t lastId_ = 0;
    std::int64_t runs_ = 0;
};

} // namespace

std::int64_t exportRuns(const std::filesystem::path& database, const std::filesystem::path& file,
                        const std::stop_token& stop) {
    if (std::error_code ignored; std::filesystem::equivalent(database, file, ignored))
        throw InputError(localised("{}: this is the database itself; export to another file", textOf(file)));
    Database source(database, Database::Access::Read);
    return source.guarded([&] {
        Pages pages(source);
        streamFileAtomically(file, [&] {
            if (stop.stop_requested())
                throw std::runtime_error(localised("the export was cancelled"));
            return pages.next();
        });
        return pages.runs();
    });
}

} // namespace feelbench::csv
