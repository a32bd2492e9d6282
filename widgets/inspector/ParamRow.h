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
    /// How a value stands to the preset's parent.
    struct Descent {
        QString parent;
        double value = 0; ///< The parent's.
        bool isOverridden = false;
        bool wasOverridden = false; ///< When the preset was saved.

        bool operator==(const Descent&) const = default;
    };

    explicit ParamRow(const Param& param);

    const Param& param() const { return param_; }
    Editor* editor() const { return editor_; }
    bool isChanged() const { return isChanged(value_, saved_, descent_); }
    /// What a child inherits anew is no change of its own.
    static bool isChanged(double value, double saved, const std::optional<Descent>& descent);

    void showValue(double value, double saved, const std::optional<Descent>& descent = {});
    /// A value that does nothing for now is dimmed, and can still be edited.
    void setInUse(bool inUse);

    /// Marks whether the value reaches the user's Unity project. Without a reach, there is no mark.
    void showReach(const std::optional<Reach>& reach);

    /// Puts the editor back, and says why under it for a while.
    void refuse(const QString& reason);

signals:
    void pointedAt();
    /// As part of the editor's step.
    void overrideAsked(bool isOverridden);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { showLabel(); }
    void enterEvent(QEnterEvent*) override { emit pointedAt(); }
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Without a value, it is only made an override or given back to the parent.
    void setAsOneStep(std::optional<double> value, bool isOverridden = true);
    void reset();
    void showLabel();

    const Param& param_;
    std::optional<Reach> reach_;
    QLabel* reachMark_;
    QLabel* label_;
    Editor* editor_;
    QToolButton* reset_;
    QLabel* refusal_ = nullptr;
    double value_;
    double saved_;
    std::optional<Descent> descent_;
};

} // namespace feelbench
