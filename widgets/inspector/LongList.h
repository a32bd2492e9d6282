#pragma once

#include <QScrollArea>

#include <functional>
#include <map>
#include <vector>

namespace feelbench {

/// A scrolling column of widgets. Of a long one, only those near the view exist.
class LongList : public QScrollArea {
public:
    using Make = std::function<QWidget*(std::size_t item)>;

    LongList();

    /// Destroys the old items. New ones of one kind are taken to be equally tall until they have been made.
    void reset(const std::vector<int>& kinds, Make make);
    /// By item. The others are hidden.
    void showOnly(const std::vector<bool>& wanted);
    /// Those that exist now, by item.
    const std::map<std::size_t, QWidget*>& widgets() const { return widgets_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    bool keepsAll() const;
    QWidget& widgetOf(std::size_t item);
    int heightOf(std::size_t item);
    void arrange();
    void dropAllBut(std::size_t first, std::size_t last);
    void orderTabs();

    Make make_;
    std::vector<int> kinds_;
    std::vector<bool> wanted_;
    std::map<std::size_t, QWidget*> widgets_;
    std::map<int, int> heightOfKind_;
    bool isArranging_ = false;
};

} // namespace feelbench
