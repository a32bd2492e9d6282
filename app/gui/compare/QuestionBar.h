#pragma once

#include "app/core/Overview.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDateEdit;
class QMenu;

namespace feelbench {

/// The controls that say which runs the Compare tab is about.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    using ColourOf = std::function<Colour(const std::string& preset)>;

    explicit QuestionBar(ColourOf colourOf);

    /// It is always on show, so it goes elsewhere.
    QComboBox* playerChooser() const { return players_; }

    /// `presets` are the ticked ones, at their present revisions.
    void setTicked(const Game& game, std::vector<Question::Subject> presets,
                   std::map<std::string, std::string> botIdentities);

    /// Compares these instead, until the ticks change.
    void choose(std::vector<Question::Subject> subjects);
    void choosePlayer(const std::string& player);
    void followNewestPlayer() { playerIsChosen_ = false; }

    /// Offers what has been recorded. Until a player is chosen, it takes that of the newest series.
    void offer(std::vector<StoredSeries> stored);

    Question question() const;
    Metric followedMetric() const;

    /// How many of the controls narrow or widen the usual question.
    int filtersInUse() const;

signals:
    void changed();

private:
    enum Revisions { Present, LastPlayed, Every };

    std::string player() const;
    std::vector<Question::Subject> subjects() const;
    void listRecorded(QMenu& menu);
    void listBaselines();
    void reset();

    ColourOf colourOf_;
    Question ticked_;
    std::optional<std::vector<Question::Subject>> chosen_;
    std::vector<StoredSeries> stored_;
    bool playerIsChosen_ = false;
    QComboBox* players_;
    QComboBox* revisions_;
    QComboBox* causes_;
    QComboBox* baselines_;
    QComboBox* metrics_;
    QDateEdit* since_;
    QDateEdit* until_;
    QCheckBox* edited_;
    QCheckBox* unattended_;
};

} // namespace feelbench
