#include "app/gui/compare/TagBar.h"

#include "app/gui/common/Fields.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"

#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace feelbench {
namespace {

/// A menu of more would not fit the screen. The command line takes any value.
constexpr std::size_t kMostValuesListed = 40;

/// Keeps the first entry and the chosen one.
void offerNames(QComboBox& chooser, const QString& pattern, std::span<const std::string> names) {
    offerKeys(chooser, QStringList{QString("")} << toQt(names) << chooser.currentData().toString(), pattern);
}

} // namespace

TagBar::TagBar()
    : splits_(makeChooser("splitBy", tr("Compare the presets for each value of a tag"))),
      metrics_(makeChooser("judgedBy", tr("The figure that verdicts rest on"))),
      only_(makeToolButton({}, "onlyTags")) {
    splits_->addItem(tr("For whom? Everyone"), QString(""));
    metrics_->addItem(tr("On what? The usual figure"), QString(""));
    only_->setToolTip(tr("Keep only the runs with some values of a tag"));
    only_->setPopupMode(QToolButton::InstantPopup);
    only_->setMenu(new QMenu(only_));
    connect(only_->menu(), &QMenu::aboutToShow, this, [this] { listValues(*only_->menu()); });
    showWanted();

    for (QComboBox* chooser : {splits_, metrics_}) {
        chooser->setMinimumContentsLength(20);
        connect(chooser, &QComboBox::activated, this, &TagBar::changed);
    }
    setLayout(makeRow({splits_, metrics_, only_, kSpace}, {QMargins(14, 8, 10, 2)}));
    hide();
}

void TagBar::offer(std::span<const Tag> tags) {
    if (tags.empty() && isInUse())
        return; // the choice led to a problem, and the user needs the other choices
    offered_.clear();
    std::vector<std::string> names;
    for (const Tag& tag : tags) {
        names.push_back(tag.name);
        if (tag.values.size() <= kMostValuesListed)
            std::ranges::sort(offered_.emplace_back(Tag{tag.name, tag.values}).values);
    }
    std::vector<std::string> metrics = metricTags(tags);
    metrics.insert(metrics.end(), {"duration", "score"});
    offerNames(*splits_, tr("For whom? By %1"), names);
    offerNames(*metrics_, tr("On what? %1"), metrics);
    setVisible(!tags.empty());
}

void TagBar::reset() {
    splits_->setCurrentIndex(0);
    metrics_->setCurrentIndex(0);
    wanted_.clear();
    showWanted();
}

std::string TagBar::splitBy() const {
    return chosenKey(*splits_);
}

std::string TagBar::metricTag() const {
    return chosenKey(*metrics_);
}

bool TagBar::isInUse() const {
    return !splitBy().empty() || !metricTag().empty() || !wanted_.empty();
}

void TagBar::listValues(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const auto choose = [this](const auto& change) {
        change();
        showWanted();
        emit changed();
    };
    menu.addAction(tr("All runs"), this, [this, choose] { choose([this] { wanted_.clear(); }); });
    for (const Tag& tag : offered_) {
        QMenu* values = menu.addMenu(asMenuText(toQt(tag.name)));
        for (const std::string& value : tag.values) {
            const std::pair entry(tag.name, value);
            QAction* action = values->addAction(asMenuText(toQt(value)), this, [this, choose, entry] {
                choose([&] {
                    if (std::erase(wanted_, entry) == 0)
                        wanted_.push_back(entry);
                });
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(wanted_, entry) > 0);
        }
    }
}

void TagBar::showWanted() {
    constexpr int kWidest = 200;
    QStringList values;
    for (const auto& [name, value] : wanted_)
        values << toQt(value);
    const QString list = fontMetrics().elidedText(values.join(QStringLiteral(", ")), Qt::ElideRight, kWidest);
    only_->setText(wanted_.empty() ? tr("All runs ▾") : tr("Only: %1 ▾").arg(asMenuText(list)));
}

} // namespace feelbench
