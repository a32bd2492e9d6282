#pragma once

#include "presets/Preset.h"

#include <QTableView>

namespace feelbench {

/// Presets of one game side by side, with a row for each value in which they differ.
class DifferenceTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        Preset preset;
        bool isEditable = false;
    };

    DifferenceTable();

    /// With `words`, any row that has them all is shown, so that a new difference can be made.
    void showColumns(std::vector<Column> columns, const QString& words = {});
    /// The same columns after an edit. No row goes from under the cursor.
    void updateColumns(std::vector<Column> columns);
    void compare(const QString& leftTitle, const Values& left, const QString& rightTitle,
                 const Values& right);
    void showNothing() { showColumns({}); }

    int rowCount() const { return model()->rowCount(); }
    int differingRows() const;

signals:
    /// Without a value, it is to be inherited.
    void proposed(int column, std::size_t index, std::optional<double> value);
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Model;
    class Editors;

    Model* model_;
};

} // namespace feelbench
