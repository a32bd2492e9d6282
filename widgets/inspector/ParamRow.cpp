#include "widgets/inspector/ParamRow.h"

#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

namespace feelbench {

ParamRow::ParamRow(const Param& param)
    : param_(param), reachMark_(makeLabel({}, "dim")), label_(makeLabel(toQt(param.label))),
      editor_(Editor::create(param)), reset_(new QToolButton), value_(param.defaultValue),
      saved_(param.defaultValue) {
    setObjectName(toQt(param.key));
    reachMark_->setObjectName("reach");
    reachMark_->setFixedWidth(14);
    reachMark_->hide();
    label_->setFixedWidth(144);
    if (param.affects == Affects::Presentation) {
        label_->setProperty("role", "unfelt");
        label_->setToolTip(tr("Bots cannot feel this: it changes only the picture or the sound."));
    }

    reset_->setProperty("role", "icon");
    reset_->setText(QStringLiteral("↺"));
    reset_->setAccessibleName(tr("Reset %1").arg(toQt(param.label)));
    reset_->setFixedSize(20, 20);
    QSizePolicy keepsItsPlace;
    keepsItsPlace.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keepsItsPlace);
    reset_->hide();

    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    line->addWidget(reachMark_);
    line->addWidget(label_);
    line->addWidget(editor_, 1);
    line->addWidget(reset_);
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(16, 2, 2, 2);
    lines->setSpacing(3);
    lines->addLayout(line);

    editor_->showValue(value_);
    connect(reset_, &QToolButton::clicked, this, [this] { setAsOneStep(saved_); });
    connect(editor_, &Editor::refused, this, &ParamRow::refuse);
}

bool ParamRow::matches(const QStringList& words) const {
    QString haystack = toQt(param_.label + ' ' + param_.key + ' ' + param_.group);
    for (const std::string& field : param_.unityFields)
        haystack += u' ' + toQt(field).section(u'.', 1);
    return std::ranges::all_of(
        words, [&](const QString& word) { return haystack.contains(word, Qt::CaseInsensitive); });
}

void ParamRow::showValue(double value, double saved) {
    if (value == value_ && saved == saved_)
        return;
    value_ = value;
    saved_ = saved;
    editor_->showValue(value);
    if (refusal_)
        refusal_->hide();

    QFont weighted = label_->font();
    weighted.setWeight(isChanged() ? QFont::Bold : QFont::Normal);
    label_->setFont(weighted);
    reset_->setVisible(isChanged());
    reset_->setToolTip(tr("Back to the saved %1").arg(toQt(param_.formatWithUnit(saved))));
    update();
}

void ParamRow::setInUse(bool inUse) {
    label_->setEnabled(inUse);
}

bool ParamRow::isInUse() const {
    return label_->isEnabledTo(this);
}

void ParamRow::showReach(const std::optional<Reach>& reach) {
    if (std::exchange(reach_, reach) == reach)
        return;
    reachMark_->setVisible(reach.has_value());
    const Reach shown = reach.value_or(Reach());
    reachMark_->setText(shown.mark());
    setRole(*reachMark_, shown.reaches ? "accent" : "dim");
    reachMark_->setToolTip(asRichText(shown.explanation));
    editor_->setDisabled(shown.locked);
    editor_->setAccessibleDescription(shown.explanation);
}

void ParamRow::refuse(const QString& reason) {
    if (refusal_ == nullptr) {
        refusal_ = makeLabel({}, "error");
        refusal_->setWordWrap(true);
        layout()->addWidget(refusal_);
        auto* timer = new QTimer(refusal_);
        timer->setSingleShot(true);
        timer->callOnTimeout(refusal_, &QWidget::hide);
    }
    editor_->showValue(value_);
    refusal_->setText(reason);
    refusal_->show();
    refusal_->findChild<QTimer*>()->start(std::chrono::seconds(10));
}

void ParamRow::paintEvent(QPaintEvent*) {
    if (isChanged())
        QPainter(this).fillRect(5, 5, 3, editor_->height() - 6, theme().changed);
}

void ParamRow::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    menu.addAction(tr("Back to the saved %1").arg(toQt(param_.formatWithUnit(saved_))), this,
                   [this] { setAsOneStep(saved_); });
    menu.addAction(tr("Back to the default %1").arg(toQt(param_.formatWithUnit(param_.defaultValue))), this,
                   [this] { setAsOneStep(param_.defaultValue); });
    menu.addAction(tr("Copy as KEY=VALUE"), this, [this] {
        QApplication::clipboard()->setText(toQt(param_.key + '=' + param_.format(value_)));
    });
    menu.exec(event->globalPos());
}

void ParamRow::setAsOneStep(double value) {
    emit editor_->proposed(value);
    emit editor_->finished();
    emit editor_->released();
}

} // namespace feelbench
