#include "widgets/inspector/ParamRow.h"

#include "widgets/Actions.h"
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
namespace {

constexpr int kLabelWidth = 144;

} // namespace

ParamRow::ParamRow(const Param& param)
    : param_(param), reachMark_(makeLabel({}, "dim")), label_(makeLabel(toQt(param.label))),
      editor_(Editor::create(param)), reset_(new QToolButton), value_(param.defaultValue),
      saved_(param.defaultValue) {
    setObjectName(toQt(param.key));
    reachMark_->setObjectName("reach");
    reachMark_->setFixedWidth(14);
    reachMark_->hide();
    label_->setFixedWidth(kLabelWidth);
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
    connect(reset_, &QToolButton::clicked, this, &ParamRow::reset);
    showLabel();
    connect(editor_, &Editor::refused, this, &ParamRow::refuse);
}

bool ParamRow::isChanged(double value, double saved, const std::optional<Descent>& descent) {
    if (!descent)
        return value != saved;
    return descent->isOverridden != descent->wasOverridden || (descent->isOverridden && value != saved);
}

void ParamRow::showValue(double value, double saved, const std::optional<Descent>& descent) {
    if (value == value_ && saved == saved_ && descent == descent_)
        return;
    value_ = value;
    saved_ = saved;
    descent_ = descent;
    editor_->showValue(value);
    if (refusal_)
        refusal_->hide();
    showLabel();
    const bool canInherit = !isChanged() && descent && descent->isOverridden;
    reset_->setVisible(isChanged() || canInherit);
    reset_->setText(canInherit ? QStringLiteral("↑") : QStringLiteral("↺"));
    reset_->setToolTip(asRichText(
        canInherit
            ? tr("Inherit %1 from %2").arg(toQt(param_.formatWithUnit(descent->value)), descent->parent)
            : tr("Back to the saved %1").arg(toQt(param_.formatWithUnit(saved)))));
    update();
}

void ParamRow::showLabel() {
    QFont font = label_->font();
    font.setWeight(isChanged() ? QFont::Bold : QFont::Normal);
    font.setStrikeOut(reach_ && reach_->isGone);
    label_->setFont(font);
    if (param_.affects == Affects::Presentation)
        return;
    if (const char* role = descent_ && !descent_->isOverridden ? "inherited" : "";
        label_->property("role").toString() != role)
        setRole(*label_, role);
    if (param_.exportName.empty())
        return;
    // A project's names can be of any length.
    label_->setFixedWidth(std::max(kLabelWidth, (width() - kLabelWidth) * 2 / 3));
    label_->ensurePolished();
    label_->setText(
        label_->fontMetrics().elidedText(toQt(param_.label), Qt::ElideMiddle, label_->maximumWidth()));
    label_->setToolTip(asRichText(toQt(param_.label)));
}

void ParamRow::setInUse(bool inUse) {
    label_->setEnabled(inUse);
}

void ParamRow::showReach(const std::optional<Reach>& reach) {
    if (std::exchange(reach_, reach) == reach)
        return;
    reachMark_->setVisible(reach && reach->isMarked);
    showLabel();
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
    if (descent_ && descent_->isOverridden)
        QPainter(this).fillRect(10, 5, 3, editor_->height() - 6, theme().accent);
}

void ParamRow::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    if (descent_ && descent_->isOverridden)
        menu.addAction(
            asMenuText(
                tr("Inherit %1 from %2").arg(toQt(param_.formatWithUnit(descent_->value)), descent_->parent)),
            this, [this] { setAsOneStep(std::nullopt, false); });
    else if (descent_)
        menu.addAction(asMenuText(tr("Keep this value when %1 changes").arg(descent_->parent)), this,
                       [this] { setAsOneStep(std::nullopt); });
    menu.addAction(tr("Back to the saved %1").arg(toQt(param_.formatWithUnit(saved_))), this,
                   [this] { setAsOneStep(saved_, !descent_ || descent_->wasOverridden); });
    menu.addAction(tr("Back to the default %1").arg(toQt(param_.formatWithUnit(param_.defaultValue))), this,
                   [this] { setAsOneStep(param_.defaultValue); });
    menu.addAction(tr("Copy as KEY=VALUE"), this, [this] {
        QApplication::clipboard()->setText(toQt(param_.key + '=' + param_.format(value_)));
    });
    menu.exec(event->globalPos());
}

void ParamRow::reset() {
    setAsOneStep(saved_, !descent_ || (isChanged() && descent_->wasOverridden));
}

void ParamRow::setAsOneStep(std::optional<double> value, bool isOverridden) {
    if (value && isOverridden)
        emit editor_->proposed(*value);
    if (descent_)
        emit overrideAsked(isOverridden);
    emit editor_->finished();
    emit editor_->released();
}

} // namespace feelbench
