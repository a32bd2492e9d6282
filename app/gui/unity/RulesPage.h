#pragma once

#include "presets/unity/import/Review.h"

#include <QWidget>

class QScrollArea;

namespace feelbench {

class ParamRow;

/// How a project differs from the preset that is read from it, beside the rules that no field holds,
/// which the designer can correct.
class RulesPage : public QWidget {
    Q_OBJECT

public:
    RulesPage();

    /// It edits `review`, which must last until the next call.
    void showReview(unity::Review& review);

signals:
    void chosen();

private:
    QWidget* makeDifferences(const unity::Review& review);
    QWidget* makeRules(unity::Review& review);
    ParamRow* makeRule(unity::Review& review, const Param& param);

    QScrollArea* differences_;
    QScrollArea* rules_;
};

} // namespace feelbench
