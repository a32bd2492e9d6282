#pragma once

#include "app/core/compare/Overview.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDateEdit;
class QMenu;
class QSpinBox;

namespace feelbench {

class TagBar;

/// The controls that say which runs the Compare tab is about.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    using ColourOf = std::function<Colour(const std::string& preset)>;

    explicit FilterBar(ColourOf colourOf);

    /// These two stay on show while the bar is hidden, so they go elsewhere.
    QComboBox* playerChooser() const { return players_; }
    TagBar* tagBar() const { return tags_; }

    /// `presets` are the ticked ones, at their present revisions.
    void setTicked(const GameDescription& game, std::vector<RunQuery::Subject> presets,
                   std::map<std::string, std::string> botIdentities);

    /// Compares these instead, until the ticks change.
    void choose(std::vector<RunQuery::Subject> subjects);
    void choosePlayer(const std::string& player);
    void awaitImport() { playerChoice_ = PlayerChoice::ImportedLast; }

    /// Offers what has been recorded. If no player is chosen yet, it chooses one.
    void offer(std::vector<StoredSeries> stored);

    RunQuery query() const;
    CompareOptions options() const;
    RevisionFigure followedFigure() const;

    /// How many of the controls narrow or widen the usual query.
    int filtersInUse() const;

signals:
    void changed();

private:
    enum Revisions { Present, LastPlayed, Every };
    enum class PlayerChoice { MostToShow, ImportedLast, Made };

    std::string player() const;
    std::vector<RunQuery::Subject> subjects() const;
    void listRecorded(QMenu& menu);
    void listBaselines();
    void reset();

    ColourOf colourOf_;
    RunQuery ticked_;
    std::optional<std::vector<RunQuery::Subject>> chosen_;
    std::vector<StoredSeries> stored_;
    PlayerChoice playerChoice_ = PlayerChoice::MostToShow;
    std::string taggedPlayer_; ///< Whose tags the tag bar has.
    QComboBox* players_;
    QComboBox* revisions_;
    QComboBox* causes_;
    QComboBox* baselines_;
    QComboBox* figures_;
    QDateEdit* since_;
    QDateEdit* until_;
    QCheckBox* edited_;
    QCheckBox* unattended_;
    QComboBox* weighings_;
    QComboBox* horizons_;
    QSpinBox* attempts_;
    QSpinBox* change_;
    TagBar* tags_;
};

} // namespace feelbench
