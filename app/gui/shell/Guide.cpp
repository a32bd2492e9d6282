#include "app/gui/shell/Guide.h"

#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QAction>
#include <QLabel>
#include <QSettings>
#include <QToolButton>

namespace feelbench {
namespace {

constexpr auto kShown = "guide/shown";
constexpr auto kDone = "guide/done";

} // namespace

Guide::Guide(QSettings& settings)
    : settings_(settings), done_(settings.value(kDone).toStringList()),
      switch_(new QAction(tr("&First steps"), this)), buttons_(new QHBoxLayout),
      hint_(makeWrappingLabel({})) {
    setProperty("role", "notice");
    switch_->setObjectName("firstSteps");
    switch_->setCheckable(true);
    switch_->setChecked(settings.value(kShown, true).toBool());
    hint_->setObjectName("guideHint");
    QToolButton* hide =
        makeToolButton(tr("Hide"), "hideGuide", "link", tr("Help ▸ First steps brings this back"));

    buttons_->setSpacing(2);
    setLayout(makeRow({buttons_, {hint_, 1}, hide}, {QMargins(8, 3, 10, 3), 14}));
    if (!switch_->isChecked())
        QWidget::hide();

    connect(hide, &QToolButton::clicked, switch_, &QAction::toggle);
    connect(switch_, &QAction::toggled, this, [this](bool shown) {
        settings_.setValue(kShown, shown);
        setVisible(shown && !steps_.empty());
    });
}

void Guide::addStep(const QString& name, const QString& title, const QString& hint,
                    const std::function<void()>& begin) {
    QToolButton* button = makeToolButton({}, "", "step", hint);
    button->setObjectName("guide." + name);
    connect(button, &QToolButton::clicked, this, begin);
    buttons_->addWidget(button);
    // Whatever joins a window comes last in its tab order.
    setTabOrder(button, findChild<QToolButton*>("hideGuide"));
    steps_.push_back({name, title, hint, button});
    if (parentWidget() != nullptr)
        setVisible(switch_->isChecked());
    refresh();
}

void Guide::removeSteps() {
    for (const Step& step : std::exchange(steps_, {}))
        delete step.button;
    hide();
}

void Guide::tickOff(const QString& name) {
    if (isDone(name))
        return;
    settings_.setValue(kDone, done_ << name);
    refresh();
}

void Guide::refresh() {
    const auto next = std::ranges::find_if(steps_, [this](const Step& step) { return !isDone(step.name); });
    for (int number = 1; const Step& step : steps_) {
        const QString mark = isDone(step.name) ? QStringLiteral("✓") : QString::number(number);
        step.button->setText(mark + u' ' + step.title);
        setRole(*step.button, &step == std::to_address(next) ? "nextStep" : "step");
        ++number;
    }
    hint_->setText(next == steps_.end()
                       ? tr("That is the whole loop. F1 lists the keys, and Help has the manual.")
                       : next->hint);
}

} // namespace feelbench
