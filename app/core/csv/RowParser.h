#pragma once

#include "app/core/csv/Columns.h"
#include "app/core/csv/Layout.h"
#include "telemetry/Series.h"

namespace feelbench::csv {

struct ImportedRun {
    Series series;
    std::string uuid;
    bool isBot = false; ///< Its series and seed identify it.
    std::string person;
    std::string outcome;
    bool died = false;
    bool deathIsAssumed = false; ///< The outcome is not one of the game's, and the row does not say.
    bool edited = false;
    std::optional<std::int64_t> seed, startedAt;
    std::optional<double> duration, score, distance, angle, speed, x, y, z;
    std::optional<bool> hadInput;
    std::string tags; ///< Packed.
};

/// In bytes. A longer field is a bad row, and a longer tag is left out.
inline constexpr std::size_t kLongestText = 4096;

/// Empty if the row has no such tag.
std::string_view tagValueOf(const Row& row, const Columns::Tag& tag);
std::string packedTagsOf(const Row& row, const Columns& columns);

/// Turns rows into runs.
class RowParser {
public:
    RowParser(const Layout& layout, const Columns& columns, ImportOptions options);

    TimeUnit durationUnit() const { return column(Field::Duration).unit; }

    /// Notes how the row writes numbers and dates. Show it all rows first: one "1,5" settles every "1,234".
    void learnFrom(const Row& row);

    /// All but the tags. Throws InputError, naming the field and the cause.
    ImportedRun parse(const Row& row) const;

    /// Whether the row has a uuid, or is a bot's. It need not be a good row.
    bool hasIdentity(const Row& row) const;

private:
    /// Which of two ways of writing the cells have shown.
    template <class Way>
    class Evidence {
    public:
        void add(std::optional<Way> way) {
            mixed_ = mixed_ || (way && way_ && way != way_);
            way_ = way ? way : way_;
        }
        std::optional<Way> verdictOr(std::optional<Way> fallback) const {
            if (mixed_)
                return std::nullopt;
            return way_ ? way_ : fallback;
        }

    private:
        std::optional<Way> way_;
        bool mixed_ = false;
    };

    struct Column {
        std::size_t index = std::string::npos;
        std::string header{};
        Cell usual{}; ///< For rows that have none.
        TimeUnit unit = std::chrono::seconds(1);
        Evidence<DecimalMark> marks{};
    };

    const Column& column(Field field) const { return columns_.at(static_cast<std::size_t>(field)); }
    const Cell& cellOf(const Row& row, Field field) const;
    [[noreturn]] void refuseMissing(const Row& row, Field field) const;
    std::string valueText(const Row& row, Field field) const;
    bool isGiven(Field field) const;
    std::string text(const Row& row, Field field) const;
    std::optional<DecimalMark> markOf(Field field) const;

    template <class Read>
    auto value(const Row& row, Field field, Read read) const;
    std::optional<double> seconds(const Row& row, Field field) const;
    std::optional<bool> flag(const Row& row, Field field) const;
    std::optional<std::int64_t> whole(const Row& row, Field field, std::int64_t limit) const;

    void readPosition(const Row& row, const GameDescription& game, ImportedRun& run) const;
    bool isBot(const Row& row) const;
    const GameDescription& gameOf(const Row& row) const;
    std::optional<bool> saysDied(const Row& row) const;
    Series seriesOf(const Row& row, const GameInfo& game) const;
    void readEnding(const Row& row, const GameDescription& game, ImportedRun& run) const;

    ImportOptions options_;
    bool isExport_;
    std::array<Column, kFieldNames.size()> columns_;
    std::map<std::string, std::map<std::string, Outcome>> outcomes_; ///< By game, and key of name or label.
    std::optional<DecimalMark> usualMark_;
    Evidence<DecimalMark> marks_;
    Evidence<DateOrder> dateOrders_;
};

} // namespace feelbench::csv
