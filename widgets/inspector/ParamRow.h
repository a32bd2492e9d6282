#pragma once

#include "widgets/inspector/Editors.h"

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
    QLabel* label_;
    Editor* editor_;
    QToolButton* reset_;
    QLabel* refusal_ = nullptr;
    double value_;
    double saved_;
};

} // namespace feelbench
