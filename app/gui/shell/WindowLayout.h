#pragma once

#include "app/gui/shell/Panels.h"

#include <QByteArray>

#include <vector>

class QMainWindow;
class QSettings;
class QSplitter;
class QWidget;

namespace feelbench {

/// Where the panels are, and what is remembered of that: sizes, the tabs on show and the folded groups.
class WindowLayout {
public:
    WindowLayout(QMainWindow& window, const Panels& panels);

    void restore(const QSettings& settings);
    void save(QSettings& settings) const;
    void reset();

    /// Without a preview, the presets stand beside the results, which take its room.
    void setHasPreview(bool hasPreview);

    /// All that gives way when the results are enlarged.
    QWidget& aboveResults() const;

private:
    /// Two panes, of which one takes up any change of size.
    struct Split {
        QSplitter* splitter;
        int stretching;
        int usualSize; ///< px, of the other pane.

        void takeUsualSizes() const;
    };

    QSplitter* split(const char* name, bool sideBySide, int stretching, int usualSize);
    void takeUsualSizes();

    QMainWindow& window_;
    Panels panels_;
    std::vector<Split> splits_;
    bool hasPreview_ = true;
    std::vector<QByteArray> sizesWithPreview_; ///< To go back to.
};

} // namespace feelbench
