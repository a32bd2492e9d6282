#pragma once

#include "app/core/explore/Variation.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace feelbench {

/// Chooses one axis of a sweep: a parameter, its two ends and the number of steps.
class VariationRow : public QWidget {
    Q_OBJECT

public:
    /// The controls' object names start with `name`.
    VariationRow(const QString& name, bool isOptional);

    void offer(const Schema& schema);
    void choose(std::optional<std::size_t> index);

    /// Throws InputError for ends that the parameter does not allow.
    std::optional<Variation> variation() const;

signals:
    void changed();

private:
    void suggestRange();

    const Schema* schema_ = nullptr;
    bool isOptional_;
    QComboBox* parameter_;
    QWidget* details_;
    QLineEdit* low_;
    QLineEdit* high_;
    QSpinBox* steps_;
};

} // namespace feelbench
