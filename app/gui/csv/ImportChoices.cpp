#include "app/gui/csv/ImportChoices.h"

#include "app/gui/common/Fields.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace feelbench {
namespace {

using csv::Field;

constexpr int kChoicesInRow = 4;

struct Encoding {
    const char* label;
    const char* name;
};

constexpr std::array kEncodings{Encoding{translatable("Unicode, Western"), ""},
                                Encoding{translatable("Central European"), "windows-1250"},
                                Encoding{translatable("Cyrillic"), "windows-1251"},
                                Encoding{translatable("Greek"), "windows-1253"},
                                Encoding{translatable("Turkish"), "windows-1254"},
                                Encoding{translatable("Hebrew"), "windows-1255"},
                                Encoding{translatable("Arabic"), "windows-1256"},
                                Encoding{translatable("Baltic"), "windows-1257"},
                                Encoding{translatable("Vietnamese"), "windows-1258"},
                                Encoding{translatable("Thai"), "CP874"},
                                Encoding{translatable("Chinese (GBK)"), "GB18030"},
                                Encoding{translatable("Chinese (Big5)"), "CP950"},
                                Encoding{translatable("Japanese"), "CP932"},
                                Encoding{translatable("Korean"), "CP949"}};

void addChoice(QGridLayout& grid, const QString& name, QWidget* choice, const QString& help = {}) {
    const int place = grid.count() / 2;
    const int column = place % kChoicesInRow * 2;
    choice->setAccessibleName(name);
    choice->setToolTip(help);
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid.addWidget(makeLabel(name), place / kChoicesInRow, column, Qt::AlignRight);
    grid.addWidget(choice, place / kChoicesInRow, column + 1);
    grid.setColumnMinimumWidth(column, 100);
    grid.setColumnMinimumWidth(column + 1, 130);
    grid.setColumnStretch(column + 1, 1);
}

/// For a list whose first item leaves it to the file, and whose others are in the enum's order.
template <class Enum>
std::optional<Enum> choiceAt(int index) {
    return index == 0 ? std::nullopt : std::optional(static_cast<Enum>(index - 1));
}

/// The items between commas. One with a comma in it goes in quotes.
std::vector<std::string> itemsOf(const std::string& list) {
    std::vector<std::string> items;
    if (csv::Row row; csv::Reader(list, ',').next(row))
        for (const csv::Cell& cell : row.cells)
            if (!cell.text.empty())
                items.push_back(cell.text);
    return items;
}

/// A column's name alone asks for the rows in which it is not empty.
std::vector<csv::Condition> conditionsOf(const std::string& list) {
    std::vector<csv::Condition> conditions;
    for (const std::string& item : itemsOf(list))
        conditions.push_back(csv::Condition::parse(item).value_or(csv::Condition{item, "", true}));
    return conditions;
}

} // namespace

QString shortened(std::string_view text) {
    return toQt(text.substr(0, 200)).simplified();
}

QStringList shownHeaders(const csv::Preview& preview) {
    QStringList headers;
    for (const std::string& header : preview.headers)
        headers << (header.empty() ? QStringLiteral("#%1").arg(headers.size() + 1) : shortened(header));
    return headers;
}

ImportChoices::ImportChoices() {
    QLayout* usual = makeUsualChoices();

    withoutDurations_ = new QCheckBox(tr("This log has no durations"));
    connect(withoutDurations_, &QCheckBox::clicked, this, [this](bool isTicked) {
        if (isTicked)
            options_.columns[Field::Duration] = "";
        else
            options_.columns.erase(Field::Duration);
        emit changed();
    });
    withoutDurations_->hide();

    more_ = makeToolButton(tr("More choices"), "moreChoices", "link");
    more_->setCheckable(true);
    QWidget* rare = makeRareChoices();
    rare->hide();
    connect(more_, &QToolButton::toggled, rare, [this, rare](bool isOpen) {
        rare->setVisible(isOpen);
        if (isOpen)
            emit unfolded();
    });
    makeTagList();
    QLabel* needs = makeLabel(tr("Needed are preset, which is what you compare, and either score, or "
                                 "duration with outcome or died."),
                              "dim");
    setLayout(makeColumn({makeLabel(tr("The column for each field"), "heading"), needs, usual,
                          withoutDurations_, more_, rare, tagsPart_},
                         kNoMargins));
}

