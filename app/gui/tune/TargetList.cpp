#include "app/gui/tune/TargetList.h"

#include "app/core/tune/UsualTarget.h"
#include "app/gui/common/Fields.h"
#include "app/gui/presets/Bots.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/TabOrder.h"
#include "widgets/Theme.h"
#include "widgets/WheelGuard.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace feelbench {
namespace {

constexpr QLatin1String kReach("reach.");

template <class Control>
Control* makeControl(const char* name, const QString& accessibleName) {
    Control* control = named(new Control, name, accessibleName);
    control->setToolTip(accessibleName);
    new WheelGuard(control);
    return control;
}

} // namespace

class TargetList::Row : public QWidget {
public:
    Row(const GameInfo& game, const Requirement& target) {
        for (const Metric& metric : Metric::offeredBy(game))
            metricBox->addItem(toQt(metric.label()), toQt(metric.name()));
        // Translators: the share of runs that last as long as the time that follows it.
        metricBox->insertItem(1, TargetList::tr("Reach"), kReach);
        metricBox->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        player->setFixedWidth(82); // a long name must not crowd out the rest
        player->view()->setMinimumWidth(200);
        metricBox->view()->setMinimumWidth(260);
        relation->addItem(QStringLiteral("="), "=");
        relation->addItem(QStringLiteral("≥"), ">=");
        relation->addItem(QStringLiteral("≤"), "<=");
        remove->setText(QStringLiteral("×"));
        remove->setProperty("role", "icon");
        for (QLineEdit* field : {seconds, value}) {
            field->setFixedWidth(48);
            field->setProperty("role", "value");
        }
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        for (QWidget* part :
             std::initializer_list<QWidget*>{player, metricBox, seconds, relation, value, remove})
            layout->addWidget(part, part == metricBox ? 1 : 0);

        const Metric& metric = target.metric;
        const bool reaches = metric.secondsNeeded() > 0;
        metricBox->setCurrentIndex(metricBox->findData(reaches ? kReach : toQt(metric.name())));
        seconds->setText(QStringLiteral("%1 s").arg(reaches ? metric.secondsNeeded() : 60));
        seconds->setVisible(reaches);
        relation->setCurrentIndex(std::max(0, relation->findData(toQt(target.symbol()))));
        value->setText(metric.isShare()
                           ? QString::number(100 * target.value) + u'%'
                           : QString::number(target.value) + QLatin1String(metric.isTime() ? " s" : ""));
        metricBox->setToolTip(metricBox->currentText()); // which may be cut short
        connect(metricBox, &QComboBox::currentTextChanged, metricBox, &QWidget::setToolTip);
        connect(metricBox, &QComboBox::currentIndexChanged, this, [this, &game] { followMetric(game); });
    }

    QString playerName() const { return player->currentData().toString(); }

    QString text() const {
        return playerName() + u'.' + metricName() + relation->currentData().toString() + value->text();
    }

    QComboBox* player = makeControl<QComboBox>("targetPlayer", TargetList::tr("Bot"));
    QComboBox* metricBox = makeControl<QComboBox>("targetMetric", TargetList::tr("Metric"));
    QLineEdit* seconds = makeControl<QLineEdit>("targetSeconds", TargetList::tr("The time to reach"));
    QComboBox* relation = makeControl<QComboBox>("targetRelation", TargetList::tr("Comparison"));
    QLineEdit* value = makeControl<QLineEdit>("targetValue", TargetList::tr("Target value"));
    QToolButton* remove = makeControl<QToolButton>("removeTarget", TargetList::tr("Remove this target"));

private:
    QString metricName() const {
        const QString name = metricBox->currentData().toString();
        return name == kReach ? name + seconds->text().remove(u's').trimmed() : name;
    }

    /// The number stays, and takes the new metric's unit.
    void followMetric(const GameInfo& game) {
        const QString name = metricBox->currentData().toString();
        seconds->setVisible(name == kReach);
        const Metric metric = Metric::named((name == kReach ? name + u'1' : name).toStdString(), game);
        const char* unit = metric.isShare() ? "%" : metric.isTime() ? " s" : "";
        value->setText(value->text().remove(u's').remove(u'%').trimmed() + QLatin1String(unit));
    }
};

TargetList::TargetList(const DocumentManager& bots) : bots_(bots), rows_(new QVBoxLayout) {
    auto* more = makeControl<QToolButton>("addTarget", tr("Add a target"));
    more->setText(tr("Add a target"));
    more->setProperty("role", "link");
    connect(more, &QToolButton::clicked, this, [this] {
        add(usualTarget(*game_));
        emit changed();
    });
    for (const auto signal : {&DocumentManager::listChanged, &DocumentManager::selected})
        connect(&bots, signal, this, [this] {
            for (Row* row : rows())
                listPlayers(*row, row->playerName());
        });

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    rows_->setSpacing(4);
    column->addLayout(rows_);
    column->addStretch();

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Targets"), "heading"), 1);
    heading->addWidget(more);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(makeScroller(page), 1);
}

QList<TargetList::Row*> TargetList::rows() const {
    QList<Row*> found;
    for (int index = 0; index < rows_->count(); ++index)
        if (auto* row = dynamic_cast<Row*>(rows_->itemAt(index)->widget()))
            found << row;
    return found;
}

void TargetList::listPlayers(Row& row, const QString& chosen) const {
    const QSignalBlocker quiet(row.player);
    row.player->clear();
    for (const auto& document : bots_.all())
        if (botOf(*document).canPlay(*game_))
            row.player->addItem(shownBotName(document->name()), toQt(document->name()));
    if (const Bot random = Bot::random(); random.canPlay(*game_))
        row.player->addItem(shownBotName(random.name), toQt(random.name));
    if (row.player->findData(chosen) < 0) // It was removed. Another bot must not take its place unseen.
        row.player->addItem(chosen, chosen);
    row.player->setCurrentIndex(row.player->findData(chosen));
}

void TargetList::add(const Requirement& requirement) {
    auto* row = new Row(game_->info(), requirement);
    listPlayers(*row, toQt(requirement.player));
    rows_->addWidget(row);
    keepTogetherInTabOrder(*rows_->parentWidget());
    for (QComboBox* box : {row->player, row->metricBox, row->relation})
        connect(box, &QComboBox::currentIndexChanged, this, &TargetList::changed);
    for (QLineEdit* field : {row->seconds, row->value})
        connect(field, &QLineEdit::textChanged, this, &TargetList::changed);
    connect(row->remove, &QToolButton::clicked, this, [this, row] {
        rows_->removeWidget(row);
        row->deleteLater();
        emit changed();
    });
}

void TargetList::load(const GameDescription& game, const QStringList& texts) {
    game_ = &game;
    qDeleteAll(rows());
    for (const QString& text : texts) {
        try {
            add(Requirement::parse(text.toStdString(), game.info()));
        } catch (const InputError&) {
            continue;
        }
    }
    if (rows().isEmpty())
        add(usualTarget(*game_));
}

QStringList TargetList::texts() const {
    QStringList all;
    for (const Row* row : rows())
        all << row->text();
    return all;
}

std::vector<TuneTarget> TargetList::targets() const {
    std::vector<TuneTarget> all;
    for (const QString& text : texts()) {
        const Requirement requirement = Requirement::parse(text.toStdString(), game_->info());
        const Document* player = bots_.find(requirement.player);
        if (!player && requirement.player != Bot::random().name)
            throw InputError(localised("there is no longer a bot called {}", inQuotes(requirement.player)));
        all.push_back({requirement, player ? botOf(*player) : Bot::random()});
    }
    return all;
}

} // namespace feelbench
