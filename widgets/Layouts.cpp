#include "widgets/Layouts.h"

#include <QWidget>

namespace feelbench {
namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<LayoutPart> parts, const Gaps& gaps) {
    if (gaps.around)
        box->setContentsMargins(*gaps.around);
    box->setSpacing(gaps.between);
    for (const LayoutPart& part : parts) {
        if (part.widget != nullptr)
            box->addWidget(part.widget, part.stretch);
        else if (part.layout != nullptr)
            box->addLayout(part.layout, part.stretch);
        else
            box->addStretch();
    }
    return box;
}

} // namespace

QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, const Gaps& gaps) {
    return filled(new QHBoxLayout, parts, gaps);
}

QBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, const Gaps& gaps) {
    return filled(new QVBoxLayout, parts, gaps);
}

QWidget* makePanel(QLayout* layout) {
    auto* panel = new QWidget;
    panel->setLayout(layout);
    return panel;
}

} // namespace feelbench