QLayout* ImportChoices::makeUsualChoices() {
    auto* grid = new QGridLayout;
    addField(*grid, Field::Preset, tr("What is compared: a level, a difficulty, or the arm of a test"));
    addField(*grid, Field::Duration, tr("How long the run lasted"));
    addField(*grid, Field::Outcome, tr("How the run ended, such as the cause of death"));
    addField(*grid, Field::Died, tr("Whether the run ended in a death"));
    addField(*grid, Field::Score);
    addField(*grid, Field::Person, tr("Who played, so that each person counts once"));
    addField(*grid, Field::StartedAt);
    addField(*grid, Field::Player, tr("The kind of player, such as a bot. Kinds are never pooled"));

    addText(*grid, tr("Only rows with"), tr("all rows"),
            tr("Such as event=end, or event!=start. Put commas between several"),
            [this](const std::string& text) { options_.conditions = conditionsOf(text); });
    addList(*grid, tr("Durations in"),
            {tr("As the file shows"), tr("Milliseconds"), tr("Seconds"), tr("Minutes"), tr("Hours")},
            [this](int index) {
                options_.durationUnit = csv::unitNamed(std::array{"", "ms", "s", "min", "h"}.at(index));
            });
    addText(*grid, tr("Not deaths"), tr("no other outcomes"),
            tr("Outcomes such as a win. Put commas between several"),
            [this](const std::string& text) { options_.notDeaths = itemsOf(text); });
    addText(*grid, tr("Died when"), tr("1, true or yes"),
            tr("What died, or else outcome, holds for a death. Put commas between several"),
            [this](const std::string& text) { options_.diedWhen = itemsOf(text); });
    return grid;
}

QWidget* ImportChoices::makeRareChoices() {
    auto* part = new QWidget;
    auto* grid = new QGridLayout(part);
    grid->setContentsMargins({});
    QStringList encodings;
    for (const Encoding& encoding : kEncodings)
        encodings << toQt(localised(encoding.label));
    addList(*grid, tr("Encoding"), encodings,
            [this](int index) { options_.encoding = kEncodings.at(index).name; });
    addList(*grid, tr("Decimal mark"), {tr("As the file shows"), tr("Point: 1.5"), tr("Comma: 1,5")},
            [this](int index) { options_.decimalMark = choiceAt<csv::DecimalMark>(index); });
    addList(*grid, tr("Dates"), {tr("As the file shows"), tr("Day first"), tr("Month first")},
            [this](int index) { options_.dateOrder = choiceAt<csv::DateOrder>(index); });
    addText(*grid, tr("Player label"), toQt(csv::kImportedPlayer), tr("The player of rows that name none"),
            [this](const std::string& text) { options_.player = text; });
    for (const std::string_view name : csv::kFieldNames)
        if (const Field field = csv::findField(name); !columns_.contains(field))
            addField(*grid, field);
    return part;
}

void ImportChoices::makeTagList() {
    tags_ = named(new QListWidget, "tags", tr("Tags"));
    tags_->setFlow(QListView::LeftToRight);
    tags_->setWrapping(true);
    tags_->setResizeMode(QListView::Adjust);
    tags_->setSpacing(3);
    connect(tags_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const std::string column = item->data(Qt::UserRole).toString().toStdString();
        std::erase(options_.dropped, column);
        if (item->checkState() == Qt::Unchecked)
            options_.dropped.push_back(column);
        emit changed();
    });

    QLabel* advice = makeLabel(tr("The other columns are kept, to filter and compare by. Untick any that is "
                                  "private, such as an email address."),
                               "dim");
    tagsPart_ = makePanel(makeColumn({makeLabel(tr("Tags"), "heading"), advice, tags_}, kNoMargins));
    tagsPart_->hide();
}

