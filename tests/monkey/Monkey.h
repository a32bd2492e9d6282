#pragma once

#include <QDir>
#include <QPoint>

#include <random>

class QFileDialog;
class QWidget;

namespace feelbench::test {

/// Clicks, drags and types at random, through the same path as a person's input.
class Monkey {
public:
    /// File dialogs are answered with files in `sandbox` only.
    Monkey(unsigned seed, const QDir& sandbox) : random_(seed), sandbox_(sandbox) {}

    /// Does one thing. That may open a dialog, and then returns only after later calls have closed it.
    void act();

private:
    int below(qsizetype limit) { return static_cast<int>(random_() % limit); }
    bool oneIn(int odds) { return below(odds) == 0; }

    template <class List>
    auto anyOf(const List& list) {
        return list[below(std::ssize(list))];
    }

    QWidget* reachableWindow();
    QPoint spotIn(QWidget& window);
    void answer(QFileDialog& dialog);
    void click(QWidget& window);
    void drag(QWidget& window);
    void pressKey(QWidget& window);
    void typeText(QWidget& window);
    void pressShortcut(QWidget& window);

    std::mt19937 random_;
    QDir sandbox_;
};

} // namespace feelbench::test
