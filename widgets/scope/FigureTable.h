#pragma once

#include "simcore/run/Feel.h"

#include <QTableWidget>

namespace feelbench {

/// A game's feel figures for the saved and the edited values, and the change from one to the other.
class FigureTable : public QTableWidget {
    Q_OBJECT

public:
    enum Column { Name, Saved, Edited, Change, ColumnCount };

    explicit FigureTable(QWidget* parent = nullptr);

    /// The rows, as yet without values.
    void setQuantities(std::vector<Quantity> quantities);
    void showFigures(const Figures& saved, const Figures& edited);

private:
    void colourCells();

    std::vector<Quantity> quantities_;
};

} // namespace feelbench
