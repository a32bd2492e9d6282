#pragma once

#include <QColor>

class QLabel;

namespace feelbench {

struct Theme {
    QColor panel{0x1f, 0x22, 0x28};
    QColor field{0x16, 0x18, 0x1c};
    QColor line{0x31, 0x35, 0x3e};
    QColor button{0x30, 0x35, 0x3e};
    QColor buttonHover{0x3d, 0x43, 0x4f};
    QColor selection{0x27, 0x3a, 0x4b};
    QColor text{0xdf, 0xe3, 0xe9};
    QColor dimText{0x93, 0x9b, 0xa8};
    QColor accent{0x56, 0xb4, 0xe9};
    QColor changed{0xe6, 0x9f, 0x00};
    QColor error{0xff, 0x8a, 0x7a};
};

const Theme& theme();

/// Styles the whole application. A widget's "role" property picks its rules in theme.qss.
void applyTheme();

/// A label that shows its text as it is, never as markup.
QLabel* makeLabel(const QString& text, const char* role = "");

} // namespace feelbench
