#pragma once

#include <QPushButton>

#include <cstdint>
#include <filesystem>
#include <optional>

class QComboBox;
class QLabel;
class QScrollArea;
class QSpinBox;

/// The controls that tabs and dialogs share, so that they look and behave alike.
namespace feelbench {

/// `objectName` is for tests and style sheets, and `purpose` for screen readers.
template <class Widget>
Widget* named(Widget* widget, const char* objectName, const QString& purpose = {}) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(purpose);
    return widget;
}

/// It never becomes the default button of a dialog.
template <class Receiver, class Slot>
QPushButton* makePushButton(const QString& text, const char* objectName, Receiver* receiver, Slot slot) {
    QPushButton* button = named(new QPushButton(text), objectName);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, receiver, slot);
    return button;
}

struct WholeNumbers {
    std::int64_t least;
    std::int64_t most;
    std::int64_t usual;
};

/// It reads and writes alike in every locale. `pattern` is its text, with %1 for the number.
QSpinBox* makeNumberBox(WholeNumbers numbers, const QString& pattern = QStringLiteral("%1"));

/// One that takes effect at once, so neither a half-typed number nor the wheel in passing changes it.
QSpinBox* makeLiveNumberBox(const char* objectName, const QString& purpose, WholeNumbers numbers,
                            const QString& pattern);

/// A box of choices that stays narrow, and that the wheel does not change in passing.
QComboBox* makeChooser(const char* objectName, const QString& purpose, const QStringList& choices = {});

/// Leaves the chooser with a choice for each key, as its data. A new one's text is `pattern` with the key for
/// %1. The others are not touched, since the list may be open.
void offerKeys(QComboBox& chooser, const QStringList& keys, const QString& pattern);
std::string chosenKey(const QComboBox& chooser);

/// "2,400" in every locale, as `counted` has it.
QString withThousands(std::int64_t number);

/// A label of plain text that wraps and can be copied.
QLabel* makeParagraph(const char* objectName, const char* role = "");

/// Scrolls `page` where it is too tall. With a `purpose`, Tab stops there, so that the keys can scroll it.
QScrollArea* makeScroller(QWidget* page, const QString& purpose = {});

/// To `wanted`, or as much of that as the screen has room for. One that is on show keeps its middle.
void resizeWithinScreen(QWidget& dialog, QSize wanted);

/// Asks where to save. A name without a suffix gets that of `suggestion`.
std::optional<std::filesystem::path> askWhereToSave(QWidget* window, const QString& title,
                                                    const QString& suggestion, const QString& filter);

} // namespace feelbench
