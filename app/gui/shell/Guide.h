#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;
class QSettings;
class QToolButton;

namespace feelbench {

/// A strip of first steps. It ticks each off however it gets done, and explains the next.
/// It is on show in a new workspace until it is hidden.
class Guide : public QFrame {
    Q_OBJECT

public:
    explicit Guide(QSettings& settings);

    /// Checked while the strip is on show.
    QAction* switchAction() const { return switch_; }

    /// A click on the step calls `begin`.
    void addStep(const QString& name, const QString& title, const QString& hint,
                 const std::function<void()>& begin);
    void removeSteps();
    void tickOff(const QString& name);
    bool isDone(const QString& name) const { return done_.contains(name); }

private:
    struct Step {
        QString name;
        QString title;
        QString hint;
        QToolButton* button;
    };

    void refresh();

    QSettings& settings_;
    QStringList done_;
    std::vector<Step> steps_;
    QAction* switch_;
    QHBoxLayout* buttons_;
    QLabel* hint_;
};

} // namespace feelbench
