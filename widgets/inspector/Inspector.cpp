#include "widgets/inspector/Inspector.h"

#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/inspector/ParamRow.h"
#include "widgets/inspector/StepEditor.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace feelbench {

Inspector::Inspector(QWidget* parent)
    : QWidget(parent), search_(new QLineEdit), changedOnly_(new QToolButton), reachingOnly_(new QToolButton),
      unlock_(new QToolButton), reachKey_(makeReachKey()), scroller_(new QScrollArea),
      help_(makeLabel(tr("Point at a parameter to see what it does."))), facts_(makeLabel({}, "dim")) {
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search parameters"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->findChild<QToolButton*>()->setAccessibleName(tr("Clear the search"));
    changedOnly_->setObjectName("changedOnly");
    changedOnly_->setProperty("role", "link");
    changedOnly_->setCheckable(true);
    changedOnly_->setToolTip(tr("Show only the values that differ from the saved ones"));
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 10, 8, 2);
    top->setSpacing(6);
    top->addWidget(search_, 1);
    top->addWidget(changedOnly_);

    auto* footer = new QFrame;
    footer->setProperty("role", "footer");
    footer->setMinimumHeight(84); // enough for nearly any help, so that the list seldom moves
    auto* footerLines = new QVBoxLayout(footer);
    footerLines->setContentsMargins(12, 8, 10, 6);
    footerLines->setSpacing(3);
    for (QLabel* label : {help_, facts_}) {
        label->setWordWrap(true);
        footerLines->addWidget(label);
    }
    footerLines->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(reachKey_);
    layout->addWidget(scroller_, 1);
    layout->addWidget(footer);
    setMinimumWidth(350);

    connect(search_, &QLineEdit::textChanged, this, &Inspector::filter);
    connect(search_, &QLineEdit::returnPressed, this, &Inspector::released);
    QAction* leaveSearch = search_->QWidget::addAction(QString(), Qt::Key_Escape, this, [this] {
        search_->clear();
        emit released();
    });
    leaveSearch->setShortcutContext(Qt::WidgetShortcut);
    connect(changedOnly_, &QToolButton::toggled, this, &Inspector::filter);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        for (const ParamRow* row : rows_)
            if (row->isAncestorOf(focused))
                explain(*row);
    });
}

QWidget* Inspector::makeReachKey() {
    reachingOnly_->setObjectName("reachingOnly");
    reachingOnly_->setProperty("role", "link");
    reachingOnly_->setText(tr("%1 reaches your project").arg(Reach{true, {}}.mark()));
    reachingOnly_->setToolTip(tr("Show only the values that an export can change in your Unity project"));
    reachingOnly_->setCheckable(true);
    connect(reachingOnly_, &QToolButton::toggled, this, &Inspector::filter);
    unlock_->setObjectName("unlock");
    unlock_->setProperty("role", "link");
    unlock_->setToolTip(
        tr("While it is locked, the preset can only be edited into games that your project can play"));
    unlock_->setCheckable(true);
    connect(unlock_, &QToolButton::clicked, this, &Inspector::unlockAsked);

    auto* key = new QWidget;
    auto* line = new QHBoxLayout(key);
    line->setContentsMargins(9, 2, 8, 0);
    line->addWidget(reachingOnly_);
    line->addWidget(makeLabel(tr("%1 workbench only").arg(Reach().mark()), "dim"), 1);
    line->addWidget(unlock_);
    key->hide();
    return key;
}

void Inspector::build(const Schema& schema) {
    schema_ = &schema;
    rows_.clear();
    groups_.clear();

    auto* page = new QWidget;
    auto* list = new QVBoxLayout(page);
    list->setContentsMargins(0, 0, 0, 8);
    list->setSpacing(0);
    for (std::size_t index = 0; index < schema.size(); ++index) {
        if (groups_.empty() || groups_.back().name != toQt(schema[index].group))
            addGroup(schema[index], *list);
        for (const StepTable& table : schema.stepTables())
            if (table.count == schema[index].key)
                addStepEditor(table, *list);
        auto* row = new ParamRow(schema[index]);
        connect(row->editor(), &Editor::proposed, this,
                [this, index](double value) { emit proposed(index, value); });
        connect(row->editor(), &Editor::finished, this, &Inspector::finished);
        connect(row->editor(), &Editor::finished, this, &Inspector::filter);
        connect(row->editor(), &Editor::released, this, &Inspector::released);
        connect(row, &ParamRow::pointedAt, this, [this, row] { explain(*row); });
        list->addWidget(row);
        rows_.push_back(row);
        groups_.back().rows.push_back(row);
    }
    const auto isUnfelt = [](const ParamRow* row) { return row->param().affects == Affects::Presentation; };
    for (const Group& group : groups_) {
        if (std::ranges::all_of(group.rows, isUnfelt)) {
            auto* line = new QHBoxLayout(group.header);
            line->setContentsMargins(0, 7, 10, 0);
            line->addWidget(makeLabel(tr("bots cannot feel these"), "dim"), 0, Qt::AlignRight);
        }
    }
    nothingFound_ = makeLabel({}, "dim");
    nothingFound_->setMargin(16);
    list->addWidget(nothingFound_);
    list->addStretch();
    scroller_->setWidget(page);
}

