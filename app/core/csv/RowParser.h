#pragma once

#include "app/core/csv/ImportOptions.h"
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
    double duration = 0;
    std::optional<std::int64_t> seed, startedAt, score;
    std::optional<double> distance, angle, speed;
    std::optional<bool> hadInput;

    bool hasIdentity() const { return isBot || !uuid.empty(); }
};

/// Whether a cell with this text and no quotes stands for no value, as R's "NA" does.
bool meansMissing(std::string_view text);

/// Turns rows into runs.
class RowParser {
public:
    RowParser(const Layout& layout, ImportOptions options);

    /// Notes how the row writes numbers and dates. Show it all rows first: one "1,5" settles every "1,234".
    void learnFrom(const Row& row);

    /// Throws InputError, naming the field and the cause.
    ImportedRun parse(const Row& row) const;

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
        double unitsPerSecond = 1;
        Evidence<DecimalMark> marks{};
    };

    const Column& column(Field field) const { return columns_.at(static_cast<std::size_t>(field)); }
    std::string valueText(const Row& row, Field field) const;
    std::string text(const Row& row, Field field) const;
    std::optional<DecimalMark> markOf(Field field) const;

    template <class Read>
    auto value(const Row& row, Field field, Read read) const;
    std::optional<double> seconds(const Row& row, Field field) const;
    std::optional<bool> flag(const Row& row, Field field) const;
    std::optional<std::int64_t> whole(const Row& row, Field field, std::int64_t limit) const;

    Series seriesOf(const Row& row, const GameInfo& game) const;
    void readEnding(const Row& row, const GameInfo& game, ImportedRun& run) const;

    ImportOptions options_;
    std::array<Column, kFieldNames.size()> columns_;
    std::map<std::string, std::map<std::string, Outcome>> outcomes_; ///< By game, and key of name or label.
    std::optional<DecimalMark> usualMark_;
    Evidence<DecimalMark> marks_;
    Evidence<DateOrder> dateOrders_;
};

} // namespace feelbench::csv
