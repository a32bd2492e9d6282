#include "widgets/NoticeBar.h"

#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QLabel>
#include <QToolButton>

namespace feelbench {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), label_(makeWrappingLabel({})) {
    setProperty("role", "problem");
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, [this] {
        problems_.clear();
        refresh();
    });

    setLayout(makeRow({{label_, 1}, dismiss}, {QMargins(12, 6, 8, 6)}));
    layout()->setAlignment(dismiss, Qt::AlignTop);
    refresh();
}

void NoticeBar::report(const QString& topic, const QString& problem) {
    problems_[topic] = problem;
    refresh();
}

void NoticeBar::withdraw(const QString& topic) {
    if (problems_.remove(topic) > 0)
        refresh();
}

QString NoticeBar::text() const {
    return label_->text();
}

void NoticeBar::refresh() {
    constexpr int kMostLines = 4;
    const QStringList lines = problems_.values().join(u'\n').split(u'\n');
    label_->setText(firstFew(lines, kMostLines, tr("…and %1 more.")).join(u'\n'));
    setHidden(problems_.isEmpty());
}

} // namespace feelbench
