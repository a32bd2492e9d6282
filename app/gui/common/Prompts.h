#pragma once

#include <QStringList>

#include <functional>
#include <optional>

class QWidget;

/// The small modal dialogs. They show their text as it is, never as markup.
namespace feelbench::prompts {

void tell(QWidget* window, const QString& message);
bool confirm(QWidget* window, const QString& question, const QString& verb);

/// The index of the button that was pressed. There is always a Cancel besides, which gives nothing.
std::optional<int> choose(QWidget* window, const QString& question, const QStringList& choices);

/// Runs `work`, and shows whatever goes wrong.
void attempt(QWidget* window, const std::function<void()>& work);

/// Asks for a name until `use` takes it without throwing, or the user gives up.
void askForName(QWidget* window, const QString& title, const QString& prompt, const std::string& suggestion,
                const std::function<void(const std::string&)>& use);

} // namespace feelbench::prompts
