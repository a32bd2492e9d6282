#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTimer>

#include <functional>

namespace feelbench::test {

/// Works the next modal dialog of that type, once it is open, and closes it.
template <class Dialog>
void onNext(const std::function<void(Dialog&)>& work) {
    auto* poll = new QTimer(qApp);
    poll->callOnTimeout([poll, work] {
        auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr)
            return;
        poll->stop();
        poll->deleteLater();
        work(*dialog);
        dialog->close();
    });
    poll->start(5);
}

/// Puts the next message box's text in `said`, and clicks the button with that text, if it has one.
inline void answerNext(QString& said, const QString& choice = {}) {
    onNext<QMessageBox>([&said, choice](QMessageBox& box) {
        said = box.text();
        for (QAbstractButton* button : box.buttons())
            if (button->text() == choice)
                button->click();
    });
}

} // namespace feelbench::test
