#pragma once

#include <QWidget>

namespace feelbench {

/// Takes the keyboard through a window panel by panel. Qt's own order would put whatever was made last, such
/// as a new chart, at the very end.
class TabOrder {
public:
    TabOrder(QWidget& window, QWidgetList panels) : window_(window), panels_(std::move(panels)) {}

    /// These return false if there is nowhere to go.
    bool moveToNextControl(bool forward) const;
    bool moveToNextPanel(bool forward) const;

private:
    QWidgetList stops() const;
    qsizetype panelOf(const QWidget* widget) const;

    QWidget& window_;
    QWidgetList panels_;
};

} // namespace feelbench
