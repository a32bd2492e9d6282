#pragma once

#include "app/core/compare/RunQuery.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QToolButton;

namespace feelbench {

/// The controls that ask about a log's other columns: for whom, on what, and only which runs.
class TagBar : public QWidget {
    Q_OBJECT

public:
    TagBar();

    /// It shows itself while there are tags, or while one is in use.
    void offer(std::span<const Tag> tags);
    void reset();

    std::string splitBy() const;
    std::string metricTag() const;
    const std::vector<std::pair<std::string, std::string>>& wantedValues() const { return wanted_; }

signals:
    void changed();

private:
    bool isInUse() const;
    void listValues(QMenu& menu);
    void showWanted();

    std::vector<Tag> offered_; ///< With the first few values of each, and no runs.
    std::vector<std::pair<std::string, std::string>> wanted_;
    QComboBox* splits_;
    QComboBox* metrics_;
    QToolButton* only_;
};

} // namespace feelbench
