#include "app/gui/common/Prompts.h"

#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace feelbench::prompts {
namespace {

void prepare(QMessageBox& box, const QString& text) {
    box.setWindowTitle(QStringLiteral("Feelbench"));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
}

} // namespace

void tell(QWidget* window, const QString& message) {
    QMessageBox box(window);
    prepare(box, message);
    box.exec();
}

bool confirm(QWidget* window, const QString& question, const QString& verb) {
    return choose(window, question, {verb}).has_value();
}

std::optional<int> choose(QWidget* window, const QString& question, const QStringList& choices) {
    QMessageBox box(window);
    prepare(box, question);
    QList<QAbstractButton*> buttons;
    for (const QString& choice : choices)
        buttons << box.addButton(choice, QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    const auto chosen = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

void attempt(QWidget* window, const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        tell(window, asSentence(error.what()));
    }
}

void askForName(QWidget* window, const QString& title, const QString& prompt, const std::string& suggestion,
                const std::function<void(const std::string&)>& use) {
    QDialog dialog(window);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(400);
    auto* entry = new QLineEdit(toQt(suggestion));
    entry->setAccessibleName(prompt);
    entry->selectAll();
    QLabel* refusal = makeWrappingLabel({}, "error");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    dialog.setLayout(makeColumn({makeLabel(prompt), entry, refusal, buttons}));

    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            use(entry->text().toStdString());
            dialog.accept();
        } catch (const std::exception& error) {
            refusal->setText(asSentence(error.what()));
            dialog.adjustSize();
        }
    });
    dialog.exec();
}

} // namespace feelbench::prompts
