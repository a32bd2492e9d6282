#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace feelbench::csv {

struct Cell {
    std::string text; ///< Without the blanks round it, but with those inside its quotes.
    bool quoted = false;
};

struct Row {
    enum class End { LineBreak, EndOfFile, OpenQuote };

    int line = 0; ///< Where it starts, from 1.
    std::vector<Cell> cells;
    End end = End::LineBreak;

    /// Empty past the row's end.
    std::string_view textAt(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column].text) : "";
    }

    std::size_t filledCells() const;

    /// The number of cells up to the last that is filled.
    std::size_t width() const;
};

/// Whether a cell with this text and no quotes stands for no value, as R's "NA" does.
bool meansMissing(std::string_view text);

/// Without the apostrophe that keeps a spreadsheet from running the text as a formula.
std::string_view unguarded(std::string_view text);

/// Takes one line break of any kind off the front of the text, if there is one.
bool skipLineBreak(std::string_view& text);

/// Splits text into rows as RFC 4180 does, but takes any line ends, blanks round cells, and stray quotes.
/// A copy goes on from the same place.
class Reader {
public:
    Reader(std::string_view text, char delimiter) : rest_(text), delimiter_(delimiter) {}

    /// Reuses the row's memory. Returns false at the end of the text.
    bool next(Row& row);

    char delimiter() const { return delimiter_; }

private:
    bool skip(std::string_view text);
    bool readCell(Cell& cell);
    bool readQuoted(std::string& text);

    std::string_view rest_;
    char delimiter_;
    int line_ = 1;
};

} // namespace feelbench::csv
