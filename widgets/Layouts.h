#pragma once

#include <QBoxLayout>

#include <optional>

/// Rows and columns, written as the list of what is in them.
namespace feelbench {

/// A widget, a layout or empty space. `stretch` is its share of any spare room.
struct LayoutPart {
    LayoutPart(QWidget* part, int share = 0) : widget(part), stretch(share) {}
    LayoutPart(QLayout* part, int share = 0) : layout(part), stretch(share) {}
    constexpr LayoutPart() = default;

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

/// It takes the room that no other part wants.
inline constexpr LayoutPart kSpace;

/// In pixels. What is left out is the style's.
struct Gaps {
    std::optional<QMargins> around{};
    int between = -1;
};

inline constexpr Gaps kNoMargins{QMargins()};
inline constexpr Gaps kNoGaps{QMargins(), 0};

QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, const Gaps& gaps = {});
QBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, const Gaps& gaps = {});

/// A plain widget that holds the layout.
QWidget* makePanel(QLayout* layout);

} // namespace feelbench
