#pragma once

#include "app/gui/common/Job.h"
#include "presets/unity/export/Export.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace feelbench {

class DocumentManager;

/// Shows what an export to Unity would do, and does it. Presets go as they are now, unsaved edits included.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const DocumentManager& documents, const QString& folder, QWidget* parent);

    /// Where it last exported to. Empty if it has not.
    const QString& exportedFolder() const { return exportedFolder_; }

private:
    void addPresets(const DocumentManager& documents);
    void layOut();
    void browse();
    unity::ExportRequest request() const;
    void invalidate();
    void replan();
    void present(const unity::ExportPlan& plan);
    void listShortfalls(const unity::ExportPlan& plan);
    void listFiles(const unity::ExportPlan& plan);
    bool isPermitted();
    void write();

    std::vector<Preset> presets_; ///< One for each row of `choices_`.
    unity::ExportPlan plan_;
    QString exportedFolder_;
    QTimer pause_;

    QListWidget* choices_;
    QLineEdit* folder_;
    QComboBox* target_;
    QTreeWidget* shortfalls_;
    QTreeWidget* files_;
    QLabel* status_;
    QPushButton* export_;
    Job job_;
};

} // namespace feelbench
