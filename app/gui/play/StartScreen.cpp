#include "app/gui/play/StartScreen.h"

#include "app/gui/common/Fields.h"
#include "app/gui/play/PlayerSettings.h"
#include "presets/ShippedNotes.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace feelbench {
namespace {

enum Column { kName, kOwnBest, kRecord };

constexpr QSize kListSize(440, 280);

} // namespace

StartScreen::StartScreen(std::vector<Preset> presets, const std::string& first, PlayerSettings& settings)
    : presets_(std::move(presets)), settings_(settings), title_(makeLabel({}, "title")),
      list_(named(new QTreeWidget, "startPresets", tr("Presets"))),
      name_(named(new QLineEdit(settings.person()), "person", tr("Your name"))),
      notes_(makeWrappingLabel({})), hint_(makeLabel({}, "dim")) {
    setObjectName("startScreen");
    fillList(first);
    notes_->setAlignment(Qt::AlignTop);
    notes_->setFixedSize(kListSize.width(), 44); // the card must not jump as the choice changes

    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(28);
    layout->setVerticalSpacing(10);
    layout->addWidget(title_, 0, 0, 1, 2);
    layout->addWidget(list_, 1, 0);
    layout->addWidget(notes_, 2, 0);
    layout->addLayout(makeSide(), 1, 1, 2, 1);
    layout->addWidget(hint_, 3, 0, 1, 2);

    connect(list_, &QTreeWidget::currentItemChanged, this, &StartScreen::showPreset);
    connect(list_, &QTreeWidget::itemActivated, this, &StartScreen::playWanted);
    connect(&settings, &PlayerSettings::changed, this, &StartScreen::showScores);
    showPreset();
    showScores();
    list_->setFocus();
}

void StartScreen::fillList(const std::string& first) {
    list_->setHeaderLabels({tr("Preset"), tr("Your best"), tr("Record", "best score")});
    list_->setRootIsDecorated(false);
    list_->setFixedSize(kListSize);
    list_->header()->setSectionResizeMode(QHeaderView::Fixed);
    list_->setColumnWidth(kName, 190);
    list_->setColumnWidth(kOwnBest, 90);

    for (const Preset& preset : presets_) {
        auto* row = new QTreeWidgetItem(list_, {toQt(preset.name)});
        row->setForeground(kRecord, theme().changed);
        if (preset.name == first || list_->currentItem() == nullptr)
            list_->setCurrentItem(row);
    }
}

QLayout* StartScreen::makeSide() {
    name_->setPlaceholderText(tr("Type your name"));
    name_->setMaxLength(PlayerSettings::kLongestName);
    connect(name_, &QLineEdit::textEdited, &settings_, &PlayerSettings::setPerson);
    connect(name_, &QLineEdit::returnPressed, this, &StartScreen::playWanted);

    QPushButton* play = makePushButton(tr("▶ Play"), "startPlaying", this, &StartScreen::playWanted);
    play->setProperty("role", "primary");
    QPushButton* leave = makePushButton(tr("Leave play mode"), "leave", this, &StartScreen::leaveWanted);
    return makeColumn({name_, play, kSpace, settings_.makeEditor(), kSpace, leave}, {.between = 10});
}

void StartScreen::beginName(const QString& letters) {
    name_->setFocus();
    name_->selectAll();
    name_->insert(letters);
}

const Preset& StartScreen::preset() const {
    return presets_[std::max(list_->currentIndex().row(), 0)];
}

void StartScreen::showPreset() {
    const GameInfo& game = preset().game->info();
    title_->setText(toQt(game.title));
    notes_->setText(toQt(shownNotes(preset().notes)));
    hint_->setText(
        tr("%1, or use a gamepad · Enter plays · Esc pauses · F9 leaves").arg(toQt(game.controls)));
    emit presetChanged();
}

void StartScreen::setScores(std::vector<BestScore> scores) {
    scores_ = std::move(scores);
    showScores();
}

void StartScreen::showScores() {
    const QString none = QStringLiteral("–");
    for (int index = 0; const Preset& preset : presets_) {
        QTreeWidgetItem* row = list_->topLevelItem(index++);
        const BestScore* own = findBestScore(scores_, preset, settings_.person().toStdString());
        const BestScore* record = findBestScore(scores_, preset);
        row->setText(kOwnBest, own ? QString::number(own->score) : none);
        row->setText(kRecord, record
                                  ? (QString::number(record->score) + "  " + toQt(record->person)).trimmed()
                                  : none);
    }
}

} // namespace feelbench