void Inspector::addGroup(const Param& first, QLayout& list) {
    const QString key = toQt(first.key);
    auto* header = new QPushButton;
    header->setProperty("role", "group");
    header->setFocusPolicy(Qt::TabFocus);
    header->setCheckable(true);
    header->setChecked(!folded_.contains(key));
    header->setAccessibleName(toQt(first.group));
    connect(header, &QPushButton::toggled, this, [this, key](bool open) {
        folded_.removeAll(key);
        if (!open)
            folded_ << key;
        filter();
    });
    list.addWidget(header);
    groups_.push_back({key, toQt(first.group), header, {}});
}

void Inspector::addStepEditor(const StepTable& table, QLayout& list) {
    auto* editor = new StepEditor(*schema_, table);
    connect(editor, &StepEditor::proposed, this, &Inspector::proposed);
    connect(editor, &StepEditor::proposedTogether, this, &Inspector::proposedTogether);
    connect(editor, &StepEditor::finished, this, &Inspector::finished);
    connect(editor, &StepEditor::finished, this, [this, editor] {
        if (!editor->isAncestorOf(window()->focusWidget())) // whoever came by Tab keeps their place
            emit released();
    });
    list.addWidget(editor);
    groups_.back().steps = editor;
}

void Inspector::showRuns(const MeasuredRuns& runs) {
    for (const Group& group : groups_)
        if (group.steps != nullptr)
            group.steps->showRuns(runs);
}

void Inspector::showValues(const Values& values, const Values& saved) {
    if (schema_ != &values.schema())
        build(values.schema());
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index]->showValue(values[index], saved[index]);
        rows_[index]->setInUse(values.inUse(index));
    }
    for (const Group& group : groups_)
        if (group.steps != nullptr)
            group.steps->showValues(values);
    changedOnly_->setText(tr("Changed (%1)").arg(values.differences(saved).size()));
    filter();
}

void Inspector::showReach(std::span<const Reach> reach, bool locked) {
    unlock_->setChecked(!locked);
    unlock_->setText(locked ? tr("Unlock") : tr("Lock"));
    for (std::size_t index = 0; index < rows_.size(); ++index)
        rows_[index]->showReach(reach.empty() ? std::nullopt : std::optional(reach[index]));
    reachKey_->setHidden(reach.empty());
    filter();
}

void Inspector::refuse(std::size_t index, const QString& reason) {
    rows_.at(index)->refuse(reason);
}

void Inspector::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void Inspector::focusFirstSlider() {
    for (const ParamRow* row : rows_) {
        if (auto* slider = row->findChild<QSlider*>(); slider != nullptr && slider->isVisible()) {
            scroller_->ensureWidgetVisible(slider);
            slider->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void Inspector::setFolded(const QStringList& groups) {
    for (const Group& group : groups_)
        group.header->setChecked(!groups.contains(group.key));
    folded_ = groups;
}

void Inspector::filter() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    const bool filtering = !words.isEmpty() || changedOnly_->isChecked();
    const bool dragging = QApplication::mouseButtons() != Qt::NoButton;
    bool foundAny = false;
    for (const Group& group : groups_) {
        const bool open = filtering || group.header->isChecked();
        int found = 0;
        for (ParamRow* row : group.rows) {
            // A slider dragged across its saved value must not vanish from under the mouse.
            const bool counts =
                !changedOnly_->isChecked() || row->isChanged() || (dragging && row->underMouse());
            const bool ships = !reachingOnly_->isChecked() || !row->reach() || row->reach()->reaches;
            const bool wanted = counts && ships && (filtering || row->isInUse()) && row->matches(words);
            row->setHidden(!wanted || !open);
            found += wanted ? 1 : 0;
        }
        const bool changed = std::ranges::any_of(group.rows, &ParamRow::isChanged);
        const QString mark = !open && changed ? QStringLiteral("  •") : QString();
        group.header->setText((open ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) + group.name + mark);
        group.header->setHidden(found == 0);
        if (group.steps != nullptr)
            group.steps->setHidden((found == 0 || !open) && !(dragging && group.steps->underMouse()));
        foundAny |= found > 0;
    }
    nothingFound_->setText(words.isEmpty() ? tr("Nothing has changed since the last save.")
                                           : tr("No parameter matches."));
    nothingFound_->setHidden(foundAny);
}

void Inspector::explain(const ParamRow& row) {
    const Param& param = row.param();
    QStringList facts{toQt(param.key), tr("default %1").arg(toQt(param.formatWithUnit(param.defaultValue)))};
    if (param.isNumber())
        facts
            << tr("%1 to %2").arg(toQt(param.format(param.limits.min)), toQt(param.format(param.limits.max)));
    if (param.affects == Affects::Presentation)
        facts << tr("bots cannot feel it");
    if (!row.isInUse()) {
        QStringList keys;
        for (const Prerequisite& need : param.usedWhen)
            keys << toQt(need.key);
        facts.prepend(tr("Not in use: see %1").arg(keys.join(QStringLiteral(", "))));
    }
    if (row.reach())
        facts.prepend(row.reach()->explanation);
    help_->setText(toQt(param.help));
    facts_->setText(facts.join(QStringLiteral(" · ")));
}

} // namespace feelbench
