#pragma once

#include "app/core/calibrate/Calibrate.h"
#include "app/gui/common/Job.h"

#include <QCoreApplication>
#include <QDialog>

class QComboBox;
class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace feelbench {

class ChartGrid;
class DocumentManager;

/// Fits the player model to recorded runs, shows how well that went, and saves the result as a player.
/// Destroying it cancels the fit.
class CalibrateDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CalibrateDialog)

public:
    CalibrateDialog(const std::filesystem::path& database, const DocumentManager& presets,
                    DocumentManager& bots, QWidget* parent = nullptr);

    /// Adds the action that opens one.
    static void offerIn(QMenu& menu, const std::filesystem::path& database, const DocumentManager& presets,
                        DocumentManager& bots, QWidget* window);

private:
    QLayout* makeControls();
    QWidget* makeResults();
    void showAudiences(const std::vector<CountedAudience>& audiences);
    void start();
    void setBusy(bool busy);
    void showMessage(const QString& message);
    void showResult(Calibration calibration);
    void save();

    CalibrateRequest request_;
    DocumentManager& bots_;
    std::vector<CountedAudience> audiences_;
    std::optional<Calibration> result_;

    QComboBox* whose_ = nullptr;
    QPushButton* fit_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QPushButton* save_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QLabel* verdict_ = nullptr;
    QLabel* details_ = nullptr;
    QWidget* results_ = nullptr;
    ChartGrid* charts_ = nullptr;
    QTreeWidget* values_ = nullptr;
    Job job_{Job::Priority::Requested};
};

} // namespace feelbench