void ImportChoices::addField(QGridLayout& grid, Field field, const QString& help) {
    auto* list = columns_[field] = new QComboBox;
    addChoice(grid, toQt(nameOf(field)), list, help);
    connect(list, &QComboBox::activated, this, [this, field](int index) { chooseColumn(field, index); });
}

void ImportChoices::addList(QGridLayout& grid, const QString& name, const QStringList& items,
                            std::function<void(int)> choose) {
    auto* list = new QComboBox;
    list->addItems(items);
    addChoice(grid, name, list);
    connect(list, &QComboBox::activated, this, [this, choose = std::move(choose)](int index) {
        choose(index);
        emit changed();
    });
}

void ImportChoices::addText(QGridLayout& grid, const QString& name, const QString& example,
                            const QString& help, std::function<void(const std::string&)> choose) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(example);
    box->setMaxLength(csv::kLongestText);
    addChoice(grid, name, box, help);
    connect(box, &QLineEdit::textChanged, this, [this, choose = std::move(choose)](const QString& text) {
        choose(text.trimmed().toStdString());
        emit changed();
    });
}

/// A list has an item for no column, one for each column, and one for a value of the user's.
void ImportChoices::chooseColumn(Field field, int index) {
    if (index <= std::ssize(headers_)) {
        options_.values.erase(field);
        options_.columns[field] = index == 0 ? "" : csv::choiceOf(headers_, index - 1);
    } else if (const QString value =
                   QInputDialog::getText(this, tr("The same for every row"), toQt(nameOf(field))).trimmed();
               !value.isEmpty()) {
        options_.columns.erase(field);
        options_.values[field] = value.toStdString();
    }
    emit changed();
}

void ImportChoices::showColumns(const csv::Preview& shown, std::span<const csv::Preview> logs) {
    headers_ = shown.headers;
    const QStringList items = QStringList{QStringLiteral("—")} + shownHeaders(shown);
    for (const auto& [field, list] : columns_) {
        const auto value = options_.values.find(field);
        const bool hasValue = value != options_.values.end();
        list->clear();
        list->addItems(items);
        list->addItem(hasValue ? tr("Always %1").arg(shortened(value->second))
                               : tr("The same for every row…"));
        if (hasValue)
            list->setCurrentIndex(list->count() - 1);
        else if (shown.columns.has(field))
            list->setCurrentIndex(static_cast<int>(shown.columns.fields.at(field)) + 1);
    }
    withoutDurations_->setVisible(!headers_.empty() && columns_[Field::Duration]->currentIndex() == 0);
    withoutDurations_->setChecked(options_.columns.contains(Field::Duration));
    showTags(logs);
}

void ImportChoices::showTags(std::span<const csv::Preview> logs) {
    const int current = tags_->currentRow();
    tags_->clear();
    QSet<QString> listed;
    for (const csv::Preview& log : logs) {
        std::map<std::size_t, Qt::CheckState> states;
        for (const csv::Columns::Tag& tag : log.columns.tags)
            states[tag.column] = Qt::Checked;
        for (const std::size_t column : log.columns.dropped)
            states[column] = Qt::Unchecked;
        for (const auto& [column, state] : states) {
            const std::string choice = csv::choiceOf(log.headers, column);
            if (listed.contains(toQt(choice)))
                continue;
            listed << toQt(choice);
            auto* item = new QListWidgetItem(shortened(choice));
            item->setData(Qt::UserRole, toQt(choice));
            item->setCheckState(state);
            tags_->addItem(item);
        }
    }
    tags_->setCurrentRow(current);
    tags_->setFixedHeight(tags_->count() > 7 ? 72 : 36);
    tagsPart_->setVisible(tags_->count() > 0);
}

void ImportChoices::unfold() {
    more_->setChecked(true);
}

} // namespace feelbench
