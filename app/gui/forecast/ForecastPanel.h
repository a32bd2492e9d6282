#pragma once

#include "app/gui/forecast/LiveForecast.h"

#include <QWidget>

class QLabel;
class QSettings;
class QToolButton;

namespace feelbench {

class FigureRow;
class DocumentManager;

/// How the three shipped bots fare with the preset that is being edited, and the chosen bot if it is none
/// of them. It works only while it is seen. While work that the user has asked for needs the cores, it gives
/// a first estimate and does no refining.
class ForecastPanel : public QWidget {
    Q_OBJECT

public:
    ForecastPanel(const DocumentManager& presets, const DocumentManager& bots, QSettings& settings);

    /// Checked while the forecast is on.
    QAction* switchAction() const { return switch_; }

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
    void fitToRoom();
    /// One for each row, where that has a bot which can play the game.
    std::vector<std::optional<Bot>> botsOfRows() const;
    forecast::Request requestFor(std::vector<Bot> bots) const;
    void follow();
    void followGame();
    std::vector<Bot> followBots();
    void rest();
    void showWaiting();
    void showForecast(const forecast::Forecast& latest);
    void showFailure(const QString& problem);

    const DocumentManager& presets_;
    const DocumentManager& bots_;
    QSettings& settings_;
    QAction* switch_;
    QWidget* body_ = nullptr;
    QLabel* status_ = nullptr;
    std::vector<Section> sections_;
    std::size_t favoured_ = 0; ///< The section that is shown where there is room for only one.
    std::string asked_;        ///< The identity of the request that is being worked on, if any.
    std::string shownPreset_;  ///< By name.
    std::string lastBot_;      ///< The name in the last row.
    std::vector<std::size_t> rowsInUse_;
    const GameDescription* game_ = nullptr;
    LiveForecast forecast_;
};

} // namespace feelbench
