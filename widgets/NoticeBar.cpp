#include "widgets/NoticeBar.h"

#include "widgets/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace feelbench {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), label_(makeLabel({})) {
    setProperty("role", "problem");
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, [this] {
        problems_.clear();
        refresh();
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 8, 6);
    layout->addWidget(label_, 1);
    layout->addWidget(dismiss, 0, Qt::AlignTop);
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
    QStringList shown = lines.mid(0, kMostLines);
    if (lines.size() > kMostLines)
        shown << tr("…and %1 more.").arg(lines.size() - kMostLines);
    label_->setText(shown.join(u'\n'));
    setHidden(problems_.isEmpty());
}

} // namespace feelbench
