#include "app/core/csv/ExportRuns.h"

#include "app/core/csv/RowParser.h"
#include "presets/Files.h"
#include "simcore/base/Csv.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "telemetry/Statements.h"

#include <fmt/format.h>

#include <utility>

namespace feelbench::csv {
namespace {

/// Few enough to bound memory, and not to keep a recorder waiting.
constexpr int kRunsPerPage = 5000;

void appendCell(std::string& text, const SQLite::Column& value) {
    if (value.isInteger()) {
        fmt::format_to(std::back_inserter(text), "{}", value.getInt64());
    } else if (value.isFloat()) {
        fmt::format_to(std::back_inserter(text), "{}", value.getDouble());
    } else if (!value.isNull()) {
        const std::string cell = csvText(value.getString());
        const bool needsQuotes = trimmed(cell) != cell || meansMissing(cell); // to be read back as it is
        text += needsQuotes ? '"' + cell + '"' : cell;
    }
}

class Pages {
public:
    explicit Pages(Database& database)
        : query_(database.sql(), "SELECT * FROM runs WHERE id > ? ORDER BY id LIMIT ?") {
        text_ = "\xEF\xBB\xBF"; // without a BOM, Excel takes UTF-8 for the local code page
        appendLine([this](int column) { text_ += query_.getColumnName(column); });
    }

    /// Empty after the last.
    std::string next() {
        for (rebind(query_, lastId_, kRunsPerPage); query_.executeStep(); ++runs_) {
            lastId_ = query_.getColumn("id").getInt64();
            appendLine([this](int column) { appendCell(text_, query_.getColumn(column)); });
        }
        return std::exchange(text_, {});
    }

    std::int64_t runs() const { return runs_; }

private:
    template <class Append>
    void appendLine(Append append) {
        for (int column = 0; column < query_.getColumnCount(); ++column) {
            append(column);
            text_ += column + 1 < query_.getColumnCount() ? "," : "\r\n";
        }
    }

    SQLite::Statement query_;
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
