#pragma once

#include "app/core/csv/RunFile.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QListWidget;
class QToolButton;

namespace feelbench {

/// The controls for all that a user can say about a log. Those that few logs need are folded away.
class ImportChoices : public QWidget {
    Q_OBJECT

public:
    ImportChoices();

    const csv::ImportOptions& options() const { return options_; }

    /// Shows the columns of `shown`, and the tags of all the logs.
    void showColumns(const csv::Preview& shown, std::span<const csv::Preview> logs);

    void unfold();

signals:
    void changed();
    void unfolded();

private:
    QLayout* makeUsualChoices();
    QWidget* makeRareChoices();
    void makeTagList();
    void addField(QGridLayout& grid, csv::Field field, const QString& help = {});
    void addList(QGridLayout& grid, const QString& name, const QStringList& items,
                 std::function<void(int)> choose);
    void addText(QGridLayout& grid, const QString& name, const QString& example, const QString& help,
                 std::function<void(const std::string&)> choose);
    void chooseColumn(csv::Field field, int index);
    void showTags(std::span<const csv::Preview> logs);

    csv::ImportOptions options_;
    std::vector<std::string> headers_;
    std::map<csv::Field, QComboBox*> columns_;
    QCheckBox* withoutDurations_ = nullptr;
    QWidget* tagsPart_ = nullptr;
    QListWidget* tags_ = nullptr;
    QToolButton* more_ = nullptr;
};

/// As the dialog shows them: short, and with "#3" for a column that has none.
QStringList shownHeaders(const csv::Preview& preview);

/// The start of a text, on one line.
QString shortened(std::string_view text);

} // namespace feelbench
