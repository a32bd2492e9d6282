#pragma once

#include "app/gui/forecast/ForecastJob.h"

#include <QSet>
#include <QWidget>

class QLabel;
class QSettings;
class QToolButton;

namespace feelbench {

class FigureRow;
class DocumentManager;

/// How the three shipped bots fare with the preset that is being edited, and the chosen bot if it is none
/// of them. It works only while it is seen.
class ForecastPanel : public QWidget {
    Q_OBJECT

public:
    ForecastPanel(const DocumentManager& presets, const DocumentManager& bots, QSettings& settings);

    /// Checked while the forecast is on.
    QAction* switchAction() const { return switch_; }

    /// While other work needs the cores, there is a first estimate and no refining.
    void setYielding(bool yielding);

    /// Yields for as long as `worker`, or any other that was given, says that it is busy.
    template <class Worker>
    void yieldTo(const Worker& worker) {
        connect(&worker, &Worker::busyChanged, this,
                [this, &worker](bool busy) { noteWorker(worker, busy); });
    }

signals:
    void shown(const forecast::Forecast& latest);

protected:
    bool eventFilter(QObject* parent, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// One metric, with a row for each bot.
    struct Section {
        QWidget* box;
        QLabel* caption;
        QToolButton* swap;
        QLabel* changeCaption;
        std::vector<FigureRow*> rows;
    };

    QLayout* makeHeading();
    QWidget* makeBody();
    Section makeSection();
    void noteWorker(const QObject& worker, bool busy);
    void fitToRoom();
    forecast::Request currentRequest() const;
    void follow();
    void followOwnBot();
    void rest();
    void showWaiting();
    void showForecast(const forecast::Forecast& latest);
    void showFailure(const QString& cause);

    const DocumentManager& presets_;
    const DocumentManager& bots_;
    QAction* switch_;
    QWidget* body_ = nullptr;
    QLabel* status_ = nullptr;
    std::vector<Section> sections_;
    std::size_t favoured_ = 0; ///< The section that is shown where there is room for only one.
    std::string asked_;        ///< The identity of the request that the job has, if any.
    std::string shownPreset_;  ///< By name.
    std::string ownBot_;       ///< The name in the last row, which is hidden without one.
    QSet<const QObject*> busyWorkers_;
    bool yielding_ = false;
    ForecastJob job_;
};

} // namespace feelbench
