#pragma once

#include "widgets/inspector/Editors.h"
#include "widgets/inspector/Reach.h"

class QLabel;
class QToolButton;

namespace feelbench {

/// One parameter in the inspector: its label, its editor, and a mark and a reset button once it has changed.
/// Its object name is the parameter's key.
class ParamRow : public QWidget {
    Q_OBJECT

public:
    explicit ParamRow(const Param& param);

    const Param& param() const { return param_; }
    Editor* editor() const { return editor_; }
    bool isChanged() const { return value_ != saved_; }

    /// Whether each word is in the label, the key, the group or a Unity field's name.
    bool matches(const QStringList& words) const;

    void showValue(double value, double saved);

    /// A value that does nothing for now is dimmed, and can still be edited.
    void setInUse(bool inUse);
    bool isInUse() const;

    /// Marks whether the value reaches the user's Unity project. Without a reach, there is no mark.
    void showReach(const std::optional<Reach>& reach);
    const std::optional<Reach>& reach() const { return reach_; }

    /// Puts the editor back, and says why under it for a while.
    void refuse(const QString& reason);

signals:
    void pointedAt();

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent*) override { emit pointedAt(); }
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void setAsOneStep(double value);

    const Param& param_;
    std::optional<Reach> reach_;
    QLabel* reachMark_;
    QLabel* label_;
    Editor* editor_;
    QToolButton* reset_;
    QLabel* refusal_ = nullptr;
    double value_;
    double saved_;
};

} // namespace feelbench
