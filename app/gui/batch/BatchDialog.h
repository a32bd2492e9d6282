#pragma once

#include "app/core/batch/Simulate.h"
#include "app/gui/common/Fields.h"

#include <QDialog>

class QComboBox;
class QSettings;
class QSpinBox;

namespace feelbench {

/// Asks who plays a batch, and how many runs. It remembers the answers.
class BatchDialog : public QDialog {
    Q_OBJECT

public:
    BatchDialog(std::vector<Preset> presets, std::vector<Bot> bots, const Bot& suggested, QSettings& settings,
                QWidget* window);

    /// One for each preset, without a database.
    std::vector<BatchRequest> requests() const;

private:
    QSpinBox* addNumber(const QString& label, const char* key, WholeNumbers numbers);

    std::vector<Preset> presets_;
    std::vector<Bot> bots_;
    QSettings& settings_;
    QComboBox* player_;
    QSpinBox* runs_;
    QSpinBox* firstSeed_;
    QSpinBox* timeLimit_;
};

} // namespace feelbench
