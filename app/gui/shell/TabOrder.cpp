#include "app/gui/shell/TabOrder.h"

#include <algorithm>

namespace feelbench {
namespace {

bool isStop(const QWidget& widget) {
    return widget.isVisible() && widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 &&
           widget.focusProxy() == nullptr;
}

/// Goes to the entry after or before `from`, round the ends. Where that is not in the list, to an end.
bool moveAlong(const QWidgetList& stops, qsizetype from, bool forward) {
    if (stops.isEmpty())
        return false;
    const qsizetype to = forward ? from + 1 : std::max<qsizetype>(from, 0) + stops.size() - 1;
    stops[to % stops.size()]->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace

qsizetype TabOrder::panelOf(const QWidget* widget) const {
    for (; widget != nullptr; widget = widget->parentWidget())
        if (const qsizetype index = panels_.indexOf(widget); index >= 0)
            return index;
    return panels_.size();
}

QWidgetList TabOrder::stops() const {
    std::vector<QWidgetList> byPanel(panels_.size() + 1); // the last is for what is in none
    for (QWidget* next = window_.nextInFocusChain(); next != &window_; next = next->nextInFocusChain())
        if (isStop(*next) && next->window() == &window_)
            byPanel[panelOf(next)] << next;
    QWidgetList all;
    for (const QWidgetList& ofPanel : byPanel)
        all << ofPanel;
    return all;
}

bool TabOrder::moveToNextControl(bool forward) const {
    const QWidgetList all = stops();
    return moveAlong(all, all.indexOf(window_.focusWidget()), forward);
}

bool TabOrder::moveToNextPanel(bool forward) const {
    QWidgetList entries;
    qsizetype current = -1;
    for (QWidget* stop : stops()) {
        if (entries.isEmpty() || panelOf(entries.back()) != panelOf(stop))
            entries << stop;
        if (stop == window_.focusWidget())
            current = entries.size() - 1;
    }
    return moveAlong(entries, current, forward);
}

} // namespace feelbench
